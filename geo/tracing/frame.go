package tracing

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// widenFrameFor widens the GM's frame if a feature is a secret past its edge.
func (e *edit) widenFrameFor(f atlas.Feature) {
	if !f.Secret {
		return
	}
	if wider, _ := e.gm.Sheet().Reaching(f); wider != e.gm.Sheet() {
		e.gm = e.gm.WithSheet(wider)
	}
}

// PlayersSheet is the sheet of the players' atlas, grown to hold some points, such as those where their flags stand.
func (t *Tracing) PlayersSheet(holding ...orb.Point) atlas.Sheet {
	gm, sheet := t.gm.Sheet(), t.players.Sheet()
	for _, p := range holding {
		sheet.Frame = sheet.Frame.Union(geo.Overlap(gm.Around(p.Bound()), gm.Frame))
	}
	return sheet
}

// updatePlayersFrame sets the sheet of the players' atlas. That has the public frame, grown to hold
// where they have been and what they have been shown in the GM's margins beyond it.
func (e *edit) updatePlayersFrame() {
	gm := e.gm.Sheet()
	sheet := gm.Public()
	hold := func(box orb.Bound) { sheet.Frame = sheet.Frame.Union(geo.Overlap(gm.Around(box), gm.Frame)) }
	for _, margin := range margins(gm) {
		for _, mark := range e.marks.Within(margin) {
			hold(mark.Bound())
		}
		for _, rough := range e.gmMarks.Within(margin) {
			if rough.Kind == atlas.RoughPlace {
				// The GM's frame fits the true spot, so it must not cut this short.
				sheet.Frame = sheet.Frame.Union(gm.Around(rough.Point.Bound()))
			}
		}
		for _, f := range e.gm.Within(margin) {
			if !e.widensPlayersFrame(f) {
				continue
			}
			for _, shown := range e.Shown(f.ID) {
				if !atlas.Holds(gm.Public().Frame, shown) {
					hold(shown.Bound())
				}
			}
		}
	}
	if wider := gm.WithFrames(gm.Public().Frame, gm.Frame.Union(sheet.Frame)); wider.Frame != gm.Frame && wider.Check() == nil {
		e.gm = e.gm.WithSheet(wider)
	}
	if sheet != e.players.Sheet() {
		e.players, e.marks = e.players.WithSheet(sheet), e.marks.WithSheet(sheet)
	}
}

// widensPlayersFrame reports whether the players' frame should grow for a feature that they know. It must not
// grow for one that they knew from the start or saw from inside the frame: that would betray a secret past the edge.
func (e *edit) widensPlayersFrame(f atlas.Feature) bool {
	s := e.source(f.ID)
	return e.Locates(f.ID) && (f.Secret || f.IsPlace() && (s.has(Revealed) || s.has(Rumoured)))
}

// margins are the strips of the GM's frame that lie beyond the public one.
func margins(sheet atlas.Sheet) (strips []orb.Bound) {
	public := sheet.Public().Frame
	for axis := range 2 {
		if strip := sheet.Frame; strip.Min[axis] < public.Min[axis] {
			strip.Max[axis] = public.Min[axis]
			strips = append(strips, strip)
		}
		if strip := sheet.Frame; strip.Max[axis] > public.Max[axis] {
			strip.Min[axis] = public.Max[axis]
			strips = append(strips, strip)
		}
	}
	return strips
}
