package kit

import (
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// A Target is what a right click on the map points at.
type Target struct {
	// Pointer has the point, and says whether the party's pennant is there.
	tool.Pointer
	// Feature is the site, way, area or room there. Its ID is 0 on bare ground, and always in the players' view.
	Feature atlas.Feature
}

// Features is the whole selection if the target is part of it, and otherwise the target's own feature, if it has one.
func (t Target) Features(shell Shell) []atlas.Feature {
	switch selection := shell.Desk().Selection; {
	case t.Feature.ID == 0:
		return nil
	case selection.Has(t.Feature.ID):
		return selection.Features()
	default:
		return []atlas.Feature{t.Feature}
	}
}

// Select selects the target's feature, unless that is part of the selection already.
func (t Target) Select(shell Shell) {
	if selection := shell.Desk().Selection; t.Feature.ID != 0 && !selection.Has(t.Feature.ID) {
		selection.Select(t.Feature.ID)
	}
}

// Offer turns an action on the selection into one on the target. In Play it leaves the selection as it was.
func (t Target) Offer(shell Shell, name string) Action {
	a := shell.Action(name)
	run := a.Run
	a.StartsGroup, a.Run = false, func() {
		d := shell.Desk()
		selected, open := d.Selection.IDs(), d.Campaign().Open
		t.Select(shell)
		run()
		if shell.Mode().Has(PlayPanel) && d.Campaign().Open == open {
			d.Selection.Select(selected...)
		}
	}
	return a
}

// Group puts a separator before the first of some actions.
func Group(actions ...Action) []Action {
	for i := range actions {
		actions[i].StartsGroup = i == 0
	}
	return actions
}
