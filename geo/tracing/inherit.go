package tracing

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// Whole reports whether the players have all of one of the GM's features.
func (t *Tracing) Whole(id atlas.ID) bool {
	f, exists := t.gm.Get(id)
	return exists && t.source(id).whole(f)
}

// Inherit hands the pieces of one feature on to another, with their days, as when
// a path is split or two forests merge. An heir that already has pieces takes only
// the pieces that still count, and that it lacks.
func (t *Tracing) Inherit(heir, from atlas.ID) (*Tracing, error) {
	var pieces []Piece
	if len(t.source(heir).serials) == 0 {
		for _, n := range t.source(from).serials {
			pieces = append(pieces, *t.pieces.Get(n))
		}
	} else {
		for _, c := range t.source(from).live {
			if !slices.ContainsFunc(t.source(heir).live, c.repeats) {
				pieces = append(pieces, c.Piece)
			}
		}
	}
	if len(pieces) == 0 {
		return t, nil
	}
	e := t.edit()
	for _, p := range pieces {
		p.Source = heir
		if p.check(t.gm) == nil {
			e.add(p)
		}
	}
	return e.finish()
}

func (c copiedPiece) repeats(other copiedPiece) bool {
	return c.Day == other.Day && c.How == other.How && c.Reach == other.Reach && c.Along.Equal(other.Along)
}
