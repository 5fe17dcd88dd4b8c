package bench

import (
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/route"
)

// A trip is between two sites of the mainland that one view could hold: from 5 to 40 hexes apart.
type trip struct{ from, to orb.Point }

func trips() (all []trip) {
	c, r := ct.LargeInPlay().Untravelled, rand.New(rand.NewPCG(5, 5))
	for sites := ct.Mainland(c); len(all) < 100; {
		t := trip{sites[r.IntN(len(sites))], sites[r.IntN(len(sites))]}
		if hexes := geo.Distance(t.from, t.to) / c.Sheet().Grid.Size; hexes >= 5 && hexes <= 40 {
			all = append(all, t)
		}
	}
	return all
}

// BenchmarkRoute plans each of 100 trips with a planner that has planned the others, and again after a stroke is painted at its start.
func BenchmarkRoute(b *testing.B) {
	all := trips()
	for _, step := range []string{"to", "across to"} {
		b.Run(step, func(b *testing.B) {
			onBoth(b, func(b *testing.B, g ct.Ground) {
				var fresh, edited ct.Stopwatch
				r := rand.New(rand.NewPCG(1, 1))
				for b.Loop() {
					var planner planning.Planner
					for _, t := range all {
						plan := func(c *campaign.Campaign) func() {
							return func() {
								_, err := planner.Plan(c, planning.Request{From: route.Coordinates(t.from), Route: step + " " + route.Coordinates(t.to)})
								succeed(b, err)
							}
						}
						fresh.Time(plan(g.Campaign))
						edited.Time(plan(ct.Painted(g.Campaign, t.from, r)))
					}
				}
				fresh.Report(b, 50, "p50-ms")
				fresh.Report(b, 95, "p95-ms")
				edited.Report(b, 50, "edited-p50-ms")
				edited.Report(b, 95, "edited-p95-ms")
			})
		})
	}
}
