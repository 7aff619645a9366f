package solve

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
)

// A board's terrain holds, for each cell, the breaks that it costs to step on it, and a flag for goals.
const (
	floor    = 0
	wall     = 1
	border   = 0x7f // more than any route can spend
	goalFlag = 0x80
)

// With diagonal moves, lengths are whole numbers in these units. Their ratio is a convergent of √2, so two
// lengths compare exactly unless the routes differ by over six million diagonal moves.
const (
	straightUnits = 6625109
	diagonalUnits = 9369319
)

// cancelInterval is how many cells or tiles a search handles between looks at its context.
const cancelInterval = 1 << 14

// directions lists the straight moves, then the diagonal ones.
var directions = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// board is a maze at a byte a cell, inside a border. It holds the rules of movement and the notes on
// visits that all the cell-by-cell searches share.
type board struct {
	Maze
	Options
	stride  int32
	terrain []uint8
	// credit is the most that any visit to a cell had in hand: one more than the breaks it had left.
	// It is 0 for a cell that has not been visited.
	credit  []uint8
	offsets []int32 // what each allowed direction adds to a cell's number
	unit    int64   // the length of a straight move
	target  image.Rectangle
	visits  []Visit
	strides *strides // nil unless moves go from lane to lane
}

// move is a way on from a cell.
type move struct {
	length int64
	to     int32
	credit uint8 // what is left on arrival
}

// searchCells runs any search but the plain BFS.
func searchCells(ctx context.Context, m Maze, opts Options) (*Result, error) {
	b := newBoard(m, opts)
	var (
		path      Path
		waypoints []stop
		stops     lanes
		err       error
	)
	if m.Crossing != nil && opts.BreakWalls > 0 && !opts.Diagonal && !opts.Record && (opts.Algorithm == AStar || opts.Algorithm == Dijkstra) {
		if stops, err = findLanes(ctx, m); err != nil {
			return nil, err
		}
		b.strides = stops.strides()
	}
	switch opts.Algorithm {
	case DFS:
		path, err = b.dfs(ctx)
	case Backtrack:
		path, err = b.backtrack(ctx, backtrackMoves+backtrackMovesPerCell*int64(m.Grid.Width*m.Grid.Height))
	default:
		waypoints, err = b.waypoints(ctx)
	}
	if err != nil {
		return nil, err
	}
	visited := len(b.credit) - bytes.Count(b.credit, []byte{0})
	if waypoints != nil {
		if path, err = b.join(ctx, waypoints); err != nil {
			return nil, err
		}
	}
	result := &Result{Path: path, Broken: path.breaks(m), Algorithm: opts.Algorithm, Visited: visited, Visits: b.visits}
	if len(path) == 0 {
		stops.spread(b)
		result.Reached = b.reached()
		result.Visited = max(visited, result.Reached.countOpen()) // with what lies between the lanes
	}
	return result, nil
}

func newBoard(m Maze, opts Options) *board {
	stride := m.Grid.Width + 1                   // one column borders both its own row and the next
	size := (stride*(m.Grid.Height+2) + 16) &^ 7 // in whole words, as cells are written eight at a time
	b := &board{Maze: m, Options: opts, stride: int32(stride), unit: 1, credit: make([]uint8, size)}
	b.layTerrain(size)
	b.offsets = make([]int32, 4, 8)
	if opts.Diagonal {
		b.offsets, b.unit = b.offsets[:8], straightUnits
	}
	for i := range b.offsets {
		b.offsets[i] = int32(directions[i].Y*stride + directions[i].X)
	}
	if opts.Record {
		b.visits = make([]Visit, 0, m.Grid.countOpen()) // costs nothing until it is written, unlike growing it
	}
	for _, goal := range m.Goals {
		b.terrain[b.cell(goal)] |= goalFlag
		b.target = b.target.Union(cellBounds(goal))
	}
	return b
}

