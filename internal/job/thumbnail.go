package job

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/png"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
)

const (
	// thumbnailSide is the longer side of a thumbnail, in pixels.
	thumbnailSide = 320
	// thumbnailSamples is how many pixels each way are enough to average into one.
	thumbnailSamples = 4
)

// Thumbnail returns a small PNG or JPEG of the named maze's part of a picture.
func (n Name) Thumbnail(ctx context.Context, picture image.Image) ([]byte, error) {
	photo := IsPhoto(picture)
	if n.Number > 0 {
		picture = imaging.Crop(picture, n.Bounds)
	}
	return thumbnail(ctx, picture, photo)
}

// IsPhoto reports whether a picture came from a camera's format, and so suits JPEG.
func IsPhoto(picture image.Image) bool {
	_, photo := picture.(*image.YCbCr)
	return photo
}

func thumbnail(ctx context.Context, picture image.Image, photo bool) ([]byte, error) {
	size := picture.Bounds().Size()
	step := max(max(size.X, size.Y)/(thumbnailSide*thumbnailSamples), 1)
	step |= 1 // an even step would meet only the posts of a one-pixel maze
	sampled := image.NewNRGBA(image.Rect(0, 0, (size.X+step-1)/step, (size.Y+step-1)/step))
	scanner, row := raster.NewScanner(picture), make([]uint8, 4*size.X)
	for y := range sampled.Rect.Dy() {
		scanner.Scan(0, y*step, row)
		for x := range sampled.Rect.Dx() {
			copy(sampled.Pix[sampled.PixOffset(x, y):], row[4*x*step:][:4])
		}
	}
	if zoom := thumbnailSide / max(size.X, size.Y); zoom > 1 { // a browser would blur one-pixel corridors
		sampled = imaging.Resize(sampled, size.X*zoom, size.Y*zoom, imaging.NearestNeighbor)
	}
	var file bytes.Buffer
	small := imaging.Fit(sampled, thumbnailSide, thumbnailSide, imaging.Box)
	var err error
	if photo {
		err = codec.Encode(ctx, &file, codec.RowsOf(small), codec.JPEG, codec.Resolution{})
	} else {
		err = png.Encode(&file, posterise(small))
	}
	return file.Bytes(), err
}

// posterise rounds each channel to one of a few levels, over white. A drawing then packs to a fraction of its JPEG.
func posterise(picture *image.NRGBA) *image.Paletted {
	const step = 255 / 3 // four levels make 64 colours, which a palette holds
	poster, indexOf := image.NewPaletted(picture.Rect, nil), map[color.RGBA]uint8{}
	for i := range poster.Pix {
		pixel := picture.Pix[4*i:][:4]
		level := func(v uint8) uint8 { return uint8((255 - (255-int(v))*int(pixel[3])/255 + step/2) / step * step) }
		c := color.RGBA{level(pixel[0]), level(pixel[1]), level(pixel[2]), 0xff}
		index, known := indexOf[c]
		if !known {
			index = uint8(len(poster.Palette))
			indexOf[c], poster.Palette = index, append(poster.Palette, c)
		}
		poster.Pix[i] = index
	}
	return poster
}

// Thumbnail returns a small PNG or JPEG of the drawing.
func (s *Solution) Thumbnail(ctx context.Context) ([]byte, error) {
	figure, err := s.Figure(ctx)
	if r := s.reading; r.name.Number > 0 && err == nil { // the rest of the page is other mazes
		alone := s.draw
		alone.Crop = true
		figure, err = render.New(ctx, r.picture, r.maze, s.found, alone)
	}
	if err != nil {
		return nil, err
	}
	picture, err := figure.Image(ctx)
	if err != nil {
		return nil, err
	}
	return thumbnail(ctx, picture, IsPhoto(s.reading.picture))
}
