package ridge

import (
	"cmp"
	"math"
	"slices"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
)

// These are in hexes.
const (
	// broadest is half the width of the broadest range that has only one spine.
	broadest = 3.1
	// foldsApart is the distance between the spines of a vast range.
	foldsApart = 4.4
)

// A summit is one of the main peaks on a spine. Its measures are in hexes.
type summit struct {
	node
	// size is how far its slopes run out.
	size float64
	// folded is true in the heart of a vast range, where it stands on the grain and not midway between two edges.
	folded bool
	// neighbours are the summits to which a crest joins it.
	neighbours []*summit
}

// A climber walks from the nodes of a lattice to the spine of a range, whose depths it knows in hexes.
type climber struct {
	depth func(plane.Point) float64
	folds grain
	// tier is the lowest rank of node, and step that of the grid on which depths were measured.
	tier int
	step float64
}

func newClimber(region *field.Region, random plane.Random, tier int, step float64) climber {
	return climber{region.Depth, grain{random.With(2), foldsApart}, tier, step}
}

// cell is the hexes between the closest nodes.
func (c climber) cell() float64 { return math.Ldexp(1, c.tier) }

// climb finds the summit that a node leads to, if any.
func (c climber) climb(n node) (summit, bool) {
	at, depth := n.at, c.depth(n.at)
	if depth < -0.75*c.cell() {
		return summit{}, false
	}
	const mostSteps, level = 24, 0.42
	for steps := 0; depth < broadest; steps++ {
		// The slope is taken over a span that grows with the depth, so that a wiggle in the outline makes no spine.
		span := max(0.22*depth, 0.7*c.step)
		across, down := plane.XY(span, 0), plane.XY(0, span)
		slope := plane.XY(c.depth(at.Add(across))-c.depth(at.Sub(across)), c.depth(at.Add(down))-c.depth(at.Sub(down))).Mul(0.5 / span)
		if slope.Len() < level || steps == mostSteps {
			n.at = at
			return summit{node: n, size: depth}, depth > 0 && steps < mostSteps
		}
		at = at.Add(slope.Mul(0.9 * span))
		depth = c.depth(at)
	}
	n.at, _ = c.folds.nearest(n.at)
	depth = c.depth(n.at)
	return summit{node: n, size: min(depth, 0.52*foldsApart), folded: true}, depth > 1.1
}

// summits finds the summits that the nodes in a box lead to, keeps the higher ranked of any that crowd each other, and
// joins them.
func (c climber) summits(random plane.Random, b plane.Box) []*summit {
	const highestRank = 14
	var found []summit
	for n := range nodes(random, b, 1, c.tier, max(c.tier, highestRank)) {
		if s, ok := c.climb(n); ok {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, func(a, b summit) int { return cmp.Or(b.rank-a.rank, cmp.Compare(a.Random, b.Random)) })
	// A summit gives way to a higher ranked one close by, whether or not that one stands. Those that are left give way
	// to each other at a greater distance. So no choice depends on a long chain of others.
	all := make([]*summit, len(found))
	for i := range found {
		all[i] = &found[i]
	}
	kept := c.thin(c.thin(all, 0.3), 0.56)
	c.join(kept)
	return kept
}

// thin drops each summit that has an earlier one within a share of its size.
func (c climber) thin(summits []*summit, share float64) (kept []*summit) {
	for i, s := range summits {
		room := share * max(s.size, 1.3*c.cell())
		if !slices.ContainsFunc(summits[:i], func(other *summit) bool { return squared(s, other) < room*room }) {
			kept = append(kept, s)
		}
	}
	return kept
}

func squared(a, b *summit) float64 {
	d := a.at.Sub(b.at)
	return d.Dot(d)
}

// join gives a crest to each pair of summits that has high ground, and no third summit, between them.
func (c climber) join(summits []*summit) {
	longest := longestCrest(c.tier)
	var near []*summit
	for _, a := range summits {
		near = near[:0]
		for _, b := range summits {
			if a != b && squared(a, b) < longest*longest {
				near = append(near, b)
			}
		}
		for _, b := range near {
			apart := squared(a, b)
			between := func(third *summit) bool { return max(squared(a, third), squared(b, third)) < apart }
			if c.sameSpine(a, b) && !slices.ContainsFunc(near, between) {
				a.neighbours = append(a.neighbours, b)
			}
		}
	}
}

// longestCrest is the most hexes between two summits that are joined.
func longestCrest(tier int) float64 { return max(4, math.Ldexp(2.4, tier)) }

func (c climber) sameSpine(a, b *summit) bool {
	if a.folded && b.folded && math.Abs(c.folds.phase(a.at)-c.folds.phase(b.at))*foldsApart > 0.5*a.at.Sub(b.at).Len() {
		return false
	}
	return c.depth(a.at.Add(b.at).Mul(0.5)) > 0.55*min(a.size, b.size)
}
