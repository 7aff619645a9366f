package imgmaze_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/mazesolve/mazesolve/imgmaze"
)

func ExampleDecode() {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 41, 21)))

	_, err := imgmaze.Decode(bytes.NewReader(file.Bytes()[:50]))
	fmt.Println(errors.Is(err, imgmaze.ErrDamaged), err)

	img, err := imgmaze.Decode(&file)
	fmt.Println(img.Bounds(), err)
	// Output:
	// true the PNG file is cut off: it ends before the picture does
	// (0,0)-(41,21) <nil>
}

func TestDecodeErrorsCanBeToldApart(t *testing.T) {
	pages, err := os.ReadFile("../internal/codec/testdata/pages.tif")
	if err != nil {
		t.Fatal(err)
	}
	inputs := map[error]io.Reader{
		imgmaze.ErrEmpty:        strings.NewReader(""),
		imgmaze.ErrNotPicture:   strings.NewReader("#o.*#"),
		imgmaze.ErrUnsupported:  strings.NewReader("%PDF-1.4"),
		imgmaze.ErrDamaged:      strings.NewReader("GIF89a"),
		imgmaze.ErrTooLarge:     strings.NewReader("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
		imgmaze.ErrSeveralPages: bytes.NewReader(pages),
		io.ErrClosedPipe:        iotest.ErrReader(io.ErrClosedPipe),
	}
	for want, input := range inputs {
		_, err := imgmaze.Decode(input)
		for kind := range inputs {
			if errors.Is(err, kind) != errors.Is(want, kind) {
				t.Errorf("got %q, want %q and no other kind", err, want)
			}
		}
	}
}
