package tool

import "pathcrawl/geo/atlas"

// Pen draws a fine line or a wall, which no route follows.
const Pen Name = "Pen"

// The pen has no steadying, since it must be able to draw something as small as a pillar.
func penSpec() Spec {
	return Spec{
		Name: Pen, Key: "/",
		icon:       `<path d="M4 20l2-8 9-8 5 5-8 9z" fill="#e2d3b8" stroke="#85745f"/><path d="M4 20l7-7" stroke="#85745f"/>`,
		hint:       "Draw freehand, or click point by point. A stroke is revealed with its room, or by the Reveal brush.",
		Controls:   PenWeightChoice | MajorCheck,
		draws:      penKind,
		picked:     func(o *Options) { o.Erases = PenMaterial },
		newGesture: func() gesture { return &lineGesture{add: addPenStroke} },
	}
}

func penKind(o Options) atlas.Kind {
	if o.Heavy {
		return atlas.Wall
	}
	return atlas.Pen
}

func addPenStroke(tb *Toolbox, drawn drawnLine) {
	f := tb.nextFeature()
	f.Line = drawn.line
	tb.Desk.Selection.Add("draw with the pen", f)
	// A stroke that stayed selected would be hidden by its own highlight.
	tb.Desk.Selection.Clear()
}
