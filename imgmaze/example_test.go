package imgmaze_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/solve"
)

func ExampleRead() {
	file, err := os.Open("../samples/pixels.png")
	if err != nil {
		log.Fatal(err)
	}
	img, err := imgmaze.Decode(file)
	if err := errors.Join(err, file.Close()); err != nil {
		log.Fatal(err)
	}
	maze, err := imgmaze.Read(context.Background(), img, imgmaze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Search(context.Background(), maze.Maze, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Path.Steps(), "steps from the", maze.StartSource, "at", maze.Start)
	// Output: 442 steps from the opening at (1,0)
}

func ExampleUnclearError() {
	threeMarkers := sketch(1, `
		#######
		#R..#R#
		#.#.#.#
		#R#...#
		#######`)
	_, err := imgmaze.Read(context.Background(), threeMarkers, imgmaze.Options{})
	if unclear, ok := errors.AsType[*imgmaze.UnclearError](err); ok {
		for _, candidate := range unclear.Seen {
			fmt.Println(candidate.What, "at", candidate.At)
		}
	}
	// Output:
	// a red marker at (1,1)
	// a red marker at (5,1)
	// a red marker at (1,3)
}
