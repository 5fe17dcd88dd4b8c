package route

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route/internal/lattice"
)

// A country times the moves of a walker who may go anywhere that is dry, or with a boat anywhere at all.
type country struct {
	*planner
	walker lattice.Walker
	// ends are where the walk starts and stops. A river that it starts or stops on is not forded.
	ends []orb.Point
	// crossings holds the points at which each major river is crossed for nothing.
	crossings map[atlas.ID][]orb.Point
	// quickest is the least of the walker's slownesses.
	quickest float64
}

func (p *planner) country(cellSize float64, ends ...orb.Point) *country {
	// A cell is counted in 32 bits, however far from zero the map lies.
	cellSize = max(cellSize, p.sheet.Ranges.Join/2, geo.Distance(orb.Point{}, ends[0])/1e8)
	c := &country{planner: p, ends: ends, crossings: map[atlas.ID][]orb.Point{}}
	c.walker = lattice.Walker{Lattice: p.lattices.Lattice(p.atlas, cellSize, p.railsNear), Frame: p.sheet.Frame.Pad(geo.Epsilon), Ford: c.fordAt}
	c.walker.Plains = 1 / p.Speed(OffTrail, atlas.Plains)
	c.quickest = c.walker.Plains
	for _, kind := range p.atlas.Kinds().Terrains() {
		var slowness lattice.Slowness
		switch {
		case !p.atlas.Kinds().InWater(kind):
			slowness.Dry = 1 / p.Speed(OffTrail, kind)
			c.quickest = min(c.quickest, slowness.Dry)
		case p.Boat:
			slowness.Wet = 1 / (p.Speed(Boat, atlas.Plains) * boatSpeedOver(p.atlas.Kinds(), kind))
		}
		c.walker.Terrains = append(c.walker.Terrains, slowness)
	}
	if p.Boat {
		c.walker.Afloat = 1 / p.Speed(Boat, atlas.Plains)
		c.quickest = min(c.quickest, c.walker.Afloat)
	}
	return c
}

func (n *Network) railsNear(b orb.Bound) []lattice.Rail {
	var rails []lattice.Rail
	for _, w := range n.waysNear(b) {
		rails = append(rails, lattice.Rail{ID: w.ID, Line: w.line})
	}
	return rails
}

// fordAt predicts what riversCrossed will charge for a crossing.
func (c *country) fordAt(river atlas.ID, at orb.Point) float64 {
	free, known := c.crossings[river]
	if !known {
		w := c.wayByID(river)
		if w.kind != Bank || w.line == nil {
			return 0
		}
		c.analyse(w)
		free = append(slices.Clone(c.ends), w.line.Start(), w.line.End())
		for _, j := range w.junctions {
			if other := c.wayByID(j.to); other.isRoadOrTrail() && c.walkable(other) {
				free = append(free, other.line.At(j.toAlong))
			}
		}
		c.crossings[river] = free
	}
	for _, p := range free {
		if geo.Distance(p, at) < 0.9*c.sheet.Ranges.Join {
			return 0
		}
	}
	return c.Ford
}

// walkable reports whether a party on foot may use a way.
func (p *planner) walkable(w *way) bool { return !w.kind.afloat() && !w.Boat && p.usable(w) }

// canBeatGround reports whether a way can be quicker than the ground that it lies on.
// A bank never is, nor a sight line without figures of its own.
func (p *planner) canBeatGround(w *way) bool {
	if w.kind == Boat {
		return p.usable(w)
	}
	return w.Kind == atlas.Path && p.walkable(w) && (w.isRoadOrTrail() || p.speedups[w.ID] > 1)
}

// rideDays is the time along a way between two positions: infinite if it leaves the frame or needs a boat.
func (c *country) rideDays(w *way, from, to float64) float64 {
	c.analyse(w)
	lo, hi := min(from, to), max(from, to)
	var days float64
	for _, patch := range w.patches[patchAt(w.patches, lo):] {
		if patch.From >= hi {
			break
		}
		length := max(0, min(patch.To, hi)-max(patch.From, lo))
		going := c.goingOver(w.going(from, to), patch.Ground, false)
		if length > sliver && (patch.outside || patch.needsBoat(going)) {
			return math.Inf(1)
		}
		days += length / c.speedOn(going, patch.Ground)
	}
	days *= c.scaleOf(w.Feature) / factorOf(w.Feature)
	if c.walker.ByHex && w.Hexes == 0 {
		days *= c.walker.HexesPerLength(w.line.At(from), w.line.At(to))
	}
	// A way with no bridges is charged where it leaves a major river for its left side or comes from there.
	for _, g := range w.gates {
		if g.side == leftSide && lo < g.along && g.along <= hi {
			days += c.Ford
		}
	}
	return days
}

// stepDays is the time for the short step between a way and a point that counts as being on it.
func (c *country) stepDays(w *way, along float64, to orb.Point) float64 {
	c.analyse(w)
	return geo.Distance(w.line.At(along), to) / c.speedAt(w, along)
}

// lineDays is the time off-trail through some points.
func (c *country) lineDays(points []orb.Point) (days float64) {
	for i := 1; i < len(points); i++ {
		days += c.walker.Days(points[i-1], points[i])
	}
	return days
}
