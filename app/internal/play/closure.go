package play

import (
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// findClosures tells the players of the closed paths that they know at the place where a journey is barred.
func findClosures(t *tracing.Tracing, barred travel.Journey, day int) (_ *tracing.Tracing, err error) {
	at, join := barred.Legs[len(barred.Legs)-1].Line.End(), t.GM().Sheet().Ranges.Join
	for _, f := range t.GM().Within(at.Bound().Pad(join)) {
		if f.Kind != atlas.Path || !f.Closed || !t.Knows(f.ID) {
			continue
		}
		if _, gap := f.Line.Nearest(at); gap <= join {
			if t, err = t.TellGoing(f.ID, day); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}
