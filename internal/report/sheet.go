package report

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/shell"
)

//go:embed sheet.html
var sheetTemplate string

// sheetOrder puts what needs attention first.
var sheetOrder = []job.Status{job.Failed, job.NoRoute, job.Solved, job.Kept, job.Empty}

// sheet makes a contact sheet: one page, with its thumbnails inside it.
type sheet struct {
	page *template.Template
	dir  string // the sheet's folder, from which its links start
}

type card struct {
	*job.Result
	Thumbnail template.URL
	Link      string
}

func newSheet(dir string) *sheet {
	page := template.New("").Funcs(template.FuncMap{"printable": shell.Printable, "percent": percent})
	return &sheet{template.Must(page.Parse(sheetTemplate)), dir}
}

func percent(share *float64) string { return fmt.Sprintf("%.0f%%", 100**share) }

func (s *sheet) add(sections []section, result *job.Result, thumbnail []byte) error {
	c := card{Result: result}
	if thumbnail != nil {
		c.Thumbnail = template.URL("data:" + http.DetectContentType(thumbnail) + ";base64," + base64.StdEncoding.EncodeToString(thumbnail))
	}
	if len(result.Outputs) > 0 {
		c.Link = s.link(result.Outputs[0])
	}
	return s.page.ExecuteTemplate(sections[slices.Index(sheetOrder, result.Status)], "card", c)
}

// link returns the address of a file relative to the sheet, or "" if it has none, as on another drive.
func (s *sheet) link(path string) string {
	from, _ := filepath.Abs(s.dir)
	to, _ := filepath.Abs(path)
	relative, err := filepath.Rel(from, to)
	if err != nil {
		return ""
	}
	return (&url.URL{Path: filepath.ToSlash(relative)}).String()
}
