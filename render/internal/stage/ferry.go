package stage

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Afloat returns the stretches of a ferry's line that lie over the sea, a lake or a town's broad river, in map units.
func (s *Query) Afloat(ferry atlas.Feature) []geo.Span {
	near := s.Zoom.ToBox(ferry.Bound()).Pad(s.Reach())
	s.Searched = s.Searched.Union(near)
	return s.afloat.Get(ferry.ID, func() []geo.Span {
		within := func(kind atlas.Kind) (spans []geo.Span) {
			for _, f := range s.Features(ferry.Bound(), kind) {
				spans = append(spans, ferry.Line.Inside(f.Area)...)
			}
			return spans
		}
		wet := within(atlas.Lake)
		for _, river := range s.Features(s.Zoom.FromBox(near), atlas.River) {
			if channel := s.Channel(river); channel != nil {
				wet = append(wet, ferry.Line.Inside(channel)...)
			}
		}
		if s.HasSea() {
			wet = append(wet, geo.SubtractSpans([]geo.Span{{To: ferry.Line.Length()}}, within(atlas.Land))...)
		}
		return geo.MergeSpans(wet, geo.Epsilon)
	})
}
