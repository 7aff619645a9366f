package cli

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for the next stretch of the heap in pages of 2 MB. Touching it 4 KB at a time
// would take a tenth of a large maze's run, and most systems give huge pages only on request.
func useHugePages() {
	_ = unix.Madvise(make([]byte, garbageAllowance), unix.MADV_HUGEPAGE) // a kernel without them works as before
	runtime.GC()                                                         // frees the stretch, untouched, for what is allocated next
}
