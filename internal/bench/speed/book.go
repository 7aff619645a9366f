//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/book"
)

const bookPages, mazesToAPage = 100, 4

// book writes a puzzle book of square mazes from 12 to 20 cells a side.
func (s *suite) book(ctx context.Context, path string) ([]bench.Label, error) {
	pages := make([]book.Page, bookPages)
	for i := range bookPages * mazesToAPage {
		maze, err := generate.New(ctx, generate.Options{Width: 12 + i%9, Wall: 2, Ends: generate.Openings, Seed: s.seed<<16 + uint64(i)})
		if err != nil {
			return nil, err
		}
		page := &pages[i/mazesToAPage]
		page.Text, page.Mazes = fmt.Sprint("Page ", i/mazesToAPage+1), append(page.Mazes, book.Puzzle{Maze: maze})
	}
	return nil, os.WriteFile(path, book.PDF(pages), 0o644)
}

// againstPoppler times making a book's key against only drawing its pages.
func (s *suite) againstPoppler(name string, from source, want target) row {
	return row{name, func(ctx context.Context) ([]string, error) {
		if _, err := exec.LookPath("pdftoppm"); err != nil {
			return nil, fmt.Errorf("%w: %w", errSkipped, err)
		}
		in, err := from(ctx)
		if err != nil {
			return nil, err
		}
		// The untimed run also compiles PDFium, which a user waits for only once.
		ours := []string{s.solver, in.path, "-o", filepath.Join(s.scratch, "key.pdf")}
		if solved, err := countAnswers(ctx, ours, `"status":"solved"`); solved != bookPages*mazesToAPage || err != nil {
			return nil, errors.Join(fmt.Errorf("we solved %d of the %d mazes", solved, bookPages*mazesToAPage), err)
		}
		theirs := []string{"pdftoppm", "-r", "150", "-png", in.path, filepath.Join(s.scratch, "page")}
		return s.duel(ctx, job{ours}, job{theirs}, "pdftoppm -r 150", want, "")
	}}
}
