package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/codec/svg"
	"github.com/mazesolve/mazesolve/internal/job"
)

// maxUpload is several times the largest photo or scan.
const maxUpload = 128 << 20

var errTooLarge = refusal{http.StatusRequestEntityTooLarge,
	fmt.Errorf("the page takes files of up to %d MiB; the command line takes larger ones", maxUpload>>20)}

// uploaded describes a page of a file. If that page cannot be read, it has only Pages and Error, so that another can be chosen.
type uploaded struct {
	Pages int    `json:"pages"`
	Error string `json:"error,omitempty"`
	ID    string `json:"id"`
	Text  bool   `json:"text"`
	// Width, Height and Pitch are those of job.Maze.Layout.
	Width  int `json:"width"`
	Height int `json:"height"`
	Pitch  int `json:"pitch"`
}

func readUpload(r *http.Request) ([]byte, error) {
	if r.ContentLength > maxUpload {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, maxUpload+1))
	if len(data) > maxUpload {
		return nil, errTooLarge
	}
	return data, err
}

// onUpload takes a worker only once the whole file has arrived, so that a stalled upload holds up no other work.
func (s *server) onUpload(do func(*http.Request, []byte) (reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.uploads.Acquire(r.Context(), 1) != nil {
			return // abandoned
		}
		defer s.uploads.Release(1)
		data, err := readUpload(r)
		if err != nil {
			refuse(w, err)
			return
		}
		s.work(func(r *http.Request) (reply, error) { return do(r, data) })(w, r)
	}
}

// prepareSVG returns an SVG for the browser to draw, at the size that the command would, so that the two agree on points.
func prepareSVG(_ *http.Request, data []byte) (reply, error) {
	drawing, err := svg.Parse(data, maxPixels)
	if err != nil {
		return reply{}, fmt.Errorf("the SVG file is damaged: %w", err)
	}
	return reply{contentType: "text/plain; charset=utf-8", body: drawing.Markup}, nil
}

// upload decodes one page of a file, and holds it.
func (s *server) upload(r *http.Request, data []byte) (reply, error) {
	query := r.URL.Query()
	number, err := job.ParseInt(cmp.Or(query.Get("page"), "1"), 1, math.MaxInt32)
	if err != nil {
		return reply{}, fmt.Errorf("page: %w", err)
	}
	name := job.Name{Input: cmp.Or(query.Get("name"), "maze")}
	var answer uploaded
	file, err := job.Open(r.Context(), name.Input, data, maxPixels)
	if err == nil {
		answer, err = s.load(r.Context(), file, data, number)
		answer.Pages = file.Pages
	}
	if limit, ok := errors.AsType[*codec.LimitError](err); ok && limit.Limit == maxPixels {
		answer.Error = limit.Error() + "; the command line takes larger ones"
	} else if err != nil {
		answer.Error = new(job.Settings).Failure(name, err).Error
	}
	return jsonReply(answer)
}

func (s *server) load(ctx context.Context, file *job.File, data []byte, number int) (uploaded, error) {
	page, err := file.Page(ctx, number)
	if err != nil {
		return uploaded{}, err
	}
	maze, err := page.Load(ctx)
	if err != nil {
		return uploaded{}, err
	}
	size, pitch, err := maze.Layout()
	if err != nil {
		return uploaded{}, err
	}
	id := s.mazes.add(&source{maze, data}, page.Pixels())
	return uploaded{ID: id, Text: maze.Picture == nil, Width: size.X, Height: size.Y, Pitch: pitch}, nil
}
