package decide

import (
	"math"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
)

// colourLead is positive if the colours say that a is the start: green comes before red, and red before blue.
func colourLead(a, b ends.Candidate) float64 {
	first := func(x, y picture.Hue) bool {
		return x == picture.Green && y == picture.Red || x == picture.Red && y == picture.Blue
	}
	switch {
	case first(a.Hue(), b.Hue()):
		return 1
	case first(b.Hue(), a.Hue()):
		return -1
	}
	return 0
}

// directed puts the start first. Words and arrows count most, then colours, and last which is higher or else on the left.
func directed(a, b ends.Candidate, pitch float64) [2]ends.Candidate {
	// Two signs that are read clearly add up to a lead of 2.
	const byColour, byRole, byPlace = 1.5, 0.3, 0.15
	// Squaring leaves little of a lead that is mere noise.
	lead := a.Lead*math.Abs(a.Lead) - b.Lead*math.Abs(b.Lead)
	// The product of the two leads is above alike where both signs say the same, and below opposed where they bear each other out.
	const alike, opposed = 0.75, -0.2
	if a.Lead*b.Lead > alike {
		lead = 0 // two arrows that both point in only show where the gaps are
	}
	// Red before blue is only a habit, and many a blue S leads to a red E.
	if a.Lead*b.Lead > opposed || a.Hue() == picture.Green || b.Hue() == picture.Green {
		lead += byColour * colourLead(a, b)
	}
	// A room is more often the goal. So is a red end, against one with no colour, and a green one is mostly the start.
	leaning := func(c, other ends.Candidate) float64 {
		switch {
		case c.Hue() == picture.Green:
			return 2 * byRole
		case c.Source == ends.Centre || c.Room > ends.Even || !other.Coloured && c.Hue() == picture.Red:
			return -byRole
		}
		return 0
	}
	lead += leaning(a, b) - leaning(b, a)
	const level = 0.25 // pitches of height within which two ends are side by side
	ahead := b.At.Y - a.At.Y
	if math.Abs(float64(ahead)) < level*pitch {
		ahead = b.At.X - a.At.X
	}
	if lead+math.Copysign(byPlace, float64(ahead)) < 0 {
		a, b = b, a
	}
	return [2]ends.Candidate{a, b}
}

// Unread reports whether something is drawn at an end that may say which it is, and was not made out.
func (a *Answer) Unread() bool {
	const legible = 0.8
	start, end := a.Ends[0], a.Ends[1]
	return max(start.Cued, end.Cued) > ends.Even && colourLead(start, end) == 0 && start.Lead-end.Lead < legible && start.Source != ends.Given && end.Source != ends.Given
}
