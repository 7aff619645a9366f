package corridor

import (
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A disc is how a round maze lies in a picture. It takes the unit circle to the maze's rim.
type disc struct {
	// The rim is the ellipse centre + radius·z + squash·conj(z).
	centre, squash point
	radius         float64
	// lean is where the maze's own middle lies within that, as perspective moves it.
	lean point
}

func (d disc) at(z point) point {
	// This is the projective map that keeps the unit circle and takes 0 to lean.
	rest, towards := math.Sqrt(1-sketch.Dot(d.lean, d.lean)), sketch.Dot(d.lean, z)
	z = sketch.Scale(sketch.Scale(z, rest)+sketch.Scale(d.lean, 1+towards/(1+rest)), 1/(1+towards))
	return d.centre + sketch.Scale(z, d.radius) + d.squash*cmplx.Conj(z)
}

// findDisc returns false if the floor is not round.
func (f *field) findDisc() (d disc, ok bool) {
	var spread float64
	var skew point
	for p := range f.floor.Points() {
		d.centre += sketch.Scale(sketch.Middle(p), 1/f.area)
	}
	for p := range f.floor.Points() {
		off := sketch.Middle(p) - d.centre
		spread, skew = spread+sketch.Dot(off, off)/f.area, skew+sketch.Scale(off*off, 1/f.area)
	}
	// These are the moments of a filled ellipse.
	d.radius = math.Sqrt(spread + math.Sqrt(max(spread*spread-sketch.Dot(skew, skew), 0)))
	d.squash = sketch.Scale(skew, 1/d.radius)

	// A square's corners reach well past the ellipse, and its sides fall short.
	const rays, past, mostPast = 90, 1.1, 0.06
	beyond := 0
	for i := range rays {
		if f.open(d.at(cmplx.Rect(past, 2*math.Pi*float64(i)/rays))) {
			beyond++
		}
	}
	if float64(beyond) > mostPast*rays || !(d.radius > f.pitch()) {
		return d, false
	}
	return f.focus(d), true
}

// profileReach is how far a profile runs, in radii: past the rim, wherever that turns out to be.
const profileReach = 1.1

// profile returns the share of wall on circles of a disc, at even steps from its middle.
func (f *field) profile(d disc, steps int) []float64 {
	const rays = 72
	// A hairline between two steps must still count.
	shares, blur := make([]float64, steps), max(profileReach*d.radius/float64(steps), 1)
	for ray := range rays {
		step := cmplx.Rect(profileReach/float64(steps), 2*math.Pi*(float64(ray)+0.3)/rays)
		for i := range shares {
			shares[i] += max(1-f.clearance(d.at(sketch.Scale(step, float64(i))))/blur, 0) / rays
		}
	}
	return shares
}

// focus moves a disc until its circles are most nearly all wall or all floor.
func (f *field) focus(d disc) disc {
	const (
		stepsPerPitch = 12
		// mostLean is that of a photo taken at a steep slant from close by.
		mostLean = 0.2
		// Moves begin at a quarter of a pitch, and are halved so many times.
		halvings = 4
	)
	steps, best := int(stepsPerPitch*d.radius/f.pitch()), 0.0
	try := func(other disc) (better bool) {
		if cmplx.Abs(other.lean) > mostLean {
			return false
		}
		sharpness, shares := 0.0, f.profile(other, steps)
		for i := range shares[2:] {
			sharpness += (shares[i+2] - shares[i]) * (shares[i+2] - shares[i])
		}
		if better = sharpness > best; better {
			d, best = other, sharpness
		}
		return better
	}
	try(d)
	move, first := f.pitch()/4, d
	for y, step := -mostLean, max(move/d.radius, mostLean/8); y <= mostLean; y += step {
		for x := -mostLean; x <= mostLean; x += step {
			// Perspective leaves the floor's weight in the ellipse's middle, so only the lean needs a wide search.
			first.lean = complex(x, y)
			try(first)
		}
	}
	for range halvings {
		for improved := true; improved; {
			improved = false
			for _, way := range [...]point{1, -1, 1i, -1i} {
				by := sketch.Scale(way, move)
				improved = try(disc{d.centre + by, d.squash, d.radius, d.lean}) || improved
				improved = try(disc{d.centre, d.squash + by, d.radius, d.lean}) || improved
				improved = try(disc{d.centre, d.squash, d.radius, d.lean + sketch.Scale(by, 1/d.radius)}) || improved
				improved = try(disc{d.centre + by, d.squash, d.radius, d.lean - sketch.Scale(by, 1/d.radius)}) || improved
			}
		}
		move /= 2
	}
	return d
}
