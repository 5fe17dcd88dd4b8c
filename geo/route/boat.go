package route

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Downstream and Upstream are the currents of a Boat leg on a river. Options.Speed
// is asked about them as it is about a way.
const (
	Downstream Way = "downstream"
	Upstream   Way = "upstream"
)

// Going is what sets a leg's speed: its current if it has one, or else its way.
func (l Leg) Going() Way {
	if l.Current != "" {
		return l.Current
	}
	return l.Way
}

func (w Way) flows() bool { return w == Downstream || w == Upstream }

func (w Way) afloat() bool { return w == Boat || w.flows() }

// reversed is the same way, taken from its other end.
func (w Way) reversed() Way {
	switch w {
	case Downstream:
		return Upstream
	case Upstream:
		return Downstream
	default:
		return w
	}
}

// going is what a way is to a traveller between two positions on it.
func (w *way) going(from, to float64) Way {
	switch {
	case w.kind != Boat || w.Kind != atlas.River:
		return w.kind
	case to < from:
		return Upstream
	default:
		return Downstream
	}
}

// goingOver is what sets the speed of a way over some ground. A lake or the sea has no current.
func (p *planner) goingOver(way Way, g Ground, dry bool) Way {
	if g.ferried || way.flows() && g.Wet() || p.Boat && !dry && g.needsBoat(way) {
		return Boat
	}
	return way
}

// forBoats is the network in which rivers and sea routes are ways on the water.
func (n *Network) forBoats() *Network {
	if n.afloat {
		return n
	}
	if n.boats == nil {
		n.boats = &Network{afloat: true}
	}
	return n.boats
}

// channelOf returns the line that a boat follows down a river. A river that ends
// in a lake goes on over it to the river that drains it, or by the shore if land is in the way.
func channelOf(a *atlas.Atlas, river atlas.Feature) *geo.Line {
	reaches := dryReaches(a, river.Line)
	if len(reaches) == 0 {
		return river.Line
	}
	mouth := reaches[len(reaches)-1].To
	shore := shoreToOutlet(a, river, river.Line.At(mouth))
	if shore == nil {
		return river.Line
	}
	over := geo.NewLine(river.Line.End(), shore.End())
	if slices.ContainsFunc(dryReaches(a, over), func(dry geo.Span) bool { return dry.Length() > a.Sheet().Ranges.Join }) {
		return geo.Chain(river.Line.Slice(0, mouth), shore)
	}
	return geo.Chain(river.Line, over)
}

// sailed is the leg for one of the patches of a stretch on a river or a sea route.
func (s stretch) sailed(here patch, all []patch) Leg {
	leg := Leg{Way: Boat, Terrain: atlas.Sea, Name: s.on.Name, Factor: factorOf(s.on)}
	switch wet := slices.IndexFunc(all, patch.Wet); {
	case s.way.flows() && here.Wet():
		leg.Terrain, leg.Name = here.water, here.waterName
	case s.way.flows():
		leg.Terrain, leg.Name, leg.Current = atlas.River, nameOr(s.on, "a river"), s.way
	case wet >= 0:
		// A sea route that cuts a corner of the land, or starts on a quay, is still on its water.
		leg.Terrain, leg.Name = all[wet].water, nameOr(s.on, all[wet].waterName)
	default:
		leg.Name = nameOr(s.on, "a sea route")
	}
	return leg
}

// Afloat reports whether a point is on open water, where only a boat can be: not
// on a bridge or a ferry, nor at a site that is left by the shore.
func (n *Network) Afloat(a *atlas.Atlas, at orb.Point) bool {
	if !GroundAt(a, at).Wet() {
		return false
	}
	p := n.planner(a, Options{Revealed: func(atlas.ID) bool { return true }})
	return p.ashore(at) == at && !slices.ContainsFunc(p.projections(at, p.sheet.Ranges.Join), func(f projection) bool {
		p.analyse(f.way)
		return f.way.bridges() && !f.way.patches[patchAt(f.way.patches, f.along)].unbridged
	})
}

// connectedByBoat reports whether the ways would connect two points for a party with a boat.
func (p *planner) connectedByBoat(from, to orb.Point) bool {
	if p.Boat {
		return false
	}
	o := p.Options
	o.Boat = true
	afloat := p.planner(p.atlas, o)
	stretches, err := afloat.quickest(from, to, "")
	if err != nil {
		return false
	}
	_, barred := afloat.firstCrossed(lineThrough(stretches))
	return !barred
}
