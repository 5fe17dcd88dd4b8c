package route

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestWaysJoinWithinATwentiethOfAHex(t *testing.T) {
	t.Parallel()
	high := road(10, 10, 50, 10)
	resized := mapOf(high, trail(30, 10.3, 30, 40))
	sheet := resized.Sheet()
	sheet.Grid.Size = 1
	takeTrips(t, laden(), []trip{
		{"crossing mid-path", mapOf(high, trail(30, 5, 30, 40)), at(10, 10), "to @30,40", "road 20, trail 30"},
		{"just near enough", mapOf(high, trail(30, 10.3, 30, 40)), at(10, 10), "to @30,40", "road 20.3, trail 29.7"},
		{"just too far", mapOf(high, trail(30, 10.31, 30, 40)), at(10, 10), "to @30,40", "!connects"},
		{"after resizing the grid", resized.WithSheet(sheet), at(10, 10), "to @30,40", "road 20.3, trail 29.7"},
		{"a site beside a way is on it", mapOf(high), at(10, 10), "to @30,10.3", "road 20.3"},
		{"a way that crosses itself", mapOf(road(10, 10, 50, 10, 50, 30, 30, 30, 30, 5)), at(10, 10), "to @30,5", "road 25"},
	})
}

func TestWaysSideBySideJoinAllAlong(t *testing.T) {
	t.Parallel()
	// The trail and the start are near the sight line only. Keeping to it would take over three days.
	a := mapOf(box(atlas.Forest, 0, 0, 120, 120), road(10, 10.2, 110, 10.2), sightLine(10, 10, 110, 10), trail(80, 9.8, 80, 0.8))
	if r := mustMeasure(t, a, at(40, 9.8), "to @80,0.8"); daysFor(r) > 2.4 {
		t.Errorf("%s takes %v days; 40 miles of road and 9 of trail take 2.17", tell(r), daysFor(r))
	}
}

func TestAPathMayBeSecretClosedQuickOrCounted(t *testing.T) {
	t.Parallel()
	fork := func(extra atlas.Feature) *atlas.Atlas {
		return mapOf(with(trail(10, 10, 50, 10), extra), road(10, 10, 10, 20, 50, 20, 50, 10))
	}
	takeTrips(t, laden(), []trip{
		{"plain", fork(atlas.Feature{}), at(10, 10), "to @50,10", "trail 40"},
		{"secret", fork(atlas.Feature{Secret: true}), at(10, 10), "to @50,10", "road 60"},
		{"closed", fork(atlas.Feature{Closed: true}), at(10, 10), "to @50,10", "road 60"},
		{"slow", fork(atlas.Feature{Speed: 0.6}), at(10, 10), "to @50,10", "road 60"},
		{"quick but long", mapOf(road(10, 10, 50, 10), with(trail(10, 10, 10, 60, 50, 60, 50, 10), atlas.Feature{Speed: 4})), at(10, 10), "to @50,10", "trail 140"},
		{"counted as long", fork(atlas.Feature{Hexes: 11}), at(10, 10), "to @50,10", "road 60"},
		{"counted pro rata", fork(atlas.Feature{Hexes: 4}), at(10, 10), "to @20,10", "trail 6"},
	})
	revealed := laden()
	revealed.Revealed = func(id atlas.ID) bool { return id == 1 }
	takeTrips(t, revealed, []trip{{"revealed", fork(atlas.Feature{Secret: true}), at(10, 10), "to @50,10", "trail 40"}})
}

func TestACrossedHexCostsAHexAtTheSpeedOfMostOfIt(t *testing.T) {
	t.Parallel()
	o := laden()
	o.Count = Crossed
	// The first column's hexes meet at y = 117, 111, 105 and so on.
	takeTrips(t, o, []trip{
		{"a last hex barely entered", mapOf(), at(0, 120), "south 10 miles", "off-trail 12"},
		{"no hex counted", mapOf(), at(0, 120), "south 2 miles", "off-trail 2"},
		{"mostly forest", mapOf(box(atlas.Forest, -5, 0, 9, 115)), at(0, 120), "south 2 hexes", "off-trail 0, off-trail forest 12"},
		{"mostly plains", mapOf(box(atlas.Forest, -5, 0, 9, 113)), at(0, 120), "south 2 hexes", "off-trail 6, off-trail forest 6"},
		{"a written count", mapOf(with(road(0, 120, 0, 60), atlas.Feature{Hexes: 5})), at(0, 120), "to @0,90; south 2 hexes", "road 15, off-trail 12"},
	})
}

