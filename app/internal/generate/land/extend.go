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

// charted is the box within which the coast is settled. Each side lies where the land was cut straight, or else
// at the frame that has just grown, or else well out to sea.
func (p *plot) charted() orb.Bound {
	const openSea, shortestCut, nearEdge, fewestPoints = 10, 1, 3, 40
	a := p.job.Atlas()
	hex := a.Sheet().Grid.Size
	used, _ := extent(a)
	box := used.Pad(openSea * hex)
	former, grown := p.job.Scope.Former()
	if grown {
		box, used = former, used.Union(former)
	}
	for _, f := range a.Within(used, atlas.Land) {
		bound := f.Bound()
		for _, ring := range f.Area.Rings() {
			if !grown && ring.Len() < fewestPoints {
				// A GM who draws a coast with a ruler means it.
				continue
			}
			for s := range ring.Segments(bound) {
				for axis := range 2 {
					switch at := s.A[axis]; {
					case math.Abs(at-s.B[axis]) > geo.Epsilon || geo.Distance(s.A, s.B) < shortestCut*hex:
					case at-bound.Min[axis] < hex/10 && at-used.Min[axis] < nearEdge*hex:
						box.Min[axis] = at
					case bound.Max[axis]-at < hex/10 && used.Max[axis]-at < nearEdge*hex:
						box.Max[axis] = at
					}
				}
			}
		}
	}
	return box
}

// extendLand makes land and sea beyond what is charted. The new coast starts where the old was cut, and strays from there.
func (p *plot) extendLand() {
	// overlap is how far the new land lies over the old, so that no water shows between them.
	const overlap = 0.4
	a := p.job.Atlas()
	if !a.HasLand() {
		return
	}
	old := p.boxFromMap(p.charted())
	if old.Contains(p.box.Min) && old.Contains(p.box.Max) {
		return
	}
	dry, within := p.dryLand(), old.Pad(-step)
	drawnOut := field.Depth(p.Lattice, func(i int) bool { return dry.Above(dry.Index(clamp(p.Point(i), within))) }).Blurred(step)
	fresh, bays, g := p.noise(16, 4, 0.5), p.noise(4, 0.5, 0.55), p.readGround()
	allowed, swirl := p.heldBy(p.job.Scope.ForLand()), field.NewWarp(p.dice, 8, 4, 3)
	room := field.Distance(p.Lattice, func(i int) bool {
		return !dry.Above(i) && (!allowed.Above(i) || g.built(i) || g.reefs.Above(i))
	})
	p.addLand(field.Of(p.Lattice, func(i int) float32 {
		out := -float32(inset(p.Point(i), old))
		aside := geo.Between(p.Point(i), swirl.Move(p.Point(i)), float64(ramp(out, 0, 5)))
		was, stray := min(max(drawnOut.At(aside), -3), 5), ramp(out, 0, 12)
		height := was*(1-0.7*stray) + (6*fresh.Values[i]+1)*stray + 1.4*bays.Values[i]*ramp(out, 0, 2)
		if !dry.Above(i) {
			height = min(height, room.Values[i]-1.5*step-0.5*max(p.fray.Values[i]+0.3, 0))
		}
		// The overlap keeps clear of the old shore.
		return min(height, out+overlap, max(out, drawnOut.Values[i]-1.5*step))
	}))
}

// extendTerrain carries each terrain that met the former frame a little way into the new ground.
func (p *plot) extendTerrain(g *ground) {
	former, grown := p.job.Scope.Former()
	if !grown {
		return
	}
	// A side that has not grown is no edge of the old ground.
	frame := p.job.Atlas().Sheet().Frame
	for axis := range 2 {
		if former.Min[axis] == frame.Min[axis] {
			former.Min[axis] = -atlas.MaxCoordinate
		}
		if former.Max[axis] == frame.Max[axis] {
			former.Max[axis] = atlas.MaxCoordinate
		}
	}
	old, lumps := p.boxFromMap(former), p.noise(4, 0.8, 0.5)
	within, kinds := old.Pad(-step), p.job.Atlas().Kinds()
	for _, f := range p.features() {
		if !f.IsTerrain() || kinds.InWater(f.Kind) || min(inset(f.Bound().Min, former), inset(f.Bound().Max, former)) > 0 {
			continue
		}
		own := field.New(p.Lattice, 0)
		p.paint(f, own)
		breadth := field.Depth(p.Lattice, func(i int) bool { return own.Above(own.Index(clamp(p.Point(i), within))) })
		shape := field.Of(p.Lattice, func(i int) float32 {
			out := -float32(inset(p.Point(i), old))
			return min(min(breadth.Values[i], 2)+0.3-0.38*out+1.5*lumps.Values[i]*ramp(out, 0, 2), out+1)
		})
		for _, area := range p.fit(shape, 1, func(i int) bool { return p.taken(g, i) && !own.Above(i) }) {
			beside, err := area.Difference(f.Area)
			if err != nil || beside == nil {
				continue
			}
			for _, part := range beside.Parts() {
				if part.Size() > p.league*p.league {
					p.add(g, atlas.Feature{Kind: f.Kind, Tier: f.Tier, Area: part})
				}
			}
		}
	}
}
