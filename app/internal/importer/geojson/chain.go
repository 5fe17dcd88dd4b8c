package geojson

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A piece is a feature that may yet be joined to others.
type piece struct {
	atlas.Feature
	// ownExport pieces are never joined or turned.
	ownExport bool
	// inferred is set if the kind and tier were worked out, not written by a GM.
	inferred bool
}

// chain joins the pieces of one name whose ends lie within reach of each other:
// rivers, and the roads of real data. Each whole takes its first piece's place.
func chain(pieces []piece, reach float64, r *report) []atlas.Feature {
	// Secret pieces are kept apart, so that they cannot turn or lengthen a known river.
	type family struct {
		kind   atlas.Kind
		name   string
		secret bool
	}
	var order []family
	families := map[family][]int{}
	placed := make([][]atlas.Feature, len(pieces))
	for i, p := range pieces {
		if p.ownExport || p.Name == "" || p.Kind != atlas.River && (p.Kind != atlas.Path || !p.inferred) {
			placed[i] = []atlas.Feature{p.Feature}
			continue
		}
		key := family{p.Kind, atlas.Identity(p.Name), p.Secret}
		if families[key] == nil {
			order = append(order, key)
		}
		families[key] = append(families[key], i)
	}
	for _, key := range order {
		members := families[key]
		lines := make([]*geo.Line, len(members))
		for i, at := range members {
			lines[i] = pieces[at].Line
		}
		for _, run := range runsOf(lines, reach) {
			first, parts, turned := len(pieces), make([]piece, len(run)), 0
			for i, s := range run {
				first, parts[i] = min(first, members[s.line]), pieces[members[s.line]]
				if s.backwards {
					parts[i].Line = parts[i].Line.Reverse()
					turned++
				}
			}
			placed[first] = merge(parts)
			if key.kind == atlas.River && len(run) > 1 {
				r.chained = append(r.chained, chaining{parts[0].Name, len(run), turned})
			}
		}
	}
	return slices.Concat(placed...)
}

// A step is one line of a run.
type step struct {
	line      int
	backwards bool
}

// runsOf strings lines end to end. Each run goes the way that most of its length was drawn.
func runsOf(lines []*geo.Line, reach float64) [][]step {
	partner := pairEnds(lines, reach)
	var runs [][]step
	used := make([]bool, len(lines))
	for loose := range partner {
		if partner[loose] >= 0 || used[loose/2] {
			continue
		}
		var run []step
		agreement := 0.0
		for end := loose; end >= 0; end = partner[end^1] {
			s := step{line: end / 2, backwards: end%2 == 1}
			run, used[s.line] = append(run, s), true
			if s.backwards {
				agreement -= lines[s.line].Length()
			} else {
				agreement += lines[s.line].Length()
			}
		}
		if agreement < 0 {
			slices.Reverse(run)
			for i := range run {
				run[i].backwards = !run[i].backwards
			}
		}
		runs = append(runs, run)
	}
	return runs
}

// pairEnds gives each end its partner, or -1. Line i starts at end 2i and stops
// at end 2i+1. No pairs make a loop, so every run has two loose ends.
func pairEnds(lines []*geo.Line, reach float64) []int {
	// farEnd holds, for a loose end, the other loose end of its run.
	partner, farEnd := make([]int, 2*len(lines)), make([]int, 2*len(lines))
	for end := range partner {
		partner[end], farEnd[end] = -1, end^1
	}
	for _, j := range joints(lines, reach) {
		if partner[j.a] < 0 && partner[j.b] < 0 && farEnd[j.a] != j.b {
			partner[j.a], partner[j.b] = j.b, j.a
			x, y := farEnd[j.a], farEnd[j.b]
			farEnd[x], farEnd[y] = y, x
		}
	}
	return partner
}

// A joint is two ends that could be paired.
type joint struct {
	a, b int
	// length is that of the two lines.
	gap, length float64
}

// joints lists the best first: the nearest, then at a fork those that flow
// the same way, then the longest.
func joints(lines []*geo.Line, reach float64) []joint {
	var points []orb.Point
	var byX []int
	for i, l := range lines {
		points, byX = append(points, l.Start(), l.End()), append(byX, 2*i, 2*i+1)
	}
	slices.SortFunc(byX, func(a, b int) int {
		return cmp.Or(cmp.Compare(points[a][0], points[b][0]), cmp.Compare(points[a][1], points[b][1]), a-b)
	})
	// Where many ends lie together, each is compared with only the next few. Those at the very same point come first.
	const maxSeen, maxTried = 512, 8
	var all []joint
	for i, a := range byX {
		enough := len(all) + maxTried
		for _, b := range byX[i+1 : min(i+maxSeen, len(byX))] {
			if points[b][0]-points[a][0] > reach || len(all) == enough {
				break
			}
			if math.Abs(points[b][1]-points[a][1]) > reach {
				continue
			}
			if gap := geo.Distance(points[a], points[b]); gap <= reach && a/2 != b/2 {
				// Gaps that differ only by the data's rounding count as equal.
				all = append(all, joint{a, b, math.Round(gap / reach * 100), lines[a/2].Length() + lines[b/2].Length()})
			}
		}
	}
	agrees := func(j joint) int { return (j.a ^ j.b) & 1 }
	slices.SortFunc(all, func(x, y joint) int {
		return cmp.Or(cmp.Compare(x.gap, y.gap), agrees(y)-agrees(x), cmp.Compare(y.length, x.length), x.a-y.a, x.b-y.b)
	})
	return all
}

// merge makes one feature of each stretch of a run whose pieces have the same properties.
func merge(run []piece) []atlas.Feature {
	var merged []atlas.Feature
	for len(run) > 0 {
		whole, lines := run[0].Feature, []*geo.Line{run[0].Line}
		for _, next := range run[1:] {
			if !alike(run[0], next) {
				break
			}
			whole.Tier, lines = cmp.Or(whole.Tier, next.Tier), append(lines, next.Line)
		}
		if len(lines) > 1 {
			whole.Line = geo.Chain(lines...)
		}
		merged, run = append(merged, whole), run[len(lines):]
	}
	return merged
}

func alike(a, b piece) bool {
	b.Line, b.Name = a.Line, a.Name
	// Real data ranks each piece by itself, but a river is major if any of it is.
	if a.inferred && b.inferred && a.Kind == atlas.River {
		b.Tier = a.Tier
	}
	return a.Feature == b.Feature && a.Hexes == 0
}
