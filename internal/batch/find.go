package batch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// pictureExtensions are those of the files that a folder gives.
const pictureExtensions = ".png .jpg .jpeg .jfif .gif .bmp .tif .tiff .webp .pbm .pgm .ppm .pnm .heic .heif .pdf .svg .avif"

func hasPictureExtension(name string) bool {
	return slices.Contains(strings.Fields(pictureExtensions), strings.ToLower(filepath.Ext(name)))
}

// source is one input file.
type source struct {
	path string
	// under is the folder, below an output folder, that mirrors the one in which the file was found.
	under string
	// named is set for a file that is itself an argument.
	named bool
	// err says why a folder could not be listed. It is reported in the folder's turn.
	err error
}

// inputs are the files that the arguments name, in the order of their results.
type inputs struct {
	disk    safefile.Disk
	sources []source
	skipped []job.Skip
	// several is set when the arguments can stand for more than one file.
	several bool
	// seen holds the absolute paths of the files taken and the real paths of the folders entered.
	seen map[string]bool
	// bySize holds the files' paths, to tell cheaply whether some file is one of them under another name.
	bySize map[int64][]string
	// stdin is the file behind standard input, if that is an input.
	stdin fs.FileInfo
}

func findInputs(disk safefile.Disk, args []string, stdin fs.FileInfo) *inputs {
	infos := make([]fs.FileInfo, len(args))
	folders := 0
	for i, arg := range args {
		if arg != Standard {
			infos[i], _ = disk.Stat(arg) // reading the file reports the error
		}
		if isFolder(infos[i]) {
			folders++
		}
	}
	in := &inputs{disk: disk, several: len(args) > 1 || folders > 0, seen: map[string]bool{}, bySize: map[int64][]string{}}
	if slices.Contains(args, Standard) {
		in.stdin = stdin
	}
	for i, arg := range args {
		switch {
		case !isFolder(infos[i]):
			in.add(source{path: arg, named: arg != Standard}, infos[i])
		case folders > 1:
			in.walk(arg, folderName(arg))
		default:
			in.walk(arg, "")
		}
	}
	return in
}

func isFolder(info fs.FileInfo) bool { return info != nil && info.IsDir() }

// folderName is a folder's own name, even where it was typed as "." or "..".
func folderName(dir string) string { return filepath.Base(absolute(dir)) }

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// firstSight reports whether a path is new, and remembers it.
func (in *inputs) firstSight(path string) bool {
	path = absolute(path)
	seen := in.seen[path]
	in.seen[path] = true
	return !seen
}

func (in *inputs) add(s source, info fs.FileInfo) {
	if !in.firstSight(s.path) {
		return
	}
	in.sources = append(in.sources, s)
	if info != nil {
		in.bySize[info.Size()] = append(in.bySize[info.Size()], s.path)
	}
}

// walk adds the pictures under dir. It follows symbolic links, but enters no folder twice.
func (in *inputs) walk(dir, under string) {
	skip := func(path, why string) { in.skipped = append(in.skipped, job.Skip{Path: path, Why: why}) }
	if target, err := filepath.EvalSymlinks(absolute(filepath.Join(in.disk.Name(), dir))); err == nil && !in.firstSight(target) {
		skip(dir, "a folder that was entered by another name")
		return
	}
	names, err := in.list(dir)
	if err != nil {
		in.sources = append(in.sources, source{path: dir, err: fmt.Errorf("cannot list the folder: %w", safefile.Cause(err))})
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		info, _ := in.disk.Stat(path) // a broken link with a picture's name fails when it is read
		switch {
		case name == recordFolder || strings.HasSuffix(name, correction.Suffix): // these are used
		case strings.HasPrefix(name, "."):
			skip(path, "hidden")
		case isFolder(info):
			in.walk(path, filepath.Join(under, name))
		case isOwnOutput(name):
			skip(path, "an earlier output")
		case !hasPictureExtension(name):
			skip(path, "not named like a picture")
		case info != nil && !info.Mode().IsRegular():
			skip(path, "not a plain file")
		default:
			in.add(source{path: path, under: under}, info)
		}
	}
}

// list returns the names in a folder, in order.
func (in *inputs) list(dir string) ([]string, error) {
	folder, err := in.disk.OpenFile(dir, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	names, err := folder.Readdirnames(0)
	slices.Sort(names)
	return names, err
}

// include reports whether the file at path is one of the inputs, under whatever name.
func (in *inputs) include(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return in.stdin != nil && os.SameFile(info, in.stdin) || slices.ContainsFunc(in.bySize[info.Size()], func(input string) bool {
		other, err := os.Stat(input)
		return err == nil && os.SameFile(info, other)
	})
}
