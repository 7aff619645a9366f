package solve

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// patience is how many times a goroutine yields while it waits for the other, before it goes to sleep.
// That takes about as long as waking a sleeping thread does, so at worst it doubles the cost of a wait.
const patience = 600

// pair runs two short jobs side by side, many times over. The second job is only offered to another
// goroutine: if that has found no core by the time the first job is done, the caller does both.
type pair struct {
	job      func()
	offered  atomic.Bool
	working  sync.Mutex // held while the job runs
	helping  atomic.Bool
	released atomic.Bool
}

// run returns when both jobs are done. Unless they are worth sharing, it does one after the other.
func (p *pair) run(share bool, first, second func()) {
	if !share || runtime.GOMAXPROCS(0) == 1 {
		first()
		second()
		return
	}
	p.job = second
	p.offered.Store(true)
	if !p.helping.Swap(true) {
		go p.help()
	}
	first()
	for waited := 0; !p.working.TryLock(); waited++ {
		if waited == patience {
			p.working.Lock()
			break
		}
		runtime.Gosched()
	}
	p.finish()
}

// finish does the job if nobody has yet, and unlocks p.working.
func (p *pair) finish() {
	defer p.working.Unlock()
	if p.offered.Swap(false) {
		p.job()
	}
}

func (p *pair) help() {
	defer p.helping.Store(false)
	for waited := 0; waited < patience && !p.released.Load(); waited++ {
		if p.offered.Load() && p.working.TryLock() {
			p.finish()
			waited = 0
		} else {
			runtime.Gosched()
		}
	}
}

// release lets the other goroutine end at once.
func (p *pair) release() { p.released.Store(true) }
