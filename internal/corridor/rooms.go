package corridor

import (
	"math/cmplx"
	"slices"
)

// A cell with no wall within roomClearance of its radius is the middle of a room, which takes in those that it touches.
const roomClearance, roomReach = 1.15, 2.15

// findRooms makes one place of each room's cells.
func (f *field) findRooms(p *plan, cells []cell) {
	links := newAdjacency(len(cells), p.ways, itself)
	isMiddle := func(i int32) bool { return f.clearance(cells[i].centre) >= roomClearance*cells[i].radius+1 }
	for i, middle := range cells {
		if !isMiddle(int32(i)) {
			continue
		}
		// Three loops that touch clear a triangle's corners by chance, so a room of them holds an end or is larger.
		if len(middle.sides) == triangles.sides && !anyWithin(f.markers, middle.centre, roomReach*middle.radius) && !slices.ContainsFunc(links.of(int32(i)), isMiddle) {
			continue
		}
		inside := map[int32]bool{}
		links.walk(int32(i), func(_, to int32) bool {
			if inside[to] || cmplx.Abs(cells[to].centre-middle.centre) > roomReach*middle.radius {
				return false
			}
			inside[to], p.together = true, append(p.together, [2]int32{int32(i), to})
			return true
		})
	}
}
