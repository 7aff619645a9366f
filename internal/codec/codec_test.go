package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fromOtherEncoders are files of source.png, each with how far its pixels may be off.
var fromOtherEncoders = map[string]int{
	"interlaced.png": 0, "source.gif": 0, "lossless.webp": 0, "lossy.webp": 4, "progressive.jpg": 4,
	"2-bit.tif": 1, "4-bit.tif": 0, "lzw.tif": 0, "group3.tif": 0, "group4.tif": 0, "group4-black-is-zero.tif": 0,
	"group3-padded.tif": 0, "group3-2d.tif": 0, "jpeg-rgb.tif": 4, "jpeg-ycbcr.tif": 4, "cmyk.tif": 0, "rle.bmp": 1, "os2.bmp": 0,
}

func TestFilesFromOtherEncoders(t *testing.T) {
	_, want := mustDecode(t, testFile(t, "source.png"))
	for name, tolerance := range fromOtherEncoders {
		t.Run(name, func(t *testing.T) {
			_, got := mustDecode(t, testFile(t, name))
			checkPixels(t, got, want, tolerance)
		})
	}
}

func TestTIFFWithAlphaBesideGrey(t *testing.T) {
	_, source := mustDecode(t, testFile(t, "source.png"))
	for _, name := range []string{"alpha.tif", "alpha-2-bit.tif", "alpha-tiles.tif"} {
		_, got := mustDecode(t, testFile(t, name))
		for i := range 96 * 64 {
			white, _, _, _ := source.At(i%96, i/96).RGBA()
			if red, _, _, alpha := got.At(i%96, i/96).RGBA(); red != 0 || alpha != 0xffff-white {
				t.Fatalf("%s: pixel %d is %v", name, i, got.At(i%96, i/96))
			}
		}
	}
}

func TestEveryFaxCode(t *testing.T) {
	want := image.NewGray(image.Rect(0, 0, 5400, 108))
	for i := range want.Pix {
		x, y := i%5400, i/5400
		if run := max(y, (y-63)*64); x < run || x >= 2*run {
			want.Pix[i] = 0xff
		}
	}
	for _, name := range []string{"runs.tif", "runs-2d.tif"} {
		data := testFile(t, name)
		_, got := mustDecode(t, data)
		checkPixels(t, got, want, 0)
		clear(data[100:110])
		if _, _, err := decodePage(t, Decoder{}, data, 0); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s with a hole in it: got %v", name, err)
		}
	}
}

func TestTIFFThatPointsAtAJPEG(t *testing.T) {
	tags := [][2]uint32{{tagWidth, 96}, {tagHeight, 64}, {tagCompression, tiffOldJPEG}, {tagOldJPEGOffset, 100}}
	file := binary.LittleEndian.AppendUint16([]byte("II*\x00\x08\x00\x00\x00"), uint16(len(tags)))
	for _, tag := range tags {
		file, _ = binary.Append(file, binary.LittleEndian, []uint32{tag[0] | typeLong<<16, 1, tag[1]})
	}
	_, got := mustDecode(t, slices.Concat(file, make([]byte, 100-len(file)), testFile(t, "progressive.jpg")))
	_, want := mustDecode(t, testFile(t, "source.png"))
	checkPixels(t, got, want, 4)
}

func TestNetpbm(t *testing.T) {
	for file, levels := range map[string][]byte{
		"P1\n# a comment\n2 2\n0 1\n1 0\n":              {255, 0, 0, 255},
		"P1 2 2 01\r\n11":                               {255, 0, 0, 0},
		"P4 2 2\n\x7f\x80":                              {255, 0, 0, 255},
		"P2 2#width\n2 15\n0 5\n10 15":                  {0, 85, 170, 255},
		"P5\n2 2\n255\n\n #\t":                          {'\n', ' ', '#', '\t'},
		"P5 2 2 1000\n\x00\x00\x01\xf4\x03\xe8\x00\x04": {0, 128, 255, 1},
	} {
		_, got := mustDecode(t, []byte(file))
		checkPixels(t, got, &image.Gray{Pix: levels, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}, 0)
	}
	for _, file := range []string{"P3 1 1 255 1 2 3", "P6 1 1 255\n\x01\x02\x03", "P6 1 1 65535\n\x01\x01\x02\x02\x03\x03"} {
		if _, got := mustDecode(t, []byte(file)); got.At(0, 0) != (color.NRGBA{1, 2, 3, 0xff}) {
			t.Errorf("%q: got %v", file, got.At(0, 0))
		}
	}
}

