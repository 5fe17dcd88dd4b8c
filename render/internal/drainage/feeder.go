package drainage

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// A Rill is one thread of a feeder stream, drawn from its lower end up. It is ornament, and no part of the atlas.
type Rill struct {
	Line *geo.Line
	// Strength is from 0 to 1 at its lower end, and falls to nothing at the other.
	Strength float64
}

// A Feeder is a fine stream that runs into a river, with its branches.
type Feeder struct {
	Rills []Rill
	// Rooted is set if its cell lies by a river. Range then holds all the ground that it could cover, and Seen all that
	// decided how much of that it does.
	Rooted      bool
	Range, Seen orb.Bound
}

// These are in hexes. Each cell of a lattice over the map may hold one feeder, so feeders keep their places through
// every zoom, and whichever part of their river is known.
const (
	// FeederCell is the side of a cell.
	FeederCell = 0.55
	// FeederReach is the farthest that a feeder lies from any piece of river that decides where it starts.
	FeederReach = longestFeeder + 1.3*FeederCell

	longestFeeder, shortestRill = 1.7, 0.2
	// feederGap is how far a rill keeps from what it must not cross, and shoreGap how far from still water.
	feederGap, shoreGap = 0.1, 0.18
	rillStep            = 0.04
)

// Country says what sort of ground feeders run over.
type Country struct {
	Atlas *atlas.Atlas
	// Hidden layers are not in a feeder's way.
	Hidden atlas.Layers
	// Steep lists the terrains that shed many streams, and Dry those that shed none.
	Steep, Dry []atlas.Kind
	// OnlyOnTerrain says that ground with no terrain is unknown, and so has no feeders.
	OnlyOnTerrain bool
}

// Feeder returns the feeder of one cell of the lattice. Most have no rills.
func (c Country) Feeder(col, row int, random plane.Random) Feeder {
	hex := c.Atlas.Sheet().Grid.Size
	random = random.With(col).With(row)
	side := FeederCell * hex
	middle := orb.Point{(float64(col) + 0.5) * side, (float64(row) + 0.5) * side}
	river, along, ok := c.nearestRiver(middle, side/2)
	if !ok || river.Secret || min(along, river.Line.Length()-along) < 0.3*hex {
		return Feeder{}
	}
	// A river has one feeder to a column of cells, or to a row if it runs more up the map than across it. They take
	// each bank in turn, so that they do not tangle.
	upstream := between(river.Line.At(along+0.15*hex), river.Line.At(along-0.15*hex)).Unit()
	turn, lean := col, math.Abs(upstream.X)
	if math.Abs(upstream.Y) > lean {
		turn, lean = row, math.Abs(upstream.Y)
	}
	if geo.Distance(river.Line.At(along), middle) > lean*side/2 {
		return Feeder{}
	}
	root, bank := river.Line.At(along+random.Between(-0.14, 0.14)*hex), float64(2*(turn&1)-1)
	g := growth{Country: c, hex: hex, random: random, river: river, seen: root.Bound()}
	reach := root.Bound().Pad((longestFeeder + shoreGap) * hex)
	g.near = slices.DeleteFunc(c.Atlas.Within(reach), func(f atlas.Feature) bool { return c.Hidden.Has(f.Layer()) })
	odds, length := 0.55, g.random.Between(0.6, 1.3)
	if slices.ContainsFunc(g.near, func(f atlas.Feature) bool { return slices.Contains(c.Steep, f.Kind) && f.Area.Covers(root) }) {
		odds, length = 0.9, g.random.Between(0.9, longestFeeder)
	}
	if river.CutStart || river.CutEnd {
		// The players have followed this river, and have seen only so far from it.
		length = min(length, c.Atlas.Sheet().Ranges.Sight/hex)
	}
	if g.random.Between(0, 1) < odds {
		g.grow(root, math.Atan2(upstream.Y, upstream.X)+bank*g.random.Between(0.85, 1.2), length, 1)
	}
	return Feeder{Rills: g.rills, Rooted: true, Range: reach, Seen: g.seen.Pad(shoreGap * hex)}
}

func (c Country) nearestRiver(p orb.Point, within float64) (nearest atlas.Feature, along float64, found bool) {
	for _, river := range c.Atlas.Within(p.Bound().Pad(within), atlas.River) {
		if at, gap := river.Line.Nearest(p); gap < within {
			nearest, along, within, found = river, at, gap, true
		}
	}
	return nearest, along, found
}

// between is the step from one point of the map to another.
func between(from, to orb.Point) plane.Point { return plane.XY(to[0]-from[0], to[1]-from[1]) }

// A growth is one feeder, being grown uphill from its river.
type growth struct {
	Country
	hex    float64
	random plane.Random
	river  atlas.Feature
	// near holds every feature that it could meet.
	near  []atlas.Feature
	rills []Rill
	// seen holds every point that it has tried.
	seen orb.Bound
}

// grow adds a rill of at most so many hexes, and its branches.
func (g *growth) grow(from orb.Point, angle, hexes, strength float64) {
	points, bends := []orb.Point{from}, g.random.With(len(g.rills))
	for run := rillStep; run <= hexes; run += rillStep {
		sway := 0.7*math.Sin(run*23+4*bends.Noise(plane.XY(run, 0), 0.2))*min(run/0.15, 1) + 0.55*(bends+1).Noise(plane.XY(run, 0), 0.45)
		step, last := plane.Polar(rillStep*g.hex, angle+sway), points[len(points)-1]
		next := orb.Point{last[0] + step.X, last[1] + step.Y}
		// Only the first steps of the stem may lie close to its own river.
		fromRiver := feederGap
		if len(g.rills) == 0 {
			fromRiver = min(feederGap, 0.3*run)
		}
		g.seen = g.seen.Extend(next)
		tangles := func(other Rill) bool { return run > 3*rillStep && passesWithin(other.Line, next, rillStep*g.hex) }
		if !g.open(next, fromRiver*g.hex) || slices.ContainsFunc(g.rills, tangles) {
			break
		}
		points = append(points, next)
	}
	line := geo.NewLine(points...)
	length := line.Length() / g.hex
	if length < shortestRill {
		return
	}
	g.rills = append(g.rills, Rill{line, strength})
	side := float64(2*g.random.Pick(2) - 1)
	for run := g.random.Between(0.3, 0.55); run < length-shortestRill; run += g.random.Between(0.25, 0.45) {
		g.grow(line.At(run*g.hex), angle+side*g.random.Between(0.7, 1.1), (length-run)*g.random.Between(0.55, 0.85), strength*(1-0.8*run/length))
		side = -side
	}
}

// open reports whether a rill may run through a point: on dry land that is known and has water to shed, and clear of
// every way and barrier. A step is shorter than the gap that it keeps, so it cannot leap one.
func (g *growth) open(p orb.Point, fromRiver float64) bool {
	gap, onLand, onTerrain := feederGap*g.hex, !g.Atlas.HasLand(), !g.OnlyOnTerrain
	for i := range g.near {
		f := &g.near[i]
		switch {
		case f.Line != nil && (f.Kind.IsWay() || f.Kind.IsBarrier()):
			least := gap
			if f.ID == g.river.ID {
				least = fromRiver
			}
			if passesWithin(f.Line, p, least) {
				return false
			}
		case f.Kind.HasShore() && slices.ContainsFunc(f.Area.Edge(), func(shore *geo.Line) bool { return passesWithin(shore, p, shoreGap*g.hex) }):
			// One that reached a shore would seem to be a channel.
			return false
		case f.Area == nil || !f.IsGround() || !f.Area.Covers(p):
		case f.Kind == atlas.Lake || slices.Contains(g.Dry, f.Kind):
			return false
		case f.Kind == atlas.Land:
			onLand = true
		default:
			onTerrain = true
		}
	}
	return onLand && onTerrain
}

func passesWithin(line *geo.Line, p orb.Point, reach float64) bool {
	for range line.Segments(p.Bound().Pad(reach)) {
		_, distance := line.Nearest(p)
		return distance < reach
	}
	return false
}