func TestAPlaceOnNoWayIsJoinedByAStraightLeg(t *testing.T) {
	t.Parallel()
	two := mapOf(road(10, 10, 50, 10), trail(10, 18, 50, 18))
	takeTrips(t, laden(), []trip{
		{"to each way within a hex", two, at(10, 13), "to @50,18", "off-trail 5, trail 40"},
		{"but none farther", two, at(10, 11), "to @50,18", "!connects"},
		{"or else to the nearest", two, at(20, 60), "to @50,18", "off-trail 42, trail 30"},
		{"directly within a hex", two, at(20, 60), "to @26,60", "off-trail 6"},
		{"not directly beyond it", two, at(20, 60), "to @27,60", "off-trail 42, trail 7, off-trail 42"},
		{"on a map with no ways", mapOf(), at(20, 60), "to @27,60", "!connects"},
	})
}

func TestTheSlowestTerrainCountsAndAHoleIsNotPartOfIt(t *testing.T) {
	t.Parallel()
	glade := atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{ringOf(10, 0, 40, 40), ringOf(20, 5, 25, 15)})}
	takeTrips(t, laden(), []trip{
		{"overlap", mapOf(box(atlas.Mountains, 10, 0, 30, 40), box(atlas.Swamp, 20, 0, 40, 40)), at(5, 10), "east 30 miles", "off-trail 5, off-trail mountains 10, off-trail swamp 15"},
		{"hole", mapOf(glade), at(10, 10), "east 30 miles", "off-trail forest 10, off-trail 5, off-trail forest 15"},
	})
}

func TestWaterNeedsABoatButForABridgeOrABank(t *testing.T) {
	t.Parallel()
	lake := with(box(atlas.Lake, 20, 46, 40, 70), atlas.Feature{Name: "Mere"})
	takeTrips(t, laden(), []trip{
		{"a bridge", mapOf(box(atlas.Lake, 20, 46, 22, 70), trail(10, 50, 50, 50)), at(10, 50), "to @50,50", "trail 40"},
		{"a sight line", mapOf(lake, sightLine(10, 50, 50, 50)), at(10, 50), "to @50,50", "sight 10, boat lake 20, sight 10"},
		{"a long dry way round", mapOf(lake, sightLine(10, 50, 50, 50), road(10, 50, 10, 0, 50, 0, 50, 50)), at(10, 50), "to @50,50", "road 140"},
		{"outside the land", mapOf(box(atlas.Land, 0, 0, 30, 120)), at(10, 50), "east 30 miles", "off-trail 20, boat sea 10"},
		{"the shorter shore", mapOf(lake, river(10, 50, 50, 50)), at(10, 50), "to @50,50", "river 48"},
		{"on to the outlet", mapOf(lake, river(10, 50, 25, 50), river(35, 50, 50, 50)), at(10, 50), "downstream to @50,50", "river 48"},
		{"back from the outlet", mapOf(lake, river(10, 50, 25, 50), river(35, 50, 50, 50)), at(50, 50), "upstream to @10,50", "river 48"},
		{"from a site in water", mapOf(lake, town("Piles", 22, 60), road(15, 60, 15, 90)), at(22, 60), "to @15,90", "off-trail 7, road 30"},
		{"to a site in water", mapOf(lake, town("Piles", 22, 60)), at(10, 60), "straight to Piles", "off-trail 12"},
		{"to a site over a hex out", mapOf(lake, town("Piles", 27, 60)), at(10, 60), "straight to Piles", "off-trail 10, boat lake 7"},
	})
	if got := mustMeasure(t, mapOf(lake), at(10, 50), "east 40 miles; west 40 miles").Waters(); !slices.Equal(got, []string{"Mere"}) {
		t.Errorf("the waters are %v, want Mere", got)
	}
}

