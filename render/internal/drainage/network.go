// Package drainage works out how water runs over one atlas: what flows into each
// river, and where fine streams feed it. It works in map units, and knows nothing
// of pixels or styles.
package drainage

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/parallel"
)

// A Network is the rivers and lakes of an atlas, and how they drain into one another. It works out only what it is
// asked for, and remembers that. Any number of goroutines may use it.
type Network struct {
	atlas *atlas.Atlas
	// hex is the size of a hex, and join how near an end must come to a river or a lake to meet it.
	hex, join float64

	outlets parallel.Memo[atlas.ID, []link]
	inlets  parallel.Memo[atlas.ID, []link]
	flows   parallel.Memo[atlas.ID, Flow]
}

// A link is where a river or a lake empties into a river or a lake.
type link struct {
	from, into atlas.ID
	// along is the position on a river that receives the water.
	along float64
	// yield is the water that the giver gathers by itself.
	yield float64
}

// New makes the network of an atlas. It costs nothing until it is used.
func New(a *atlas.Atlas) *Network {
	return &Network{atlas: a, hex: a.Sheet().Grid.Size, join: a.Sheet().Ranges.Join}
}

// Water is counted in what one hex of a minor river gathers.
const (
	// majorYield is what a hex of a major river gathers, and lakeYield what a lake does.
	majorYield, lakeYield = 2.4, 6
	// unseenHexes is how long a river is taken to be, above the place where the players' knowledge of it starts.
	unseenHexes = 3.5
)

// gathering is a river's flow with nothing running into it.
func (n *Network) gathering(river atlas.Feature) Flow {
	flow := Flow{gain: 1 / n.hex, mixing: mixingHexes * n.hex}
	if river.Tier == atlas.Major {
		flow.gain *= majorYield
	}
	if river.CutStart {
		flow.head = unseenHexes * n.hex * flow.gain
	}
	return flow
}

// yield is the water that a river or a lake gathers by itself. It is rounded to a binary fraction, so that a sum of
// yields is the same in any order.
func (n *Network) yield(f atlas.Feature) float64 {
	if f.Kind == atlas.Lake {
		return lakeYield
	}
	return math.Round(256*n.gathering(f).At(f.Line.Length())) / 256
}

// Flow returns the water all along one of the atlas's rivers.
func (n *Network) Flow(river atlas.Feature) Flow {
	return n.flows.Get(river.ID, func() Flow {
		flow := n.gathering(river)
		// Each source counts once, at the first place where its water arrives. That also ends any loop.
		counted := map[atlas.ID]bool{river.ID: true}
		for _, inlet := range n.inletsOf(river.ID) {
			switch water := n.gather(inlet, counted); {
			case water == 0:
			case inlet.along <= n.join:
				flow.head += water
			case len(flow.inflows) > 0 && flow.inflows[len(flow.inflows)-1].along == inlet.along:
				flow.inflows[len(flow.inflows)-1].water += water
			default:
				flow.inflows = append(flow.inflows, inflow{inlet.along, water})
			}
		}
		return flow
	})
}

// gather adds up the yields of all that lies upstream of a link and is not yet counted, and marks it as counted.
func (n *Network) gather(inlet link, counted map[atlas.ID]bool) (water float64) {
	for todo := []link{inlet}; len(todo) > 0; {
		next := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if !counted[next.from] {
			counted[next.from] = true
			water += next.yield
			todo = append(todo, n.inletsOf(next.from)...)
		}
	}
	return water
}

// near lists the rivers and lakes that could meet something within a bound.
func (n *Network) near(b orb.Bound) []atlas.Feature {
	return n.atlas.Within(b.Pad(n.join), atlas.River, atlas.Lake)
}

// inletsOf lists the links into a river or a lake, from its start to its end.
func (n *Network) inletsOf(id atlas.ID) []link {
	return n.inlets.Get(id, func() (inlets []link) {
		f, _ := n.atlas.Get(id)
		reach := f.Bound().Pad(n.join)
		for _, other := range n.near(f.Bound()) {
			if other.Kind == atlas.River && !reach.Contains(other.Line.End()) {
				continue
			}
			for _, outlet := range n.outletsOf(other) {
				if outlet.into == id {
					inlets = append(inlets, outlet)
				}
			}
		}
		slices.SortFunc(inlets, func(a, b link) int { return cmp.Compare(a.along, b.along) })
		return inlets
	})
}

// outletsOf lists the links out of a river or a lake.
func (n *Network) outletsOf(f atlas.Feature) []link {
	return n.outlets.Get(f.ID, func() (outlets []link) {
		add := func(into atlas.Feature, along float64) {
			outlets = append(outlets, link{f.ID, into.ID, along, n.yield(f)})
		}
		if f.Kind == atlas.Lake {
			for _, river := range n.atlas.Within(f.Bound().Pad(n.join), atlas.River) {
				if along, leaves := n.leaves(river.Line, f.Area); leaves {
					add(river, along)
				}
			}
			return outlets
		}
		for _, other := range n.near(f.Line.End().Bound()) {
			if other.Kind == atlas.Lake {
				if n.touches(other.Area, f.Line.End()) {
					add(other, 0)
				}
			} else if along, joins := n.joins(f.Line, other.Line); joins && other.ID != f.ID {
				add(other, along)
			}
		}
		return outlets
	})
}

// joins finds where a river ends on another. Two that end together feed whatever goes on from there, and not each other.
func (n *Network) joins(river, other *geo.Line) (along float64, ok bool) {
	along, gap := other.Nearest(river.End())
	return along, gap <= n.join && along < max(other.Length()-n.join, other.Length()/2)
}

// leaves finds where a river takes up a lake's water: at its start if it rises there, or else where it first runs in.
// A river that ends in the lake takes none.
func (n *Network) leaves(river *geo.Line, lake *geo.Area) (along float64, ok bool) {
	if n.touches(lake, river.End()) {
		return 0, false
	}
	if n.touches(lake, river.Start()) {
		return 0, true
	}
	if spans := river.Inside(lake); len(spans) > 0 {
		return spans[0].From, true
	}
	return 0, false
}

func (n *Network) touches(lake *geo.Area, p orb.Point) bool {
	return lake.Bound().Pad(n.join).Contains(p) && (lake.Covers(p) || geo.Distance(lake.NearestEdge(p), p) <= n.join)
}
