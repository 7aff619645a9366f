// Package web is the local page of mazesolve serve. It keeps uploads in memory, and touches no file
// outside a folder that is under review.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/review"
	"github.com/mazesolve/mazesolve/samples"
)

//go:embed static
var static embed.FS

// patience is how long a request may take to arrive. On loopback only a stalled client nears it.
const patience = time.Minute

// Listen opens a port on the loopback address. Port 0 picks a free one.
func Listen(port uint16) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
}

// Serve serves the page until ctx ends.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	if s.folder != nil {
		defer s.folder.Close()
		go s.folder.Solve(ctx) //nolint:errcheck // its only error is ctx's, which is returned below
	}
	server := &http.Server{Handler: s.handler(), ReadTimeout: patience}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return ctx.Err()
}

// Server serves the page.
type Server struct {
	// folder and secret are set for a review.
	folder *review.Folder
	secret string
	mazes  store
	// workers bounds the requests that decode, search or draw at once. The rest wait their turn.
	workers *semaphore.Weighted
	// uploads bounds the files that are arriving or waiting for a worker.
	uploads *semaphore.Weighted
}

// maxWorkers bounds memory on a machine of many cores. One person seldom has more in hand.
const maxWorkers = 4

// maxUploads is more than the six connections that a browser opens to one server.
const maxUploads = 8

// New returns the page for mazes that are uploaded.
func New() *Server {
	return &Server{
		workers: semaphore.NewWeighted(int64(min(runtime.GOMAXPROCS(0), maxWorkers))),
		uploads: semaphore.NewWeighted(maxUploads),
	}
}

// Path is that of the page's address.
func (s *Server) Path() string {
	if s.folder == nil {
		return "/"
	}
	return "/" + s.secret + "/"
}

func (s *Server) handler() http.Handler {
	page, _ := fs.Sub(static, "static") // fails only for a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /samples/", http.StripPrefix("/samples", http.FileServerFS(samples.FS)))
	mux.Handle("POST /svg", s.onUpload(prepareSVG))
	mux.Handle("POST /mazes", s.onUpload(s.upload))
	mux.Handle("GET /folder", s.work(s.list))
	mux.Handle("POST /folder/mazes", s.work(s.openListed))
	mux.Handle("GET /mazes/{id}/file", s.onMaze(original))
	for path, do := range map[string]func(context.Context, *request) (reply, error){
		"picture": picture, "walls": walls, "doubts": doubts, "solution": solution, "overlay": overlay,
		"download/{file}": download, "corrections": correctionsFile, "save": s.save,
	} {
		mux.Handle("POST /mazes/{id}/"+path, s.onMaze(do))
	}
	if s.folder != nil {
		return guard(behind(s.secret, mux))
	}
	return guard(mux)
}

// reply is a whole answer. It is sent only once the work is done, so that a slow reader holds up no other work.
type reply struct {
	contentType string
	body        []byte
	attachment  bool
}

func jsonReply(value any) (reply, error) {
	body, err := json.Marshal(value)
	return reply{contentType: "application/json", body: body}, err
}

// refusal is an error with a status other than 422, which any fault of the maze or its settings gets.
type refusal struct {
	status int
	error
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusUnprocessableEntity
	if refused, ok := errors.AsType[refusal](err); ok {
		status = refused.status
	}
	http.Error(w, err.Error(), status)
}

// work makes a handler of a function that may take much time or memory.
func (s *Server) work(do func(*http.Request) (reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.workers.Acquire(r.Context(), 1) != nil {
			return // abandoned
		}
		var answer reply
		err := job.Guard(func() (err error) {
			answer, err = do(r)
			return err
		})
		s.workers.Release(1)
		if err != nil {
			refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", answer.contentType)
		if answer.attachment {
			w.Header().Set("Content-Disposition", "attachment")
		}
		_, _ = w.Write(answer.body) // a reader that has gone needs no telling
	}
}
