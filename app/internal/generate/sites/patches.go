package sites

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// markPatches gives a site to each sizeable patch of terrain that has none.
func (s *scatterer) markPatches() {
	open := make([]bool, len(s.ground.Cells))
	for _, i := range s.open {
		open[i] = true
	}
	least := 0.2 * landToEach(localSites, s.land) * s.ground.Hex * s.ground.Hex
	for _, f := range s.job.Atlas().Within(s.job.Scope.Bound()) {
		if !f.IsTerrain() || s.job.Atlas().Kinds().IsLike(f.Kind, atlas.Farmland) {
			continue
		}
		for _, patch := range f.Area.Parts() {
			if patch.Size() < least || s.hasSiteIn(patch) {
				continue
			}
			var plots []int
			for i := range s.ground.Inside(patch) {
				if open[i] && s.ground.Cells[i].Kind == f.Kind {
					plots = append(plots, i)
				}
			}
			// A patch that lies mostly under rougher ground, or out of the scope, is too small after all.
			if float64(len(plots))*s.ground.Step*s.ground.Step >= least*0.7 {
				s.mark(plots)
			}
		}
	}
}

func (s *scatterer) hasSiteIn(patch *geo.Area) bool {
	return slices.ContainsFunc(s.job.Atlas().SitesWithin(patch.Bound()), func(f atlas.Feature) bool { return !f.False && patch.Covers(f.Point) })
}

// mark tries each niche in turn on the plots of one patch.
func (s *scatterer) mark(plots []int) {
	tried := make([]bool, len(s.niches))
	for {
		rolled, found := s.roll(func(i int) bool { return !tried[i] && s.niches[i].footing != onRoad })
		if !found || s.place(s.niches[rolled], s.offering(s.niches[rolled].footing, plots)) {
			return
		}
		tried[rolled] = true
	}
}
