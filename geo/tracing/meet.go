package tracing

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Meet traces what can be seen of a barrier from a point where the party has come up against it, even if it is
// secret. It is seen as far off as mountains are. From then on it is traced by sight like any other.
func (t *Tracing) Meet(id atlas.ID, at orb.Point, day int) (*Tracing, error) {
	f, _ := t.gm.Get(id)
	ranges := t.gm.Sheet().Ranges
	p := Piece{Day: day, How: Traced, Source: id, Along: geo.NewLine(geo.Round(at)), Reach: max(ranges.Sight, ranges.Peaks)}
	if t.source(id).whole(f) || t.Knows(id) && t.edit().holds(t.source(id), f, p) {
		return t, nil
	}
	return t.with(p)
}
