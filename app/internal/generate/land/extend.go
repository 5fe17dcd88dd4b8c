package land

import (
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

// extent is a box round a map's ground, sites and ways, if it has any.
func extent(a *atlas.Atlas) (box orb.Bound, used bool) {
	for f := range a.All() {
		if !f.IsGround() && !f.IsSite() && f.Line == nil {
			continue
		}
		if !used {
			box, used = f.Bound(), true
		}
		box = box.Union(f.Bound())
	}
	return box, used
}

// charted is the box within which the coast is settled. It ends where the land was cut straight at an earlier frame,
// and otherwise well out to sea.
func charted(a *atlas.Atlas) orb.Bound {
	const openSea, shortestCut, nearEdge = 10, 1, 3
	hex := a.Sheet().Grid.Size
	used, _ := extent(a)
	box := used.Pad(openSea * hex)
	for _, f := range a.Within(used, atlas.Land) {
		bound := f.Bound()
		for _, ring := range f.Area.Rings() {
			for s := range ring.Segments(bound) {
				for axis := range 2 {
					switch at := s.A[axis]; {
					case math.Abs(at-s.B[axis]) > geo.Epsilon || geo.Distance(s.A, s.B) < shortestCut*hex:
					case at-bound.Min[axis] < hex/10 && at-used.Min[axis] < nearEdge*hex:
						box.Min[axis] = outermost(box.Min[axis], at, used.Min[axis], math.Min)
					case bound.Max[axis]-at < hex/10 && used.Max[axis]-at < nearEdge*hex:
						box.Max[axis] = outermost(box.Max[axis], at, used.Max[axis], math.Max)
					}
				}
			}
		}
	}
	return box
}

// outermost is the outer of two cuts. A side that still lies beyond the edge of what is used is no cut.
func outermost(side, cut, edge float64, outer func(a, b float64) float64) float64 {
	if outer(side, edge) != edge {
		return cut
	}
	return outer(side, cut)
}

// extendLand makes land and sea beyond what is charted. The new coast starts where the old was cut, and strays from there.
func (p *plot) extendLand() {
	// overlap is how far the new land lies over the old, so that no water shows between them.
	const overlap = 0.4
	a := p.job.Atlas()
	if !a.HasLand() {
		return
	}
	onMap := charted(a)
	old := orb.Bound{Min: p.fromMap(onMap.Min), Max: p.fromMap(onMap.Max)}
	if old.Contains(p.box.Min) && old.Contains(p.box.Max) {
		return
	}
	dry, within := p.dryLand(), old.Pad(-step)
	drawnOut := field.Depth(p.Lattice, func(i int) bool { return dry.Above(dry.Index(clamp(p.Point(i), within))) }).Blurred(step)
	fresh, bays, g := p.noise(16, 4, 0.5), p.noise(4, 0.5, 0.55), p.readGround()
	room := field.Distance(p.Lattice, func(i int) bool {
		return !dry.Above(i) && (!p.allowed.Above(i) || g.built(i) || g.reefs.Above(i))
	})
	p.addLand(field.Of(p.Lattice, func(i int) float32 {
		out := -float32(inset(p.Point(i), old))
		was, stray := min(max(drawnOut.Values[i], -3), 5), ramp(out, 0, 12)
		height := was*(1-0.7*stray) + (6*fresh.Values[i]+1)*stray + 1.4*bays.Values[i]*ramp(out, 0, 2)
		if !dry.Above(i) {
			height = min(height, room.Values[i]-1.5*step-0.5*max(p.fray.Values[i]+0.3, 0))
		}
		return min(height, out+overlap)
	}))
}
