package corridor

// adjacency lists each node's neighbours, once for every way to them.
type adjacency struct {
	starts, neighbours []int32
}

// newAdjacency joins the nodes that nodeOf gives for the ends of each way. A way within a node is left out.
func newAdjacency(nodes int, ways [][2]int32, nodeOf func(int32) int32) adjacency {
	each := func(do func(from, to int32)) {
		for _, way := range ways {
			if a, b := nodeOf(way[0]), nodeOf(way[1]); a != b {
				do(a, b)
				do(b, a)
			}
		}
	}
	starts := make([]int32, nodes+2)
	each(func(from, _ int32) { starts[from+2]++ })
	for i := range nodes {
		starts[i+2] += starts[i+1]
	}
	neighbours := make([]int32, starts[nodes+1])
	each(func(from, to int32) {
		neighbours[starts[from+1]] = to
		starts[from+1]++
	})
	return adjacency{starts[:nodes+1], neighbours}
}

func itself(node int32) int32 { return node }

func (a adjacency) nodes() int { return len(a.starts) - 1 }

func (a adjacency) of(node int32) []int32 { return a.neighbours[a.starts[node]:a.starts[node+1]] }

// walk goes breadth first from a node, which may be none. enter is asked about each step, and must refuse a node the second time.
func (a adjacency) walk(from int32, enter func(from, to int32) bool) {
	if from == none || !enter(from, from) {
		return
	}
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range a.of(queue[0]) {
			if enter(queue[0], next) {
				queue = append(queue, next)
			}
		}
	}
}

func (a adjacency) reach(from int32) []bool {
	reached := make([]bool, a.nodes())
	a.walk(from, func(_, to int32) bool {
		fresh := !reached[to]
		reached[to] = true
		return fresh
	})
	return reached
}
