package job

import (
	"bytes"
	"context"
	"image"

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

// Thumbnail returns a small JPEG of the named maze's part of a picture.
func (n Name) Thumbnail(ctx context.Context, picture image.Image) ([]byte, error) {
	if n.Number > 0 {
		picture = imaging.Crop(picture, n.Bounds)
	}
	return thumbnail(ctx, picture)
}

func thumbnail(ctx context.Context, picture image.Image) ([]byte, error) {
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
	if zoom := thumbnailSide / max(size.X, size.Y); zoom > 1 { // JPEG would blur one-pixel corridors
		sampled = imaging.Resize(sampled, size.X*zoom, size.Y*zoom, imaging.NearestNeighbor)
	}
	var file bytes.Buffer
	small := imaging.Fit(sampled, thumbnailSide, thumbnailSide, imaging.Box)
	err := codec.Encode(ctx, &file, codec.RowsOf(small), codec.JPEG, codec.Resolution{})
	return file.Bytes(), err
}

// Thumbnail returns a small JPEG of the drawing.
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
	return thumbnail(ctx, picture)
}
