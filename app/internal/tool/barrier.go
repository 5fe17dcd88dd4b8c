package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Barrier draws a cliff, a canyon or a great wall.
const Barrier Name = "Barrier"

func barrierSpec() Spec {
	return Spec{
		Name: Barrier, Key: "C",
		icon:       `<path d="M3 9l5-3 6 2 7-3" stroke="#85745f" stroke-width="2.2"/><path d="M4 9v7M8 7v13M12 8v7M16 8v11M20 6v8" stroke="#a08b6f"/>`,
		hint:       "Draw it, or click it point by point. Its ends join other barriers and shores, unless you hold Ctrl.",
		Controls:   BarrierChoice | SteadySlider | MajorCheck | ReverseButton,
		suits:      exceptOn(atlas.DungeonMap),
		draws:      func(o Options) atlas.Kind { return o.Barrier },
		newGesture: func() gesture { return &barrierGesture{lineGesture{add: addBarrier}} },
	}
}

// Barriers lists the kinds of barrier, in the order of the options bar.
func Barriers() []atlas.Kind { return []atlas.Kind{atlas.Cliff, atlas.Canyon, atlas.GreatWall} }

// A barrierGesture is a line whose hint tells which way a cliff will face.
type barrierGesture struct{ lineGesture }

func (g *barrierGesture) hint(tb *Toolbox) string {
	if !g.busy() && tb.Options.Barrier == atlas.Cliff {
		return "Draw the cliff's top with the drop on your right, or click it point by point. Its ends join other barriers and shores."
	}
	return g.lineGesture.hint(tb)
}

func addBarrier(tb *Toolbox, drawn drawnLine) {
	barrier := tb.nextFeature()
	barrier.Line = drawn.line
	if isClosed(drawn.line) || !extendWay(tb, barrier, drawn.start, drawn.end) {
		tb.Desk.Selection.Add("draw "+barrier.Word(), barrier)
	}
}

func isClosed(line *geo.Line) bool { return line.Start() == line.End() }

// closesRing reports whether the pointer has come back to the start of a barrier, from far enough away to have gone round something.
func closesRing(kind atlas.Kind, start orb.Point, drawn orb.Bound, p Pointer) bool {
	reach := siteMargin * p.Pixel
	return kind.IsBarrier() && !p.Free && geo.Distance(start, p.At) <= reach && geo.Distance(drawn.Min, drawn.Max) > 3*reach
}
