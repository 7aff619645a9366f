package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	_ "image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/image/bmp"
	_ "golang.org/x/image/tiff"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/book"
)

// draw KIND FILE... makes test inputs. The kind decides the content, whatever the files are called.
func draw(ts *testscript.TestScript, _ bool, args []string) {
	data, err := fixture(args[0])
	ts.Check(err)
	for _, name := range args[1:] {
		ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(name)), 0o777))
		ts.Check(os.WriteFile(ts.MkAbs(name), data, 0o666))
	}
}

// puzzleBook has a cover, a page of one maze, and a page of two side by side, of which the second has loops.
func puzzleBook() ([]byte, error) {
	pages := []book.Page{{Text: "Go from START to FINISH in each maze."}, {}, {}}
	for i, page := range []int{1, 2, 2} {
		maze, err := generate.New(context.Background(), generate.Options{Width: 8, Ends: generate.Openings, Loops: float64(i / 2), Seed: uint64(i)})
		if err != nil {
			return nil, err
		}
		pages[page].Mazes = append(pages[page].Mazes, book.Puzzle{Maze: maze, Backwards: page == 1})
	}
	return book.PDF(pages), nil
}

func fixture(kind string) ([]byte, error) {
	switch kind {
	case "puzzles":
		return puzzleBook()
	case "torn-puzzles": // the cover is gone from the file
		data, err := puzzleBook()
		return bytes.Replace(data, []byte("/Kids[4 0 R"), []byte("/Kids[0 0 R"), 1), err
	}
	// It is 92 pixels square, with markers at 18,18 and 74,74.
	opts := generate.Options{Width: 5, Corridor: 12, Wall: 2, Margin: new(10), Seed: 1, NoRoute: kind == "blocked"}
	switch kind {
	case "unmarked", "unmarked-book":
		opts.StartColour, opts.EndColour = color.White, color.White
	case "roomy":
		opts.Margin = new(100)
	case "book":
		opts.Ends = generate.Openings
	}
	maze, err := generate.New(context.Background(), opts)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	switch kind {
	case "jpeg":
		err = jpeg.Encode(&file, maze.Picture(), &jpeg.Options{Quality: 95})
	case "bmp":
		err = bmp.Encode(&file, maze.Picture())
	case "book":
		return tiff(maze.Picture(), image.NewUniform(color.White), maze.Picture()), nil
	case "unmarked-book":
		return tiff(maze.Picture(), maze.Picture()), nil
	default:
		err = png.Encode(&file, maze.Picture())
	}
	data := file.Bytes()
	switch kind {
	case "maze", "blocked", "unmarked", "roomy", "jpeg", "bmp":
	case "empty":
		data = nil
	case "cut":
		data = data[:len(data)/2]
	case "vast": // the header says 100000×100000
		binary.BigEndian.PutUint32(data[16:], 100_000)
		binary.BigEndian.PutUint32(data[20:], 100_000)
		binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	default:
		err = fmt.Errorf("unknown kind of fixture %q", kind)
	}
	return data, err
}

// tiff returns an uncompressed grey TIFF with a page for each picture, all the size of the first.
func tiff(pages ...image.Image) []byte {
	size, order := pages[0].Bounds().Size(), binary.LittleEndian
	file := []byte("II*\x00")
	for _, page := range pages {
		pixels, length := len(file)+4, size.X*size.Y
		file = order.AppendUint32(file, uint32(pixels+length)) // where the page's directory starts
		for i := range length {
			file = append(file, color.GrayModel.Convert(page.At(i%size.X, i/size.X)).(color.Gray).Y)
		}
		// Width, height, bits a sample, black is zero, and the strip's offset and length.
		tags := [][2]int{{256, size.X}, {257, size.Y}, {258, 8}, {262, 1}, {273, pixels}, {279, length}}
		file = order.AppendUint16(file, uint16(len(tags)))
		for _, tag := range tags {
			const long = 4
			file = order.AppendUint16(order.AppendUint16(file, uint16(tag[0])), long)
			file = order.AppendUint32(order.AppendUint32(file, 1), uint32(tag[1]))
		}
	}
	return order.AppendUint32(file, 0)
}
