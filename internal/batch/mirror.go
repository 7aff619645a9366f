package batch

import (
	"os"
	"path/filepath"
	"strings"
)

// mirror places the files that are named one by one under an output folder. A place depends only on the
// file's path and on the disk, and no two folders' namesakes share one, however they are split between runs.
type mirror struct {
	here    string   // the current folder
	folders []string // those in it, and itself as "."
	// holders counts, for a path below one of the folders, how many of them have each name there.
	holders map[string]map[namesake]int
}

// namesake is equal for files whose outputs may have the same name.
type namesake struct {
	stem    string
	picture bool
}

func namesakeOf(path string) namesake {
	return namesake{strings.ToLower(stem(path)), hasPictureExtension(path)}
}

func newMirror() *mirror {
	m := &mirror{here: absolute("."), folders: []string{"."}, holders: map[string]map[namesake]int{}}
	entries, _ := os.ReadDir(".") // a folder that cannot be listed shows no namesakes
	for _, entry := range entries {
		if !entry.Type().IsRegular() {
			m.folders = append(m.folders, entry.Name())
		}
	}
	return m
}

// under returns the folder for a file's output: "b/c" for "a/b/c/maze.png", so that the files that `find a`
// lists go where they would if a had been named. It is all of the file's folder where that would not be safe.
func (m *mirror) under(path string) string {
	dir := filepath.Dir(absolute(path))
	local, err := filepath.Rel(m.here, dir)
	if err != nil || !filepath.IsLocal(local) {
		volume := filepath.VolumeName(dir)
		return filepath.Join(strings.Trim(volume, `:\?.`), dir[len(volume):])
	}
	_, below, _ := strings.Cut(local, string(filepath.Separator))
	if local == "." || strings.HasPrefix(filepath.ToSlash(path), "./") || m.holdersOf(below)[namesakeOf(path)] > 1 {
		return local
	}
	return below
}

func (m *mirror) holdersOf(below string) map[namesake]int {
	if m.holders[below] == nil {
		counts := map[namesake]int{}
		for _, folder := range m.folders {
			names := map[namesake]bool{}
			entries, _ := os.ReadDir(filepath.Join(folder, below))
			for _, entry := range entries {
				if !entry.IsDir() {
					names[namesakeOf(entry.Name())] = true
				}
			}
			for name := range names {
				counts[name]++
			}
		}
		m.holders[below] = counts
	}
	return m.holders[below]
}
