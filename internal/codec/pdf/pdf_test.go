package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// build returns a PDF of pages 144 points square. They can draw /Scan, a chequerboard of 500×500 pixels,
// /Tiny, one of 8×8, and /Lines, a form that holds lines(40, 4).
func build(pageOptions string, contents ...string) []byte {
	stream := func(dictionary, content string) string {
		return fmt.Sprintf("<<%s/Length %d>>stream\n%s\nendstream", dictionary, len(content), content)
	}
	chequerboard := func(side int) string {
		row := strings.Repeat("\x00\xff", side/2+1)
		return stream(fmt.Sprintf("/Subtype/Image/Width %d/Height %[1]d/BitsPerComponent 8/ColorSpace/DeviceGray", side),
			strings.Repeat(row[:side]+row[1:side+1], side/2))
	}
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", chequerboard(500), chequerboard(8), stream("/Subtype/Form/BBox[0 0 144 144]", lines(40, 4))}
	var kids strings.Builder
	for _, content := range contents {
		fmt.Fprintf(&kids, "%d 0 R ", len(objects)+1)
		objects = append(objects, fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 144 144]%s/Contents %d 0 R"+
			"/Resources<</XObject<</Scan 3 0 R/Tiny 4 0 R/Lines 5 0 R>>>>>>", pageOptions, len(objects)+2), stream("", content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(contents), &kids)
	file := []byte("%PDF-1.4\n")
	for i, object := range objects {
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return append(file, "trailer<</Root 1 0 R>>\n%%EOF\n"...)
}

// grid repeats a drawing at count×count places on the page.
func grid(count int, draw func(x, y, step float64) string) string {
	var content strings.Builder
	step := 144 / float64(count)
	for i := range count * count {
		content.WriteString(draw((float64(i%count)+0.5)*step, float64(i/count)*step, step))
	}
	return content.String()
}

// lines strokes count upright walls, each in count pieces.
func lines(count int, width float64) string {
	return fmt.Sprintf("%.3f w ", width) + grid(count, func(x, y, step float64) string { return fmt.Sprintf("%.3f %.3f m %.3f %.3f l S\n", x, y, x, y+step) })
}

func bars(count int, width float64, after string) string {
	return grid(count, func(x, y, step float64) string {
		return fmt.Sprintf("%.3f %.3f %.3f %.3f re %s\n", x, y, width, step, after)
	})
}

func read(ctx context.Context, data []byte, index int, maxPixels int64) (codec.Page, image.Image, error) {
	file, err := codec.Decoder{PDF: Open, MaxPixels: maxPixels}.Open(ctx, data)
	if err != nil {
		return codec.Page{}, nil, err
	}
	page, err := file.Page(ctx, index)
	if err != nil {
		return page, nil, err
	}
	img, err := page.Decode(ctx)
	return page, img, err
}

// darkRuns counts the stretches of row y that are darker than a quarter.
func darkRuns(img image.Image, y int) (runs int) {
	wasDark := false
	for x := range img.Bounds().Dx() {
		dark := color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y < 64
		if dark && !wasDark {
			runs++
		}
		wasDark = dark
	}
	return runs
}

func TestEveryWallShows(t *testing.T) {
	pages := []struct {
		name, content string
		walls         int
		side          int // in pixels, if it matters
	}{
		{"bold lines", lines(6, 2), 6, 300},
		{"fine lines", lines(60, 0.15), 60, 0},
		{"thin bars", bars(50, 0.2, "f"), 50, 0},
		{"one filled outline", bars(50, 0.2, "") + "f", 50, 0},
		{"scaled lines", "0.1 0 0 0.1 0 0 cm 2 w " + grid(30, func(x, y, step float64) string {
			return fmt.Sprintf("%.2f %.2f m %.2f %.2f l S\n", 10*x, 10*y, 10*x, 10*(y+step))
		}), 30, 0},
		{"a scan", "144 0 0 144 0 0 cm /Scan Do", 250, 500},
		{"a tiny picture", "144 0 0 144 0 0 cm /Tiny Do", 4, 304},
		{"a tiny picture with a sharp logo", "q 144 0 0 144 0 0 cm /Tiny Do Q 9 0 0 9 0 0 cm /Scan Do", 4, 304},
		{"a blank page", "", 0, 300},
	}
	var contents []string
	for _, p := range pages {
		contents = append(contents, p.content)
	}
	data := build("", contents...)
	for index, p := range pages {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			page, img, err := read(t.Context(), data, index, 0)
			if err != nil {
				t.Fatal(err)
			}
			if img.Bounds().Size() != page.Size || p.side != 0 && page.Size != image.Pt(p.side, p.side) || page.Resolution.X != float64(page.Size.X)/2 {
				t.Errorf("got %v at %v, and a picture of %v", page.Size, page.Resolution, img.Bounds())
			}
			if got := darkRuns(img, page.Size.Y*37/100); got != p.walls {
				t.Errorf("%d walls show at %v, want %d", got, page.Resolution, p.walls)
			}
		})
	}
}

func TestLinesInAShrunkenFormRaiseTheResolution(t *testing.T) {
	page, _, err := read(t.Context(), build("", "0.05 0 0 0.05 0 0 cm /Lines Do"), 0, 0)
	if want := 2 * 72 / 0.2; err != nil || page.Resolution.X < want-1 || page.Resolution.X > want+1 {
		t.Errorf("got %v, %v; want %v", page.Resolution, err, want)
	}
}

