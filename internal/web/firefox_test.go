package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mazesolve/mazesolve/internal/correction"
)

// firefox drives that browser by its own Marionette protocol, as Debian has no geckodriver.
type firefox struct {
	*testing.T
	ctx     context.Context
	conn    net.Conn
	replies *bufio.Reader
}

type object = map[string]any

// firefoxPrefs have it pick a free port, and keep it off the network.
const firefoxPrefs = `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`

func openFirefox(t *testing.T) *firefox {
	program, profile := findBrowser(t, "firefox-esr", "firefox"), t.TempDir()
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	f := &firefox{T: t, ctx: ctx}
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs), 0o666))
	cmd := exec.CommandContext(ctx, program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	f.check(cmd.Start())
	t.Cleanup(func() {
		if f.conn == nil {
			cancel()
		} else {
			f.send("Marionette:Quit", object{}) // a killed one would go on writing to its profile
		}
		_ = cmd.Wait() // its status says nothing of the page
	})
	f.until("Firefox to listen", func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.conn != nil
	})
	f.replies = bufio.NewReader(f.conn)
	f.receive() // its greeting
	f.call("WebDriver:NewSession", object{})
	return f
}

func (f *firefox) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *firefox) until(what string, done func() bool) {
	f.Helper()
	for !done() {
		if time.Sleep(100 * time.Millisecond); f.ctx.Err() != nil {
			f.Fatal("gave up waiting for " + what)
		}
	}
}

func (f *firefox) send(command string, parameters object) {
	message, err := json.Marshal([]any{0, 1, command, parameters})
	f.check(err)
	fmt.Fprintf(f.conn, "%d:%s", len(message), message)
}

func (f *firefox) receive() []byte {
	f.Helper()
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	f.check(err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	f.check(err)
	return message
}

func (f *firefox) call(command string, parameters object) any {
	f.Helper()
	f.send(command, parameters)
	var (
		fault  any
		result struct{ Value any }
	)
	f.check(json.Unmarshal(f.receive(), &[]any{new(int), new(int), &fault, &result}))
	if fault != nil {
		f.Fatalf("%s: %v", command, fault)
	}
	return result.Value
}

func (f *firefox) evaluate(function string, args ...any) any {
	f.Helper()
	return f.call("WebDriver:ExecuteScript", object{"script": "return (" + function + ")(...arguments)", "args": args})
}

func (f *firefox) await(id, words string) {
	f.Helper()
	f.until(words+" in #"+id, func() bool { return f.evaluate(isShown, id, words) == true })
}

func (f *firefox) click(selector string) {
	f.Helper()
	f.evaluate(`(selector) => document.querySelector(selector).click()`, selector)
}

// drag presses the mouse on one pixel of the picture, and lets go on another or the same.
func (f *firefox) drag(from, to image.Point) {
	f.Helper()
	move := func(pixel image.Point) object {
		spot := f.evaluate(spotOf, pixel.X, pixel.Y).([]any)
		return object{"type": "pointerMove", "x": int(spot[0].(float64)), "y": int(spot[1].(float64))}
	}
	steps := []object{move(from), {"type": "pointerDown", "button": 0}, move(to), {"type": "pointerUp", "button": 0}}
	f.call("WebDriver:PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": steps}}})
}

func TestTheMainFlowInFirefox(t *testing.T) {
	dir, maze := newFolder(t)
	review := newReview(t, dir)
	server := httptest.NewServer(review.handler())
	t.Cleanup(server.Close)
	f := openFirefox(t)
	f.call("WebDriver:Navigate", object{"url": server.URL + review.Path()})
	f.await("verdict", "Click the start")
	f.drag(maze.Start, maze.Start)
	f.await("verdict", "Click the end")
	f.drag(maze.End, maze.End)
	f.await("verdict", "Solved in")

	size := maze.Bounds().Size()
	f.click(`[value="wall"]`)
	f.drag(image.Pt(1, size.Y/2), image.Pt(size.X-2, size.Y/2))
	f.await("verdict", "No route")
	f.click("#undo")
	f.await("verdict", "Solved in")
	f.click("#next")
	f.await("file-name", "b.png")
	if saved, err := os.ReadFile(filepath.Join(dir, "c&amp;.png"+correction.Suffix)); err != nil || !strings.Contains(string(saved), `"start"`) {
		t.Errorf("saved %s, %v", saved, err)
	}

	// A file that is not in the folder is uploaded.
	f.click("[data-sample]")
	f.await("file-name", "round.png")
	f.await("verdict", "Solved in")
}
