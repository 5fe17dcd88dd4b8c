package tool

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Label puts free words on the map.
const Label Name = "Label"

func labelSpec() Spec {
	return Spec{
		Name: Label, Key: "N",
		icon:       `<path d="M4 19L10 5l6 14M6.5 14h7M18 19h3" stroke="#9c8768" stroke-width="2"/>`,
		hint:       "Click where the words go, then type them.",
		newGesture: func() gesture { return &labelGesture{} },
	}
}

// A labelGesture places a new label, or edits the one that is clicked.
type labelGesture struct {
	noGesture
	under atlas.Feature
}

func (l *labelGesture) press(tb *Toolbox, p Pointer) {
	l.under, _ = tb.finder().nameAt(p)
	if l.under.Kind != atlas.Label {
		l.under, _ = tb.finder().hit(p)
	}
}

func (l *labelGesture) release(tb *Toolbox, p Pointer) {
	if l.under.Kind == atlas.Label {
		tb.Desk.Selection.Select(l.under.ID)
		tb.Desk.Names.Ask(l.under.ID)
		return
	}
	place(tb, atlas.Feature{Kind: atlas.Label, Point: geo.Round(p.At)})
}
