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
const longestEmpty = 0.95

// A wayside finds the stretches of road and trail where nothing is met or spotted, and puts sites by them.
type wayside struct {
	*builder
	speed func(route.Way, atlas.Kind) float64
	// speeds remembers those asked for, in hexes a day.
	speeds map[going]float64
	// used counts the map's sites of each kind.
	used map[atlas.Kind]int
}

type going struct {
	way     route.Way
	terrain atlas.Kind
}

func fillEmptyStretches(b *builder) {
	w := wayside{builder: b, speed: b.job.Campaign().Timing().RouteOptions().Speed, speeds: map[going]float64{}, used: map[atlas.Kind]int{}}
	for _, f := range b.sites(isStop) {
		w.used[f.Kind]++
	}
	w.markSightings()
	var starts []int
	for i := range b.nodes {
		if n := &b.nodes[i]; n.onWay() && (n.met || slices.ContainsFunc(n.links, func(l link) bool { return l.ferry && !n.aboard })) {
			starts = append(starts, i)
		}
	}
	for k := 0; k < len(starts); k++ {
		hopeless := map[int]bool{}
		for stretch := w.emptyFrom(starts[k], hopeless); stretch != nil; stretch = w.emptyFrom(starts[k], hopeless) {
			if i, placed := w.breakUp(stretch); placed {
				starts = append(starts, i)
			} else {
				hopeless[stretch[len(stretch)-1].node] = true
			}
		}
	}
}

// markSightings marks where each spotted site is spotted: at the nearest way if it shows from there, or else where its sight line leaves one.
func (w wayside) markSightings() {
	a := w.job.Atlas()
	ranges := a.Sheet().Ranges
	for _, site := range w.sites(isSpotted) {
		if foot, seen := nearestHighway(a, site.Point, cmp.Or(site.Sight, ranges.Sight)); seen {
			w.nodes[w.Index(foot)].met = true
			continue
		}
		for _, f := range pathsNear(a, site.Point, ranges.Join, func(f atlas.Feature) bool { return f.Tier == atlas.Spotted && !f.Secret }) {
			w.nodes[w.Index(f.Line.Start())].met = true
			w.nodes[w.Index(f.Line.End())].met = true
		}
	}
}

// emptyFrom returns the way from a node to the next site or dead end, for any that is too far and not hopeless.
func (w wayside) emptyFrom(from int, hopeless map[int]bool) []step {
	return w.find(query{
		from: from,
		byLink: func(i int, l link) float64 {
			if l.ferry || i != from && w.nodes[i].met {
				return math.Inf(1)
			}
			return w.hexesBetween(w.nodes[i].at, w.nodes[l.to].at) / min(w.hexesADay(i, l), w.hexesADay(l.to, l))
		},
		isGoal: func(i int) bool {
			n := &w.nodes[i]
			isEnd := n.met || len(n.links) == 1 || slices.ContainsFunc(n.links, func(l link) bool { return l.ferry })
			return isEnd && w.costTo(i) > longestEmpty && !hopeless[i]
		},
	})
}

func (w wayside) hexesADay(i int, l link) float64 {
	g := going{route.Trail, w.Cells[i].Kind}
	if l.tier == atlas.Major {
		g.way = route.Road
	}
	if w.Cells[i].Wet() {
		g.terrain = atlas.Plains
	}
	if _, known := w.speeds[g]; !known {
		w.speeds[g] = w.speed(g.way, g.terrain) / w.Hex
	}
	return w.speeds[g]
}

// breakUp puts a site on the stretch that was last found, so as to cut it evenly. A fork or a river crossing is the likeliest place.
func (w wayside) breakUp(stretch []step) (node int, placed bool) {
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
			if kind, at := w.siteFor(s.node); hasRoom(w.builder, at, apart) {
				w.addSite(kind, at)
				w.used[kind]++
				w.nodes[w.Index(at)].met = true
				return w.Index(at), true
			}
		}
	}
	return 0, false
}

// siteFor picks a site for a node of a way: a crossing if it is at one, and otherwise whatever suits the ground and is rarest on the map.
func (w wayside) siteFor(i int) (atlas.Kind, orb.Point) {
	a, n := w.job.Atlas(), &w.nodes[i]
	tier := slices.MinFunc(n.links, func(x, y link) int { return cmp.Compare(x.tier, y.tier) }).tier
	if w.Cells[i].Flow > 0 && !n.fork {
		for _, way := range pathsNear(a, n.at, a.Sheet().Ranges.Join, isHighway) {
			for _, x := range way.Line.Crossings(w.Rivers[w.Cells[i].River].Line) {
				if at := way.Line.At(x.Along); geo.Distance(at, n.at) < w.Step {
					return crossingFor(tier), geo.Round(at)
				}
			}
		}
	}
	kinds := waysideKinds(a.Kinds(), w.Cells[i].Kind, tier == atlas.Major, n.fork)
	if a.Sheet().Climate == atlas.Dry {
		kinds = append(kinds, "well")
	}
	first := w.dice.IntN(len(kinds))
	return slices.MinFunc(slices.Concat(kinds[first:], kinds[:first]), func(x, y atlas.Kind) int { return cmp.Compare(w.used[x], w.used[y]) }), geo.Round(n.at)
}

func waysideKinds(kinds *atlas.KindTable, ground atlas.Kind, onRoad, atFork bool) []atlas.Kind {
	switch {
	case kinds.IsLike(ground, atlas.Desert):
		return []atlas.Kind{"well", "oasis", "statue", atlas.Shrine, atlas.Ruin}
	case kinds.IsLike(ground, atlas.Mountains):
		return []atlas.Kind{atlas.Shrine, atlas.Tower, "hut", "spring", atlas.Landmark}
	case kinds.IsLike(ground, atlas.Swamp, atlas.Tundra):
		return []atlas.Kind{"hut", atlas.Shrine, atlas.Landmark, "statue", "barrow"}
	case onRoad && atFork:
		return []atlas.Kind{atlas.Inn, "gallows", atlas.Shrine, atlas.Tower}
	case onRoad:
		return []atlas.Kind{atlas.Inn, atlas.Shrine, atlas.Tower, "well", "statue", atlas.Landmark}
	case kinds.IsLike(ground, atlas.Forest, atlas.Jungle):
		return []atlas.Kind{"hut", "great tree", "spring", atlas.Shrine, "statue", atlas.Ruin}
	default:
		return []atlas.Kind{"well", atlas.Shrine, atlas.Landmark, "barrow", "hut", atlas.Tower, "spring"}
	}
}
