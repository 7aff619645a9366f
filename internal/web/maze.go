package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// controls are the flags that the page can set, each by a query parameter of the same name.
// What bears on the reading comes as corrections.
const controls = "algorithm break-walls color style width show stats"

var errGone = refusal{http.StatusGone, errors.New("the maze is no longer held: open it again")}

// request asks something about a maze that is held.
type request struct {
	// Corrections are those of the whole file, and Chosen is the one for the maze in hand. They are the body.
	Corrections correction.List `json:"corrections"`
	Chosen      correction.Maze `json:"chosen"`

	maze     *source
	settings job.Settings
	file     string // the last part of a download's path
}

func (s *Server) onMaze(do func(context.Context, *request) (reply, error)) http.HandlerFunc {
	return s.work(func(r *http.Request) (reply, error) {
		req := &request{maze: s.mazes.get(r.PathValue("id")), file: r.PathValue("file")}
		if req.maze == nil {
			return reply{}, errGone
		}
		if err := json.NewDecoder(io.LimitReader(r.Body, 2*correction.MaxBytes)).Decode(req); err != nil && !errors.Is(err, io.EOF) {
			return reply{}, fmt.Errorf("the corrections cannot be read: %w", err)
		}
		if err := cmp.Or(req.Corrections.Check(), correction.List{req.Chosen}.Check()); err != nil {
			return reply{}, err
		}
		req.settings.Correct(req.Corrections)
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

// solve readies the settings for a format, and searches every maze of the page. It fails only if none can be searched.
func (r *request) solve(ctx context.Context, format render.Format) (all job.Solutions, err error) {
	if err := r.settings.Prepare(format); err != nil {
		return nil, err
	}
	for _, found := range r.maze.ReadAll(ctx, &r.settings) {
		var solved *job.Solution
		if solved, err = found.Search(ctx); err == nil {
			all = append(all, solved)
		}
	}
	if all == nil {
		return nil, err
	}
	return all, ctx.Err()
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
	if job.IsPhoto(r.maze.Picture) {
		format, contentType = codec.JPEG, "image/jpeg"
	}
	var body bytes.Buffer
	err := codec.Encode(ctx, &body, codec.RowsOf(r.maze.Picture), format, codec.Resolution{})
	return reply{contentType: contentType, body: body.Bytes()}, err
}

func walls(ctx context.Context, r *request) (reply, error) {
	var body bytes.Buffer
	err := r.maze.Walls(ctx, &body, r.Chosen)
	return reply{contentType: "image/png", body: body.Bytes()}, err
}

func doubts(ctx context.Context, r *request) (reply, error) {
	var body bytes.Buffer
	err := r.maze.Doubts(ctx, &body, r.Chosen)
	return reply{contentType: "image/png", body: body.Bytes()}, err
}

func correctionsFile(_ context.Context, r *request) (reply, error) {
	body, err := r.Corrections.Encode(r.maze.digest)
	return reply{contentType: "application/json", body: body, attachment: true}, err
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
	contentType, ok := map[render.Format]string{render.PNG: "image/png", render.SVG: "image/svg+xml", render.GIF: "image/gif", render.PDF: "application/pdf"}[format]
	if !ok {
		return reply{}, errors.New("the page offers PNG, SVG, GIF and PDF")
	}
	solved, err := r.solve(ctx, format)
	if err != nil {
		return reply{}, err
	}
	var body bytes.Buffer
	if format == render.PDF {
		err = r.maze.leaf.WriteKey(ctx, &body, r.maze.Picture, solved)
	} else {
		err = solved.Write(ctx, &body, format)
	}
	return reply{contentType: contentType, body: body.Bytes()}, err
}
