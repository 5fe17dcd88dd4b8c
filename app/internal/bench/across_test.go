package bench

import (
	"sync"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func azgaarContinent(b *testing.B) *campaign.Campaign {
	const path = "../../../../shared/data/azgaar/seed-7.json.gz"
	if !disk.Exists(path) {
		b.Skip("the generator's exports are not in ../shared/data/azgaar beside the checkout")
	}
	c, _, err := store.Import([]string{path}, exchange.Options{}, 1)
	if err != nil {
		b.Fatal(err)
	}
	return c
}

// tripsAcross asks for the way across between up to 20 pairs of sites that are so
// many hexes apart, and that either have a dry way between them or have none.
func tripsAcross(c *campaign.Campaign, least, most float64, dry bool) []campaign.Request {
	var sites []atlas.Feature
	for f := range c.Atlas().All() {
		if f.Kind.IsSite() {
			sites = append(sites, f)
		}
	}
	var planner campaign.Planner
	var trips []campaign.Request
	for i := 0; i < len(sites) && len(trips) < 20; i += 7 {
		for _, to := range sites[i:] {
			if hexes := geo.Distance(sites[i].Point, to.Point) / c.Sheet().Grid.Size; hexes >= least && hexes <= most {
				trip := campaign.Request{From: route.Coordinates(sites[i].Point), Route: "across to " + route.Coordinates(to.Point)}
				if _, err := planner.Plan(c, trip); dry == (err == nil) {
					trips = append(trips, trip)
				}
				break
			}
		}
	}
	return trips
}

// BenchmarkAcross finds ways across a real continent: "first" with nothing cached, "again" as under the pointer.
func BenchmarkAcross(b *testing.B) {
	c := azgaarContinent(b)
	for _, set := range []struct {
		name        string
		least, most float64
		dry         bool
	}{{"20-40 hexes", 20, 40, true}, {"over 300 hexes", 300, 9000, true}, {"no dry way", 20, 40, false}} {
		find := sync.OnceValue(func() []campaign.Request { return tripsAcross(c, set.least, set.most, set.dry) })
		for _, cache := range []string{"first", "again"} {
			b.Run(set.name+"/"+cache, func(b *testing.B) {
				planner, trips := new(campaign.Planner), find()
				if len(trips) == 0 {
					b.Fatal("no pair of sites fits")
				}
				for _, trip := range trips {
					_, _ = planner.Plan(c, trip)
				}
				for i := 0; b.Loop(); i++ {
					if cache == "first" {
						planner = new(campaign.Planner)
					}
					if _, err := planner.Plan(c, trips[i%len(trips)]); set.dry != (err == nil) {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkReach draws three days' contours from sites of a real continent, with nothing cached.
func BenchmarkReach(b *testing.B) {
	c := azgaarContinent(b)
	var placed []*campaign.Campaign
	for f := range c.Atlas().All() {
		if f.Kind.IsSite() && f.ID%50 == 0 {
			placed = append(placed, ct.Must(c.PlaceParty(route.Place{Point: f.Point})))
		}
	}
	for i := 0; b.Loop(); i++ {
		new(campaign.Planner).Reach(placed[i%len(placed)], campaign.Request{})
	}
}

// BenchmarkPropose draws the paths of a real continent that has lost all its trails and sight lines.
func BenchmarkPropose(b *testing.B) {
	c := azgaarContinent(b)
	var minor []atlas.ID
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Path && f.Tier != atlas.Major {
			minor = append(minor, f.ID)
		}
	}
	c = ct.Must(c.Delete(minor...))
	for b.Loop() {
		p, err := new(campaign.Planner).Propose(c)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(p.Paths)), "paths")
		b.ReportMetric(float64(len(p.Stranded)), "stranded")
	}
}
