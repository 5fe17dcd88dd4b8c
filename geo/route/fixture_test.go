package route

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The test maps are 120 miles square with six-mile hexes, so ways join within 0.3.
func mapOf(features ...atlas.Feature) *atlas.Atlas {
	a := atlas.New(atlas.NewSheet("Test", atlas.Miles, orb.Bound{Max: orb.Point{120, 120}}, 6))
	for i, f := range features {
		f.ID = atlas.ID(i + 1)
		a = a.Put(f)
	}
	return a
}

// laden is 24 miles a day, or in any terrain 18 on a trail and 12 off it, and 6 in a swamp.
func laden() Options {
	return Options{Ford: 0.5, KnownFord: 0.125, Ferry: 0.25, Speed: func(way Way, terrain atlas.Kind) float64 {
		switch {
		case way == Road || terrain == atlas.Plains:
			return 24
		case way == Trail:
			return 18
		case terrain == atlas.Swamp:
			return 6
		default:
			return 12
		}
	}}
}

func lineOf(xy ...float64) *geo.Line {
	var points []orb.Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, orb.Point{xy[i], xy[i+1]})
	}
	return geo.NewLine(points...)
}

func lineFeature(kind atlas.Kind, tier atlas.Tier, xy []float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: tier, Line: lineOf(xy...)}
}

func road(xy ...float64) atlas.Feature      { return lineFeature(atlas.Path, atlas.Major, xy) }
func trail(xy ...float64) atlas.Feature     { return lineFeature(atlas.Path, atlas.Local, xy) }
func sightLine(xy ...float64) atlas.Feature { return lineFeature(atlas.Path, atlas.Spotted, xy) }
func river(xy ...float64) atlas.Feature     { return lineFeature(atlas.River, atlas.Major, xy) }
func stream(xy ...float64) atlas.Feature    { return lineFeature(atlas.River, atlas.NoTier, xy) }

func ringOf(west, south, east, north float64) orb.Ring {
	return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToRing()
}

func box(kind atlas.Kind, west, south, east, north float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{ringOf(west, south, east, north)})}
}

func town(name string, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: name, Point: orb.Point{x, y}}
}

// with is f with the name, figures and flags of another feature.
func with(f, extra atlas.Feature) atlas.Feature {
	extra.ID, extra.Kind, extra.Tier, extra.Point, extra.Line, extra.Area = f.ID, f.Kind, f.Tier, f.Point, f.Line, f.Area
	return extra
}

func daysFor(r Route) float64 {
	var days float64
	for _, leg := range r.Legs {
		if days += leg.Charged / laden().Speed(leg.Way, leg.Terrain) / leg.Factor; leg.Ford {
			days += map[atlas.Kind]float64{"": 0.5, atlas.Ford: 0.125, atlas.Ferry: 0.25}[leg.Crossing]
		}
	}
	return days
}

// tell writes legs as "road 10, off-trail forest 2.5, ford", by the distance charged.
func tell(r Route) string {
	var legs []string
	for _, leg := range r.Legs {
		told := fmt.Sprintf("%s %s %v", leg.Way, leg.Terrain, math.Round(leg.Charged*100)/100)
		switch {
		case leg.Crossing != "":
			told = "at " + string(leg.Crossing)
		case leg.Ford:
			told = "ford"
		case leg.Ferried:
			told = strings.Replace(told, "boat", "ferried", 1)
		}
		legs = append(legs, strings.Replace(told, " plains", "", 1))
	}
	return strings.Join(legs, ", ")
}

// A trip wants either its legs as tell writes them, or after "!" some words of a refusal.
type trip struct {
	name        string
	on          *atlas.Atlas
	from        orb.Point
	route, want string
}

func takeTrips(t *testing.T, o Options, trips []trip) {
	t.Helper()
	for _, c := range trips {
		t.Run(c.name, func(t *testing.T) {
			r, err := new(Network).Measure(c.on, c.from, c.route, o)
			if words, refused := strings.CutPrefix(c.want, "!"); refused {
				if err == nil || !strings.Contains(err.Error(), words) {
					t.Errorf("got %q, %v; want a refusal with %q", tell(r), err, words)
				}
			} else if err != nil || tell(r) != c.want {
				t.Errorf("got %q, %v; want %q", tell(r), err, c.want)
			}
		})
	}
}

func at(x, y float64) orb.Point { return orb.Point{x, y} }

func mustMeasure(t *testing.T, a *atlas.Atlas, from orb.Point, text string) Route {
	t.Helper()
	r, err := new(Network).Measure(a, from, text, laden())
	if err != nil {
		t.Fatal(err)
	}
	return r
}
