package ways

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// longestEmpty is the most days that a way may go without a site. It is short of one, since the lattice times ways roughly.
const longestEmpty = 0.93

// A wayside finds the stretches of road and trail where nothing is met or spotted, and plans halts on them.
type wayside struct {
	*builder
	// finished is set if the GM has got as far as sight lines. Then the GM's own ways are as empty as they are meant to be.
	finished bool
	speed    func(route.Way, atlas.Kind) float64
	// speeds remembers those asked for, in hexes a day.
	speeds map[going]float64
	// grounds remembers the true terrain at nodes, since a way often keeps just clear of the lattice's.
	grounds map[int]atlas.Kind
	halts   []halt
}

type going struct {
	way     route.Way
	terrain atlas.Kind
}

func newWayside(b *builder) *wayside {
	finished := slices.ContainsFunc(b.job.Atlas().Within(b.job.Scope.Bound(), atlas.Path), func(f atlas.Feature) bool {
		return f.Tier == atlas.Spotted && !f.Boat && !b.job.Made(f.ID)
	})
	return &wayside{
		builder: b, finished: finished, speed: b.job.Campaign().Timing().RouteOptions().Speed,
		speeds: map[going]float64{}, grounds: map[int]atlas.Kind{},
	}
}

// plan chooses the halts afresh, for the map as it now is.
func (w *wayside) plan() {
	for _, h := range w.halts {
		w.nodes[h.node].met = false
	}
	w.halts = nil
	if w.isVast() {
		return
	}
	w.markSightings()
	var starts []int
	for i := range w.nodes {
		if n := &w.nodes[i]; n.onWay() && !n.aboard && (n.met || n.isLanding()) {
			starts = append(starts, i)
		}
	}
	for k := 0; k < len(starts); k++ {
		hopeless := map[int]bool{}
		for stretch := w.emptyFrom(starts[k], hopeless); stretch != nil; stretch = w.emptyFrom(starts[k], hopeless) {
			if h, found := w.haltOn(stretch); found {
				w.nodes[h.node].met = true
				w.halts, starts = append(w.halts, h), append(starts, h.node)
			} else {
				hopeless[stretch[len(stretch)-1].node] = true
			}
		}
	}
	w.halts = slices.DeleteFunc(w.halts, w.spare)
}

// isVast reports whether the scope has a continent's ways. Those would need thousands of halts, and get none until a part is lassoed.
func (w *wayside) isVast() bool {
	const mostHexes = 1500
	var hexes float64
	for i := range w.nodes {
		if n := &w.nodes[i]; n.onWay() && n.going > 0 {
			hexes += w.PlotWidth()
		}
	}
	return hexes > mostHexes
}

// spare gives up a halt if later ones have made it needless, and reports whether it did.
func (w *wayside) spare(h halt) bool {
	var ends []int
	w.find(query{from: h.node, byLink: w.daysFrom(h.node), isGoal: func(i int) bool {
		if w.nodes[i].endsStretch() {
			ends = append(ends, i)
		}
		return false
	}})
	w.nodes[h.node].met = false
	needed := slices.ContainsFunc(ends, func(i int) bool { return w.emptyFrom(i, nil) != nil })
	w.nodes[h.node].met = needed
	return !needed
}

// markSightings marks where each spotted site is spotted: at the nearest way if it shows from there, or else where its sight line leaves one.
func (w *wayside) markSightings() {
	a := w.job.Atlas()
	for _, site := range w.sites(isSpotted) {
		if foot, seen := seenFrom(a, site); seen {
			w.markSighting(foot)
			continue
		}
		for _, f := range pathsNear(a, site.Point, a.Sheet().Ranges.Join, func(f atlas.Feature) bool { return f.Tier == atlas.Spotted && !f.Secret }) {
			w.markSighting(f.Line.Start())
			w.markSighting(f.Line.End())
		}
	}
}

func (w *wayside) markSighting(at orb.Point) {
	n := &w.nodes[w.Index(at)]
	switch {
	case n.branches() && geo.Distance(n.at, at) > w.job.Atlas().Sheet().Ranges.Join:
		w.markBranch(n, at)
	case n.onWay():
		n.met = true
		if !n.site && !n.fork {
			n.at = at
		}
	}
}

