package batch

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// recordFolder is hidden beside outputs, and has a record under the name of each.
const recordFolder = ".mazesolve"

// A record is two lines of JSON: a claim, and once the output has been written, its history.
// It holds no path, as the folder may be passed on.
type record struct{ claim, history []byte }

// claim says which input an output is for.
type claim struct {
	// Path is the digest of the input's path from the output.
	Path string `json:"path"`
	// Content is the input's digest. With Modified, it tells an input that has been moved.
	Content  string    `json:"content"`
	Modified time.Time `json:"modified"`
}

// history says how a page came out.
type history struct {
	Corrections correction.List `json:"corrections,omitempty"`
	Results     []job.Result    `json:"results"`
}

func recordPath(output string) string {
	return filepath.Join(filepath.Dir(output), recordFolder, filepath.Base(output)+".json")
}

// readRecord returns nil if an output has none.
func readRecord(output string) *record {
	data, err := os.ReadFile(recordPath(output))
	if err != nil {
		return nil
	}
	var r record
	r.claim, r.history, _ = bytes.Cut(data, []byte("\n"))
	return &r
}

// claimant is no input's if the record is damaged, or is just being made.
func (r *record) claimant() (c claim) {
	if json.Unmarshal(r.claim, &c) != nil {
		return claim{}
	}
	return c
}

func (in *input) claim(output string) claim {
	path := absolute(in.path)
	if relative, err := filepath.Rel(filepath.Dir(absolute(output)), path); err == nil {
		path = relative
	}
	return claim{Path: job.Digest([]byte(filepath.ToSlash(path))), Content: in.digest(), Modified: in.modified}
}

func (c claim) sameInput(other claim) bool {
	return c.Path == other.Path || c.Content == other.Content && c.Modified.Equal(other.Modified)
}

// reserve takes an output's name for an input, against all other runs. It fails if the name is another input's.
func reserve(in *input, output string) bool {
	mine, path := in.claim(output), recordPath(output)
	switch earlier := readRecord(output); {
	case earlier == nil && exists(output):
		return true // nothing says whose it is
	case earlier == nil:
	case earlier.claimant().sameInput(mine):
		return true
	case len(earlier.history) == 0 || exists(output):
		return false
	default:
		os.Remove(path) // its output has been deleted
	}
	file, err := safefile.Create(safefile.Anywhere{}, path)
	if err != nil {
		return !errors.Is(err, fs.ErrExist) // writing the output will meet any other fault, and say what it is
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
	h := history{Corrections: in.onPage(outcomes[0].Page)}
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
		h.Results = append(h.Results, result)
	}
	var data bytes.Buffer
	lines := json.NewEncoder(&data)
	if err := errors.Join(lines.Encode(in.claim(output)), lines.Encode(h)); err != nil {
		return err
	}
	if complete(recordPath(output), data.Bytes()) {
		return nil
	}
	return files.WriteBytes(recordPath(output), data.Bytes())
}

// complete adds the rest of data to a file that holds its start, and reports whether the file now holds it all.
// Replacing a file waits for the disk, which takes as long as solving a small maze. An addition that is cut short
// harms no claim, and a history that cannot be read only has its page solved again.
func complete(path string, data []byte) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return false
	}
	held, err := io.ReadAll(file)
	begun := len(held) > 0 && bytes.HasPrefix(data, held)
	if err == nil && begun && len(held) < len(data) {
		_, err = file.Write(data[len(held):])
	}
	return errors.Join(err, file.Close()) == nil && begun
}
