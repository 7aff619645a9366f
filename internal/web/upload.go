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
	"github.com/mazesolve/mazesolve/internal/correction"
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
	// Digest is sent back with the next upload of this file, if there is one.
	Digest string `json:"digest,omitempty"`
	Text   bool   `json:"text"`
	// Width, Height and Pitch are those of job.Maze.Layout.
	Width  int `json:"width"`
	Height int `json:"height"`
	Pitch  int `json:"pitch"`
	// Corrections are those beside a file of the folder, or Notice says why they cannot be used.
	Corrections correction.List `json:"corrections,omitempty"`
	Notice      string          `json:"notice,omitempty"`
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
func (s *Server) onUpload(do func(*http.Request, []byte) (reply, error)) http.HandlerFunc {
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
	return jsonReply(map[string]string{"markup": string(drawing.Markup), "digest": job.Digest(data)})
}

// upload decodes one page of a file, and holds it. A picture that the browser drew comes with the digest of its SVG.
func (s *Server) upload(r *http.Request, data []byte) (reply, error) {
	query := r.URL.Query()
	name := cmp.Or(query.Get("name"), "maze")
	file, err := job.Open(r.Context(), name, data, maxPixels)
	if err != nil {
		return jsonReply(refused(name, err))
	}
	return jsonReply(s.hold(r, file, &source{data: data, digest: cmp.Or(query.Get("digest"), file.Digest())}))
}

// hold fills in a source from the page that a request names, and keeps it.
func (s *Server) hold(r *http.Request, file *job.File, held *source) uploaded {
	answer, err := s.load(r.Context(), file, cmp.Or(r.URL.Query().Get("page"), "1"), held)
	if err != nil {
		answer = refused(r.URL.Query().Get("name"), err)
	}
	answer.Pages = file.Pages
	return answer
}

func refused(name string, err error) uploaded {
	if limit, ok := errors.AsType[*codec.LimitError](err); ok && limit.Limit == maxPixels {
		return uploaded{Error: limit.Error() + "; the command line takes larger ones"}
	}
	return uploaded{Error: new(job.Settings).Failure(job.Name{Input: name}, err).Error}
}

func (s *Server) load(ctx context.Context, file *job.File, pageNumber string, held *source) (uploaded, error) {
	number, err := job.ParseInt(pageNumber, 1, math.MaxInt32)
	if err != nil {
		return uploaded{}, fmt.Errorf("page: %w", err)
	}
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
	held.Maze, held.leaf = maze, page.Leaf()
	id := s.mazes.add(held, page.Pixels())
	return uploaded{ID: id, Digest: held.digest, Text: maze.Picture == nil, Width: size.X, Height: size.Y, Pitch: pitch}, nil
}
