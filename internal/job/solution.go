package job

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// Solution is a searched maze, solved or not, which can be drawn. It is not safe for concurrent use.
type Solution struct {
	Result  Result
	reading *Reading
	found   *solve.Result
	draw    render.Options
	figure  *render.Figure // made when first needed
}

// Search looks for the route.
func (r *Reading) Search(ctx context.Context) (*Solution, error) {
	found, err := solve.Search(ctx, r.maze, r.settings.search)
	if err != nil {
		return nil, err
	}
	s := &Solution{Result: r.describe(found), reading: r, found: found, draw: r.settings.draw}
	return s, s.analyse(ctx)
}

// describe puts what a search found in the input's own units.
func (r *Reading) describe(found *solve.Result) Result {
	path := found.Path
	s := &Search{Start: r.locate(r.maze.Start), End: r.locate(r.maze.Goals[0]), Algorithm: found.Algorithm.String(), Visited: found.Visited}
	var size image.Point
	confidence := 1.0
	if r.text != nil {
		size = r.maze.Grid.Bounds().Size().Div(r.text.CellsPerStep())
		s.Steps, s.Length = r.text.Steps(path), r.text.Length(path)
		s.Ends = describeEnds(string(r.text.StartSource), string(r.text.EndSource))
		if r.text.OpenDigit != "" {
			s.Notes = append(s.Notes, "took "+r.text.OpenDigit+" as open")
		}
		if r.text.Blocked != "" {
			s.Notes = append(s.Notes, r.text.Blocked)
		}
	} else {
		size, confidence = r.picture.Bounds().Size(), r.pixels.Confidence
		s.Steps, s.Length = path.Steps()*r.pixels.Scale, path.Length()*float64(r.pixels.Scale)
		s.Ends = describeEnds(string(r.pixels.StartSource), string(r.pixels.EndSource))
	}
	result := r.name.result(Solved)
	result.Confidence, result.Width, result.Height, result.Search = confidenceOf(confidence), size.X, size.Y, s
	if len(path) == 0 {
		result.Status, s.Steps, s.Cells, s.Length = NoRoute, -1, -1, -1
		return result
	}
	s.End, s.Cells = r.locate(path[len(path)-1]), s.Steps+1
	s.Length = math.Round(s.Length*1e5) / 1e5 // the five decimals of --answer
	for _, wall := range found.Broken {
		s.Broken = append(s.Broken, r.locate(wall[len(wall)/2]))
	}
	if !found.Algorithm.Shortest() {
		s.Notes = append(s.Notes, "it may not be the shortest route")
		if r.text == nil && r.maze.Grid.Corridor(path) > 1 {
			s.Notes = append(s.Notes, "the steps include detours that only --style exact draws")
		}
	}
	return result
}

// locate returns a cell of the grid as the user counts it.
func (r *Reading) locate(cell image.Point) Point {
	if r.text != nil {
		return pointOf(r.text.Position(cell))
	}
	pixel, size := r.pixels.Pixel(cell), r.picture.Bounds().Size()
	return Point{min(pixel.X, size.X-1), min(pixel.Y, size.Y-1)} // the last cells may reach past the picture
}

// Figure returns the drawing of the solution.
func (s *Solution) Figure(ctx context.Context) (_ *render.Figure, err error) {
	if r := s.reading; s.figure == nil {
		s.figure, err = render.New(ctx, r.picture, r.maze, s.found, s.draw)
	}
	return s.figure, err
}

// Route returns the corners of the line that is drawn, or nil if there is no route.
func (s *Solution) Route(ctx context.Context) ([]Point, error) {
	var route []Point
	if s.reading.text != nil {
		for _, corner := range s.found.Path.Corners() {
			route = append(route, s.reading.locate(corner))
		}
		return slices.Compact(route), nil
	}
	figure, err := s.Figure(ctx)
	if err != nil {
		return nil, err
	}
	for _, corner := range figure.Route() {
		route = append(route, pointOf(corner))
	}
	return route, nil
}
