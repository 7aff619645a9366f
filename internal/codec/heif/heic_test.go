package heif

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/codec"
)

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func read(t *testing.T, data []byte, maxPixels int64) (codec.Page, image.Image, error) {
	file, err := codec.Decoder{HEIC: OpenHEIC, AVIF: OpenAVIF, MaxPixels: maxPixels}.Open(t.Context(), data)
	if err != nil {
		return codec.Page{}, nil, err
	}
	page, err := file.Page(t.Context(), 0)
	if err != nil {
		return page, nil, err
	}
	img, err := page.Decode(t.Context())
	return page, img, err
}

func box(name string, content ...[]byte) []byte {
	joined := slices.Concat(content...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(8+len(joined))), []byte(name), joined)
}

// withProperty gives a file's primary picture one more property. It moves the boxes that describe the picture
// far behind its data, where some phones put them.
func withProperty(data, property []byte) []byte {
	meta := (&cursor{rest: data}).children()["meta"]
	meta.versionAndFlags()
	var moved []byte
	for name, content := range meta.boxes() {
		if name == "iprp" {
			inner := content.children()
			count := byte(0)
			for range (&cursor{rest: inner["ipco"].rest}).boxes() {
				count++
			}
			ipma := append(slices.Clone(inner["ipma"].rest), count+1) // the primary picture is its only item
			ipma[10]++
			content.rest = slices.Concat(box("ipco", inner["ipco"].rest, property), box("ipma", ipma))
		}
		moved = append(moved, box(name, content.rest)...)
	}
	return slices.Concat(bytes.Replace(data, []byte("meta"), []byte("free"), 1), box("free", make([]byte, 40_000)), box("meta", make([]byte, 4), moved))
}

func TestPhotosComeOutUpright(t *testing.T) {
	plain, sideways := testFile(t, "plain.heic"), testFile(t, "exif.heic")
	for name, c := range map[string]struct {
		data       []byte
		resolution codec.Resolution
	}{
		"plain":                             {plain, codec.Resolution{}},
		"branded only as HEIF":              {slices.Concat(plain[:8], []byte("mif1"), plain[12:]), codec.Resolution{}},
		"with a trailer":                    {slices.Concat(plain, []byte("\x00\x00\x00\x02SEFT")), codec.Resolution{}},
		"AVIF":                              {testFile(t, "plain.avif"), codec.Resolution{}},
		"AVIF of 10 bits":                   {testFile(t, "deep.avif"), codec.Resolution{}},
		"AVIF cropped, turned and mirrored": {testFile(t, "turned.avif"), codec.Resolution{}},
		"turned by Exif":                    {sideways, codec.Resolution{X: 300, Y: 300}},
		"turned by box and Exif":            {withProperty(sideways, box("irot", []byte{3})), codec.Resolution{X: 300, Y: 300}},
	} {
		page, img, err := read(t, c.data, 0)
		if want := image.Pt(192, 128); err != nil || page.Size != want || img.Bounds().Size() != want || page.Resolution != c.resolution {
			t.Fatalf("%s: got %+v, %v", name, page, err)
		}
		for i := range 192 * 128 {
			p, want := image.Pt(i%192, i/192), 255
			if p.In(image.Rect(32, 32, 64, 96)) || p.In(image.Rect(32, 32, 160, 64)) {
				want = 0
			}
			if got := int(color.GrayModel.Convert(img.At(p.X, p.Y)).(color.Gray).Y); max(got-want, want-got) > 12 {
				t.Fatalf("%s: pixel %v is %d, want %d", name, p, got, want)
			}
		}
	}
}

func TestHeaderProperties(t *testing.T) {
	plain := testFile(t, "plain.heic")
	if h, err := readHeader(withProperty(plain, box("colr", []byte("nclx\x00\x01\x00\x01\x00\x01\x00"))), codec.HEIC); err != nil || !h.videoLevels {
		t.Errorf("video levels: got %+v, %v", h, err)
	}
	crop, _ := binary.Append(nil, binary.BigEndian, []uint32{300, 2, 100, 1, 0, 1, 0, 1})
	page, img, err := read(t, withProperty(plain, box("clap", crop)), 0)
	if want := image.Pt(150, 100); err != nil || page.Size != want || img.Bounds().Size() != want {
		t.Errorf("cropped: got %v, %v", page.Size, err)
	}
}

func TestRefusals(t *testing.T) {
	plain := testFile(t, "plain.heic")
	for says, data := range map[string][]byte{"transparent HEIC": testFile(t, "transparent.heic"), "very small HEIC": testFile(t, "small.heic")} {
		if _, _, err := read(t, data, 0); !errors.Is(err, codec.ErrUnsupported) || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
	for _, size := range []int{100, len(plain) - 100} {
		if _, _, err := read(t, plain[:size], 0); !errors.Is(err, codec.ErrDamaged) || !strings.Contains(err.Error(), "cut off") {
			t.Errorf("cut to %d bytes: got %v", size, err)
		}
	}
	if _, _, err := read(t, plain, 1000); !errors.Is(err, codec.ErrTooLarge) {
		t.Errorf("over the limit: got %v", err)
	}
}

func TestAVIFKeepsItsTransparency(t *testing.T) {
	_, img, err := read(t, testFile(t, "transparent.avif"), 0)
	if err != nil {
		t.Fatal(err)
	}
	_, _, _, floor := img.At(8, 8).RGBA()
	if _, _, _, wall := img.At(40, 40).RGBA(); floor > 0x0800 || wall < 0xf800 {
		t.Errorf("the floor's alpha is %#x, and the wall's %#x", floor, wall)
	}
}

func TestAnAVIFThatCannotBeDecodedIsNotBlank(t *testing.T) {
	for _, name := range []string{"plain.avif", "transparent.avif"} {
		data := testFile(t, name)
		if _, _, err := read(t, data[:len(data)-20], 0); !errors.Is(err, codec.ErrDamaged) || !strings.Contains(err.Error(), "cut off") {
			t.Errorf("%s cut off: got %v", name, err)
		}
		_, pixels, _ := bytes.Cut(data, []byte("mdat"))
		copy(pixels, bytes.Repeat([]byte{0xff}, len(pixels)))
		if _, _, err := read(t, data, 0); err == nil || !strings.Contains(err.Error(), "damaged AVIF") {
			t.Errorf("%s overwritten: got %v", name, err)
		}
	}
}

func FuzzHeader(f *testing.F) {
	for _, name := range []string{"plain.heic", "exif.heic", "small.heic", "transparent.heic"} {
		f.Add(testFile(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := OpenHEIC(t.Context(), data, 0)
		if err != nil {
			return
		}
		if page, err := source.Page(t.Context(), 0); err != nil || page.Size.X < 0 || page.Size.Y < 0 {
			t.Errorf("got %v, %v", page.Size, err)
		}
	})
}
