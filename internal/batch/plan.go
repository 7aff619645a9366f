package batch

import (
	"path/filepath"

	"github.com/mazesolve/mazesolve/render"
)

// plan decides where a page's solution goes.
func (r run) plan(t *task, format render.Format) (err error) {
	s, page := t.input, t.page.Page
	name := func(path string) string {
		if page > 0 && !r.opts.Pages.single() && path != "" && err == nil {
			path, err = r.names.given(path, page)
		}
		return path // claimed by checkNames otherwise
	}
	for _, file := range r.files {
		t.outputs = append(t.outputs, output{path: name(file.path), format: file.format})
	}
	if t.explain = name(r.opts.Explain); err == nil && t.explain != r.opts.Explain {
		err = checkExplanation(t.explain)
	}
	if err != nil {
		return err
	}
	unnamed := len(r.opts.Outputs) == 0
	switch {
	case r.folder != "":
		under := s.under
		if s.named {
			under = r.mirror.under(s.path)
		}
		t.outputs = append(t.outputs, output{path: r.names.derived(s, page, filepath.Join(r.folder, under), true, format), format: format})
	case r.toStdout, unnamed && format == render.TXT && r.opts.PrintText:
		t.printed = format
	case unnamed && format != render.TXT && !r.opts.NoDefault:
		t.outputs = append(t.outputs, output{path: r.names.derived(s, page, filepath.Dir(s.path), false, format), format: format})
	}
	// A run of one file starts no folder of records, but keeps one true.
	if n := len(t.outputs); n > 0 && (r.Several() || r.opts.SkipExisting || r.folder != "" || exists(filepath.Dir(recordPath(t.outputs[n-1].path)))) {
		t.recorded = t.outputs[n-1].path
	}
	if t.recorded != "" || r.opts.Remember {
		s.digest() // which lets go of the file's bytes
	} else {
		t.input = nil
	}
	t.settings = r.opts.Settings
	t.settings.Correct(s.onPage(page))
	if r.key != nil {
		t.key = r.key.path
	}
	// A command to try names this page alone, so only its outputs' own names would put them in the same place.
	// It leaves out the key, which it would replace with one of a single maze.
	switch {
	case r.toStdout:
		t.settings.Repeat("output", Standard)
	case !unnamed:
		for _, o := range t.outputs {
			t.settings.Repeat("output", o.path)
		}
	}
	if t.printed != "" {
		return t.settings.Prepare(format)
	}
	return t.settings.Prepare(r.formats(t.outputs)...)
}