// markBranch marks a sighting just beyond a fork at the next node of its own branch, since one who takes another branch misses it.
func (w *wayside) markBranch(fork *node, at orb.Point) {
	beyond := func(l link) float64 {
		return geo.Distance(at, w.nodes[l.to].at) - geo.Distance(fork.at, w.nodes[l.to].at)
	}
	nearest := slices.MinFunc(fork.links, func(x, y link) int { return cmp.Compare(beyond(x), beyond(y)) })
	if next := &w.nodes[nearest.to]; !next.branches() {
		next.met = true
	}
}

// emptyFrom returns the way from a node to the next site or dead end, for any that is too far and not hopeless.
func (w *wayside) emptyFrom(from int, hopeless map[int]bool) []step {
	return w.find(query{from: from, byLink: w.daysFrom(from), isGoal: func(i int) bool {
		return w.nodes[i].endsStretch() && w.costTo(i) > longestEmpty && !hopeless[i]
	}})
}

// daysFrom times the links for a traveller who sets out from a node, and goes on only until something is met.
func (w *wayside) daysFrom(start int) func(int, link) float64 {
	return func(i int, l link) float64 {
		if l.ferry || i != start && w.nodes[i].met {
			return math.Inf(1)
		}
		hexes := w.hexesBetween(w.nodes[i].at, w.nodes[l.to].at)
		if w.nodes[i].branches() {
			// The lattice cuts the corner of a fork.
			hexes += w.PlotWidth() / 2
		}
		return hexes / min(w.hexesADay(i, l), w.hexesADay(l.to, l))
	}
}

func (w *wayside) hexesADay(i int, l link) float64 {
	if _, known := w.grounds[i]; !known {
		w.grounds[i] = atlas.Plains
		if ground := route.GroundAt(w.job.Atlas(), w.nodes[i].at); !ground.Wet() {
			w.grounds[i] = ground.Kind()
		}
	}
	g := going{route.Trail, w.grounds[i]}
	if l.tier == atlas.Major {
		g.way = route.Road
	}
	if _, known := w.speeds[g]; !known {
		w.speeds[g] = w.speed(g.way, g.terrain) / w.Hex
	}
	return w.speeds[g]
}

func (w *wayside) isOnNewWay(s step) bool {
	return !slices.ContainsFunc(w.nodes[s.node].links, func(l link) bool { return !w.job.Made(l.path) })
}

// haltOn chooses a halt on the stretch that was last found, so as to cut it evenly. A fork or a river crossing is the likeliest place.
func (w *wayside) haltOn(stretch []step) (halt, bool) {
	if w.finished && !slices.ContainsFunc(stretch[1:len(stretch)-1], w.isOnNewWay) {
		return halt{}, false
	}
	days := w.costTo(stretch[len(stretch)-1].node)
	parts := math.Ceil(days / longestEmpty)
	unfitness := func(s step) float64 {
		after := w.costTo(s.node)
		off := math.Abs(after - days/parts)
		if after > longestEmpty || days-after > (parts-1)*longestEmpty {
			off += 0.3
		}
		switch {
		case w.nodes[s.node].fork:
			return off - 0.5
		case w.Cells[s.node].Flow > 0:
			return off - 0.2
		default:
			return off
		}
	}
	places := slices.Clone(stretch[1 : len(stretch)-1])
	slices.SortStableFunc(places, func(a, b step) int { return cmp.Compare(unfitness(a), unfitness(b)) })
	for _, apart := range []float64{1.1, 0.65} {
		for _, s := range places {
			h := haltAt(w.builder, s.node)
			crowded := slices.ContainsFunc(w.halts, func(other halt) bool { return w.hexesBetween(h.at, other.at) < apart })
			if !crowded && !w.nodes[h.node].met && hasRoom(w.builder, h.at, apart) {
				return h, true
			}
		}
	}
	return halt{}, false
}
