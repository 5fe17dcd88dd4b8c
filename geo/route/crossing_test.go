package route

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo/atlas"
)

func crossingSite(kind atlas.Kind, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: atlas.Local, Point: at(x, y)}
}

func ferry(xy ...float64) atlas.Feature { return with(trail(xy...), atlas.Feature{Ferry: true}) }

func TestASiteOnARiverDecidesHowItIsCrossed(t *testing.T) {
	t.Parallel()
	south, over, wide := at(50, 50), road(50, 50, 50, 70), river(0, 60, 120, 60)
	bridge, ford, boat := crossingSite(atlas.Bridge, 50, 60), crossingSite(atlas.Ford, 50, 60), crossingSite(atlas.Ferry, 50, 60.2)
	takeTrips(t, laden(), []trip{
		{"a road with no site", mapOf(wide, over), south, "to @50,70", "road 20"},
		{"a bridge", mapOf(wide, over, bridge), south, "to @50,70", "road 10, at bridge, road 10"},
		{"a ford", mapOf(wide, over, ford), south, "to @50,70", "road 10, at ford, road 10"},
		{"a ferry", mapOf(wide, over, boat), south, "to @50,70", "road 10, at ferry, road 10"},
		{"a ferry path", mapOf(wide, ferry(50, 50, 50, 70)), south, "to @50,70", "trail 10, at ferry, trail 10"},
		{"the quickest of two", mapOf(wide, over, boat, ford), south, "to @50,70", "road 10, at ford, road 10"},
		{"off any path", mapOf(wide, ford), south, "north 20 miles", "off-trail 10, at ford, off-trail 10"},
		{"a mile from it", mapOf(wide, bridge), at(51, 50), "north 20 miles", "off-trail 10, ford, off-trail 10"},
		{"one that misses the river", mapOf(wide, crossingSite(atlas.Bridge, 50, 60.4)), south, "north 20 miles", "off-trail 10, ford, off-trail 10"},
		{"a false one", mapOf(wide, with(bridge, atlas.Feature{False: true})), south, "across to @50,70", "off-trail 10, ford, off-trail 10"},
		{"a secret one", mapOf(wide, with(bridge, atlas.Feature{Secret: true})), south, "across to @50,70", "off-trail 10, ford, off-trail 10"},
		{"a secret ferry on a road", mapOf(wide, over, with(boat, atlas.Feature{Secret: true})), south, "to @50,70", "road 20"},
		{"a road over a stream", mapOf(stream(0, 60, 120, 60), over, ford), south, "to @50,70", "road 10, at ford, road 10"},
		{"off the road over a stream", mapOf(stream(0, 60, 120, 60), boat), south, "north 20 miles", "off-trail 20"},
		{"along the bank, past it", mapOf(wide, ford), at(20, 60), "downstream to @80,60", "river 60"},
	})
	afloat := laden()
	afloat.Boat = true
	takeTrips(t, afloat, []trip{{"with a boat", mapOf(wide, over, boat), south, "to @50,70", "road 20"}})
}

func TestASearchWeighsOneCrossingAgainstAnother(t *testing.T) {
	t.Parallel()
	south, wide := at(50, 56), river(0, 60, 120, 60)
	// The ferry costs as much as 6 miles, the ford 3, and fording anywhere 12. The detours add 2, 4 and 8 miles.
	direct, near, far := road(50, 56, 50, 64), road(50, 56, 53, 60, 50, 64), road(50, 56, 54, 56, 54, 64, 50, 64)
	inTwo := []atlas.Feature{wide, road(50, 56, 50, 60), road(50, 60, 50, 64), near, crossingSite(atlas.Ferry, 50, 60)}
	takeTrips(t, laden(), []trip{
		{"a bridge near a ford", mapOf(wide, direct, near, crossingSite(atlas.Ford, 50, 60)), south, "to @50,64", "road 10"},
		{"a bridge far from a ferry", mapOf(wide, direct, far, crossingSite(atlas.Ferry, 50, 60)), south, "to @50,64", "road 4, at ferry, road 4"},
		{"two roads that end at a ferry", mapOf(inTwo...), south, "to @50,64", "road 10"},
		{"along the bank to a bridge and back", mapOf(wide, crossingSite(atlas.Bridge, 52, 60)), south, "to @50,64", "off-trail 4, river 2, at bridge, river 2, off-trail 4"},
		{"but not too far", mapOf(wide, crossingSite(atlas.Ford, 55, 60)), south, "to @50,64", "off-trail 4, ford, off-trail 4"},
	})
	for name, c := range map[string]struct {
		sites []atlas.Feature
		days  float64
	}{
		"a bridge with no road": {[]atlas.Feature{crossingSite(atlas.Bridge, 65, 60)}, 2 * 25.0 / 24},
		"a ford that is nearer": {[]atlas.Feature{crossingSite(atlas.Bridge, 65, 60), crossingSite(atlas.Ford, 45, 60.25)}, 2*math.Hypot(5, 20)/24 + 0.125},
		"a bridge past a ferry": {[]atlas.Feature{road(50, 40, 50, 80), crossingSite(atlas.Ferry, 50, 60), crossingSite(atlas.Bridge, 55, 60)}, 2 * math.Hypot(5, 20) / 24},
		"a bridge too far":      {[]atlas.Feature{crossingSite(atlas.Bridge, 100, 60)}, 40.0/24 + 0.5},
	} {
		if r := mustMeasure(t, mapOf(append(c.sites, wide)...), at(50, 40), "across to @50,80"); math.Abs(daysFor(r)-c.days) > 0.005 {
			t.Errorf("%s: %s takes %.3f days, want %.3f", name, tell(r), daysFor(r), c.days)
		}
	}
}

