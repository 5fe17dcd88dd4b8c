package drainage

import "math"

// A Flow is how much water one river carries along its length, counted in what one hex of a minor river gathers.
type Flow struct {
	// head is the water at its start, and gain what it gathers in each map unit.
	head, gain float64
	// inflows are in order along it. The water of each is added evenly over the length mixing.
	inflows []inflow
	mixing  float64
}

type inflow struct{ along, water float64 }

// mixingHexes is how far below a confluence a river reaches its new width.
const mixingHexes = 0.12

// At is the water at a position on the river.
func (f Flow) At(along float64) float64 {
	water := f.head + f.gain*max(along, 0)
	for _, in := range f.inflows {
		if in.along >= along {
			break
		}
		water += in.water * min((along-in.along)/f.mixing, 1)
	}
	return water
}

// firstDifference is the position above which two flows are the same. It is infinite if they are the same throughout.
func (f Flow) firstDifference(other Flow) float64 {
	if f.head != other.head || f.gain != other.gain {
		return 0
	}
	a, b := f.inflows, other.inflows
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	first := math.Inf(1)
	for _, rest := range [][]inflow{a, b} {
		if len(rest) > 0 {
			first = min(first, rest[0].along)
		}
	}
	return first
}
