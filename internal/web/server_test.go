package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

const textMaze = "#####\n#o.*#\n#####\n"

// site calls the handler directly, with no network.
type site struct {
	testing.TB
	http.Handler
}

func newSite(t testing.TB) site { return site{t, New().handler()} }

func newRequest(method, path string, body io.Reader) *http.Request {
	return httptest.NewRequest(method, "http://127.0.0.1:8080"+path, body)
}

func (s site) do(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func (s site) get(path string) *httptest.ResponseRecorder {
	return s.do(newRequest(http.MethodGet, path, nil))
}

func (s site) post(path, body string) *httptest.ResponseRecorder {
	return s.do(newRequest(http.MethodPost, path, strings.NewReader(body)))
}

// ends is the body of a request that gives them.
func ends(start, end string) string {
	return fmt.Sprintf(`{"corrections": [{"start": %q, "end": %q}]}`, start, end)
}

// upload returns the path under which the maze is held.
func (s site) upload(data []byte) string {
	s.Helper()
	var u uploaded
	w := s.do(newRequest(http.MethodPost, "/mazes?name=a.png", bytes.NewReader(data)))
	if err := json.Unmarshal(w.Body.Bytes(), &u); err != nil || u.Error != "" {
		s.Fatalf("upload gave %d %s", w.Code, w.Body)
	}
	return "/mazes/" + u.ID
}

func (s site) expect(path string, status int, part string, body ...string) {
	s.Helper()
	if w := s.post(path, strings.Join(body, "")); w.Code != status || !strings.Contains(w.Body.String(), part) {
		s.Errorf("%s gave %d %.300q, want %d with %q", path, w.Code, w.Body, status, part)
	}
}

func generatePNG(t testing.TB, opts generate.Options) (*generate.Maze, []byte) {
	t.Helper()
	maze, err := generate.New(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, maze.Picture()); err != nil {
		t.Fatal(err)
	}
	return maze, file.Bytes()
}

func TestListensOnLoopbackOnly(t *testing.T) {
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if address := listener.Addr().String(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("listening on %s", address)
	}
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:8080", "", http.StatusOK},
		{"localhost:8080", "http://localhost:8080", http.StatusOK},
		{"other.test:8080", "", http.StatusForbidden},
		{"localhost.other.test", "http://localhost.other.test", http.StatusForbidden},
		{"127.0.0.1:8080", "http://other.test", http.StatusForbidden},
		{"127.0.0.1:8080", "http://127.0.0.1:9090", http.StatusForbidden},
		{"127.0.0.1:8080", "null", http.StatusForbidden},
	} {
		r := newRequest(http.MethodPost, "/mazes", strings.NewReader(textMaze))
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		w := s.do(r)
		if w.Code != c.want || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("host %s, origin %s: got %d %v, want %d", c.host, c.origin, w.Code, w.Header(), c.want)
		}
	}
}

func TestEverySampleIsSolved(t *testing.T) {
	s := newSite(t)
	offered := regexp.MustCompile(`data-sample="(.*?)"`).FindAllStringSubmatch(s.get("/").Body.String(), -1)
	if len(offered) == 0 {
		t.Fatal("the page offers no samples")
	}
	for _, name := range offered {
		s.expect(s.upload(s.get("/samples/"+name[1]).Body.Bytes())+"/solution", http.StatusOK, `"status":"solved"`)
	}
}

func TestAnswers(t *testing.T) {
	s := newSite(t)
	_, file := generatePNG(t, generate.Options{Width: 5, NoRoute: true})
	blocked := s.upload(file)
	s.expect(blocked+"/solution", http.StatusOK, `"status":"no-route"`)
	s.expect(blocked+"/solution?break-walls=1&algorithm=astar", http.StatusOK, `"mazesolve a.png --algorithm astar --break-walls 1 --output a.solved.png"`)
	s.expect(blocked+"/solution?break-walls=1", http.StatusOK, `"breaks":[[`)
	s.expect(blocked+"/solution", http.StatusOK, `"unclear":true`, ends("9999,0", ""))
	s.expect(blocked+"/solution?break-walls=300", http.StatusUnprocessableEntity, "break-walls: want")
	for _, view := range []string{"picture", "walls", "doubts", "overlay", "download/a.png"} {
		s.expect(blocked+"/"+view, http.StatusOK, "\x89PNG")
	}
	s.expect(blocked+"/download/a.svg", http.StatusOK, "<svg")
	s.expect(blocked+"/download/a.gif", http.StatusOK, "GIF89a")
	s.expect(blocked+"/download/a.bmp", http.StatusUnprocessableEntity, "PNG, SVG, GIF and PDF")

	// A text maze with no ends still has a picture to point at.
	unmarked := s.upload([]byte("#####\n#...#\n#####\n"))
	s.expect(unmarked+"/picture", http.StatusOK, "\x89PNG")
	s.expect(unmarked+"/solution", http.StatusOK, `"unclear":true`)
	s.expect(unmarked+"/solution", http.StatusOK, `"points":"1.5,1.5 3.5,1.5 "`, ends("1,1", "3,1"))
}

