package batch

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// solvedTag stands before the extension of every output that is named after its input.
const solvedTag = ".solved"

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func extension(format render.Format) string { return "." + string(format) }

func isOwnOutput(name string) bool { return strings.EqualFold(filepath.Ext(stem(name)), solvedTag) }

// pageTag is what a page adds to an output's name. Page 0 is a file's only one.
func pageTag(page int) string {
	if page == 0 {
		return ""
	}
	return ".p" + strconv.Itoa(page)
}

// namer gives out the outputs' names: never one twice, and never an input's. It is safe for concurrent use.
type namer struct {
	inputs   *inputs
	settings *job.Settings

	mu      sync.Mutex
	claimed map[string]bool
	// listed is the folder that was last looked into, and byStem the names in it.
	listed string
	byStem map[string][]string
}

// folded makes names that differ only in case clash, as they do on the file systems of Windows and macOS.
func folded(path string) string { return strings.ToLower(absolute(path)) }

// claim takes a name, if it is free.
func (n *namer) claim(path string) bool {
	name := folded(path)
	if n.claimed[name] || n.inputs.include(path) {
		return false
	}
	n.claimed[name] = true
	return true
}

// given claims a name that the user chose, with the page's number added.
func (n *namer) given(path string, page int) (string, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	ext := filepath.Ext(path)
	path = strings.TrimSuffix(path, ext) + pageTag(page) + ext
	switch {
	case n.claim(path):
		return path, nil
	case n.inputs.include(path):
		return "", fmt.Errorf("%s is an input, and an output never replaces one: choose another name", path)
	default:
		return "", fmt.Errorf("%s is named as an output twice", path)
	}
}

// derived claims a name in dir for the output of s in its default format.
// In a shared folder, it passes over a name that another run has given to another input.
func (n *namer) derived(s *input, page int, dir string, shared bool, format render.Format) string {
	n.mu.Lock()
	defer n.mu.Unlock()
	ext := extension(format)
	short, long := stem(s.path), filepath.Base(s.path)
	switch {
	case s.path == Standard:
		short, long = "stdin", "stdin"
	case n.hasRival(s.path, ext):
		short = long
	}
	suffix := pageTag(page) + solvedTag + ext
	take := func(path string) bool {
		if !n.claim(path) {
			return false
		}
		if shared && !reserve(s, path) {
			delete(n.claimed, folded(path)) // its input may come later in this run
			return false
		}
		return true
	}
	for _, path := range []string{filepath.Join(dir, short+suffix), filepath.Join(dir, long+suffix)} {
		if take(path) {
			return path
		}
	}
	for number := 2; ; number++ {
		if path := filepath.Join(dir, short+"."+strconv.Itoa(number)+suffix); take(path) {
			return path
		}
	}
}

// hasRival reports whether a file beside path would have the same output: a.png is a rival to a.bmp.
// It asks the disk and not this run's inputs, so that runs which share a job agree on the names.
// A file that has its output's extension keeps the short name.
func (n *namer) hasRival(path, ext string) bool {
	if filepath.Ext(path) == ext {
		return false
	}
	dir := filepath.Dir(path)
	if dir != n.listed {
		n.listed, n.byStem = dir, map[string][]string{}
		entries, _ := os.ReadDir(dir) // a folder that cannot be listed shows no rivals
		for _, entry := range entries {
			n.byStem[stem(entry.Name())] = append(n.byStem[stem(entry.Name())], entry.Name())
		}
	}
	return slices.ContainsFunc(n.byStem[stem(path)], func(name string) bool {
		if name == filepath.Base(path) || ext != extension(render.TXT) && !hasPictureExtension(name) {
			return false
		}
		return filepath.Ext(name) == ext || n.outputExtension(filepath.Join(dir, name)) == ext
	})
}

// outputExtension is the extension of a file's default output, or "" if it has none.
func (n *namer) outputExtension(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "" // opening a named pipe would wait
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, job.HeadSize))
	return extension(n.settings.DefaultFormat(head))
}