func (b *board) layTerrain(size int) {
	const lowBits, diagonalBits = 0x0101010101010101, 0x8040201008040201
	b.terrain = make([]uint8, size)
	width := b.Grid.Width
	for y := range b.Grid.Height {
		words, row := b.Grid.Row(y), b.terrain[b.cell(image.Pt(0, y)):]
		for x := 0; x < width; x += 8 {
			walls := ^words[x>>6] >> (x & 63) & 0xff
			binary.LittleEndian.PutUint64(row[x:], (walls*lowBits&diagonalBits+0x7f*lowBits)>>7&lowBits) // a byte for each bit
		}
		row[width] = border
	}
	below := b.cell(image.Pt(0, b.Grid.Height))
	for i := range b.stride + 1 {
		b.terrain[i], b.terrain[below+i] = border, border
	}
}

// unflagGoals clears goalFlag in the terrain, or in a copy of it.
func (b *board) unflagGoals(cells []uint8) {
	for _, goal := range b.Goals {
		cells[b.cell(goal)] &^= goalFlag
	}
}

func cellBounds(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

func (b *board) cell(p image.Point) int32 { return int32(p.Y+1)*b.stride + int32(p.X+1) }

func (b *board) point(cell int32) image.Point {
	return image.Pt(int((cell-1)%b.stride), int((cell-1)/b.stride-1))
}

func (b *board) toll(cell int32) uint8 { return b.terrain[cell] &^ goalFlag }

func (b *board) isGoal(cell int32) bool { return b.terrain[cell]&goalFlag != 0 }

// origin is where every route begins.
func (b *board) origin() stop { return stop{cell: b.cell(b.Start), credit: uint8(b.BreakWalls + 1)} }

// move returns the move from a cell in a direction. Its credit is 0 if the rules forbid it.
func (b *board) move(from int32, direction int, credit uint8) move {
	to := from + b.offsets[direction]
	toll := b.toll(to)
	switch {
	case toll >= credit:
		return move{}
	case direction >= 4:
		across := int32(directions[direction].X)
		if toll|b.toll(from+across)|b.toll(to-across) != floor {
			return move{}
		}
		return move{diagonalUnits, to, credit}
	case toll == wall && b.Crossing != nil:
		at, step := b.point(from), directions[direction]
		thickness := b.crossing(at, step)
		if thickness == 0 {
			return move{}
		}
		return move{int64(thickness+1) * b.unit, from + int32(thickness+1)*b.offsets[direction], credit - 1}
	case b.strides != nil:
		steps := b.strides.from(b.point(from), direction)
		return move{int64(steps), from + steps*b.offsets[direction], credit}
	}
	return move{b.unit, to, credit - toll}
}

// estimate is how far a cell would be from the target if there were no walls.
func (b *board) estimate(cell int32) int64 {
	if b.target.Empty() {
		return 0
	}
	p := b.point(cell)
	dx := int64(max(b.target.Min.X-p.X, p.X+1-b.target.Max.X, 0))
	dy := int64(max(b.target.Min.Y-p.Y, p.Y+1-b.target.Max.Y, 0))
	if b.Diagonal {
		return max(dx, dy)*straightUnits + min(dx, dy)*(diagonalUnits-straightUnits)
	}
	return dx + dy
}

// visit notes an arrival at a cell.
func (b *board) visit(cell int32, credit uint8, distance int64) {
	if b.Record && b.credit[cell] == 0 {
		p := b.point(cell)
		b.visits = append(b.visits, Visit{int32(p.X), int32(p.Y), float32(float64(distance) / float64(b.unit))})
	}
	b.credit[cell] = credit
}

// reached returns the open cells that were visited.
func (b *board) reached() *Grid {
	g := NewGrid(b.Grid.Width, b.Grid.Height)
	for y := range g.Height {
		row, open := g.Row(y), b.Grid.Row(y)
		for x, credit := range b.credit[b.cell(image.Pt(0, y)):][:g.Width] {
			row[x>>6] |= (uint64(credit) + 0xff) >> 8 << (x & 63)
		}
		for i := range row {
			row[i] &= open[i]
		}
	}
	return g
}
