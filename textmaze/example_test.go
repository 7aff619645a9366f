package textmaze_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

func ExampleRead() {
	const text = `
+--+--+--+
|S |    E|
+  +  +--+
|        |
+--+--+--+`
	maze, err := textmaze.Read(strings.NewReader(text), textmaze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Search(context.Background(), maze.Maze, solve.Options{BreakWalls: maze.BreakWalls})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(maze.Steps(result.Path), "moves from", maze.Position(maze.Start), "to", maze.Position(maze.Goals[0]))
	// Output: 4 moves from (0,0) to (2,0)
}

func ExampleRead_unclear() {
	opts := textmaze.Options{Start: textmaze.At(0, 0), End: textmaze.At(1, 1)}
	_, err := textmaze.Read(strings.NewReader("[[0, 1], [0, 0]]"), opts)
	fmt.Println(errors.Is(err, textmaze.ErrUnclearOpen))

	opts.Open = "0"
	_, err = textmaze.Read(strings.NewReader("[[0, 1], [0, 0]]"), opts)
	fmt.Println(err)
	// Output:
	// true
	// <nil>
}
