package route

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

const (
	// cellsApart is the least number of cells between the two ends of a search.
	cellsApart = 24
	// mostMarks is how far a search goes before it starts again with larger cells.
	mostMarks = 12000
)

// across is the quickest way between two points over any ground. The way by the
// paths and the straight line are measured beside what the search finds, and win a tie.
func (p *planner) across(from, to orb.Point, name string) ([]stretch, error) {
	if geo.Distance(from, to) < sliver {
		return nil, nil
	}
	var best []stretch
	least := math.Inf(1)
	consider := func(stretches []stretch) {
		if days := p.exactDays(stretches); days < least-reluctance {
			best, least = stretches, days
		}
	}
	if byWays, err := p.quickest(from, to, name); err == nil {
		consider(byWays)
	}
	consider(p.straight(from, to))
	start, end := p.ashore(from), p.ashore(to)
	if c := p.findCourse(start, end); c != nil {
		c.tighten()
		shores := offTrail(from, start, end, to)
		consider(slices.Concat(shores[:1], c.stretches(), shores[2:]))
	}
	switch {
	case best != nil:
		return best, nil
	case p.adrift(end):
		return nil, fmt.Errorf("%s is in %s, and nobody can walk there: choose a place on the shore, or take a boat", name, GroundAt(p.atlas, end).waterName)
	case p.adrift(start):
		return nil, fmt.Errorf("the start is in %s, and nobody can walk from there: start on the shore, or take a boat", GroundAt(p.atlas, start).waterName)
	default:
		return nil, fmt.Errorf("there is no dry way to %s inside the map's frame: take a boat, or draw a road or trail as a bridge over %d miles of water at most", name, longestBridge)
	}
}

// adrift reports whether a point is in water, with no boat, and no road or trail to stand on.
func (p *planner) adrift(at orb.Point) bool {
	return !p.Boat && GroundAt(p.atlas, at).Wet() && !p.bridged(geo.NewLine(at))
}

// findCourse returns nil if there is no dry way.
func (p *planner) findCourse(from, to orb.Point) *course {
	if p.adrift(from) || p.adrift(to) {
		return nil
	}
	return seek(geo.Distance(from, to)/cellsApart, func(size float64) *roam {
		r := p.country(size, from, to).roam(p.helps)
		r.aim(to)
		r.start(from)
		return r
	}, func(r *roam, m *mark) bool { return m == r.goal })
}

// seek runs roams with ever larger cells, until one comes to an end or runs out of land.
func seek(size float64, begin func(size float64) *roam, ends func(*roam, *mark) bool) *course {
	for {
		r := begin(size)
		for count := 0; count < mostMarks || r.coversFrame(); count++ {
			m := r.next(math.Inf(1))
			if m == nil {
				return nil
			}
			if ends(r, m) {
				return r.courseTo(m)
			}
		}
		size = 3 * r.walker.Size()
	}
}

// coversFrame reports whether the cells are so large that larger ones would save little.
func (r *roam) coversFrame() bool {
	const cellsAcross = 100
	return r.walker.Size()*cellsAcross > geo.Distance(r.sheet.Frame.Min, r.sheet.Frame.Max)
}

// exactDays is the time for some stretches as their legs give it: infinite if they cannot be travelled.
func (p *planner) exactDays(stretches []stretch) float64 {
	lines := make([]*geo.Line, len(stretches))
	for i, s := range stretches {
		lines[i] = s.line
	}
	r := Route{Line: geo.Chain(lines...), stretches: stretches}
	if p.checkFrame(r.Line) != nil {
		return math.Inf(1)
	}
	p.cutIntoLegs(&r)
	var days float64
	for _, leg := range r.Legs {
		switch {
		case leg.Blocked:
			return math.Inf(1)
		case leg.Ford:
			days += p.Ford
		default:
			days += leg.Charged / p.Speed(leg.Going(), leg.Terrain) / leg.Factor
		}
	}
	return days
}