func TestTIFFPages(t *testing.T) {
	_, want := mustDecode(t, testFile(t, "source.png"))
	data := testFile(t, "pages.tif")
	if file, err := (Decoder{}).Open(t.Context(), data); err != nil || file.Pages != 3 {
		t.Fatalf("got %+v, %v; want 3 pages and no thumbnail", file, err)
	}
	for index, resolution := range []Resolution{{}, {200, 100}} {
		page, got, err := decodePage(t, Decoder{}, data, index)
		if err != nil || page.Resolution != resolution {
			t.Fatalf("page %d: got %v, %v; want %v", index, page.Resolution, err, resolution)
		}
		checkPixels(t, got, want, 0)
	}
	if _, _, err := decodePage(t, Decoder{}, data, 2); !errors.Is(err, ErrUnsupported) || !strings.Contains(err.Error(), "planar TIFF") {
		t.Errorf("the planar page: got %v", err)
	}
}

func TestTIFFChains(t *testing.T) {
	data := testFile(t, "group4.tif")
	dir, _ := firstDirectory(data)
	link := data[int(dir.offset)+2+len(dir.entries):]
	for next, pages := range map[uint32]int{dir.offset: 1, 1 << 20: 2} {
		dir.order.PutUint32(link, next)
		if file, err := (Decoder{}).Open(t.Context(), data); err != nil || file.Pages != pages {
			t.Errorf("next at %d: got %+v, %v; want %d pages", next, file, err, pages)
		}
	}
	dir.order.PutUint32(link, 1<<20)
	if _, _, err := decodePage(t, Decoder{}, data, 1); !errors.Is(err, ErrDamaged) {
		t.Errorf("a page past the end of the file: got %v", err)
	}
}

func TestAGIFFrameIsPlacedOnItsScreen(t *testing.T) {
	frame := image.NewPaletted(image.Rect(2, 1, 4, 3), color.Palette{color.Black})
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 5, Height: 4}}); err != nil {
		t.Fatal(err)
	}
	_, got := mustDecode(t, file.Bytes())
	if got.At(3, 2) != (color.NRGBA{A: 0xff}) || got.At(1, 1) != (color.NRGBA{}) {
		t.Errorf("got %v in the frame and %v beside it", got.At(3, 2), got.At(1, 1))
	}
}

func TestABMPWithUnusedAlphaIsOpaque(t *testing.T) {
	const v4 = 108
	file, _ := binary.Append(nil, binary.LittleEndian, bmpHeader{Signature: [2]byte{'B', 'M'}, PixelsOffset: 14 + v4, InfoSize: v4, Width: 1, Height: 1, Planes: 1, Depth: 32})
	_, got := mustDecode(t, slices.Concat(file, make([]byte, v4-bmpInfoSize), []byte{3, 2, 1, 0}))
	if want := (color.NRGBA{1, 2, 3, 0xff}); got.At(0, 0) != want {
		t.Errorf("got %v, want %v", got.At(0, 0), want)
	}
}

func TestWhatIsNotRead(t *testing.T) {
	for _, c := range []struct {
		data string
		kind error
		says string
	}{
		{"", ErrEmpty, "empty"},
		{"BM is how this title starts\n#o.*#\n", ErrNotPicture, "not a picture"},
		{"P1 maze\n#o.*#\n", ErrNotPicture, "not a picture"},
		{"P1\n#o.*#\n", ErrNotPicture, "not a picture"},
		{"P2 2 1 9 3 10", ErrDamaged, "too large"},
		{"P5 1 1 0 .", ErrDamaged, "white is 0"},
		{"P7\nWIDTH 1\n", ErrUnsupported, "PAM"},
		{"<?xml version='1.0'?>\n<svg/>", ErrUnsupported, "SVG files are not read; convert this one first: rsvg-convert"},
		{"\x00\x00\x00\x18ftypavif\x00\x00\x00\x00mif1miaf", ErrUnsupported, "AVIF"},
		{"\x00\x00\x00\x18ftypmif1\x00\x00\x00\x00mif1heic", ErrUnsupported, "HEIC"},
		{"%PDF-1.4\n", ErrUnsupported, "pdftoppm"},
		{"II+\x00\x08\x00\x00\x00", ErrUnsupported, "BigTIFF"},
		{"\xff\xd8\xff\xc9\x00\x02", ErrUnsupported, "arithmetic-coded JPEG"},
		{"\xff\xd8\xff\xda\x00\x02", ErrUnsupported, "webcam"},
		{"\x89PNG\n\x1a\n\x00\x00\x00", ErrDamaged, "text mode"},
		{string(buildPNG(0, 5, 1, pngGrey, nil, nil)), ErrDamaged, "no pixels"},
		{string(buildPNG(8, 2, 1, pngGrey, nil, []byte{0, 0})), ErrDamaged, "fewer pixels"},
		{string(buildPNG(8, 1, 1, pngGrey, nil, []byte{5, 0})), ErrDamaged, "unknown filter"},
	} {
		if _, _, err := decodePage(t, Decoder{}, []byte(c.data), 0); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.30q: got %v, want %q", c.data, err, c.says)
		}
	}
}

