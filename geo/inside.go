package geo

import "slices"

// Inside returns the stretches of the line that lie in an area.
func (l *Line) Inside(area *Area) (spans []Span) {
	cuts := []float64{0, l.Length()}
	for _, ring := range area.Rings() {
		for _, c := range l.Crossings(ring) {
			cuts = append(cuts, c.Along)
		}
	}
	slices.Sort(cuts)
	for i := 1; i < len(cuts); i++ {
		if span := (Span{From: cuts[i-1], To: cuts[i]}); area.Contains(l.At(span.Middle())) {
			spans = append(spans, span)
		}
	}
	return spans
}
