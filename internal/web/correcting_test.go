package web

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

func (p *tab) pick(tool string) { p.click(`[name="tool"][value="` + tool + `"]`) }

func (p *tab) drag(from, to image.Point) {
	p.Helper()
	fromX, fromY := p.onScreen(from)
	toX, toY := p.onScreen(to)
	p.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY))
}

// touch puts fingers on pixels of the picture, or moves them there. With none, it lifts them all.
func (p *tab) touch(kind input.DispatchTouchEventType, pixels ...image.Point) {
	p.Helper()
	fingers := []*input.TouchPoint{}
	for i, pixel := range pixels {
		x, y := p.onScreen(pixel)
		fingers = append(fingers, &input.TouchPoint{X: x, Y: y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
	p.check(err)
}

func (p *tab) expectCount(selector string, want int) {
	p.Helper()
	if got := evaluate[int](p, `document.querySelectorAll('`+selector+`').length`); got != want {
		p.Errorf("%d match %s, want %d", got, selector, want)
	}
}

func TestPaintingAndUndoing(t *testing.T) {
	p := openTab(t)
	maze, file := generatePNG(t, generate.Options{Width: 6})
	p.choose("a.png", file)
	p.await("verdict", "Solved in")

	// A wall right across the picture parts the ends, and rubbing joins them again.
	middle, size := maze.Start.Add(maze.End).Div(2), maze.Bounds().Size()
	p.pick("wall")
	p.drag(image.Pt(0, middle.Y), image.Pt(size.X-1, middle.Y))
	p.await("verdict", "No route")
	p.pick("rub")
	p.drag(maze.Start, maze.End)
	p.await("verdict", "Solved in")
	p.click("#undo")
	p.await("verdict", "No route")
	p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.await("verdict", "Solved in")
	p.expectCount("#marks *", 0)
	p.click("#redo")
	p.await("verdict", "No route")

	// The stroke outlasts a reload, and its download is a corrections file for the picture.
	p.do(chromedp.Reload())
	p.await("verdict", "No route")
	p.await("needs-file", "corrections file")
	p.click("#download-corrections")
	p.saved("a.png" + correction.Suffix)
	list, err := correction.Load(safefile.Anywhere{}, filepath.Join(p.downloads, "a.png"), func() string { return job.Digest(file) })
	if err != nil || len(list) != 1 || len(list[0].Strokes) != 1 || !list[0].Strokes[0].Wall {
		t.Errorf("downloaded %+v, %v", list, err)
	}
	p.click("#clear")
	p.await("verdict", "Solved in")
}

func TestPaintingByTouchAndByKeys(t *testing.T) {
	p := openTab(t)
	p.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateTouch))
	maze, file := generatePNG(t, generate.Options{Width: 6})
	p.choose("a.png", file)
	p.await("verdict", "Solved in")
	size := maze.Bounds().Size()
	left, right := image.Pt(1, size.Y/2), image.Pt(size.X-2, size.Y/2)
	p.pick("wall")

	// A second finger makes it a pinch, which paints nothing.
	p.touch("touchStart", left)
	p.touch("touchStart", left, right)
	p.touch("touchEnd")
	p.expectCount(".marks *", 0)
	p.touch("touchStart", left)
	p.touch("touchMove", right)
	p.touch("touchEnd")
	p.await("verdict", "No route")
	p.click("#undo")
	p.await("verdict", "Solved in")

	far := func(key string) chromedp.Action[chromedp.Void] {
		return chromedp.KeyEvent(strings.Repeat(key, 6), chromedp.KeyModifiers(chromedp.ModifierShift))
	}
	p.do(chromedp.Focus(chromedp.CSS("#viewport")), chromedp.KeyEvent(kb.Enter+kb.ArrowUp+kb.Escape+kb.ArrowDown))
	p.expectCount(".marks *", 0)
	p.do(far(kb.ArrowLeft), chromedp.KeyEvent(kb.Enter), far(kb.ArrowRight), chromedp.KeyEvent(kb.Enter))
	p.await("verdict", "No route")
}

// twoMazes returns a sheet of two side by side, and the second with the place of its corner.
func twoMazes(t *testing.T) ([]byte, *generate.Maze, image.Point) {
	first, _ := generatePNG(t, generate.Options{Width: 8, Seed: 1, Ends: generate.Openings})
	second, _ := generatePNG(t, generate.Options{Width: 8, Seed: 2, Ends: generate.Openings})
	size := first.Bounds().Size()
	sheet, corner := image.NewRGBA(image.Rect(0, 0, 2*size.X+60, size.Y)), image.Pt(size.X+60, 0)
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(sheet, first.Bounds(), first.Picture(), image.Point{}, draw.Src)
	draw.Draw(sheet, second.Bounds().Add(corner), second.Picture(), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), second, corner
}

func TestEveryMazeOfAPage(t *testing.T) {
	p := openTab(t)
	file, second, corner := twoMazes(t)
	p.choose("two.png", file)
	p.await("choices", "Maze 2")
	p.expectCount("#routes *", 2)
	p.click(`[name="stats"]`)
	p.await("figures", "8×8 cells")

	// A mark goes to the maze that it is on, and leaves the other alone.
	bounds := second.Bounds().Add(corner)
	p.pick("box")
	p.drag(bounds.Min, bounds.Max.Sub(image.Pt(1, 1)))
	p.await("needs-file", "corrections file")
	p.expectCount("#marks rect", 1)
	p.expectCount("#choices .solved", 2)
	p.pick("wall")
	p.drag(image.Pt(bounds.Min.X+2, bounds.Dy()/2+10), image.Pt(bounds.Max.X-2, bounds.Dy()/2+10))
	p.await("panel", "o route")
	p.click("#choices .solved")
	p.await("verdict", "Solved in")
	p.expectCount("#choices .solved", 1)

	p.click("#show-doubts")
	p.await("verdict", "Solved in")
	p.expectCount("#doubts[href]", 1)
	p.click(`[data-format="pdf"]`)
	if key := p.saved("two.solved.pdf"); !bytes.HasPrefix(key, []byte("%PDF")) {
		t.Errorf("the PDF starts %.20q", key)
	}

	p.click("#isolate")
	p.await("command", "--stats --start ")
	p.expectCount("#choices[hidden]", 1)
	p.click("#undo")
	p.await("choices", "Maze 2")
}

// newFolder has a maze that is solved, one with no route, and one whose ends are unclear, which it returns.
func newFolder(t *testing.T) (string, *generate.Maze) {
	dir := t.TempDir()
	_, good := generatePNG(t, generate.Options{Width: 6})
	_, blocked := generatePNG(t, generate.Options{Width: 6, NoRoute: true})
	maze, unmarked := generatePNG(t, generate.Options{Width: 6, StartColour: color.White, EndColour: color.White})
	for name, data := range map[string][]byte{"a.png": good, "b.png": blocked, "c&amp;.png": unmarked} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir, maze
}

func TestReviewingAFolder(t *testing.T) {
	dir, maze := newFolder(t)
	p := openTabOn(t, newReview(t, dir))
	p.await("file-name", "c&amp;.png")
	p.await("verdict", "Click the start")
	p.clickAt(maze.Start.X, maze.Start.Y)
	p.await("verdict", "Click the end")
	p.clickAt(maze.End.X, maze.End.Y)
	p.await("next", "Save and next")
	p.do(chromedp.Reload())
	p.await("next", "Save and next")
	p.click("#next")
	p.await("file-name", "b.png")
	p.await("rows", "c&amp;.pngCorrected · Solved")
	p.await("progress", "3 in all, 0 unanswered")

	// It opens again as it was saved, and saving no corrections removes their file.
	p.click("#rows > :last-child")
	p.await("command", "mazesolve 'c&amp;.png' --start")
	p.click("#clear")
	p.await("next", "Save and next")
	p.click("#save")
	p.await("progress", "1 unanswered")
	if files, _ := os.ReadDir(dir); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}
