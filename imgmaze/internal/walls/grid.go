package walls

import (
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Grid is where one may walk, in cells of Scale pixels each way.
type Grid struct {
	Floor *raster.Mask
	Scale int
	// Box bounds the maze, and Inside holds its cells, or is nil if they fill the box.
	Box    image.Rectangle
	Inside *raster.Mask
	// Pitch is a corridor plus a wall, in cells.
	Pitch float64
}

// Holds reports whether a cell is within the maze's outline.
func (g *Grid) Holds(cell image.Point) bool {
	return cell.In(g.Box) && (g.Inside == nil || g.Inside.Has(cell))
}

// finePitch is the fewest cells to a pitch at which a shrunken picture keeps its thin walls.
const finePitch = 16

// Outline returns a grid for the picture that has the maze's outline and no floor yet.
func (w *Walls) Outline(p *picture.Picture) *Grid {
	pitch := w.Pitch / w.Zoom()
	g := &Grid{Scale: max(min(p.Scale(), int(pitch/finePitch)), 1)}
	bounds := p.Shrunk(g.Scale).Bounds
	g.Pitch, g.Floor = pitch/float64(g.Scale), raster.NewMask(bounds.Dx(), bounds.Dy())
	g.Inside = w.Cells(g, w.Region)
	g.Box = g.Inside.Extent()
	return g
}

// Cells returns those of a grid whose places are in a set.
func (w *Walls) Cells(g *Grid, places *raster.Mask) *raster.Mask { return w.sampler(g).mask(places) }

// Lay gives a grid its floor from a floor of places, and keeps a route through that open.
// In a clean drawing the places say only what is joined to what, and the picture's own pixels say just where the walls are,
// so that it keeps its exact steps.
func (w *Walls) Lay(g *Grid, p *picture.Picture, floor *raster.Mask, route []image.Point) {
	// The network's walls are out by about unsure places.
	const unsure = 1
	s := w.sampler(g)
	g.Floor = s.mask(s.sealed(floor))
	var room *raster.Mask
	if p.Flat {
		floorLike, wallLike := w.classify(s, p.Shrunk(g.Scale))
		// Near a wall the pixels know better. Farther from it, what looks like wall is clutter.
		g.Floor.AndNot(wallLike.AndNot(s.mask(floor.Shrunk(unsure + int(w.Zoom()/2/float64(g.Scale))))))
		room = s.mask(floor.Grown(unsure + 1).And(w.Region)).And(floorLike)
	}
	// Where the cells have pinched the route off, it is drawn in again.
	cell := func(place image.Point) image.Point { return w.Pixel(place).Div(g.Scale) }
	parts, last := g.Floor.Components(raster.Sides), 0
	for i, place := range route {
		if part := parts.At(cell(place)); part >= 0 || i == len(route)-1 {
			for j := last; j < i && (part < 0 || part != parts.At(cell(route[last]))); j++ {
				g.Floor.Draw(cell(route[j]), cell(route[j+1]))
			}
			last = i
		}
	}
	if room != nil {
		g.Floor.Swell(room)
	}
}

// Connect returns the cell of an end at a pixel, given the end's way in. One on a wall moves onto the floor,
// and for any other the way is added to the floor.
func (w *Walls) Connect(g *Grid, pixel image.Point, wayIn []image.Point) image.Point {
	cellOf := func(pixel image.Point) image.Point { return raster.Clamp(pixel.Div(g.Scale), g.Floor.Bounds()) }
	onFloor := func(cell image.Point) image.Point {
		reach := int(g.Pitch/3) + 1
		if away, nearest := g.Floor.Clearance(cell, reach); away <= float64(reach) {
			return nearest
		}
		g.Floor.Set(cell, true)
		return cell
	}
	end, landing := cellOf(pixel), onFloor(cellOf(w.Pixel(wayIn[len(wayIn)-1])))
	parts := g.Floor.Components(raster.Sides)
	switch {
	case parts.At(end) == parts.At(landing):
		return end
	case !w.Open.Has(raster.Clamp(w.Place(pixel), w.Shown)):
		return landing
	}
	at := end
	for _, place := range wayIn {
		g.Floor.Draw(at, cellOf(w.Pixel(place)))
		at = cellOf(w.Pixel(place))
	}
	g.Floor.Draw(at, landing)
	return end
}

// classify returns the cells that have the floor's colour, and those that have the walls'. A marker's have neither.
func (w *Walls) classify(s sampler, p *picture.Picture) (floorLike, wallLike *raster.Mask) {
	// offTone is how far a colour may lie from the line through the two, as a share of the way between them.
	// Bare floor is within bare of it, since anything darker may be a wall in a second ink.
	const offTone, bare = 0.4, 0.08
	floorLike, wallLike = raster.NewMask(s.size.X, s.size.Y), raster.NewMask(s.size.X, s.size.Y)
	part := s.cells(w.Bounds.Inset(-w.Pitches(1)).Intersect(w.Shown))
	raster.Strips(4*part.Dx(), part.Dy(), func(top, bottom int) {
		pixels := make([]uint8, 4*part.Dx())
		for y := part.Min.Y + top; y < part.Min.Y+bottom; y++ {
			p.Row(part.Min.X, y, pixels)
			floors, walls := floorLike.Row(y), wallLike.Row(y)
			for x := part.Min.X; x < part.Max.X; {
				tone := w.Tone(image.Pt(s.columns[x], s.rows[y]))
				axis := tone.Wall.Minus(tone.Floor)
				contrast, next := max(axis.Dot(axis), 1), (s.columns[x]/w.tones.side+1)*w.tones.side
				for ; x < part.Max.X && s.columns[x] < next; x++ {
					colour := picture.RGBAt(pixels[4*(x-part.Min.X):]).Minus(tone.Floor)
					along := colour.Dot(axis)
					switch {
					case colour.Dot(colour)*contrast-along*along > offTone*offTone*contrast*contrast:
					case along < bare*contrast:
						floors[x>>6] |= 1 << (x & 63)
					case 2*along > contrast:
						walls[x>>6] |= 1 << (x & 63)
					}
				}
			}
		}
	})
	return floorLike, wallLike
}
