package ways

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// hideLooseRoads keeps from the players each new road that would end on blank paper, and so point at something that they do not know.
func hideLooseRoads(b *builder) {
	for hidden := true; hidden; {
		hidden = false
		for _, built := range b.built {
			a := b.job.Atlas()
			if road, _ := a.Get(built.ID); road.KnownFromStart() && (isLoose(a, road, road.Line.Start()) || isLoose(a, road, road.Line.End())) {
				road.Known, hidden = atlas.KnownNo, true
				b.job.Put(road)
			}
		}
	}
}

// isLoose reports whether an end of a road is short of the edge, and at no site or other path that the players know.
func isLoose(a *atlas.Atlas, road atlas.Feature, end orb.Point) bool {
	join := a.Sheet().Ranges.Join
	return a.Sheet().Frame.Pad(-join).Contains(end) &&
		!slices.ContainsFunc(a.SitesWithin(end.Bound().Pad(join)), atlas.Feature.KnownFromStart) &&
		len(pathsNear(a, end, join, func(f atlas.Feature) bool { return f.ID != road.ID && f.KnownFromStart() })) == 0
}
