package web

import (
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// newReview returns the server for a folder that has been solved.
func newReview(t *testing.T, dir string) *Server {
	s, err := Review(dir, &safefile.Writer{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.folder.Close() })
	if err := s.folder.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

// openListed returns the answer to opening a file of the folder.
func (s site) openListed(base, name string) (u uploaded) {
	s.Helper()
	w := s.post(base+"folder/mazes?name="+url.QueryEscape(name), "")
	if err := json.Unmarshal(w.Body.Bytes(), &u); err != nil {
		s.Fatalf("opening %s gave %d %s", name, w.Code, w.Body)
	}
	return u
}

const someCorrections = `{"corrections": [{"open": "light"}]}`

func TestAFolderNeedsItsSecret(t *testing.T) {
	dir, _ := newFolder(t)
	server := newReview(t, dir)
	s := site{t, server.handler()}
	for path, want := range map[string]int{
		"/": 403, "/folder": 403, "/wrong/folder": 403, "/" + server.secret + "x/folder": 403,
		server.Path(): 200, server.Path() + "folder": 200,
	} {
		if w := s.get(path); w.Code != want || strings.Contains(w.Body.String(), server.secret) {
			t.Errorf("%s gave %d, want %d", path, w.Code, want)
		}
	}
}

func TestNothingOutsideTheFolderIsTouched(t *testing.T) {
	dir, _ := newFolder(t)
	outside, _ := newFolder(t)
	precious := filepath.Join(outside, "precious.json")
	for link, target := range map[string]string{"link.png": filepath.Join(outside, "a.png"), "linked": outside, "a.png" + correction.Suffix: precious} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("there are no symbolic links here")
		}
	}
	server := newReview(t, dir)
	s, base := site{t, server.handler()}, server.Path()
	for _, name := range []string{"link.png", "linked/a.png", filepath.Join(outside, "a.png"), "../" + filepath.Base(outside) + "/a.png"} {
		if u := s.openListed(base, name); u.ID != "" || u.Error == "" {
			t.Errorf("%s was opened", name)
		}
	}
	u := s.openListed(base, "a.png")
	if w := s.post(base+"mazes/"+u.ID+"/save", someCorrections); w.Code != http.StatusUnprocessableEntity || u.Notice == "" {
		t.Errorf("saving through a link gave %d %s", w.Code, w.Body)
	}
	if _, err := os.Stat(precious); err == nil {
		t.Error("a file was written outside the folder")
	}
}

func TestSavingLosesNothing(t *testing.T) {
	dir, _ := newFolder(t)
	server := newReview(t, dir)
	s, base := site{t, server.handler()}, server.Path()
	for name, c := range map[string]struct{ spoilt, body, want string }{
		"a.png":      {"a.png", someCorrections, "the picture has changed"},
		"b.png":      {"b.png" + correction.Suffix, someCorrections, "are damaged"},
		"c&amp;.png": {"other", `{"corrections": [{"size": [9, 9], "box": [0, 0, 10, 10]}]}`, "outside the picture"},
	} {
		id, spoilt := s.openListed(base, name).ID, filepath.Join(dir, c.spoilt)
		if err := os.WriteFile(spoilt, []byte(textMaze), 0o666); err != nil {
			t.Fatal(err)
		}
		if w := s.post(base+"mazes/"+id+"/save", c.body); !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("saving %s gave %d %s", name, w.Code, w.Body)
		}
		if data, _ := os.ReadFile(spoilt); string(data) != textMaze {
			t.Errorf("%s was replaced", c.spoilt)
		}
	}
}
