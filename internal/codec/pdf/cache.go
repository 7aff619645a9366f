package pdf

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/tetratelabs/wazero"
)

// keepFor spares the files of a run that is still writing them, or of another version that is in use.
const keepFor = 24 * time.Hour

// withCache runs compile with a cache in dir, which it empties if it is faulty, or else with none.
func withCache[T any](dir string, compile func(wazero.CompilationCache) (T, error)) (T, error) {
	for range 2 {
		cache, err := wazero.NewCompilationCacheWithDir(dir)
		if err != nil {
			break
		}
		if compiled, err := compile(cache); err == nil {
			removeOld(dir)
			return compiled, nil
		}
		removed := false
		for path := range cacheFiles(dir) {
			removed = os.Remove(path) == nil || removed
		}
		if !removed {
			break
		}
	}
	return compile(nil)
}

// removeOld removes what earlier versions compiled. Each leaves one file, so the newest is this one's.
func removeOld(dir string) {
	files := cacheFiles(dir)
	var newest time.Time
	for path, info := range files {
		if info.ModTime().After(newest) && filepath.Ext(path) != ".tmp" {
			newest = info.ModTime()
		}
	}
	for path, info := range files {
		if !info.ModTime().Equal(newest) && time.Since(info.ModTime()) > keepFor && os.Remove(path) == nil {
			_ = os.Remove(filepath.Dir(path)) // if that is empty now
		}
	}
}

// cacheFiles returns wazero's files by path. It has a folder for each of its versions.
func cacheFiles(dir string) map[string]fs.FileInfo {
	files := map[string]fs.FileInfo{}
	names, _ := fs.Glob(os.DirFS(dir), "wazero-*/*")
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil {
			files[path] = info
		}
	}
	return files
}