func TestARotatedPageInSeveralBands(t *testing.T) {
	// The red square is at the bottom right before the page's quarter turn, and so at the bottom left after it.
	page, img, err := read(t.Context(), build("/CropBox[0 0 2400 1700]/MediaBox[0 0 2400 1700]/Rotate 90", "1 0 0 rg 2300 0 100 100 re f"), 0, 0)
	if err != nil || page.Pixels() <= bandPixels || page.Size.X > page.Size.Y {
		t.Fatalf("got %v, %v", page.Size, err)
	}
	if corner, middle := img.At(9, page.Size.Y-9), img.At(9, page.Size.Y/2); corner != (color.NRGBA{255, 0, 0, 255}) || middle != (color.NRGBA{255, 255, 255, 255}) {
		t.Errorf("got %v in the corner and %v above it", corner, middle)
	}
}

func TestAPictureOffThePixelsStaysSharp(t *testing.T) {
	_, img, err := read(t.Context(), build("", "130 0 0 130 3.1 5.2 cm /Scan Do"), 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	if packed, ok := img.(*raster.Packed); !ok || len(packed.Palette) != 2 || darkRuns(img, 200) != 250 {
		t.Errorf("got a %T with %d walls, want 250 in black and white alone", img, darkRuns(img, 200))
	}
}

func TestALargePictureIsNotEnlarged(t *testing.T) {
	const tiles = "500 0 0 500 0 0 cm /Scan Do 1 0 0 1 1 0 cm /Scan Do 1 0 0 1 1 0 cm /Scan Do" // at 72 dpi
	page, _, err := read(t.Context(), build("/MediaBox[0 0 1500 1000]", "1 g 0 0 1500 1000 re f "+tiles), 0, 0)
	if want := image.Pt(1500, 1000); err != nil || page.Size != want {
		t.Errorf("got %v, %v; want %v", page.Size, err, want)
	}
}

func TestFormWidgetsAreDrawn(t *testing.T) {
	const field = "/Annots[<</Subtype/Widget/FT/Btn/Ff 65536/T(a)/F 4/Rect[0 0 144 144]%s>>]"
	for look, want := range map[string]color.NRGBA{"/AP<</N 5 0 R>>": {A: 255}, "/MK<</BG[1 0 0]>>": {R: 255, A: 255}} {
		// Pages that were taken out of a form have lost its list of fields.
		for _, catalogue := range []string{"/Catalog/AcroForm<</Fields[]>>", "/Catalog"} {
			data := bytes.Replace(build(fmt.Sprintf(field, look), ""), []byte("/Catalog"), []byte(catalogue), 1)
			_, img, err := read(t.Context(), data, 0, 0)
			if err != nil {
				t.Fatal(err)
			}
			if got := img.At(146, 100); got != want {
				t.Errorf("%s under %s: got %v, want %v", look, catalogue, got, want)
			}
		}
	}
}

func TestThePixelLimit(t *testing.T) {
	if page, _, err := read(t.Context(), build("", lines(6, 2)), 0, 200*200); err != nil || page.Pixels() > 200*200 {
		t.Errorf("a drawing that can be smaller: got %v, %v", page.Size, err)
	}
	for _, content := range []string{lines(60, 0.15), "144 0 0 144 0 0 cm /Scan Do"} {
		if _, _, err := read(t.Context(), build("", content), 0, 200*200); !errors.Is(err, codec.ErrTooLarge) {
			t.Errorf("a page that would lose its walls: got %v", err)
		}
	}
}

func TestBadFiles(t *testing.T) {
	whole := string(build("", ""))
	locked := strings.Replace(whole, "trailer<<", "trailer<</ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O("+strings.Repeat("o", 32)+")/U("+strings.Repeat("u", 32)+")>>", 1)
	for says, data := range map[string]string{"cut off": whole[:500], "structure is invalid": "%PDF-1.4\n%%EOF\n", "password": locked} {
		if _, _, err := read(t.Context(), []byte(data), 0, 0); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestAPageIsTheSameWhetherOrNotItsDocumentIsStillOpen(t *testing.T) {
	source, err := Open(t.Context(), build("", lines(6, 2)), codec.DefaultMaxPixels)
	if err != nil {
		t.Fatal(err)
	}
	pages := make([]codec.Page, runtime.GOMAXPROCS(0)+2) // more than there are instances, so that one not given back would block
	for i := range pages {
		if pages[i], err = source.Page(t.Context(), 0); err != nil {
			t.Fatal(err)
		}
	}
	last := pages[len(pages)-1]
	want, err := last.Decode(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []codec.Page{pages[0], last} {
		if got, err := page.Decode(t.Context()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("the page differs, with the error %v", err)
		}
	}
}

func TestCancellingStopsPDFium(t *testing.T) {
	data := build("", lines(6, 2))
	for range 5 { // more than there are instances, so that one not given back would block
		ctx, cancel := context.WithCancel(t.Context())
		err := withDocument(ctx, data, func(d *document) error {
			for cancel(); ; {
				if _, err := d.survey(0); err != nil {
					return err
				}
			}
		})
		if err == nil {
			t.Fatal("the work went on")
		}
	}
	if _, _, err := read(t.Context(), data, 0, 0); err != nil {
		t.Errorf("afterwards: %v", err)
	}
}
