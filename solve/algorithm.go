package solve

import (
	"fmt"
	"strings"
)

// Algorithm is a way of searching. The zero value is BFS.
type Algorithm uint8

// The searches. All but DFS find a shortest route.
const (
	BFS       Algorithm = iota // breadth first, and by far the fastest
	DFS                        // depth first: stops at the first route, however long
	Dijkstra                   // nearest cell first
	AStar                      // most promising cell first
	Backtrack                  // tries every path that could beat the best so far
)

var algorithmNames = [...]string{BFS: "bfs", DFS: "dfs", Dijkstra: "dijkstra", AStar: "astar", Backtrack: "backtrack"}

// ParseAlgorithm returns the algorithm that String names, in any letter case. "a*" is AStar too.
func ParseAlgorithm(name string) (Algorithm, error) {
	for a, known := range algorithmNames {
		if strings.EqualFold(strings.Replace(name, "*", "star", 1), known) {
			return Algorithm(a), nil
		}
	}
	return 0, fmt.Errorf("%w: no algorithm is called %q; choose from %s", ErrInvalid, name, strings.Join(algorithmNames[:], ", "))
}

// String returns "bfs", "dfs", "dijkstra", "astar" or "backtrack".
func (a Algorithm) String() string {
	if a > Backtrack {
		return fmt.Sprintf("Algorithm(%d)", a)
	}
	return algorithmNames[a]
}

// Shortest reports whether the algorithm's route is sure to be a shortest one.
func (a Algorithm) Shortest() bool { return a != DFS }
