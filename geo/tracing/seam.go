package tracing

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// JoinOn notes where some new land, which the players do not know, lies over the outline of land that they have, beyond their frame.
// That outline is only where the map ran out. Nothing of theirs changes now, but when their frame grows to hold it, it is no coast.
func (t *Tracing) JoinOn(land *geo.Area) (*Tracing, error) {
	e, width := t.edit(), seamOf(t.gm.Sheet())
	shown := geo.NewArea(t.widestFrame().Pad(-width).ToPolygon())
	for _, f := range t.gm.Within(land.Bound(), atlas.Land) {
		if !t.source(f.ID).wholeBeforeBrush(f) {
			continue
		}
		for _, ring := range f.Area.Rings() {
			for _, span := range geo.SubtractSpans(ring.Inside(land), ring.Inside(shown)) {
				if span.Length() > t.gm.Sheet().Ranges.Join {
					e.add(Piece{How: Seam, Source: f.ID, Along: ring.Slice(span.From, span.To).Map(geo.Round), Reach: width})
				}
			}
		}
	}
	if e.last == t.last {
		return t, nil
	}
	return e.finish()
}

// widestFrame is the players' frame, grown to hold each place where a party has been put down.
func (t *Tracing) widestFrame() orb.Bound { return t.PlayersSheet(t.stands...).Frame }

// noteStand remembers where a piece was traced from, if that was a standstill beyond the public frame, which leaves no track.
func (e *edit) noteStand(p Piece) {
	if p.How == Traced && p.Along.Length() == 0 && !e.gm.Sheet().Public().Frame.Contains(p.Along.Start()) && !slices.Contains(e.stands, p.Along.Start()) {
		e.stands = append(slices.Clip(e.stands), p.Along.Start())
	}
}

// openSeams gives each source those of its seams that the players' frame has come to, and reports whether that changed any.
func (e *edit) openSeams() (changed bool) {
	if len(e.seamed) == 0 {
		return false
	}
	// The margin is wider than that of JoinOn, so that rounding opens no seam at once.
	shown := geo.NewArea(e.widestFrame().Pad(-2 * seamOf(e.gm.Sheet())).ToPolygon())
	for _, id := range e.seamed {
		s := e.source(id)
		var open []Piece
		for _, n := range s.serials {
			if p := e.pieces.Get(n); p.How == Seam && len(p.Along.Inside(shown)) > 0 {
				open = append(open, *p)
			}
		}
		if !slices.Equal(open, s.seams) {
			s.seams, changed = open, true
			e.set(id, s)
		}
	}
	return changed
}

// withoutSeams is the players' copy of a feature, with its outline left open along its seams.
func (e *edit) withoutSeams(s source, shown []atlas.Feature) []atlas.Feature {
	for i, f := range shown {
		for _, p := range s.seams {
			if rest, err := shown[i].Area.Without(p.Along, p.Reach); err != nil {
				e.err = fmt.Errorf("%s cannot be joined to the new country: %w", f.Title(), err)
			} else if rest != nil {
				shown[i].Area = rest
			}
		}
	}
	return shown
}
