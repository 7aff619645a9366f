package pdf

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tetratelabs/wazero"
)

// compileInto compiles a module of one empty function, and returns the one file that must then be in the cache.
func compileInto(t *testing.T, dir string) (path string, size int64) {
	t.Helper()
	_, err := withCache(dir, func(cache wazero.CompilationCache) (wazero.CompiledModule, error) {
		const module = "\x00asm\x01\x00\x00\x00\x01\x04\x01\x60\x00\x00\x03\x02\x01\x00\x0a\x04\x01\x02\x00\x0b"
		return wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfig().WithCompilationCache(cache)).CompileModule(t.Context(), []byte(module))
	})
	files := cacheFiles(dir)
	if err != nil || len(files) != 1 {
		t.Fatalf("got %v, and the files %v", err, files)
	}
	for name, info := range files {
		path, size = name, info.Size()
	}
	return path, size
}

func TestACutOffCacheMendsItself(t *testing.T) {
	dir := t.TempDir()
	path, whole := compileInto(t, dir)
	for _, size := range []int64{0, whole / 2, whole - 1} {
		if err := os.Truncate(path, size); err != nil {
			t.Fatal(err)
		}
		if _, got := compileInto(t, dir); got != whole {
			t.Errorf("cut to %d bytes, it now has %d of %d", size, got, whole)
		}
	}
}

func TestOldCachesGo(t *testing.T) {
	dir := t.TempDir()
	ours, _ := compileInto(t, dir)
	older := filepath.Join(dir, "wazero-v0.1")
	for age, path := range []string{ours, ours + "0", ours + ".1.tmp", filepath.Join(older, "0")} {
		_ = os.MkdirAll(filepath.Dir(path), 0o777)
		if path != ours {
			_ = os.WriteFile(path, nil, 0o666)
		}
		if err := os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, -10-age)); err != nil {
			t.Fatal(err)
		}
	}
	if kept, _ := compileInto(t, dir); kept != ours {
		t.Errorf("kept %s", kept)
	}
	if _, err := os.Stat(older); err == nil {
		t.Errorf("%s is still there", older)
	}
}