func TestALargeUploadIsRefusedUnread(t *testing.T) {
	body := strings.NewReader(textMaze)
	r := newRequest(http.MethodPost, "/mazes", body)
	r.ContentLength = maxUpload + 1
	if w := newSite(t).do(r); w.Code != http.StatusRequestEntityTooLarge || body.Len() < len(textMaze) {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
}

func TestStalledUploadsHoldUpNoOther(t *testing.T) {
	s := newSite(t)
	var stalled sync.WaitGroup
	defer stalled.Wait()
	for range maxWorkers {
		body, sender := io.Pipe()
		defer sender.Close()
		stalled.Go(func() { s.do(newRequest(http.MethodPost, "/mazes", body)) })
		if _, err := sender.Write([]byte("#")); err != nil { // returns once the server is reading
			t.Fatal(err)
		}
	}
	s.expect(s.upload([]byte(textMaze))+"/solution", http.StatusOK, `"status":"solved"`)
}

func TestTheLeastRecentlyUsedMazeIsDropped(t *testing.T) {
	s := newSite(t)
	used, unused := s.upload([]byte(textMaze)), s.upload([]byte(textMaze))
	for range maxHeld - 1 {
		s.expect(used+"/solution", http.StatusOK, "solved")
		s.upload([]byte(textMaze))
	}
	s.expect(used+"/solution", http.StatusOK, "solved")
	s.expect(unused+"/solution", http.StatusGone, "open it again")

	var mazes store
	first, second := mazes.add(&source{}, maxPixels), mazes.add(&source{}, 1)
	if mazes.get(first) != nil || mazes.get(second) == nil {
		t.Error("the limit on pixels held did not drop the older maze")
	}
}

func TestAnAbandonedRequestStopsItsWork(t *testing.T) {
	s := New()
	started, stopped := make(chan struct{}), make(chan struct{})
	server := httptest.NewServer(s.work(func(r *http.Request) (reply, error) {
		close(started)
		<-r.Context().Done()
		close(stopped)
		return reply{}, nil
	}))
	defer server.Close()
	ctx, abandon := context.WithCancel(t.Context())
	go func() {
		<-started
		abandon()
	}()
	r, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.URL, nil)
	if response, err := server.Client().Do(r); err == nil {
		response.Body.Close()
		t.Fatal("the request was answered")
	}
	<-stopped

	// The real work heeds the same context.
	_, file := generatePNG(t, generate.Options{})
	path := site{t, s.handler()}.upload(file)
	req := &request{maze: s.mazes.get(strings.TrimPrefix(path, "/mazes/"))}
	if _, err := req.solve(ctx, render.PNG); err == nil {
		t.Error("a maze was solved for a request that had ended")
	}
}

func BenchmarkMoveAnEnd(b *testing.B) {
	for name, opts := range map[string]generate.Options{
		"one-pixel": {Width: 1000, Corridor: 1, Wall: 1, Ends: generate.Openings},
		"corridors": {Width: 125, Corridor: 14, Wall: 2},
		"round":     {Width: 70, Shape: generate.Round},
	} {
		b.Run(name+"-4MP", func(b *testing.B) {
			s := newSite(b)
			maze, file := generatePNG(b, opts)
			path, route := s.upload(file), maze.Route()
			s.post(path+"/solution", "")
			for i := 0; b.Loop(); i++ {
				start := route[i%(len(route)/2)]
				s.expect(path+"/solution", http.StatusOK, `"solved"`, ends(job.Point{start.X, start.Y}.String(), job.Point{maze.End.X, maze.End.Y}.String()))
			}
		})
	}
}
