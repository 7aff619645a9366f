package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"net/http"
	"strings"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// controls are the flags that the page can set, each by a query parameter of the same name.
const controls = "start end open threshold algorithm break-walls color style width show"

var errGone = refusal{http.StatusGone, errors.New("the maze is no longer held: open it again")}

// request asks something about a maze that is held.
type request struct {
	maze     *source
	settings job.Settings
	file     string // the last part of a download's path
}

func (s *server) onMaze(do func(context.Context, *request) (reply, error)) http.HandlerFunc {
	return s.work(func(r *http.Request) (reply, error) {
		req := &request{maze: s.mazes.get(r.PathValue("id")), file: r.PathValue("file")}
		if req.maze == nil {
			return reply{}, errGone
		}
		query := r.URL.Query()
		for name := range strings.FieldsSeq(controls) {
			if value := query.Get(name); value != "" {
				if err := req.settings.Set(name, value); err != nil {
					return reply{}, fmt.Errorf("%s: %w", name, err)
				}
			}
		}
		return do(r.Context(), req)
	})
}

// solve readies the settings for the formats to be drawn, and reads and searches the maze.
func (r *request) solve(ctx context.Context, formats ...render.Format) (*job.Solution, error) {
	if err := r.settings.Prepare(formats...); err != nil {
		return nil, err
	}
	reading, err := r.maze.Read(ctx, &r.settings)
	if err != nil {
		return nil, err
	}
	return reading.Search(ctx)
}

func original(_ context.Context, r *request) (reply, error) {
	return reply{contentType: "application/octet-stream", body: r.maze.data, attachment: true}, nil
}

// picture gives the upright picture in a format that any browser shows.
func picture(ctx context.Context, r *request) (reply, error) {
	if r.maze.Picture == nil {
		return walls(ctx, r)
	}
	format, contentType := codec.PNG, "image/png"
	if _, photo := r.maze.Picture.(*image.YCbCr); photo {
		format, contentType = codec.JPEG, "image/jpeg"
	}
	var body bytes.Buffer
	err := codec.Encode(ctx, &body, codec.RowsOf(r.maze.Picture), format, codec.Resolution{})
	return reply{contentType: contentType, body: body.Bytes()}, err
}

func walls(ctx context.Context, r *request) (reply, error) {
	var body bytes.Buffer
	err := r.maze.Walls(ctx, &body, &r.settings)
	return reply{contentType: "image/png", body: body.Bytes()}, err
}

// overlay gives, on transparency, what is not a line: tinted corridors, a heat map, or all that the start can reach.
func overlay(ctx context.Context, r *request) (reply, error) {
	if err := r.settings.Set("path-only", "true"); err != nil {
		return reply{}, err
	}
	return r.draw(ctx, render.PNG)
}

func download(ctx context.Context, r *request) (reply, error) {
	format, err := render.FormatOf(r.file)
	if err != nil {
		return reply{}, err
	}
	answer, err := r.draw(ctx, format)
	answer.attachment = true
	return answer, err
}

func (r *request) draw(ctx context.Context, format render.Format) (reply, error) {
	contentType, ok := map[render.Format]string{render.PNG: "image/png", render.SVG: "image/svg+xml", render.GIF: "image/gif"}[format]
	if !ok {
		return reply{}, errors.New("the page offers PNG, SVG and GIF")
	}
	solved, err := r.solve(ctx, format)
	if err != nil {
		return reply{}, err
	}
	var body bytes.Buffer
	err = job.Solutions{solved}.Write(ctx, &body, format)
	return reply{contentType: contentType, body: body.Bytes()}, err
}
