package cli

import (
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/shell"
)

// slowPixels is the size from which a picture may take long enough for its stage to be worth showing.
const slowPixels = 10_000_000

// progress shows, on a terminal only, a bar for several inputs or the stage of one large picture.
type progress struct {
	*app
	doing atomic.Pointer[string]

	mu      sync.Mutex
	display *mpb.Progress // nil while nothing is shown
	bar     *mpb.Bar
	counted bool // the bar counts inputs
	ended   bool // a single input has begun to print its results
}

// start shows the bar. Until stop, what is printed to the terminal goes above it.
func (p *progress) start(inputs int) {
	if !p.stderr.terminal {
		return
	}
	p.display, p.counted = mpb.New(mpb.WithOutput(p.stderr.file)), true
	p.bar = p.display.New(int64(inputs)+1, // the spare step keeps it up until stop
		mpb.BarStyle().Lbound("").Filler("━").Tip("━").Padding("┄").Rbound(""),
		mpb.BarWidth(barWidth),
		mpb.PrependDecorators(decor.Any(func(s decor.Statistics) string { return fmt.Sprintf("%d/%d", s.Current, inputs) })),
		mpb.AppendDecorators(decor.AverageSpeed(0, "%.1f files/s, "), decor.AverageETA(decor.ET_STYLE_GO), decor.Name(" left  "), p.stageText()))
	p.stderr.Writer = p.display
	if p.stdout.terminal {
		p.stdout.Writer = p.display
	}
}

// barWidth leaves room for the rate, the time left and a stage in 80 columns.
const barWidth = 20

func (p *progress) stageText() decor.Decorator {
	return decor.Any(func(decor.Statistics) string {
		if doing := p.doing.Load(); doing != nil {
			return *doing
		}
		return ""
	})
}

// stage notes what is being done to a picture, if it is a large one.
func (p *progress) stage(name job.Name, pixels int64, stage string) {
	if !p.stderr.terminal || pixels < slowPixels {
		return
	}
	p.doing.Store(new(shell.Printable(filepath.Base(name.Input)) + ": " + stage))
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.display == nil && !p.ended {
		p.display = mpb.New(mpb.WithOutput(p.stderr.file))
		p.bar = p.display.AddSpinner(0, mpb.BarWidth(1), mpb.AppendDecorators(p.stageText()))
	}
}

// advance makes way for the next result.
func (p *progress) advance(finished int) {
	p.doing.Store(nil)
	if p.counted {
		p.bar.SetCurrent(int64(finished))
	} else {
		p.stop()
	}
}

// stop clears whatever is shown, for good.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ended = true
	if p.display != nil {
		p.bar.Abort(true)
		p.display.Wait()
		p.display = nil
	}
	if p.counted {
		p.stdout.Writer, p.stderr.Writer = p.stdout.file, p.stderr.file
	}
}
