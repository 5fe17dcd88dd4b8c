package route

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A run is the part of a bank that can be walked with or against the flow, from
// where it is entered, with the stretches that lead there.
type run struct {
	way    *way
	from   float64
	before []stretch
}

// byRiver follows the banks with or against the flow to where they come nearest
// to a point, and leaves them there.
func (p *planner) byRiver(from, to orb.Point, downstream bool, name string) ([]stretch, error) {
	starts := p.riverStarts(from)
	if len(starts) == 0 {
		return nil, errors.New(`there is no river within a hex of here: reach one first, with a step like "south until river"`)
	}
	best, miss := p.alongRivers(starts, to, downstream)
	if miss <= p.sheet.Grid.Size+geo.Epsilon {
		return best, nil
	}
	asked, other := "downstream", "upstream"
	if !downstream {
		asked, other = other, asked
	}
	advice := "straight"
	if _, miss := p.alongRivers(starts, to, !downstream); miss <= p.sheet.Grid.Size {
		advice = other
	}
	return nil, fmt.Errorf(`going %s, %s comes no nearer to %s than %.1f hexes, and must come within one: try "%s to %[3]s"`,
		asked, nameOr(starts[0].way.Feature, "the river"), name, miss/p.sheet.Grid.Size, advice)
}

// riverStarts returns the rivers that a point is on, or else the nearest within a hex.
func (p *planner) riverStarts(at orb.Point) []run {
	shore := p.ashore(at)
	feet := slices.DeleteFunc(p.projections(shore, p.sheet.Grid.Size), func(f projection) bool { return f.way.Kind != atlas.River })
	// If every river lies beyond a barrier, the step is refused with its name.
	beyond := func(f projection) bool { return p.parted(shore, f.way.line.At(f.along)) }
	if thisSide := slices.DeleteFunc(slices.Clone(feet), beyond); len(thisSide) > 0 {
		feet = thisSide
	}
	slices.SortStableFunc(feet, func(a, b projection) int { return cmp.Compare(a.distance, b.distance) })
	var runs []run
	for i, f := range feet {
		if i == 0 || f.distance <= p.sheet.Ranges.Join {
			runs = append(runs, run{f.way, f.along, reversed(p.leave(f.way, f.along, at))})
		}
	}
	return runs
}

// leave goes from a position on a way to a point nearby.
func (p *planner) leave(w *way, along float64, to orb.Point) []stretch {
	at := w.line.At(along)
	if geo.Distance(at, to) <= p.sheet.Ranges.Join {
		return []stretch{w.stepOff(along, to)}
	}
	return offTrail(at, at, p.ashore(to), to)
}

// alongRivers searches every bank that the runs lead to, and returns the walk
// that comes nearest to a point, and how near it comes before leaving the bank.
func (p *planner) alongRivers(runs []run, to orb.Point, downstream bool) (best []stretch, miss float64) {
	// entered holds how far against the walk's direction each bank has been entered.
	entered := map[*way]float64{}
	for runs = slices.Clone(runs); len(runs) > 0; runs = runs[1:] {
		r := runs[0]
		end, sign := 0.0, -1.0
		if downstream {
			end, sign = r.way.line.Length(), 1
		}
		if earlier, seen := entered[r.way]; seen && sign*(r.from-earlier) > -sliver {
			continue
		}
		entered[r.way] = r.from
		along, d := r.way.line.Slice(r.from, end).Nearest(to)
		along = r.from + sign*along
		if best == nil || d < miss-sliver {
			best, miss = slices.Concat(r.before, []stretch{r.way.between(r.from, along)}, p.leave(r.way, along, to)), d
		}
		p.analyse(r.way)
		junctions := slices.Clone(r.way.junctions)
		if !downstream {
			slices.Reverse(junctions)
		}
		for _, j := range junctions {
			if other := p.wayByID(j.to); other != r.way && other.Kind == atlas.River && p.usable(other) && sign*(j.along-r.from) > -sliver {
				onto := []stretch{r.way.between(r.from, j.along), r.way.stepOff(j.along, other.line.At(j.toAlong))}
				runs = append(runs, run{other, j.toAlong, slices.Concat(r.before, onto)})
			}
		}
	}
	return best, miss
}
