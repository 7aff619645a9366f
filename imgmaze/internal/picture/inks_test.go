package picture

import (
	"image"
	"testing"
)

func TestASmoothPhotoIsNotFlat(t *testing.T) {
	const side = 400
	drawing, photo := image.NewGray(image.Rect(0, 0, side, side)), image.NewGray(image.Rect(0, 0, side, side))
	for i := range photo.Pix {
		x := i % side
		drawing.Pix[i], photo.Pix[i] = 255, uint8(200-x/10)
		if x%20 == 0 {
			drawing.Pix[i], photo.Pix[i] = uint8(x/4), 30
		}
	}
	if d, p := New(drawing), New(photo); !d.Flat || d.Crisp || p.Flat {
		t.Errorf("the drawing has %+v and the photo %+v", d.Inks, p.Inks)
	}
}
