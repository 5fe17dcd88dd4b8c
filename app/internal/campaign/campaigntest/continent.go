package campaigntest

import (
	"fmt"
	"math"
	"math/rand/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"

	"github.com/paulmach/orb"
)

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
func Continent() *campaign.Campaign { return generated(100, 80, 20, 6000, 1600) }

func generated(cols, rows int, apart float64, paths, areas int) *campaign.Campaign {
	r := rand.New(rand.NewPCG(1, 2))
	frame := orb.Bound{Max: orb.Point{float64(cols+3) * apart, float64(rows+3) * apart}}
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
	at := make([][]orb.Point, cols)
	for col := range cols {
		at[col] = make([]orb.Point, rows)
		for row := range rows {
			p := geo.Round(orb.Point{(float64(col) + 1.7 + 0.6*r.Float64()) * apart, (float64(row) + 1.7 + 0.6*r.Float64()) * apart})
			tier := atlas.Tier(2 + r.IntN(2))
			if col%5 == 0 && row%5 == 0 {
				tier = atlas.Major
			}
			at[col][row] = p
			features = append(features, atlas.Feature{Kind: atlas.BuiltInKinds().Sites()[r.IntN(len(atlas.BuiltInKinds().Sites()))], Tier: tier, Name: Site(col, row), Point: p})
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
	for i := range areas {
		p := at[r.IntN(cols)][r.IntN(rows)]
		features = append(features, atlas.Feature{Kind: []atlas.Kind{atlas.Mountains, atlas.Swamp, atlas.Jungle, atlas.Hills, atlas.Forest, atlas.Desert, atlas.Tundra}[i%7], Tier: atlas.Tier(i % 2), Area: Blob(r, p, (0.5+0.75*r.Float64())*apart, 80)})
		if i%10 == 0 {
			features = append(features, atlas.Feature{Kind: atlas.River, Line: winding(r, p, geo.Between(p, frame.Center(), 0.15), 120)})
		}
	}
	c := Must(campaign.New(atlas.NewSheet("Continent", atlas.Miles, frame, 6), 1))
	return With(Must(c, err), features...)
}
