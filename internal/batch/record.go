package batch

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// recordFolder is hidden beside outputs, and has a record under the name of each.
const recordFolder = ".mazesolve"

// record says which input an output is for, and how that came out. It holds no path, as the folder may be passed on.
type record struct {
	// Path is the digest of the input's path from the output.
	Path string `json:"path"`
	// Content is the input's digest. With Modified, it tells an input that has been moved.
	Content     string          `json:"content"`
	Modified    time.Time       `json:"modified"`
	Corrections correction.List `json:"corrections,omitempty"`
	// Results are missing until the output has been written.
	Results []job.Result `json:"results,omitempty"`
}

func recordPath(output string) string {
	return filepath.Join(filepath.Dir(output), recordFolder, filepath.Base(output)+".json")
}

func newRecord(in *input, output string) record {
	path := absolute(in.path)
	if relative, err := filepath.Rel(filepath.Dir(absolute(output)), path); err == nil {
		path = relative
	}
	return record{Path: job.Digest([]byte(filepath.ToSlash(path))), Content: in.digest(), Modified: in.modified}
}

// readRecord returns nil if an output has none. One that is damaged, or is just being made, is no input's.
func readRecord(output string) *record {
	data, err := os.ReadFile(recordPath(output))
	if err != nil {
		return nil
	}
	var r record
	if json.Unmarshal(data, &r) != nil {
		return &record{}
	}
	return &r
}

func (r record) sameInput(other record) bool {
	return r.Path == other.Path || r.Content == other.Content && r.Modified.Equal(other.Modified)
}

// reserve takes an output's name for an input, against all other runs. It fails if the name is another input's.
func reserve(in *input, output string) bool {
	mine, path := newRecord(in, output), recordPath(output)
	switch earlier := readRecord(output); {
	case earlier == nil && exists(output):
		return true // nothing says whose it is
	case earlier == nil:
	case earlier.sameInput(mine):
		return true
	case earlier.Results == nil || exists(output):
		return false
	default:
		os.Remove(path) // its output has been deleted
	}
	// Writing the output will meet any other fault of the folder, and say what it is.
	_ = os.MkdirAll(filepath.Dir(path), 0o777)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return !errors.Is(err, fs.ErrExist)
	}
	if errors.Join(json.NewEncoder(file).Encode(mine), file.Close()) != nil {
		os.Remove(path)
	}
	return true
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// writeRecord notes how a page came out, once its output is written.
func writeRecord(files *safefile.Writer, in *input, output string, outcomes []Outcome) error {
	r := newRecord(in, output)
	r.Corrections = in.onPage(outcomes[0].Page)
	for _, o := range outcomes {
		result := o.Result
		result.Input, result.Try, result.Outputs = "", "", nil
		if result.Corrections != "" {
			result.Corrections = correction.Suffix
		}
		if result.Search != nil {
			result.Search = new(*result.Search)
			result.Route = nil
		}
		r.Results = append(r.Results, result)
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return files.WriteBytes(recordPath(output), data)
}

// kept returns the earlier outcomes of a page whose outputs need not be made again, and otherwise nil.
func (t *task) kept() []Outcome {
	if t.explain != "" || t.opts.Remember || !upToDate(t.input.path, t.outputs) {
		return nil
	}
	corrections := t.input.onPage(t.page.Page)
	r := readRecord(t.recorded)
	if r == nil {
		if len(corrections) > 0 && !upToDate(t.input.path+correction.Suffix, t.outputs) {
			return nil
		}
		r = &record{Results: []job.Result{{Page: t.page.Page, Status: job.Kept}}}
	} else if r.Content != t.input.digest() || !r.Corrections.Equal(corrections) || slices.ContainsFunc(r.Results, t.wanting) {
		return nil
	}
	var outcomes []Outcome
	for _, result := range r.Results {
		result.Input, result.Kept, result.Outputs = t.input.path, true, paths(t.outputs)
		if result.Corrections != "" {
			result.Corrections = t.input.path + correction.Suffix
		}
		outcomes = append(outcomes, Outcome{Result: result})
	}
	return outcomes
}

// wanting reports whether an earlier result is a failure, or lacks figures that are now asked for.
func (t *task) wanting(r job.Result) bool {
	return r.Status != job.Solved && r.Status != job.NoRoute || r.Search == nil || r.Stats == nil && t.settings.WantsStats()
}

// upToDate reports whether there are outputs, and none is older than the input.
func upToDate(input string, outputs []output) bool {
	in, err := os.Stat(input)
	return err == nil && len(outputs) > 0 && !slices.ContainsFunc(outputs, func(o output) bool {
		out, err := os.Stat(o.path)
		return err != nil || out.ModTime().Before(in.ModTime())
	})
}
