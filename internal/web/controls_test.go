package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// corridor is a text maze with no ends.
const corridor = "#######\n#.....#\n#######\n"

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p *tab) clickAt(x, y int) {
	p.Helper()
	p.do(chromedp.MouseClickXY(p.onScreen(image.Pt(x, y))))
}

// set gives a control a value, as a picker does.
func (p *tab) set(selector, value string) {
	p.Helper()
	evaluate[bool](p, fmt.Sprintf(`{
		const control = document.querySelector(%q);
		control.value = %q;
		["input", "change"].every((type) => control.dispatchEvent(new Event(type, { bubbles: true })));
	}`, selector, value))
}

func (p *tab) command() string {
	p.Helper()
	return evaluate[string](p, `document.getElementById("command").textContent`)
}

// solveCorridor opens a maze and places both its ends.
func (p *tab) solveCorridor() {
	p.Helper()
	p.paste(corridor)
	p.await("verdict", "Click the start")
	p.clickAt(1, 1)
	p.await("verdict", "Click the end")
	p.clickAt(5, 1)
	p.await("detail", "From 1,1 to 5,1")
}

func TestTheMazeAndItsEndsStay(t *testing.T) {
	p := openTab(t)
	p.solveCorridor()
	p.set("#colour", "#123456")
	p.await("command", "#123456")
	want := p.command()
	stays := func() {
		t.Helper()
		p.await("detail", "From 1,1 to 5,1")
		p.await("file-name", "pasted.txt")
		p.await("command", want)
	}

	p.do(chromedp.Reload())
	stays()
	p.choose("empty.png", nil)
	p.await("refusal", "Could not open empty.png")
	stays()
	p.paste("Dear reader,\nthis is no maze at all.")
	p.await("refusal", "Could not open pasted.txt")
	stays()

	// It can still be worked on, and a reset leaves the colour.
	p.click("#clear")
	p.await("verdict", "Click the start")
	p.await("command", "mazesolve pasted.txt --color '#123456' --output")
}

func TestAClickOnAHandleSetsTheNextEnd(t *testing.T) {
	p := openTab(t)
	p.solveCorridor()
	p.clickAt(5, 1)
	p.await("command", "--start 5,1 --end 5,1")
}

func TestPastingWithARadioButtonInFocus(t *testing.T) {
	p := openTab(t)
	p.solveCorridor()
	p.click(`[name="tool"][value="end"]`)
	p.paste(textMaze)
	p.await("verdict", "Solved in 2 steps")
}

func TestAStoppedServerIsReported(t *testing.T) {
	p := openTab(t)
	p.stopped.Store(true)
	p.server.Close()
	p.click("[data-sample]")
	p.await("refusal", "is mazesolve serve still running?")
}

func TestNoMazeLeadsToARoute(t *testing.T) {
	haze := image.NewRGBA(image.Rect(0, 0, 120, 120))
	for y := range 120 {
		for x := range 120 {
			haze.Set(x, y, color.RGBA{255 - uint8(x/3), 255 - uint8(y/3), 235, 255})
		}
	}
	var file bytes.Buffer
	p := openTab(t)
	p.check(png.Encode(&file, haze))
	p.choose("haze.png", file.Bytes())
	p.await("detail", "Found no maze")
	p.await("verdict", "Click the start and the end")
	p.clickAt(20, 20)
	p.await("verdict", "Click the end")
	p.clickAt(90, 90)
	p.await("advice", "Set a threshold")
	p.click("#remedy")
	p.await("verdict", "Solved in")
	p.await("command", "--open light --threshold 128")

	// Placing an end takes back what was guessed, but not what was chosen.
	p.clickAt(50, 20)
	p.await("command", "--start 50,20 --end 90,90 --output")
	p.set(`[name="threshold"]`, "100")
	p.await("verdict", "Solved in")
	p.clickAt(20, 90)
	p.await("command", "--start 50,20 --end 20,90 --threshold 100")
}

func TestTheCommandDrawsWhatThePageDoes(t *testing.T) {
	p := openTab(t)
	p.solveCorridor()
	p.set("#colour", "#123456")
	p.set(`[name="width"]`, "3")
	p.set(`[name="show"]`, "distance")
	p.await("command", "--color '#123456' --width 3 --show distance")
	if !evaluate[bool](p, `document.getElementById("overlay").hasAttribute("href")`) {
		t.Error("the heat map is not shown")
	}
	p.click("#download-input")
	p.click(`[data-format="png"]`)
	want := p.saved("pasted.solved.png")
	output := filepath.Join(p.downloads, "pasted.solved.png")
	p.check(os.Remove(output))

	program := filepath.Join(t.TempDir(), "mazesolve")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../..").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	run := exec.CommandContext(t.Context(), "sh", "-c", `"$0"`+strings.TrimPrefix(p.command(), "mazesolve"), program)
	run.Dir = p.downloads
	if out, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", p.command(), err, out)
	}
	if got, err := os.ReadFile(output); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s did not write the download: %v", p.command(), err)
	}

	// A fill takes no width, so choosing it is no error.
	p.set(`[name="style"]`, "fill")
	p.await("command", "--style fill --show distance")
}

func TestAPhoneSizedWindow(t *testing.T) {
	p := openTab(t)
	p.do(chromedp.EmulateViewport(375, 667))
	p.solveCorridor()
	small := evaluate[[]string](p, `[...document.querySelectorAll("button:not(.handle), select, #controls input:not([type=checkbox]), .switch, .toolbar label")]
		.filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML)`)
	if len(small) > 0 {
		t.Errorf("targets under 44 pixels: %q", small)
	}
	if reach := evaluate[string](p, `getComputedStyle(document.getElementById("end-handle"), "::before").width`); reach != "44px" {
		t.Errorf("a handle's target is %s wide", reach)
	}
	if !evaluate[bool](p, `{
		scrollTo(0, document.body.scrollHeight);
		const [picture, copy] = ["viewport", "copy"].map((id) => document.getElementById(id).getBoundingClientRect());
		scrollY > 0 && picture.top >= 0 && picture.bottom <= copy.top && copy.bottom <= innerHeight;
	}`) {
		t.Error("the picture and the last control are not in view together")
	}
}
