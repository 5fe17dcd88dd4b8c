package tracing

import "pathcrawl/geo"

// Sail traces the parts of sea routes that a boat followed along a line. A sea route
// leaves no mark on the water, so one that is only crossed, or that forks off, stays unknown.
func (t *Tracing) Sail(line *geo.Line, day int) (*Tracing, error) {
	e, join, seam := t.edit(), t.gm.Sheet().Ranges.Join, seamOf(t.gm.Sheet())
	for _, f := range t.gm.Within(line.Bound().Pad(seam)) {
		if !f.Boat || t.Withholds(f) {
			continue
		}
		for _, span := range f.Line.Near(line, seam) {
			if span.Length() <= join/2 {
				continue
			}
			e.recordGoing(f, day)
			if !t.source(f.ID).whole(f) && !covers(t.source(f.ID).spans(seam, Traced), span, seam) {
				e.add(withWindowOn(f.Line.Slice(span.From, span.To), join, Piece{Day: day, How: Traced, Source: f.ID}))
			}
		}
	}
	return e.finish()
}