func TestAFerryCarriesAPartyWithNoBoat(t *testing.T) {
	t.Parallel()
	west, over := at(30, 60), ferry(30, 60, 90, 60)
	shores := []atlas.Feature{box(atlas.Land, 0, 0, 40, 120), box(atlas.Land, 80, 0, 120, 120)}
	strait := func(more ...atlas.Feature) *atlas.Atlas { return mapOf(append(more, shores...)...) }
	const crossed = "trail 10, at ferry, ferried sea 40, trail 10"
	takeTrips(t, laden(), []trip{
		{"by the ways", strait(over), west, "to @90,60", crossed},
		{"following it", strait(over), west, "follow ferry east", crossed},
		{"across", strait(over), west, "across to @90,60", crossed},
		{"of any tier", strait(with(sightLine(30, 60, 90, 60), atlas.Feature{Ferry: true})), west, "across to @90,60", "sight 10, at ferry, ferried sea 40, sight 10"},
		{"from the shore", strait(over), at(40, 60), "to @80,60", "at ferry, ferried sea 40"},
		{"from half way over", strait(over), at(60, 60), "to @90,60", "ferried sea 20, trail 10"},
		{"drawn in two pieces", strait(ferry(30, 60, 60, 60), ferry(60, 60, 90, 60)), west, "to @90,60", crossed},
		{"past an islet", strait(over, box(atlas.Land, 59, 59, 61, 61)), west, "to @90,60", "trail 10, at ferry, ferried sea 19, trail 2, ferried sea 19, trail 10"},
		{"over a large island", strait(over, box(atlas.Land, 55, 50, 65, 70)), west, "to @90,60", "trail 10, at ferry, ferried sea 15, trail 10, at ferry, ferried sea 15, trail 10"},
		{"closed", strait(with(over, atlas.Feature{Ferry: true, Closed: true})), west, "across to @90,60", "!no dry way"},
		{"the wait outweighs a short way round", mapOf(box(atlas.Lake, 40, 59, 80, 61), over, road(30, 60, 30, 62, 90, 62, 90, 60)), west, "to @90,60", "road 64"},
	})
	afloat := laden()
	afloat.Boat = true
	takeTrips(t, afloat, []trip{{"with a boat of its own", strait(over), west, "to @90,60", "trail 10, boat sea 40, trail 10"}})

	a, quick := strait(over), laden()
	quick.Speed = func(way Way, _ atlas.Kind) float64 { return map[bool]float64{true: 240, false: 24}[way == Boat] }
	loop := mapOf(box(atlas.Lake, 20, 40, 100, 55), road(30, 60, 90, 60), ferry(30, 60, 30, 50, 90, 50, 90, 60))
	takeTrips(t, quick, []trip{{"at the boat's speed", loop, west, "to @90,60", "trail 5, at ferry, ferried lake 70, trail 5"}})
	r := mustMeasure(t, a, west, "to @90,60")
	if r.Legs = new(Network).MeasureAgain(a, r.Legs, laden()); tell(r) != crossed || new(Network).Afloat(a, at(60, 60)) {
		t.Errorf("measured again it is %s, or the party has gained a boat", tell(r))
	}
}

func TestAcrossIsNoSlowerThanGoingByWayOfAnyCrossing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		features := []atlas.Feature{river(0, 48, 40, 55, 55, 45, 120, 52), box(atlas.Forest, 20, 20, 21+70*m.Float64(), 80)}
		var sites []orb.Point
		places := m.Perm(10)
		for i, kind := range []atlas.Kind{atlas.Bridge, atlas.Ford, atlas.Ferry} {
			// They are two miles apart or more, so that each is a crossing of its own.
			foot := features[0].Line.At(30 + 5*float64(places[i]) + 3*m.Float64())
			x, y := foot[0], foot[1]+0.2*m.Float64()
			roads := [][]atlas.Feature{nil, {road(x-3, 30, x, y, x+4, 70)}, {road(x-3, 30, x, y), road(x, y, x+4, 70)}}[m.IntN(3)]
			features, sites = append(append(features, roads...), crossingSite(kind, x, y)), append(sites, at(x, y))
		}
		a, from, last := mapOf(features...), at(30+40*m.Float64(), 35), "across to "+exactly(at(30+40*m.Float64(), 65))
		var network Network
		direct, _ := network.Measure(a, from, last, laden())
		for _, site := range sites {
			if via, err := network.Measure(a, from, "across to "+exactly(site)+"; "+last, laden()); err != nil || daysFor(direct) > 1.03*daysFor(via) {
				t.Fatalf("%s is slower than %s (%v)", tell(direct), tell(via), err)
			}
		}
	})
}
