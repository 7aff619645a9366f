package job

import (
	"context"
	"errors"
	"image"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/correction"
)

// Found is one maze of a page. Either Reading or Err is set.
type Found struct {
	Name    Name
	Reading *Reading
	Err     error
	// Correction is the one that was applied, or else a blank one for this maze.
	Correction correction.Maze

	bounds image.Rectangle
}

// Search looks for the route, or returns Err.
func (f Found) Search(ctx context.Context) (*Solution, error) {
	if f.Err != nil {
		return nil, f.Err
	}
	return f.Reading.Search(ctx)
}

// errMissed does not match imgmaze.ErrNoMaze, so that its page is not passed over as empty.
var errMissed = errors.New("the page has a START and a FINISH between which no maze was found")

func (f Found) missed() bool { return errors.Is(f.Err, errMissed) }

// ReadAll finds the walls and the ends of every maze on the page, in reading order. There is at least one:
// what is wrong with the whole page, such as imgmaze.ErrNoMaze, is the Err of the only one.
func (m *Maze) ReadAll(ctx context.Context, s *Settings) []Found {
	all := m.findCorrected(ctx, s)
	several := len(all) > 2 || len(all) == 2 && !all[1].missed() // a missed maze follows the rest, and has no number
	for i := range all {
		f := &all[i]
		if several && !f.missed() {
			f.Name.Number, f.Name.Bounds = i+1, f.bounds
		}
		if f.Reading != nil {
			f.Reading.name = f.Name
		} else {
			f.Err = m.withGuess(ctx, s.corrected(f.Correction), *f)
		}
	}
	return all
}

// find reads the page as the settings say, whatever its corrections.
func (m *Maze) find(ctx context.Context, s *Settings) []Found {
	whole := Found{Name: m.Name, Correction: correction.Maze{Place: m.place()}}
	if m.Picture == nil {
		whole.Reading, whole.Err = m.readText(s)
		return []Found{whole}
	}
	opts, err := s.pictureOptions()
	var mazes []imgmaze.Found
	if err == nil {
		mazes, err = m.reader.ReadAll(ctx, opts)
	}
	if whole.Err = err; err != nil && (!errors.Is(err, imgmaze.ErrNoMaze) || !labelsBothEnds(m.labels)) {
		return []Found{whole}
	}
	heed := s.start == "" && s.end == ""
	words, strays := shareOut(m.labels, mazes)
	var all []Found
	for i, found := range mazes {
		if heed {
			found = m.heedLabels(ctx, opts, found, words[i])
		}
		f := whole
		if f.Err, f.bounds = found.Err, found.Bounds; f.Err == nil {
			f.Reading = m.reading(s, found.Maze)
		}
		all = append(all, f)
	}
	if labelsBothEnds(strays) && (heed || len(all) == 0) {
		whole.Err = errMissed
		for _, label := range strays {
			whole.bounds = whole.bounds.Union(label.Bounds.Intersect(m.Picture.Bounds()))
		}
		all = append(all, whole)
	}
	if len(all) == 0 {
		return []Found{whole}
	}
	if len(all) > 1 {
		for i := range all {
			all[i].Correction.Bounds = correction.RectOf(all[i].bounds)
		}
	}
	return all
}
