package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"
	"os"
	"strings"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

func solved() (*textmaze.Maze, *solve.Result) {
	maze, err := textmaze.Read(strings.NewReader("#######\n#S..#E#\n###.#.#\n#.....#\n#######\n"), textmaze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Search(context.Background(), maze.Maze, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return maze, result
}

// A maze that was read from a picture is drawn in the same way, with the picture in place of nil.
func Example() {
	ctx := context.Background()
	maze, result := solved()
	figure, err := render.New(ctx, nil, maze.Maze, result, render.Options{Scale: 30})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := figure.Encode(ctx, &file, render.PNG); err != nil {
		log.Fatal(err)
	}
	size, err := png.DecodeConfig(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(size.Width, size.Height, figure.Route())
	// Output: 210 150 [(1,1) (3,1) (3,3) (5,3) (5,1)]
}

func ExampleText_WriteRoute() {
	maze, result := solved()
	if err := (render.Text{Maze: maze.Maze, Result: result, Layout: maze}).WriteRoute(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// #######
	// #S**#E#
	// ###*#*#
	// #..***#
	// #######
}
