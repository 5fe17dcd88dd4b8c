// Package campaigntest makes campaigns and random changes for tests and benchmarks.
package campaigntest

import (
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// ProvingGroundGeoJSON is a planar map in miles, 120 by 90, made of straight lines
// so that it can be checked by hand.
//
//go:embed proving-ground.geojson
var ProvingGroundGeoJSON string

// Must panics at an error, which fails the test that caused it.
func Must(c *campaign.Campaign, err error) *campaign.Campaign {
	if err != nil {
		panic(err)
	}
	return c
}

// With returns a campaign with features added.
func With(c *campaign.Campaign, features ...atlas.Feature) *campaign.Campaign {
	c, _, err := c.Add(features...)
	return Must(c, err)
}

// ProvingGround is ProvingGroundGeoJSON as a campaign.
func ProvingGround() *campaign.Campaign {
	source := exchange.Source{Name: "proving-ground.geojson", Data: []byte(ProvingGroundGeoJSON)}
	result, err := exchange.Import([]exchange.Source{source}, exchange.Options{Coordinates: exchange.Planar, Name: "Proving Ground"})
	if err != nil {
		panic(err)
	}
	return With(Must(campaign.New(result.Sheet, 1)), result.Features...)
}

// Named returns the one feature of the GM's map with a name.
func Named(c *campaign.Campaign, name string) atlas.Feature {
	found := c.Atlas().Named(name)
	if len(found) != 1 {
		panic(fmt.Sprintf("%d features are named %q", len(found), name))
	}
	return found[0]
}

// SetOut starts the party on a route.
func SetOut(c *campaign.Campaign, from, words string) (*campaign.Campaign, error) {
	var planner campaign.Planner
	plan, err := planner.Plan(c, campaign.Request{From: from, Route: words})
	if err != nil {
		return nil, err
	}
	return planner.SetOut(c, plan)
}

// Travelled is the campaign after some days of a route, or all of it if days is zero.
func Travelled(c *campaign.Campaign, from, words string, days int) *campaign.Campaign {
	c, _, err := Must(SetOut(c, from, words)).Travel(days, false)
	return Must(c, err)
}

// Blob is a natural-looking area about a point.
func Blob(r *rand.Rand, centre orb.Point, radius float64, points int) *geo.Area {
	a, b := r.Float64()*7, r.Float64()*7
	ring := make(orb.Ring, points)
	for i := range ring {
		turn := 2 * math.Pi * float64(i) / float64(points)
		reach := radius * (1 + 0.2*math.Sin(3*turn+a) + 0.08*math.Sin(7*turn+b))
		ring[i] = geo.Round(orb.Point{centre[0] + reach*math.Cos(turn), centre[1] + reach*math.Sin(turn)})
	}
	return geo.NewArea(orb.Polygon{ring})
}

func winding(r *rand.Rand, from, to orb.Point, points int) *geo.Line {
	phase := r.Float64() * 7
	line := make([]orb.Point, points)
	for i := range line {
		t := float64(i) / float64(points-1)
		p, sway := geo.Between(from, to, t), 0.07*math.Sin(math.Pi*t)*math.Sin(9*t+phase)
		line[i] = geo.Round(orb.Point{p[0] - sway*(to[1]-from[1]), p[1] + sway*(to[0]-from[0])})
	}
	return geo.NewLine(line...)
}

// Site is the name of the continent's site in a column and row.
func Site(col, row int) string { return fmt.Sprintf("Stead %d-%d", col, row) }

// Continent is a map of 8,000 sites, in 100 columns and 80 rows some 20 miles
// apart, with 6,000 paths, 1,600 areas and 160 rivers.
func Continent() *campaign.Campaign {
	const cols, rows, apart, paths = 100, 80, 20.0, 6000
	r := rand.New(rand.NewPCG(1, 2))
	frame := orb.Bound{Max: orb.Point{(cols + 3) * apart, (rows + 3) * apart}}
	var coast orb.Ring
	for i, corner := range frame.Pad(-apart / 2).ToRing()[:4] {
		side := geo.NewLine(corner, frame.Pad(-apart / 2).ToRing()[i+1])
		for along := 0.0; along < side.Length(); along += 2 {
			p := side.At(along)
			coast = append(coast, geo.Round(geo.Between(p, frame.Center(), 0.004*(1+math.Sin(along/9)))))
		}
	}
	land, err := geo.Repair(orb.Polygon{coast})
	features := []atlas.Feature{{Kind: atlas.Land, Area: land}}
	var at [cols][rows]orb.Point
	for col := range cols {
		for row := range rows {
			p := geo.Round(orb.Point{(float64(col) + 1.7 + 0.6*r.Float64()) * apart, (float64(row) + 1.7 + 0.6*r.Float64()) * apart})
			tier := atlas.Tier(2 + r.IntN(2))
			if col%5 == 0 && row%5 == 0 {
				tier = atlas.Major
			}
			at[col][row] = p
			features = append(features, atlas.Feature{Kind: atlas.Sites()[r.IntN(len(atlas.Sites()))], Tier: tier, Name: Site(col, row), Point: p})
		}
	}
	var roads, trails []atlas.Feature
	link := func(from, to orb.Point, road bool) {
		if road {
			roads = append(roads, atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: winding(r, from, to, 16)})
		} else {
			trails = append(trails, atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Line: winding(r, from, to, 16)})
		}
	}
	for col := range cols - 1 {
		for row := range rows - 1 {
			link(at[col][row], at[col+1][row], row%5 == 0)
			link(at[col][row], at[col][row+1], col%5 == 0)
		}
	}
	r.Shuffle(len(trails), func(i, j int) { trails[i], trails[j] = trails[j], trails[i] })
	features = append(append(features, roads...), trails[:paths-len(roads)]...)
	for i := range 1600 {
		p := at[r.IntN(cols)][r.IntN(rows)]
		features = append(features, atlas.Feature{Kind: atlas.Terrains()[i%7], Tier: atlas.Tier(i % 2), Area: Blob(r, p, 10+15*r.Float64(), 80)})
		if i%10 == 0 {
			features = append(features, atlas.Feature{Kind: atlas.River, Line: winding(r, p, geo.Between(p, frame.Center(), 0.15), 120)})
		}
	}
	c := Must(campaign.New(atlas.NewSheet("Continent", atlas.Miles, frame, 6), 1))
	return With(Must(c, err), features...)
}
