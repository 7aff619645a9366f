// Lessons writes the windows on seeded scenes that the network is trained on.
//
//	go run ./train/lessons -first 1 -n 30000 -o pool
//
// The file is a row of records, which train/pool.py describes. Each lesson is written in the place of its seed among -slots,
// going round, so that a run can refresh the pool while the trainer reads it.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "pool", "the `file` to write")
	first := flag.Uint64("first", 1<<32, "the first seed; those of the tests are smaller")
	count := flag.Uint64("n", 30000, "how many lessons to make")
	slots := flag.Uint64("slots", 30000, "how many the file holds")
	share := flag.String("share", "/usr/share", "the `folder` that holds Debian's fonts and openclipart")
	flag.Parse()
	debug.SetGCPercent(400)
	if err := write(*out, *share, *first, *count, *slots); err != nil {
		log.Fatal(err)
	}
}

func write(path, share string, first, count, slots uint64) error {
	kit, err := wear.LoadKit(share)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		workers.Go(func() error {
			r := record(kit.Lesson(first+i, side))
			_, err := file.WriteAt(r, int64((first+i)%slots)*int64(len(r)))
			return err
		})
	}
	return errors.Join(workers.Wait(), file.Close())
}
