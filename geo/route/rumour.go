package route

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// toRumour takes a step to a site of which the players know only the rough place. It heads for the middle of that, so the way
// taken tells nothing. A site in plain view is then found from the edge of the rough place. A secret or false one is not: the
// step ends at the middle with no goal, and only a step from there leads on to the site.
func (p *planner) toRumour(from orb.Point, to Place, rough atlas.Feature, s step) (stretches []stretch, goal atlas.ID, err error) {
	site, _ := p.atlas.Get(to.Site)
	hidden, off := site.Secret || site.False, geo.Distance(from, rough.Point)
	if off > rough.Roughly || hidden && off > p.sheet.Ranges.Join {
		stretches, err = p.toPoint(from, rough.Point, s)
		if hidden {
			return stretches, 0, err
		}
		// If the middle cannot be reached there are no stretches, and the step goes to the site from the start.
		if stretches = untilWithin(stretches, rough.Point, rough.Roughly); len(stretches) > 0 {
			from = stretches[len(stretches)-1].line.End()
		}
	}
	rest, err := p.toPoint(from, to.Point, s)
	return append(stretches, rest...), to.Site, err
}

// untilWithin cuts some stretches short where they first come within a radius of a point.
func untilWithin(stretches []stretch, middle orb.Point, radius float64) []stretch {
	for i, st := range stretches {
		inside := st.line.Near(geo.NewLine(middle), radius)
		if len(inside) == 0 {
			continue
		}
		if inside[0].From <= sliver {
			return stretches[:i]
		}
		st.line = st.line.Slice(0, inside[0].From)
		return append(stretches[:i:i], st)
	}
	return stretches
}
