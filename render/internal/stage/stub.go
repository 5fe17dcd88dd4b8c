package stage

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

const (
	// leastStub is the units of stub that show plainly beside a road and its track.
	leastStub = 19
	// mostStub is the greatest length, in units, to which a short stub is extended. It bounds the search for stubs round a tile.
	mostStub = 40
)

// IsStub reports whether a feature is a trail or sight line of which the players
// know only the mouth, or so little that fading would leave nothing to see.
func (s *Stage) IsStub(f atlas.Feature) bool {
	if f.Kind != atlas.Path || f.Boat || f.Tier == atlas.Major || !f.CutStart && !f.CutEnd {
		return false
	}
	known := f.Line.Length()
	if f.CutStart && f.CutEnd {
		known /= 2
	}
	return known > 0 && known <= max(1.5*s.Sheet.Ranges.Stub, leastStub*s.Unit/s.Zoom.Scale)
}

// Stubs returns a stub as it is drawn: a line from the fork toward each cut end.
func (s *Query) Stubs(f atlas.Feature) []*geo.Line {
	length := f.Line.Length()
	switch {
	case f.CutStart && f.CutEnd:
		return []*geo.Line{s.extendStub(f.Line.Slice(length/2, 0)), s.extendStub(f.Line.Slice(length/2, length))}
	case f.CutStart:
		return []*geo.Line{s.extendStub(f.Line.Reverse())}
	default:
		return []*geo.Line{s.extendStub(f.Line)}
	}
}

// extendStub extends a stub in a straight line until it clears its road, and any site that it leaves from. That reveals
// nothing of where the path really goes.
func (s *Query) extendStub(stub *geo.Line) *geo.Line {
	const clearOfSite = 12
	length := stub.Length() * s.Zoom.Scale
	if length >= mostStub*s.Unit {
		return stub
	}
	fork, end := s.Zoom.ToPixel(stub.Start()), s.Zoom.ToPixel(stub.End())
	heading := end.Sub(fork).Unit()
	at := func(along float64) plane.Point { return end.Add(heading.Mul(along - length)) }
	drawn := max(length, leastStub*s.Unit)
	for _, site := range s.Sites(plane.Around(fork, end).Pad(s.Unit)) {
		for drawn < mostStub*s.Unit && site.Box.Contains(at(drawn-clearOfSite*s.Unit)) {
			drawn = min(drawn+s.Unit, mostStub*s.Unit)
		}
	}
	if drawn == length {
		return stub
	}
	return geo.NewLine(append(stub.Points(), s.Zoom.FromPixel(at(drawn)))...)
}
