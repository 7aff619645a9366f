package web

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"net/http"
	"testing"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
	"github.com/mazesolve/mazesolve/internal/job"
)

// BenchmarkCorrectAPhoto times the server's answer to each change on a 12-megapixel photo that it has read.
func BenchmarkCorrectAPhoto(b *testing.B) {
	const cells, pitch, quality, brush = 24, 108, 92, 20
	photo := wear.Printout(1, cells, pitch)
	size := photo.Picture.Bounds().Size()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo.Picture, &jpeg.Options{Quality: quality}); err != nil {
		b.Fatal(err)
	}
	pointOf := func(p image.Point) job.Point { return job.Point{p.X, p.Y} }
	// along returns a different point of the route's first half for each turn, so that no answer can be an earlier one.
	along := func(turn int) job.Point { return pointOf(photo.Route[(len(photo.Route)/8+turn)%(len(photo.Route)/2)]) }
	b.Logf("%d×%d pixels", size.X, size.Y)
	s := newSite(b)
	path := s.upload(file.Bytes()) + "/solution"
	s.expect(path, http.StatusOK, `"solved"`)

	b.Run("move-an-end", func(b *testing.B) {
		for turn := 0; b.Loop(); turn++ {
			site{b, s.Handler}.expect(path, http.StatusOK, `"solved"`, ends(along(turn).String(), pointOf(photo.End).String()))
		}
	})
	b.Run("paint-a-wall", func(b *testing.B) {
		for turn := 0; b.Loop(); turn++ {
			dab := correction.Stroke{Wall: true, Width: brush, Points: [][2]int{along(turn)}}
			body, err := json.Marshal(request{Corrections: correction.List{{Place: correction.Place{Size: [2]int{size.X, size.Y}}, Strokes: []correction.Stroke{dab}}}})
			if err != nil {
				b.Fatal(err)
			}
			site{b, s.Handler}.expect(path, http.StatusOK, `"solved"`, string(body))
		}
	})
}
