package drainage

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// mapOf numbers features from 1, on a sheet whose hexes are 10 miles across.
func mapOf(features ...atlas.Feature) *atlas.Atlas {
	for i := range features {
		features[i].ID = atlas.ID(i + 1)
	}
	return atlas.New(atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{400, 400}}, 10)).Put(features...)
}

func river(points ...orb.Point) atlas.Feature {
	return atlas.Feature{Kind: atlas.River, Tier: atlas.Local, Line: geo.NewLine(points...)}
}

func area(kind atlas.Kind, west, south, east, north float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())}
}

func TestARiverCarriesAllThatHasFlowedIntoIt(t *testing.T) {
	type p = orb.Point
	// The first river runs east for ten hexes. Each hex of river gathers 1, and a lake 6.
	stem, lake := river(p{100, 100}, p{200, 100}), area(atlas.Lake, 80, 90, 100, 110)
	for what, c := range map[string]struct {
		others               []atlas.Feature
		start, above, bottom float64
	}{
		"nothing":                       {nil, 0, 4, 10},
		"a tributary":                   {[]atlas.Feature{river(p{150, 130}, p{150, 100})}, 0, 4, 13},
		"one that stops short":          {[]atlas.Feature{river(p{150, 130}, p{150, 102})}, 0, 4, 10},
		"a tributary's tributary":       {[]atlas.Feature{river(p{150, 130}, p{150, 100}), river(p{170, 120}, p{150, 120})}, 0, 4, 15},
		"a river that it continues":     {[]atlas.Feature{river(p{30, 100}, p{100, 100})}, 7, 11, 17},
		"one that shares its mouth":     {[]atlas.Feature{river(p{200, 150}, p{200, 100})}, 0, 4, 10},
		"a lake":                        {[]atlas.Feature{lake}, 6, 10, 16},
		"a lake and what enters it":     {[]atlas.Feature{lake, river(p{30, 100}, p{80, 100})}, 11, 15, 21},
		"a lake that it runs through":   {[]atlas.Feature{area(atlas.Lake, 150, 90, 160, 110), river(p{155, 130}, p{155, 110})}, 0, 4, 18},
		"a lake that it ends in":        {[]atlas.Feature{area(atlas.Lake, 190, 90, 220, 110), river(p{210, 150}, p{210, 110})}, 0, 4, 10},
		"a loop from its end to itself": {[]atlas.Feature{river(p{200, 100}, p{200, 120}, p{150, 120}, p{150, 100})}, 0, 4, 19},
		"two channels of one river": {[]atlas.Feature{
			river(p{150, 170}, p{150, 120}), river(p{150, 120}, p{150, 100}), river(p{150, 120}, p{170, 120}, p{170, 100}),
		}, 0, 4, 21},
	} {
		a := mapOf(append([]atlas.Feature{stem}, c.others...)...)
		first, _ := a.Get(1)
		flow := New(a).Flow(first)
		for along, want := range map[float64]float64{0: c.start, 40: c.above, 100: c.bottom} {
			if got := flow.At(along); math.Abs(got-want) > 0.01 {
				t.Errorf("with %s it carries %.2f after %v miles, want %v", what, got, along, want)
			}
		}
	}
}

func TestAnEditChangesTheFlowOnlyBelowIt(t *testing.T) {
	old := mapOf(river(orb.Point{100, 100}, orb.Point{200, 100}), river(orb.Point{200, 150}, orb.Point{200, 20}))
	added := river(orb.Point{150, 130}, orb.Point{150, 100})
	added.ID = 3
	for _, pair := range [][2]*atlas.Atlas{{old, old.Put(added)}, {old.Put(added), old}} {
		miles := 0.0
		for _, stretch := range Changed(pair[0], pair[1], []orb.Bound{added.Bound()}) {
			miles += stretch.Length()
		}
		// That is 50 miles of the first river, and 80 of the second.
		if math.Abs(miles-130) > 0.01 {
			t.Errorf("%.1f miles have changed, want 130", miles)
		}
	}
}

// rillsOf grows the feeders of every cell along the line y = 100.
func rillsOf(c Country) (rills []Rill) {
	for col := range 80 {
		for row := 15; row < 22; row++ {
			rills = append(rills, c.Feeder(col, row, plane.Random(5)).Rills...)
		}
	}
	return rills
}

func TestFeedersCrossNoWayOrBarrierAndKeepToKnownLand(t *testing.T) {
	stem := river(orb.Point{0, 100}, orb.Point{400, 100})
	beside := func(kind atlas.Kind) atlas.Feature {
		return atlas.Feature{Kind: kind, Line: geo.NewLine(orb.Point{-50, 104}, orb.Point{450, 104})}
	}
	for what, c := range map[string]Country{
		"a path":         {Atlas: mapOf(stem, beside(atlas.Path))},
		"a cliff":        {Atlas: mapOf(stem, beside(atlas.Cliff))},
		"a lake":         {Atlas: mapOf(stem, area(atlas.Lake, -50, 104, 450, 200))},
		"a desert":       {Atlas: mapOf(stem, area(atlas.Desert, -50, 104, 450, 200)), Dry: []atlas.Kind{atlas.Desert}},
		"the coast":      {Atlas: mapOf(stem, area(atlas.Land, -50, 0, 450, 104))},
		"what they know": {Atlas: mapOf(stem, area(atlas.Forest, -50, 0, 450, 104)), OnlyOnTerrain: true},
	} {
		south, north := 100.0, 100.0
		for _, rill := range rillsOf(c) {
			south, north = min(south, rill.Line.Bound().Min[1]), max(north, rill.Line.Bound().Max[1])
		}
		if north > 104 || south > 94 {
			t.Errorf("with %s at 104, feeders reach from %.1f to %.1f", what, south, north)
		}
	}
}

func TestHillsShedMoreFeedersThanOpenCountry(t *testing.T) {
	stem := river(orb.Point{0, 100}, orb.Point{400, 100})
	open := rillsOf(Country{Atlas: mapOf(stem)})
	hilly := rillsOf(Country{Atlas: mapOf(stem, area(atlas.Hills, 0, 0, 400, 200)), Steep: []atlas.Kind{atlas.Hills}})
	if len(open) == 0 || len(hilly) < len(open)*3/2 {
		t.Errorf("open country has %d rills, and hills %d", len(open), len(hilly))
	}
}
