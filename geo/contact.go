package geo

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// A Span is a stretch of a line, between two positions on it.
type Span struct{ From, To float64 }

// Length is the span's length along its line.
func (s Span) Length() float64 { return s.To - s.From }

// Middle is the position half way through the span.
func (s Span) Middle() float64 { return (s.From + s.To) / 2 }

// MergeSpans returns the spans in order, with those no more than gap apart joined.
func MergeSpans(spans []Span, gap float64) []Span {
	var merged []Span
	for _, s := range slices.SortedFunc(slices.Values(spans), func(a, b Span) int { return cmp.Compare(a.From, b.From) }) {
		if last := len(merged) - 1; last >= 0 && s.From <= merged[last].To+gap {
			merged[last].To = max(merged[last].To, s.To)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// pairs yields the segments of l and other that may be within reach of each other.
func (l *Line) pairs(other *Line, reach float64) iter.Seq2[Segment, Segment] {
	return func(yield func(Segment, Segment) bool) {
		for s := range l.Segments(other.Bound().Pad(reach)) {
			for o := range other.Segments(s.bound().Pad(reach)) {
				if !yield(s, o) {
					return
				}
			}
		}
	}
}

// Near returns, in order, the stretches of l within reach of other.
func (l *Line) Near(other *Line, reach float64) []Span {
	var spans []Span
	for s, o := range l.pairs(other, reach) {
		if lo, hi, ok := s.near(o, reach); ok {
			spans = append(spans, Span{s.position(lo), s.position(hi)})
		}
	}
	return MergeSpans(spans, Epsilon)
}

// A Contact is a stretch of one line that lies near another.
type Contact struct {
	Span
	// Closest holds, in order, the places in the stretch where the two come
	// nearest: a span of no length at a crossing, a long one where they run together.
	Closest []Span
}

// Contacts returns, in order, where l comes within reach of other. The result
// depends on the two shapes alone, not on how they are cut into points.
func (l *Line) Contacts(other *Line, reach float64) []Contact {
	// Around a single nearest point, the stretch within Epsilon of the least
	// distance is shorter than this share of the reach.
	const pointLike = 0.01
	var contacts []Contact
	for _, span := range l.Near(other, reach) {
		part, least := l.Slice(span.From, span.To), reach
		for s, o := range part.pairs(other, reach) {
			least = min(least, s.gap(o))
		}
		c := Contact{Span: span}
		for _, s := range part.Near(other, least+Epsilon) {
			s = Span{span.From + s.From, span.From + s.To}
			if s.Length() < reach*pointLike {
				s = Span{s.Middle(), s.Middle()}
			}
			c.Closest = append(c.Closest, s)
		}
		if len(c.Closest) == 0 {
			c.Closest = []Span{{span.Middle(), span.Middle()}}
		}
		contacts = append(contacts, c)
	}
	return contacts
}

// A Crossing is a point that two lines share, as a position on each.
type Crossing struct{ Along, AlongOther float64 }

// Crossings returns, in order along l, where it crosses or touches other.
// Crossing a line with itself gives each of its loops twice, once from each end.
func (l *Line) Crossings(other *Line) []Crossing {
	var found []Crossing
	for s, o := range l.pairs(other, Epsilon) {
		if t, u, ok := s.crossing(o); ok {
			c := Crossing{s.position(t), o.position(u)}
			if l != other || math.Abs(c.Along-c.AlongOther) > Epsilon {
				found = append(found, c)
			}
		}
	}
	slices.SortFunc(found, func(a, b Crossing) int { return cmp.Compare(a.Along, b.Along) })
	return slices.CompactFunc(found, func(a, b Crossing) bool {
		return math.Abs(a.Along-b.Along) < Epsilon && math.Abs(a.AlongOther-b.AlongOther) < Epsilon
	})
}

// LeftOf reports whether p lies to the left of the line where the line is nearest to it.
func (l *Line) LeftOf(p orb.Point) bool {
	const step = 1e-5
	along, _ := l.Nearest(p)
	return cross(minus(l.At(along+step), l.At(along-step)), minus(p, l.At(along))) > 0
}
