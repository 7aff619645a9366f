package solve_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/mazesolve/mazesolve/solve"
)

// cornerToCorner makes a maze from rows in which # is a wall.
func cornerToCorner(rows ...string) solve.Maze {
	grid := solve.NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, cell := range row {
			grid.Set(x, y, cell != '#')
		}
	}
	return solve.Maze{Grid: grid, Goals: []image.Point{{grid.Width - 1, grid.Height - 1}}}
}

func ExampleSearch() {
	maze := cornerToCorner(
		".#...",
		".#.#.",
		"...#.",
	)
	result, err := solve.Search(context.Background(), maze, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Path.Steps(), "steps by", result.Path.Corners())
	// Output: 10 steps by [(0,0) (0,2) (2,2) (2,0) (4,0) (4,2)]
}

func ExampleSearch_breakWalls() {
	maze := cornerToCorner(
		".##..",
		"..#..",
		"#.##.",
	)
	result, err := solve.Search(context.Background(), maze, solve.Options{BreakWalls: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Path.Steps(), "steps, breaking", result.Broken)
	// Output: 6 steps, breaking [[(2,1)]]
}

func ExampleSearch_diagonal() {
	result, err := solve.Search(context.Background(), cornerToCorner("....", "....", "...."), solve.Options{Diagonal: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.5f by %v\n", result.Path.Length(), result.Algorithm)
	// Output: 3.82843 by astar
}

// With no goals, a search records the distance of every cell that the start can reach.
func ExampleSearch_distances() {
	maze := cornerToCorner("..", "#.")
	maze.Goals = nil
	result, err := solve.Search(context.Background(), maze, solve.Options{Record: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, visit := range result.Visits {
		fmt.Printf("%d,%d: %v\n", visit.X, visit.Y, visit.Distance)
	}
	// Output:
	// 0,0: 0
	// 1,0: 1
	// 1,1: 2
}
