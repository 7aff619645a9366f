package pdf

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// engine compiles PDFium for the first PDF. That takes seconds, so the result is kept in the user's cache
// folder. Without a usable one it is slow, and still right.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return start(nil)
	}
	return withCache(filepath.Join(dir, "mazesolve"), start)
})

func start(cache wazero.CompilationCache) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context:  experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal: runtime.GOMAXPROCS(0) + 1, // one may be parked
		FSConfig: wazero.NewFSConfig(),      // no files at all; nil would mount the whole disk
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithCloseOnContextDone(true). // slower, but nothing else stops a page that takes for ever
			WithCompilationCache(cache),
		Stdout: io.Discard,
		Stderr: io.Discard,
	})
}
