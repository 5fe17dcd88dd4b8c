package plane

import (
	"iter"

	"pathcrawl/geo"
)

// An Arrow is a place on a line, and the way that the line runs there.
type Arrow struct {
	At, Heading Point
	// Along is in pixels from the line's start.
	Along float64
	// First is set on the one arrow that every line has.
	First bool
}

// Arrows yields the evenly spaced arrows of a line that lie in a box. They are
// counted from its start, so that they stay put while it is drawn longer.
func (z Zoom) Arrows(l *geo.Line, b Box) iter.Seq[Arrow] {
	gap := 64 * z.Ink
	arrow := func(along float64, first bool) Arrow {
		return Arrow{z.Along(l, along), z.Heading(l, along, 5*z.Ink), along, first}
	}
	return func(yield func(Arrow) bool) {
		if first := arrow(min(gap, l.Length()*z.Scale)/2, true); b.Contains(first.At) && !yield(first) {
			return
		}
		for along := range z.Intervals(l, b, gap/2) {
			if beat := int(along/(gap/2) + 0.5); beat > 1 && beat%2 == 1 && !yield(arrow(along, false)) {
				return
			}
		}
	}
}
