package tracing

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// Follow returns the tracing for an edited atlas. It cuts again only the pieces
// of the features that changed. Making a feature secret conceals it, on the day given.
func (t *Tracing) Follow(gm *atlas.Atlas, day int) (*Tracing, error) {
	if gm == t.gm {
		return t, nil
	}
	e := t.edit()
	e.gm = gm
	// The strips of a picture round its rooms are sized by the grid.
	restripped := gm.HasPicture() != t.gm.HasPicture() || gm.HasPicture() && gm.Sheet().Grid.Size != t.gm.Sheet().Grid.Size
	if seamOf(gm.Sheet()) != seamOf(t.gm.Sheet()) || restripped || gm.Kinds() != t.gm.Kinds() {
		for f := range gm.All() {
			e.touched = append(e.touched, f.ID)
		}
	}
	for c := range gm.Since(t.gm) {
		e.widenFrameFor(c.New)
		id := max(c.Old.ID, c.New.ID)
		if c.New.Kind != c.Old.Kind {
			e.dropUnfit(id)
		}
		s, reshaped := e.source(id), c.New.Line != c.Old.Line || c.New.Area != c.Old.Area
		switch {
		case c.New.ID == 0:
			// No piece fits a deleted feature, so nothing is left to do.
		case c.New.Secret && !c.Old.Secret && len(s.live) > 0:
			e.add(Piece{Day: day, How: Concealed, Source: id})
		case reshaped && s.brushed() && len(s.shown) == 0:
			// A feature that was wholly brushed out must stay hidden if it is moved away from the strokes.
			e.add(Piece{Day: day, How: Concealed, Source: id})
		case reshaped || c.New.Kind != c.Old.Kind || c.New.KnownFromStart() != c.Old.KnownFromStart():
			old := s.live
			s.live = nil
			for _, was := range old {
				s.live = append(s.live, e.copyAfter(s, was.Piece, c.New))
			}
			e.set(id, s)
		default:
			e.touched = append(e.touched, id)
		}
		if c.New.IsSite() && c.New.Point != c.Old.Point {
			e.moveRumour(c.Old, c.New, day)
		}
	}
	return e.finish()
}

// dropUnfit removes the pieces that no longer suit a feature, as when it is
// deleted, or a visited site becomes a label.
func (e *edit) dropUnfit(id atlas.ID) {
	unfit := func(p Piece) bool { return p.check(e.gm) != nil }
	old := e.source(id)
	s := source{shown: old.shown}
	s.live = slices.DeleteFunc(slices.Clone(old.live), func(c copiedPiece) bool { return unfit(c.Piece) })
	for _, n := range old.serials {
		if p := e.pieces.Get(n); unfit(*p) {
			e.pieces = e.pieces.With(n, nil)
		} else {
			s.serials, s.concealed = append(s.serials, n), s.concealed || p.How == Concealed
		}
	}
	e.set(id, s)
}
