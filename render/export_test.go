package render

import "context"

// PrepareRows does all the work of a still picture that comes before its rows.
func (f *Figure) PrepareRows(ctx context.Context) error {
	_, err := f.rows(ctx)
	return err
}
