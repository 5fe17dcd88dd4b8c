package geo

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// Pull moves the point at one position of a line to a new place. The rest of a
// span around it follows, less and less toward the span's ends.
func (l *Line) Pull(along float64, span Span, to orb.Point) *Line {
	from := l.At(along)
	by := minus(to, from)
	shifted := func(p orb.Point, share float64) orb.Point {
		share = share * share * (3 - 2*share)
		return Round(orb.Point{p[0] + by[0]*share, p[1] + by[1]*share})
	}
	var before, after []orb.Point
	for i, p := range l.points {
		switch at := l.along[i]; {
		case at <= span.From+Epsilon && at < along-Epsilon:
			before = append(before, p)
		case at < along-Epsilon:
			before = append(before, shifted(p, (at-span.From)/(along-span.From)))
		case at >= span.To-Epsilon && at > along+Epsilon:
			after = append(after, p)
		case at > along+Epsilon:
			after = append(after, shifted(p, (span.To-at)/(span.To-along)))
		}
	}
	// The span's ends are pinned, in case they fall in the middle of a segment.
	pin := func(points []orb.Point, at float64, skipped int) []orb.Point {
		i, found := slices.BinarySearch(l.along, at-Epsilon)
		if at <= 0 || at >= l.Length() || math.Abs(at-along) <= Epsilon || found || l.along[i] <= at+Epsilon {
			return points
		}
		return slices.Insert(points, i-skipped, l.At(at))
	}
	after = pin(after, span.To, len(l.points)-len(after))
	return NewLine(slices.Concat(pin(before, span.From, 0), []orb.Point{to}, after)...)
}

// StartingAt is a closed line with its start, and so its end, moved to a position on it.
func (l *Line) StartingAt(along float64) *Line {
	return Chain(l.Slice(along, l.Length()), l.Slice(0, along))
}

// anchor finds where the start of a stroke takes hold of a line: where it first
// crosses, if that is soon, or else the nearest point, if that is within reach.
func (l *Line) anchor(stroke *Line, reach float64) (c Crossing, ok bool) {
	along, gap := l.Nearest(stroke.Start())
	crossings := stroke.Crossings(l)
	if len(crossings) > 0 && (crossings[0].Along < 2*reach || gap > reach && crossings[0].Along < stroke.Length()/2) {
		return crossings[0], true
	}
	return Crossing{Along: min(gap, stroke.Length()/4), AlongOther: along}, gap <= reach
}

// Redraw puts a stroke in place of the part of a line that it was drawn over, and
// keeps the line's direction. A stroke that holds at one end only replaces the rest
// of the line ahead of it. It is nil if neither end comes within reach.
func (l *Line) Redraw(stroke *Line, reach float64) *Line {
	head, holdsHead := l.anchor(stroke, reach)
	tail, holdsTail := l.anchor(stroke.Reverse(), reach)
	if holdsHead && holdsTail && head.Along+tail.Along < stroke.Length() && math.Abs(head.AlongOther-tail.AlongOther) > Epsilon {
		middle := stroke.Slice(head.Along, stroke.Length()-tail.Along)
		if head.AlongOther > tail.AlongOther {
			head, tail, middle = tail, head, middle.Reverse()
		}
		return Chain(l.Slice(0, head.AlongOther), middle, l.Slice(tail.AlongOther, l.Length()))
	}
	if !holdsHead && !holdsTail {
		return nil
	}
	if !holdsHead {
		head, stroke = tail, stroke.Reverse()
	}
	at, rest := head.AlongOther, stroke.Slice(head.Along, stroke.Length())
	onward := dot(minus(l.At(at+reach), l.At(at-reach)), minus(rest.At(3*reach), rest.Start())) > 0
	if nearStart, nearEnd := at < reach, at > l.Length()-reach; nearStart != nearEnd {
		onward = nearEnd // drawn from an end, it extends the line
	}
	if onward {
		return Chain(l.Slice(0, at), rest)
	}
	return Chain(rest.Reverse(), l.Slice(at, l.Length()))
}

// RedrawRing puts a stroke in place of the shorter arc between its ends on a
// closed line. It is nil unless both ends come within reach.
func (l *Line) RedrawRing(stroke *Line, reach float64) *Line {
	head, holdsHead := l.anchor(stroke, reach)
	tail, holdsTail := l.anchor(stroke.Reverse(), reach)
	if !holdsHead || !holdsTail || head.Along+tail.Along >= stroke.Length() {
		return nil
	}
	ring, length := l.StartingAt(tail.AlongOther), l.Length()
	middle, back := stroke.Slice(head.Along, stroke.Length()-tail.Along), math.Mod(head.AlongOther-tail.AlongOther+length, length)
	if back > length/2 {
		return Chain(middle, ring.Slice(0, back))
	}
	return Chain(middle, ring.Slice(length, back))
}
