//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A job is one or more command lines that run side by side.
type job [][]string

// A timing is what a job cost.
type timing struct {
	Elapsed time.Duration
	// Peak is the sum of the processes' peak resident memory, in bytes.
	Peak int64
	// Status is the highest exit status, or killed.
	Status int
}

const (
	killed        = 128
	stopwatchFlag = "stopwatch"
	// patience is how long a timed run may take before it is killed.
	patience = 10 * time.Minute
)

func (t timing) time() string { return fmt.Sprintf("%.1f ms", milliseconds(t.Elapsed)) }

func (t timing) memory() string { return fmt.Sprintf("%.0f MB", float64(t.Peak)/1e6) }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// race runs the jobs in turn, so that a change in the machine's load falls on all alike,
// and returns each one's median time and memory and its worst status.
func race(ctx context.Context, runs int, jobs ...job) ([]timing, error) {
	// Memory left from making inputs would be released in the background, during the runs.
	debug.FreeOSMemory()
	times, peaks, results := make([][]time.Duration, len(jobs)), make([][]int64, len(jobs)), make([]timing, len(jobs))
	for range runs {
		for i, j := range jobs {
			t, err := j.time(ctx)
			if err != nil {
				return nil, err
			}
			times[i], peaks[i] = append(times[i], t.Elapsed), append(peaks[i], t.Peak)
			results[i] = timing{median(times[i]), median(peaks[i]), max(results[i].Status, t.Status)}
		}
	}
	return results, nil
}

func median[T ~int64](values []T) T {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

// time runs a job under a fresh copy of this program. Linux counts a parent's peak memory
// towards its child's, and this process has held whole pictures.
func (j job) time(ctx context.Context) (t timing, err error) {
	self, err := os.Executable()
	if err != nil {
		return t, err
	}
	request, err := json.Marshal(j)
	if err != nil {
		return t, err
	}
	stopwatch := exec.CommandContext(ctx, self, "-"+stopwatchFlag)
	stopwatch.Stdin, stopwatch.Stderr = bytes.NewReader(request), os.Stderr
	reply, err := stopwatch.Output()
	if err != nil {
		return t, err
	}
	return t, json.Unmarshal(reply, &t)
}

// runStopwatch reads a job from standard input, runs it, and prints its timing.
func runStopwatch() error {
	var j job
	if err := json.NewDecoder(os.Stdin).Decode(&j); err != nil {
		return err
	}
	t, err := j.run()
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(t)
}

func (j job) run() (t timing, err error) {
	rssUnit := int64(1024)
	if runtime.GOOS == "darwin" {
		rssUnit = 1
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	commands, began := make([]*exec.Cmd, len(j)), time.Now()
	for i, line := range j {
		commands[i] = exec.CommandContext(ctx, line[0], line[1:]...)
		if err := commands[i].Start(); err != nil {
			return t, err
		}
	}
	for _, c := range commands {
		if err := c.Wait(); c.ProcessState == nil {
			return t, err
		}
		status := c.ProcessState.ExitCode()
		if !c.ProcessState.Exited() {
			status = killed
		}
		t.Status = max(t.Status, status)
		t.Peak += rssUnit * int64(c.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	}
	t.Elapsed = time.Since(began)
	return t, nil
}

// output runs a command untimed and returns what it printed. The error quotes its complaint.
func output(ctx context.Context, line ...string) ([]byte, error) {
	var complaint bytes.Buffer
	c := exec.CommandContext(ctx, line[0], line[1:]...)
	c.Stderr = &complaint
	printed, err := c.Output()
	if err != nil {
		said := cmp.Or(complaint.String(), string(printed))
		return nil, fmt.Errorf("%s: %w: %.500s", filepath.Base(line[0]), err, strings.TrimSpace(said))
	}
	return printed, nil
}
