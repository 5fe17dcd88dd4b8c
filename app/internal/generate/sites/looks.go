package sites

import (
	"slices"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
)

// keepLooks takes its architecture from each new realm that holds one of the GM's sites, which would otherwise be drawn differently.
func keepLooks(j *job.Job) {
	a := j.Atlas()
	for _, realm := range a.Within(a.Sheet().Frame, atlas.Realm) {
		holdsDrawn := func(site atlas.Feature) bool { return !j.Made(site.ID) && realm.Area.Covers(site.Point) }
		if j.Made(realm.ID) && slices.ContainsFunc(a.SitesWithin(realm.Bound()), holdsDrawn) {
			realm.Buildings = ""
			j.Put(realm)
		}
	}
}
