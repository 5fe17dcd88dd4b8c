package tracing

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Stretch is one day's walk of a lost party.
type Stretch struct {
	Day int
	// Believed is where the party thinks that it went, and True is where it did.
	Believed, True *geo.Line
}

// Astray adds what a lost party saw on its true way, drawn where it believes that it was.
// The function misplace turns a true point into a believed one. What the players have whole
// is not drawn again. The result is only for looking at: its pieces must not be saved.
func (t *Tracing) Astray(stretches []Stretch, misplace func(orb.Point) orb.Point) (*Tracing, error) {
	sheet := t.gm.Sheet()
	areas, others := t.inSightOf(stretches, misplace)
	// Lines and points are traced on a map of their own, since a piece can only show them where the GM drew them.
	apart, err := New(t.gm.Blank().Put(others...))
	if err != nil {
		return nil, err
	}
	e := t.edit()
	for _, s := range stretches {
		w := walk{edit: e, line: s.Believed.Plain(), day: s.Day, ranges: sheet.Ranges, seam: seamOf(sheet)}
		for _, f := range areas {
			w.sight(f)
		}
		if apart, _, err = apart.Walk(s.Believed, s.Day, nil); err != nil {
			return nil, err
		}
	}
	for _, f := range others {
		s := e.source(f.ID)
		for _, shown := range apart.Shown(f.ID) {
			shown.ID = 0
			s.misplaced = append(slices.Clip(s.misplaced), shown)
		}
		e.set(f.ID, s)
	}
	return e.finish()
}

// inSightOf returns misplaced copies of the features that a lost party may have seen, and would trace.
// A bought map is left out: its pixels can only be shown where they are, which the party has not been.
func (t *Tracing) inSightOf(stretches []Stretch, misplace func(orb.Point) orb.Point) (areas, others []atlas.Feature) {
	taken := map[atlas.ID]bool{}
	for _, s := range stretches {
		for _, f := range t.gm.Within(s.True.Bound().Pad(t.gm.FarthestSight())) {
			if taken[f.ID] || t.Withholds(f) || t.source(f.ID).whole(f) {
				continue
			}
			taken[f.ID] = true
			f.Known, f.Secret = atlas.KnownNo, false
			switch {
			case f.IsGround() || f.Kind == atlas.Realm:
				f.Area = f.Area.Map(misplace)
				areas = append(areas, f)
			case f.Kind == atlas.River || f.Kind.IsBarrier() || f.Kind == atlas.Pen || f.Kind == atlas.Wall:
				f.Line = f.Line.Map(misplace)
				others = append(others, f)
			case isPoint(f) && !t.Knows(f.ID):
				f.Point = geo.Round(misplace(f.Point))
				others = append(others, f)
			}
		}
	}
	return areas, others
}
