// Package report writes the results of a run as a spreadsheet or as a contact sheet.
package report

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// Report is a file that gathers results. They wait on disk, so that memory does not grow with their number.
type Report struct {
	path  string
	files *safefile.Writer
	// sections are written one after another. A spreadsheet has one, and a contact sheet one for each status.
	sections []section
	sheet    *sheet // nil for a spreadsheet
}

type section struct {
	file *os.File
	*bufio.Writer
}

// Check reports a name that is not a report's.
func Check(path string) error {
	if !IsContactSheet(path) && !strings.EqualFold(filepath.Ext(path), ".csv") {
		return fmt.Errorf("--report %s: the name must end in .csv or .html", path)
	}
	return nil
}

// IsContactSheet reports whether a report of this name shows thumbnails.
func IsContactSheet(path string) bool { return strings.EqualFold(filepath.Ext(path), ".html") }

// New starts a report in the format that its extension names. Nothing stands under that name until Finish.
func New(files *safefile.Writer, path string) (*Report, error) {
	r := &Report{path: path, files: files, sections: make([]section, 1)}
	if IsContactSheet(path) {
		r.sheet, r.sections = newSheet(filepath.Dir(path)), make([]section, len(sheetOrder))
	}
	for i := range r.sections {
		file, err := files.Scratch(filepath.Dir(path))
		if err != nil {
			return nil, safefile.Failure(path, err)
		}
		r.sections[i] = section{file, bufio.NewWriter(file)}
	}
	return r, nil
}

// Add records a result, with a PNG or JPEG thumbnail or nil.
func (r *Report) Add(result *job.Result, thumbnail []byte) error {
	if r.sheet != nil {
		return safefile.Failure(r.path, r.sheet.add(r.sections, result, thumbnail))
	}
	return safefile.Failure(r.path, writeRow(r.sections[0], result))
}

// Finish writes the report. The summary heads a contact sheet, and what was skipped comes last.
func (r *Report) Finish(summary string, skipped []job.Skip) error {
	return r.files.Write(r.path, func(w io.Writer) error {
		if err := r.writeHead(w, summary); err != nil {
			return err
		}
		for _, s := range r.sections {
			if err := s.copyTo(w); err != nil {
				return err
			}
		}
		if r.sheet != nil {
			return r.sheet.page.ExecuteTemplate(w, "skipped", skipped)
		}
		return writeSkipped(w, skipped)
	})
}

func (r *Report) writeHead(w io.Writer, summary string) error {
	if r.sheet != nil {
		return r.sheet.page.ExecuteTemplate(w, "head", summary)
	}
	_, err := io.WriteString(w, csvHead)
	return err
}

func (s section) copyTo(w io.Writer) error {
	if err := s.Flush(); err != nil {
		return err
	}
	if _, err := s.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(w, s.file)
	return err
}
