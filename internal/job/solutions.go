package job

import (
	"context"
	"io"

	"github.com/mazesolve/mazesolve/render"
)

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
