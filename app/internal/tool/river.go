package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// In pixels: how far a stroke may run past a river that it was meant to end on, and the length of a winding river's bends.
const (
	overshoot  = 24
	bendLength = 64
)

// trimRiver cuts each end of a new river back to the shore, or to the river that it overshot.
func (d *Desk) trimRiver(line *geo.Line, pixel float64) *geo.Line {
	return d.trimEnd(d.trimEnd(line, pixel).Reverse(), pixel).Reverse()
}

func (d *Desk) trimEnd(line *geo.Line, pixel float64) *geo.Line {
	a, end := d.Campaign().Atlas(), line.Length()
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
func (d *Desk) downhill(line *geo.Line) (flowing *geo.Line, turned bool) {
	fromSea, toSea := d.meets(line.Start(), atlas.Land), d.meets(line.End(), atlas.Land)
	endsDry := !toSea && !d.meets(line.End(), atlas.River) && !d.meets(line.End(), atlas.Lake) && d.Campaign().Sheet().Frame.Contains(line.End())
	if fromSea && !toSea || endsDry && d.meets(line.Start(), atlas.River) {
		return line.Reverse(), true
	}
	return line, false
}

// meets reports whether a point is on a river, or on the outline of an area, of some kind.
func (d *Desk) meets(p orb.Point, kind atlas.Kind) bool {
	join := d.Campaign().Sheet().Ranges.Join
	return slices.ContainsFunc(d.Campaign().Atlas().Within(p.Bound().Pad(join)), func(f atlas.Feature) bool {
		return f.Kind == kind && slices.ContainsFunc(linesOf(f), func(l *geo.Line) bool { _, gap := l.Nearest(p); return gap <= join })
	})
}