func TestCutOffFilesSaySo(t *testing.T) {
	files := [][]byte{testFile(t, "source.gif"), testFile(t, "lossy.webp"), testFile(t, "progressive.jpg"), testFile(t, "rle.bmp"),
		[]byte("P4 64 4\n" + strings.Repeat("x", 32)), []byte("P6 2 2 65535\n" + strings.Repeat("x", 24)), []byte("P2 9 1 255" + strings.Repeat(" 200", 9))}
	for _, format := range written {
		files = append(files, mustEncode(t, RowsOf(maze(21, 1)), format, Resolution{}))
	}
	for _, file := range files {
		for size := 18; size < len(file)-4; size++ { // the last bytes of a GIF or TIFF hold no pixels
			if _, _, err := decodePage(t, Decoder{}, file[:size], 0); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("%.4q cut to %d of %d bytes: got %v", file, size, len(file), err)
			}
		}
	}
}

func TestLargePicturesAreRefusedBeforeAllocating(t *testing.T) {
	var before, after runtime.MemStats
	huge, png := buildPNG(1<<31-1, 1<<31-1, 8, pngRGBA, nil, nil), buildPNG(20_000, 20_000, 8, pngRGBA, nil, nil)
	jpeg, bmp := testFile(t, "progressive.jpg"), mustEncode(t, RowsOf(maze(9, 1)), BMP, Resolution{})
	copy(jpeg[bytes.Index(jpeg, []byte{0xff, 0xc2})+5:], "\x50\x00\x50\x00")
	copy(bmp[18:], "\x00\x50\x00\x00\x00\x50")
	runtime.ReadMemStats(&before)
	if _, _, err := decodePage(t, Decoder{}, huge, 0); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a huge picture: got %v", err)
	}
	for _, hollow := range [][]byte{png, jpeg, bmp} { // under the limit, with far too little data
		if _, _, err := decodePage(t, Decoder{}, hollow, 0); !errors.Is(err, ErrDamaged) {
			t.Errorf("%.4q: got %v", hollow, err)
		}
	}
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; spent > 1<<20 {
		t.Errorf("refusing them took %d bytes", spent)
	}
	for name := range fromOtherEncoders {
		_, _, atLimit := decodePage(t, Decoder{MaxPixels: 96 * 64}, testFile(t, name), 0)
		_, _, over := decodePage(t, Decoder{MaxPixels: 96*64 - 1}, testFile(t, name), 0)
		if atLimit != nil || !errors.Is(over, ErrTooLarge) {
			t.Errorf("%s: got %v at the limit and %v over it", name, atLimit, over)
		}
	}
}

func TestOtherLimits(t *testing.T) {
	book := Decoder{PDF: func(context.Context, []byte, int64) (Source, error) { return Source{Pages: MaxPages + 1}, nil }}
	if _, err := book.Open(t.Context(), []byte("%PDF-1.4")); !errors.Is(err, ErrTooLarge) {
		t.Errorf("too many pages: got %v", err)
	}
	if err := CheckFileSize(MaxFileSize + 1); !errors.Is(err, ErrTooLarge) || CheckFileSize(MaxFileSize) != nil {
		t.Errorf("too many bytes: got %v", err)
	}
}

func TestAPanicInALibraryIsAnError(t *testing.T) {
	faulty := Decoder{PDF: func(context.Context, []byte, int64) (Source, error) { panic("fault") }}
	if _, err := faulty.Open(t.Context(), []byte("%PDF-1.4")); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicInAPipelineIsAnError(t *testing.T) {
	_, err := guard(t.Context(), PNG, func(ctx context.Context) (bool, error) {
		return false, pipeline(ctx, 1000, batchesAhead, func(int) ([]byte, error) { panic("fault") }, nil)
	})
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestPipelineStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	produced := 0
	err := pipeline(ctx, 1000, batchesAhead, func(int) ([]byte, error) { produced++; return nil, nil }, func([]byte) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) || produced > batchesAhead {
		t.Errorf("got %v after %d batches", err, produced)
	}
}
