package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// withOwnTerrains spreads a map's terrains over 40 kinds of the GM's own, each like the terrain that it replaces.
func withOwnTerrains(c *campaign.Campaign, speed func(number int) float64) *campaign.Campaign {
	const count = 40
	var kinds []atlas.OwnKind
	var areas []atlas.Feature
	var ids []atlas.ID
	standIns := map[atlas.Kind][]atlas.Kind{}
	for f := range c.Atlas().All() {
		if !f.IsTerrain() {
			continue
		}
		if len(kinds) < count {
			kind := atlas.OwnKind{Name: atlas.Kind(fmt.Sprint("ground ", len(kinds))), Like: f.Kind, Speed: speed(len(kinds))}
			kinds, standIns[f.Kind] = append(kinds, kind), append(standIns[f.Kind], kind.Name)
		}
		if names := standIns[f.Kind]; names != nil {
			ids, areas = append(ids, f.ID), append(areas, atlas.Feature{Kind: names[len(areas)%len(names)], Area: f.Area})
		}
	}
	return ct.With(ct.WithKinds(ct.Must(c.Delete(ids...)), kinds...), areas...)
}

// withBarriers scatters 600 cliffs over a map, each some 60 miles long and of 60 points.
func withBarriers(c *campaign.Campaign) *campaign.Campaign {
	r, frame := rand.New(rand.NewPCG(1, 2)), c.Sheet().Frame
	var cliffs []atlas.Feature
	for range 600 {
		points := []orb.Point{{frame.Min[0] + r.Float64()*(frame.Max[0]-frame.Min[0]), frame.Min[1] + r.Float64()*(frame.Max[1]-frame.Min[1])}}
		for east, north := r.Float64()*2-1, r.Float64()*2-1; len(points) < 60; {
			last := points[len(points)-1]
			points = append(points, orb.Point{last[0] + east + r.Float64() - 0.5, last[1] + north + r.Float64() - 0.5})
		}
		cliffs = append(cliffs, atlas.Feature{Kind: atlas.Cliff, Line: geo.NewLine(points...)})
	}
	return ct.With(c, cliffs...)
}

// BenchmarkAcrossOwnTerrainsAndBarriers takes the same 8 trips of 100 miles over one generated continent, with nothing cached.
func BenchmarkAcrossOwnTerrainsAndBarriers(b *testing.B) {
	const trips = 8
	builtIn := ct.Continent()
	for _, ground := range []struct {
		name string
		*campaign.Campaign
	}{
		{"built-in", builtIn},
		{"own", withOwnTerrains(builtIn, func(int) float64 { return 0 })},
		{"own-slow", withOwnTerrains(builtIn, func(i int) float64 { return 0.22 + 0.02*float64(i) })},
		{"own-quick", withOwnTerrains(builtIn, func(i int) float64 { return 0.44 + 0.04*float64(i) })},
		{"barriers", withBarriers(builtIn)},
	} {
		b.Run(ground.name, func(b *testing.B) {
			var days float64
			for b.Loop() {
				days = 0
				for i := range trips {
					col, row := 5+10*i, 5+8*i
					plan, err := new(planning.Planner).Plan(ground.Campaign, planning.Request{From: ct.Site(col, row), Route: "across to " + ct.Site(col+4, row+3)})
					succeed(b, err)
					days += plan.Days
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/1000/float64(b.N*trips), "ms/trip")
			b.ReportMetric(days/trips, "days/trip")
		})
	}
}
