package ways

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A halt is a place on a way where a site is wanted.
type halt struct {
	node int
	at   orb.Point
	// tier is that of the best way there.
	tier            atlas.Tier
	atFork, atRiver bool
}

// haltAt is the halt for a node of a way. One beside a river is moved to the crossing.
func haltAt(b *builder, i int) halt {
	a, n := b.job.Atlas(), &b.nodes[i]
	h := halt{at: geo.Round(n.at), atFork: n.fork, tier: slices.MinFunc(n.links, func(x, y link) int { return cmp.Compare(x.tier, y.tier) }).tier}
	if b.Cells[i].Flow > 0 && !n.fork {
		for _, way := range pathsNear(a, n.at, a.Sheet().Ranges.Join, isHighway) {
			for _, x := range way.Line.Crossings(b.Rivers[b.Cells[i].River].Line) {
				if at := way.Line.At(x.Along); geo.Distance(at, n.at) < b.Step {
					h.at, h.atRiver = geo.Round(at), true
				}
			}
		}
	}
	h.node = b.Index(h.at)
	return h
}

// settle puts a site at each halt: a crossing at a river, and elsewhere whatever suits the ground and is rare on the map and unlike its neighbours.
func settle(b *builder, halts []halt) {
	const neighbourhood = 5
	used := map[atlas.Kind]int{}
	for _, f := range b.sites(func(atlas.Feature) bool { return true }) {
		used[f.Kind]++
	}
	for _, h := range halts {
		a := b.job.Atlas()
		kinds, near := h.kinds(a.Kinds(), b.Cells[h.node].Kind), a.SitesWithin(h.at.Bound().Pad(neighbourhood*b.Hex))
		staleness := func(kind atlas.Kind) int {
			stale := used[kind] * wear(kind)
			if slices.ContainsFunc(near, func(f atlas.Feature) bool { return areAlike(a.Kinds(), f.Kind, kind) }) {
				stale += 8
			}
			return stale
		}
		b.dice.Shuffle(len(kinds), func(i, k int) { kinds[i], kinds[k] = kinds[k], kinds[i] })
		kind := slices.MinFunc(kinds, func(x, y atlas.Kind) int { return cmp.Compare(staleness(x), staleness(y)) })
		used[kind]++
		b.addSite(kind, h.at)
	}
}

// wear is how soon one tires of a kind of site. A country has many inns, and few battlefields.
func wear(kind atlas.Kind) int {
	if kind == atlas.Inn {
		return 1
	}
	if slices.Contains([]atlas.Kind{"battlefield", "graveyard", "gallows"}, kind) {
		return 5
	}
	return 2
}

// areAlike reports whether two kinds of site are the same, or are both places to draw water.
func areAlike(kinds *atlas.KindTable, a, b atlas.Kind) bool {
	return a == b || kinds.Row(a).Water && kinds.Row(b).Water
}

// kinds lists the sites that would suit the halt, on some ground.
func (h halt) kinds(kinds *atlas.KindTable, ground atlas.Kind) []atlas.Kind {
	switch {
	case h.atRiver:
		return []atlas.Kind{crossingFor(h.tier)}
	case kinds.IsLike(ground, atlas.Desert):
		return []atlas.Kind{"well", "oasis", "statue", atlas.Shrine, atlas.Ruin}
	case kinds.IsLike(ground, atlas.Mountains):
		return []atlas.Kind{atlas.Shrine, atlas.Tower, "hut", "spring", atlas.Landmark}
	case kinds.IsLike(ground, atlas.Swamp, atlas.Tundra):
		return []atlas.Kind{"hut", atlas.Shrine, atlas.Landmark, "statue", "barrow"}
	case h.tier == atlas.Major && h.atFork:
		return []atlas.Kind{atlas.Inn, "gallows", atlas.Shrine, atlas.Tower, "statue"}
	case h.tier == atlas.Major:
		return []atlas.Kind{atlas.Inn, atlas.Shrine, atlas.Tower, "well", "statue", atlas.Landmark, "graveyard", "battlefield", atlas.Ruin}
	case kinds.IsLike(ground, atlas.Forest, atlas.Jungle):
		return []atlas.Kind{"hut", "great tree", "spring", atlas.Shrine, "statue", atlas.Ruin}
	default:
		return []atlas.Kind{"well", atlas.Shrine, atlas.Landmark, "barrow", "hut", atlas.Tower, "spring"}
	}
}
