package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/review"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

var errNoFolder = errors.New("no folder is under review: start the page with mazesolve serve FOLDER")

// Review returns the page for the mazes under a folder, whose corrections it writes through files.
func Review(dir string, files *safefile.Writer) (*Server, error) {
	folder, err := review.Open(dir, files, maxPixels)
	if err != nil {
		return nil, err
	}
	p := New()
	p.folder, p.secret = folder, rand.Text()
	return p, nil
}

// behind serves only paths that start with a secret. A cookie would be sent to every other port of this machine too.
func behind(secret string, next http.Handler) http.Handler {
	next = http.StripPrefix("/"+secret, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given, _, ok := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		if !ok || subtle.ConstantTimeCompare([]byte(given), []byte(secret)) != 1 {
			http.Error(w, "open the whole address that mazesolve serve printed: it has a new secret each time", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// list gives the folder's mazes, or null if there is no folder.
func (s *Server) list(*http.Request) (reply, error) {
	if s.folder == nil {
		return jsonReply(nil)
	}
	return jsonReply(s.folder.List())
}

// openListed is upload for a file of the folder.
func (s *Server) openListed(r *http.Request) (reply, error) {
	if s.folder == nil {
		return reply{}, errNoFolder
	}
	name := r.URL.Query().Get("name")
	file, err := s.folder.Read(r.Context(), name, r.URL.Query().Get("digest"))
	if err != nil {
		return jsonReply(refused(name, err))
	}
	digest := file.Digest()
	answer := s.hold(r, file, &source{digest: digest, listed: true})
	if answer.Corrections, err = s.folder.Corrections(name, digest); err != nil {
		answer.Notice = err.Error()
	}
	return jsonReply(answer)
}

// save keeps the page's corrections beside the file, and gives the list as it then is.
func (s *Server) save(ctx context.Context, r *request) (reply, error) {
	if !r.maze.listed {
		return reply{}, errors.New("only a maze of the folder under review can be saved")
	}
	var results []job.Result
	for _, found := range r.maze.ReadAll(ctx, &r.settings) {
		if solved, err := found.Search(ctx); err != nil {
			results = append(results, r.settings.Failure(found.Name, err))
		} else {
			results = append(results, solved.Result)
		}
	}
	if err := ctx.Err(); err != nil {
		return reply{}, err // the results are unfinished
	}
	if err := s.folder.Save(ctx, r.maze.Name, r.maze.digest, r.Corrections.OnPage(r.maze.Page), results); err != nil {
		return reply{}, err
	}
	return jsonReply(s.folder.List())
}
