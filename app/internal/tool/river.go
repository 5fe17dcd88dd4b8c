package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// River draws a river, which is trimmed at the water and made to flow toward it.
const River Name = "River"

func riverSpec() Spec {
	return Spec{
		Name: River, Key: "R",
		icon:       `<path d="M4 4c7 0 1 8 8 8s2 8 8 8" stroke="#4a90b8" stroke-width="3"/>`,
		hint:       "Draw a river from its source to its mouth, or click it point by point.",
		Traits:     ShowsFlow,
		Controls:   SteadySlider | WindingSlider | MajorCheck | ReverseButton,
		draws:      always(atlas.River),
		newGesture: func() gesture { return &lineGesture{add: addRiver} },
	}
}

func addRiver(tb *Toolbox, drawn drawnLine) {
	a, river := tb.Desk.Campaign().Atlas(), tb.nextFeature()
	river.Line = trimRiver(a, drawn.line, drawn.at.Pixel)
	if extendWay(tb, river, drawn.start, drawn.end) {
		return
	}
	var turned bool
	river.Line, turned = downhill(a, river.Line)
	if tb.Desk.Selection.Add("draw "+river.Word(), river) != nil && turned {
		tb.Desk.Tell("The river flows toward the water that it was drawn from. Reverse turns it round")
	}
}

// In pixels: how far a stroke may run past a river that it was meant to end on, and the length of a winding river's bends.
const (
	overshoot  = 24
	bendLength = 64
)

// trimRiver cuts each end of a new river back to the shore, or to the river that it overshot.
func trimRiver(a *atlas.Atlas, line *geo.Line, pixel float64) *geo.Line {
	return trimEnd(a, trimEnd(a, line, pixel).Reverse(), pixel).Reverse()
}

func trimEnd(a *atlas.Atlas, line *geo.Line, pixel float64) *geo.Line {
	end := line.Length()
	var shores, rivers []float64
	for _, f := range a.Within(line.Bound()) {
		switch f.Kind {
		case atlas.River:
			rivers = appendCrossings(rivers, line, f.Line)
		case atlas.Land, atlas.Lake:
			shores = appendCrossings(shores, line, f.Area.Rings()...)
		default:
		}
	}
	slices.Sort(shores)
	for _, along := range slices.Backward(shores) {
		if end-along > geo.Epsilon && !route.GroundAt(a, line.At((along+end)/2)).Wet() {
			break
		}
		end = along
	}
	last := end
	for _, along := range rivers {
		if along < end && last-along < overshoot*pixel && along > last/2 {
			end = along
		}
	}
	if end < clickSlip*pixel {
		return line // it is all in the water, and the GM may mean that
	}
	return line.Slice(0, end)
}

func appendCrossings(alongs []float64, line *geo.Line, others ...*geo.Line) []float64 {
	for _, other := range others {
		for _, c := range line.Crossings(other) {
			alongs = append(alongs, c.Along)
		}
	}
	return alongs
}

// downhill turns round a river that was drawn from the sea or from another river to dry ground.
func downhill(a *atlas.Atlas, line *geo.Line) (flowing *geo.Line, turned bool) {
	fromSea, toSea := meets(a, line.Start(), atlas.Land), meets(a, line.End(), atlas.Land)
	endsDry := !toSea && !meets(a, line.End(), atlas.River) && !meets(a, line.End(), atlas.Lake) && a.Sheet().Frame.Contains(line.End())
	if fromSea && !toSea || endsDry && meets(a, line.Start(), atlas.River) {
		return line.Reverse(), true
	}
	return line, false
}

// meets reports whether a point is on a river, or on the outline of an area, of some kind.
func meets(a *atlas.Atlas, p orb.Point, kind atlas.Kind) bool {
	join := a.Sheet().Ranges.Join
	return slices.ContainsFunc(a.Within(p.Bound().Pad(join)), func(f atlas.Feature) bool {
		return f.Kind == kind && slices.ContainsFunc(linesOf(f), func(l *geo.Line) bool { _, gap := l.Nearest(p); return gap <= join })
	})
}
