package web

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazesolve/mazesolve/internal/generate"
)

// tab is the page, open in a real browser.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
	uploads   atomic.Int32
	server    *httptest.Server
	stopped   atomic.Bool // the console then has failed requests
}

func findBrowser(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("MAZESOLVE_REQUIRE_BROWSER") != "" {
		t.Fatalf("MAZESOLVE_REQUIRE_BROWSER is set, but there is no %s on the PATH", names[0])
	}
	t.Skipf("skipping the test of the page in a browser: there is no %s on the PATH", names[0])
	return ""
}

// These functions run in either browser.
const (
	isShown = `(id, words) => !document.body.classList.contains("busy") &&
		document.getElementById(id).checkVisibility() && document.getElementById(id).textContent.includes(words)`
	spotOf = `(x, y) => (({x, y}) => [x, y])(new DOMPoint(x + 0.5, y + 0.5).matrixTransform(document.getElementById("content").getScreenCTM()))`
)

func openTab(t *testing.T) *tab { return openTabOn(t, New()) }

func openTabOn(t *testing.T, page *Server) *tab {
	program := findBrowser(t, "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	// chromedp adds --no-sandbox by itself, and only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WindowSize(1200, 900))
	p, handler := &tab{T: t, downloads: t.TempDir()}, page.handler()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/mazes" {
			p.uploads.Add(1)
		}
		handler.ServeHTTP(w, r)
	}))
	p.server = server
	t.Cleanup(server.Close)

	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	p.ctx, cancel = chromedp.NewContext(ctx)

	// Exceptions, and whatever the content security policy blocks, come here.
	console, heard := chromedp.Console(p.ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range console {
			if err != nil {
				return
			}
			if !p.stopped.Load() {
				t.Errorf("on the browser's console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-heard
	})

	p.do(chromedp.Navigate(server.URL + page.Path()))
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads})
	p.check(err)
	return p
}

func (p *tab) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.check(chromedp.Do(p.ctx, steps...))
}

// await waits until the page is idle and the visible text of an element includes some words.
func (p *tab) await(id, words string) {
	p.Helper()
	if _, err := chromedp.Run(p.ctx, chromedp.PollFunction[bool](isShown, chromedp.WithPollingArgs(id, words))); err != nil {
		text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		p.Fatalf("waiting for %q in #%s: %v\n%s", words, id, err, text)
	}
}

func evaluate[T any](p *tab, expression string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
	p.check(err)
	return value
}

func (p *tab) choose(name string, data []byte) {
	p.Helper()
	path := filepath.Join(p.TempDir(), name)
	p.check(os.WriteFile(path, data, 0o666))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// paste pastes text into whatever has the focus.
func (p *tab) paste(text string) {
	p.Helper()
	evaluate[bool](p, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`, text))
}

// onScreen returns where a pixel of the picture is in the window.
func (p *tab) onScreen(pixel image.Point) (x, y float64) {
	p.Helper()
	spot := evaluate[[2]float64](p, fmt.Sprintf("(%s)(%d, %d)", spotOf, pixel.X, pixel.Y))
	return spot[0], spot[1]
}

// saved waits for the browser to save a file.
func (p *tab) saved(name string) []byte {
	p.Helper()
	for p.ctx.Err() == nil {
		if data, _ := os.ReadFile(filepath.Join(p.downloads, name)); len(data) > 0 { // the name may be reserved before the content arrives
			return data
		}
		time.Sleep(20 * time.Millisecond)
	}
	p.Fatalf("nothing was downloaded as %s", name)
	return nil
}

func TestPageInABrowser(t *testing.T) {
	p := openTab(t)
	maze, file := generatePNG(t, generate.Options{Width: 6, StartColour: color.White, EndColour: color.White})
	route := maze.Route()
	start := func(at image.Point) string { return fmt.Sprintf("From %d,%d to ", at.X, at.Y) }

	// A sample needs no further click.
	p.do(chromedp.Click(chromedp.CSS("[data-sample]")))
	p.await("verdict", "Solved in")
	p.uploads.Store(0)

	// A maze with no markers asks for its ends, and two clicks solve it.
	p.choose("a &amp; b.png", file)
	p.await("verdict", "Click the start")
	p.await("file-name", "a &amp; b.png")
	p.do(chromedp.MouseClickXY(p.onScreen(maze.Start)))
	p.await("verdict", "Click the end")
	p.do(chromedp.MouseClickXY(p.onScreen(maze.End)))
	p.await("verdict", "Solved in")
	p.await("command", "mazesolve 'a &amp; b.png' --start ")
	p.await("detail", start(maze.Start))
	if corners := evaluate[int](p, `document.querySelector("#routes *").points.length`); corners < 4 {
		t.Errorf("the route is drawn with %d corners", corners)
	}

	// The download has the line on the maze's one route.
	p.do(chromedp.Click(chromedp.CSS(`[data-format="png"]`)))
	solved, err := png.Decode(bytes.NewReader(p.saved("a &amp; b.solved.png")))
	p.check(err)
	middle := route[len(route)/2]
	if r, g, _, _ := solved.At(middle.X, middle.Y).RGBA(); solved.Bounds() != maze.Bounds() || r < 2*g {
		t.Errorf("the download is %v, with %v on the route", solved.Bounds(), solved.At(middle.X, middle.Y))
	}

	// The route follows an end that is dragged, after a zoom too, or moved by keys. Nothing is uploaded again.
	p.do(chromedp.Click(chromedp.CSS("#zoom-out")))
	fromX, fromY := p.onScreen(maze.Start)
	toX, toY := p.onScreen(middle)
	p.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY))
	p.await("detail", start(middle))
	p.do(chromedp.Focus(chromedp.CSS("#start-handle")), chromedp.KeyEvent(kb.ArrowDown))
	p.await("detail", fmt.Sprintf("From %d,", middle.X))
	if field := evaluate[string](p, `document.forms.controls.elements.start.value`); strings.Contains(start(middle), field) {
		t.Errorf("the arrow key left the start at %s", field)
	}
	p.click("#undo")
	p.click("#undo") // the whole drag is one step
	p.await("detail", start(maze.Start))
	if n := p.uploads.Load(); n != 1 {
		t.Errorf("the picture was uploaded %d times", n)
	}

	// A bad file says why.
	p.choose("cut.png", file[:len(file)/2])
	p.await("refusal", "cut off")

	// Text can be pasted, and no route offers to break a wall.
	p.paste("#####\n#o#*#\n#####")
	p.await("verdict", "No route")
	p.do(chromedp.Click(chromedp.CSS("#remedy")))
	p.await("detail", "breaking 1 wall at 2,1")
}

func TestTheBrowserDrawsAnSVG(t *testing.T) {
	p := openTab(t)
	t.Setenv("PATH", "") // the server has no renderer
	p.choose("maze.svg", []byte(`<svg viewBox="0 0 70 70" fill="none" stroke="black" stroke-linecap="square">
		<path d="M20 10H60V60M10 10V60H50M10 20H30V30M40 10V40H20V30M50 20V50H30M10 50H20"/></svg>`))
	p.await("panel", "olved in")
	p.do(chromedp.Reload())
	p.await("panel", "olved in")
}
