package job

import (
	"context"
	"errors"
	"image"
	"io"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/render"
)

// Found is one maze of a page. Either Reading or Err is set.
type Found struct {
	Name    Name
	Reading *Reading
	Err     error
}

// errMissed does not match imgmaze.ErrNoMaze, so that its page is not passed over as empty.
var errMissed = errors.New("the page has a START and a FINISH between which no maze was found")

// ReadAll finds the walls and the ends of every maze on the page, in reading order.
func (m *Maze) ReadAll(ctx context.Context, s *Settings) ([]Found, error) {
	if m.Picture == nil {
		r, err := m.Read(ctx, s)
		return []Found{{Name: m.Name, Reading: r}}, err
	}
	opts, err := s.pictureOptions()
	if err != nil {
		return nil, err
	}
	mazes, err := m.reader.ReadAll(ctx, opts)
	if err != nil && (!errors.Is(err, imgmaze.ErrNoMaze) || !labelsBothEnds(m.labels)) {
		return nil, err
	}
	heed := s.start == "" && s.end == ""
	words, strays := shareOut(m.labels, mazes)
	all := make([]Found, len(mazes))
	for i, found := range mazes {
		if heed {
			found = m.heedLabels(ctx, opts, found, words[i])
		}
		all[i] = Found{Name: m.Name, Err: found.Err}
		if len(mazes) > 1 {
			all[i].Name.Number, all[i].Name.Bounds = i+1, found.Bounds
		}
		if found.Err == nil {
			all[i].Reading = m.reading(all[i].Name, s, found.Maze)
		}
	}
	if labelsBothEnds(strays) && (heed || len(all) == 0) {
		all = append(all, Found{Name: m.Name, Err: errMissed})
	}
	return all, nil
}

// Solutions are those of one page, which are drawn as one. There is at least one.
type Solutions []*Solution

func (all Solutions) figure(ctx context.Context) (_ *render.Figure, err error) {
	figures := make([]*render.Figure, len(all))
	for i, s := range all {
		if figures[i], err = s.Figure(ctx); err != nil {
			return nil, err
		}
	}
	return render.Together(figures[0], figures[1:]...), nil
}

// Write writes the drawing in a format for which the settings were prepared.
func (all Solutions) Write(ctx context.Context, w io.Writer, format render.Format) error {
	if format == render.TXT {
		return all.Print(ctx, w, Terminal{})
	}
	figure, err := all.figure(ctx)
	if err != nil {
		return err
	}
	return figure.Encode(ctx, w, format)
}

// Print writes the solutions as text, with a blank line between them.
func (all Solutions) Print(ctx context.Context, w io.Writer, to Terminal) (err error) {
	for i, s := range all {
		if i > 0 && err == nil {
			_, err = io.WriteString(w, "\n")
		}
		if err == nil {
			err = s.print(ctx, w, to)
		}
	}
	return err
}

func boundsOf(r image.Rectangle) [4]int { return [4]int{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }
