package sites

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A footing is what a site stands on, and so how its exact point is found.
type footing int

const (
	inland footing = iota
	onRiver
	onShore
	onRoad
	// byPath is beside a road or a trail, and in sight of it.
	byPath
	footings
)

// clearance is how far, in hexes, a site keeps from a way, a barrier or a shore that it does not stand on.
const clearance = 0.4

// offers reports whether a plot is near enough to what a footing needs.
func (p plot) offers(f footing) bool {
	switch f {
	case onRiver:
		return p.Flow > 0
	case onShore:
		return p.beside(p.ToSea) || p.beside(p.ToLake) && p.shareRound(0.7, isLake) > 0.2
	case onRoad:
		return p.toRoad() == 0
	case byPath:
		return p.toPath() == 0
	case inland, footings:
	}
	return p.ToWater() > 1.5*clearance
}

// stand finds the exact point for a site on a plot, and reports whether one may stand there.
func (p plot) stand(f footing) (orb.Point, bool) {
	c := p.country
	at := p.point()
	switch f {
	case onRiver:
		at = nearestOn(c.ground.Rivers[p.River].Line, c.jittered(at))
	case onShore:
		at = c.shoreBy(at)
	case onRoad, byPath:
		path, found := c.pathBy(at, f == onRoad)
		if !found {
			return at, false
		}
		along, _ := path.Nearest(c.jittered(at))
		if at = path.At(along); f == byPath {
			at = c.besidePath(path, along)
		}
	case inland, footings:
		at = c.jittered(at)
	}
	at = geo.Round(at)
	return at, c.allows(at, f)
}

// jittered moves a point of the lattice within its cell, so that no two sites are in line.
func (c *country) jittered(p orb.Point) orb.Point {
	return orb.Point{p[0] + (c.dice.Float64()-0.5)*c.ground.Step, p[1] + (c.dice.Float64()-0.5)*c.ground.Step}
}

func nearestOn(line *geo.Line, p orb.Point) orb.Point {
	along, _ := line.Nearest(p)
	return line.At(along)
}

// shoreBy is a point just short of the shore that is nearest to a dry one.
func (c *country) shoreBy(dry orb.Point) orb.Point {
	a := c.job.Atlas()
	shore, least := dry, 2*c.ground.Step
	for _, f := range a.Within(dry.Bound().Pad(least), atlas.Land, atlas.Lake) {
		if edge := f.Area.NearestEdge(dry); geo.Distance(dry, edge) < least {
			shore, least = edge, geo.Distance(dry, edge)
		}
	}
	return geo.Between(shore, dry, min(1, 0.7*a.Sheet().Ranges.Join/max(least, geo.Epsilon)))
}

// pathBy is a road, or if need be a trail, that runs by a point of the lattice.
func (c *country) pathBy(p orb.Point, roadsOnly bool) (*geo.Line, bool) {
	reach := 1.5 * c.ground.Step
	for _, f := range c.job.Atlas().Within(p.Bound().Pad(reach), atlas.Path) {
		if _, off := f.Line.Nearest(p); off <= reach && isWalked(f) && (f.Tier == atlas.Major || !roadsOnly) {
			return f.Line, true
		}
	}
	return nil, false
}

// besidePath is a point to one side of a position on a path, and just within sight of it.
func (c *country) besidePath(path *geo.Line, along float64) orb.Point {
	at, behind, ahead := path.At(along), path.At(along-c.ground.Hex/4), path.At(along+c.ground.Hex/4)
	aside := min(0.92*c.job.Atlas().Sheet().Ranges.Sight, c.ground.Hex) / max(geo.Distance(behind, ahead), geo.Epsilon)
	if c.dice.IntN(2) == 0 {
		aside = -aside
	}
	return orb.Point{at[0] - aside*(ahead[1]-behind[1]), at[1] + aside*(ahead[0]-behind[0])}
}

// allows is the exact test of a point: it is dry, in the scope, uncrowded, and either on each line that is near or clear of it.
func (c *country) allows(p orb.Point, f footing) bool {
	a := c.job.Atlas()
	if !c.job.Scope.Holds(p) || !c.clearOfFrame(p) || route.GroundAt(a, p).Wet() {
		return false
	}
	join, aside, gap := a.Sheet().Ranges.Join, clearance*c.ground.Hex, 0.9*c.gap()*c.ground.Hex
	for _, other := range a.SitesWithin(p.Bound().Pad(gap / sideways)) {
		if apart(p, other.Point) < gap {
			return false
		}
	}
	var onARiver, byARiver bool
	for _, other := range a.Within(p.Bound().Pad(aside)) {
		switch {
		case other.Kind.HasShore() && f != onShore && f != onRiver:
			if geo.Distance(p, other.Area.NearestEdge(p)) < aside/2 {
				return false
			}
		case other.Kind.IsBarrier() || other.Kind.IsWay():
			_, off := other.Line.Nearest(p)
			if off < aside && (other.Kind.IsBarrier() || other.Kind == atlas.Path && (off > join || !isWalked(other))) {
				return false
			}
			if other.Kind == atlas.River {
				onARiver, byARiver = onARiver || off < join/10, byARiver || off < aside
			}
		}
	}
	return onARiver || !byARiver
}