func TestOnlyAMajorRiverAwayFromAnyRoadIsForded(t *testing.T) {
	t.Parallel()
	great := river(50, 110, 50, 10)
	bridge := road(40, 60, 40, 64, 60, 64, 60, 60)
	takeTrips(t, laden(), []trip{
		{"major", mapOf(great), at(40, 60), "east 20 miles", "off-trail 10, ford, off-trail 10"},
		{"minor", mapOf(stream(50, 110, 50, 10)), at(40, 60), "east 20 miles", "off-trail 20"},
		{"by a trail", mapOf(great, trail(40, 60, 60, 60)), at(40, 60), "east 20 miles", "off-trail 20"},
		{"by a secret trail", mapOf(great, with(trail(40, 60, 60, 60), atlas.Feature{Secret: true})), at(40, 60), "east 20 miles", "off-trail 10, ford, off-trail 10"},
		{"above its spring", mapOf(great), at(40, 110.1), "east 20 miles", "off-trail 20"},
		{"just above its mouth", mapOf(great), at(40, 10.5), "east 20 miles", "off-trail 10, ford, off-trail 10"},
		{"with a walk between", mapOf(great), at(45, 80), "to @55,40", "off-trail 5, river 40, ford, off-trail 5"},
		{"back to the same side", mapOf(great), at(45, 80), "to @45,40", "off-trail 5, river 40, off-trail 5"},
		{"past a bridge", mapOf(great, bridge), at(45, 80), "to @55,40", "off-trail 5, river 40, off-trail 5"},
		{"past a tributary", mapOf(great, river(20, 90, 50, 60)), at(50, 80), "to @50,40", "river 40"},
		{"a bridge beats a sight line", mapOf(great, bridge, sightLine(40, 60, 60, 60)), at(40, 60), "to @60,60", "road 28"},
		{"a bridge beats two streams", mapOf(great, bridge, stream(40, 60, 50, 60), stream(60, 60, 50, 60)), at(39.8, 59.9), "to @60.2,59.9", "road 28.45"},
	})
	a := mapOf(with(great, atlas.Feature{Name: "Great"}), with(stream(55, 110, 55, 10), atlas.Feature{Name: "Little"}), bridge)
	if got := mustMeasure(t, a, at(60, 60), "to @40,60").Rivers; !slices.Equal(got, []string{"Little", "Great"}) {
		t.Errorf("the rivers crossed are %v", got)
	}
}

func TestDirectionsLeadFromTheNearestThingThatThePlayersKnow(t *testing.T) {
	t.Parallel()
	high, far := road(10, 10, 90, 10), trail(50, 10, 50, 60)
	for name, c := range map[string]struct {
		gm, known *atlas.Atlas
		want      []float64 // the id and the northing of the far end, for each part
	}{
		"a road":            {mapOf(high, far), mapOf(high), []float64{2, 10}},
		"a site on the way": {mapOf(high, far), mapOf(high, town("Inn", 50, 40), town("Goal", 50, 60)), []float64{2, 40}},
		"a walked part":     {mapOf(high, far), mapOf(high, trail(50, 10, 50, 25)), []float64{2, 25}},
		"over two ways":     {mapOf(high, trail(50, 10, 50, 30), trail(50, 30, 50, 60)), mapOf(high), []float64{3, 30, 2, 10}},
		"nothing known":     {mapOf(high, far), mapOf(), nil},
		"a secret link":     {mapOf(high, with(trail(50, 10, 50, 30), atlas.Feature{Secret: true}), trail(50, 30, 50, 60)), mapOf(high), nil},
	} {
		var got []float64
		for _, part := range new(Network).Approach(c.gm, at(50, 60), c.known, laden()) {
			got = append(got, float64(part.Way), part.Line.End()[1])
		}
		if !slices.EqualFunc(got, c.want, func(a, b float64) bool { return a-b < 0.01 && b-a < 0.01 }) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
