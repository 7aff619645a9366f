package decide

import (
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/internal/network"
)

// ChooseSide returns the likelier of the answers for a picture and for its negative, with its confidence lowered by the other.
func ChooseSide(positive, negative *Answer) *Answer {
	// Walls are more often dark than light. Below unnoticed, the network's hints of reversal say nothing.
	const darkWalls, unnoticed = 3, 0.02
	// The odds of an answer are taken against beyondSure, so that no small difference between two sure ones decides.
	const beyondSure = 1.1
	weight := func(a *Answer) float64 {
		// The network is less sure of an end that it sees among the walls.
		seen := 1.0
		for _, c := range a.Ends {
			switch c.Source {
			case ends.Marker:
				seen *= max(c.Traits.Heat[network.Mark], unnoticed)
			case ends.Opening, ends.Centre:
				seen *= max(slices.Max(c.Traits.Heat[:]), unnoticed)
			case ends.Given:
			}
		}
		return seen * (a.Confidence + unnoticed) / (beyondSure - a.Confidence) / (a.reversal + unnoticed)
	}
	share := darkWalls * weight(positive) / (darkWalls*weight(positive) + weight(negative))
	if share < 0.5 {
		negative.weigh(Side, 1-share)
		return negative
	}
	positive.weigh(Side, share)
	return positive
}
