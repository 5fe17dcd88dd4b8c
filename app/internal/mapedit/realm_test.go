package mapedit_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func box(west, south, east, north float64) *geo.Area {
	return geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())
}

// windingRiver runs north about x = 50 through whole waves, so it halves the island.
func windingRiver() atlas.Feature {
	var points []orb.Point
	for y := 10.0; y <= 90; y += 0.5 {
		points = append(points, geo.Round(orb.Point{50 + 1.2*math.Sin((y-10)*math.Pi/4), y}))
	}
	return atlas.Feature{Kind: atlas.River, Line: geo.NewLine(points...)}
}

// island is a square of land, 80 miles a side.
func island(features ...atlas.Feature) *campaign.Campaign {
	sheet := atlas.NewSheet("Isle", atlas.Miles, orb.Bound{Max: orb.Point{100, 100}}, 6)
	return ct.With(ct.Must(campaign.New(sheet, 1)), append(features, atlas.Feature{Kind: atlas.Land, Area: box(10, 10, 90, 90)})...)
}

// careless is a lasso round a box, which wanders up to a mile and a half from it.
func careless(seed uint64, west, south, east, north float64) *geo.Area {
	random := rand.New(rand.NewPCG(seed, 1))
	outline := box(west, south, east, north).Rings()[0]
	var points []orb.Point
	for along := 2 * random.Float64(); along < outline.Length()-2; along += 4 {
		p := outline.At(along)
		points = append(points, orb.Point{p[0] + 3*random.Float64() - 1.5, p[1] + 3*random.Float64() - 1.5})
	}
	lasso, err := geo.Repair(orb.Polygon{orb.Ring(geo.Smooth(points, 0.1))})
	if err != nil {
		panic(err)
	}
	return lasso
}

func paintRealm(t *testing.T, c *campaign.Campaign, stroke *geo.Area, start orb.Point, o mapedit.RealmOptions) (*campaign.Campaign, atlas.Feature) {
	t.Helper()
	next, id, err := mapedit.PaintRealm(c, stroke, start, o)
	if err != nil {
		t.Fatal(err)
	}
	realm, _ := next.Atlas().Get(id)
	return next, realm
}

func wantSize(t *testing.T, what string, area *geo.Area, want float64) {
	t.Helper()
	if math.Abs(area.Size()-want) > 0.01 || len(area.Rings()) != 1 {
		t.Errorf("%s covers %.3f square miles with %d rings, want %v with one", what, area.Size(), len(area.Rings()), want)
	}
}

func TestTwoCarelessLassosShareAnIslandExactlyAlongItsRiver(t *testing.T) {
	river, o := windingRiver(), mapedit.RealmOptions{Reach: 3}
	for seed := range uint64(25) {
		c, west := paintRealm(t, island(river), careless(seed, 10, 10, 50, 90), orb.Point{9, 9}, o)
		_, east := paintRealm(t, c, careless(seed+100, 50, 10, 90, 90), orb.Point{91, 9}, o)
		for _, realm := range []atlas.Feature{west, east} {
			wantSize(t, "a half", realm.Area, 80*40)
			border := realm.Area.Rings()[0].Points()
			for _, p := range river.Line.Points()[1:160] {
				if !slices.Contains(border, p) {
					t.Fatalf("seed %d: the border misses the river's point %v", seed, p)
				}
			}
		}
		if west.Colour == east.Colour || !slices.Contains(mapedit.RealmTints(), east.Colour) {
			t.Errorf("the neighbours are %q and %q", west.Colour, east.Colour)
		}
	}
}

func TestABorderKeepsToTheStrokeWhereItOnlyCrossesARiverOrFollowingIsOff(t *testing.T) {
	_, across := paintRealm(t, island(windingRiver()), box(30, 30, 70, 60), orb.Point{30, 30}, mapedit.RealmOptions{Reach: 3})
	wantSize(t, "a realm across the river", across.Area, 40*30)
	_, beside := paintRealm(t, island(windingRiver()), box(0, 30, 48, 60), orb.Point{0, 30}, mapedit.RealmOptions{})
	wantSize(t, "a realm beside the river", beside.Area, 38*30)
}

func TestAStrokeStopsAtANeighbourUnlessItBeganInsideARealm(t *testing.T) {
	o := mapedit.RealmOptions{Reach: 2}
	c := island(atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: box(10, 10, 50, 90)})
	c, east := paintRealm(t, c, box(30, 0, 100, 100), orb.Point{95, 50}, o)
	wantSize(t, "the new realm", east.Area, 40*80)
	c, grown := paintRealm(t, c, box(30, 40, 70, 60), orb.Point{70, 50}, o)
	if grown.ID != east.ID {
		t.Fatal("a stroke begun inside a realm made another")
	}
	wantSize(t, "the grown realm", grown.Area, 40*80+20*20)
	wantSize(t, "its neighbour", c.Atlas().Named("Aldmark")[0].Area, 40*80-20*20)
	if _, _, err := mapedit.PaintRealm(c, box(0, 0, 70, 100), orb.Point{70, 50}, o); err == nil || !strings.Contains(err.Error(), "nothing of Aldmark") {
		t.Errorf("swallowing a named realm gave %v", err)
	}
	for want, stroke := range map[string]*geo.Area{"all sea": box(0, 0, 5, 5), "in other realms": box(0, 0, 30, 30)} {
		if _, _, err := mapedit.PaintRealm(c, stroke, orb.Point{}, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoSecretShapesOrTintsARealm(t *testing.T) {
	stroke, o := careless(1, 20, 20, 50, 80), mapedit.RealmOptions{Reach: 3}
	_, want := paintRealm(t, island(), stroke, orb.Point{20, 20}, o)
	river := windingRiver()
	river.Secret = true
	cult := atlas.Feature{Kind: atlas.Realm, Name: "Cult", Secret: true, Area: box(30, 60, 70, 85), Style: want.Style}
	c, got := paintRealm(t, island(river, cult), stroke, orb.Point{20, 20}, o)
	if !got.Area.Equal(want.Area) || got.Colour != want.Colour {
		t.Error("a secret changed the realm")
	}
	c, _ = paintRealm(t, c, box(30, 30, 70, 70), orb.Point{65, 65}, o)
	if after, _ := c.Atlas().Get(got.ID); !after.Equal(got) || !c.Atlas().Named("Cult")[0].Area.Covers(orb.Point{40, 40}) {
		t.Error("a secret realm did not grow over its neighbour and leave it whole")
	}
}

func TestARealmThatThePlayersKnowLeavesOutAnIslandThatTheyDoNot(t *testing.T) {
	c, onIsle := island(atlas.Feature{Kind: atlas.Land, Known: atlas.KnownNo, Area: box(2, 40, 6, 50)}), orb.Point{4, 45}
	for tier, want := range map[atlas.Tier]bool{atlas.Major: false, atlas.NoTier: true} {
		_, realm := paintRealm(t, c, box(1, 20, 50, 80), orb.Point{20, 20}, mapedit.RealmOptions{Realm: atlas.Feature{Tier: tier}})
		if realm.Area.Covers(onIsle) != want {
			t.Errorf("a realm of tier %d covers the island: %v", tier, !want)
		}
	}
}

func TestErasingFollowsARiverAndLeavesOneRealm(t *testing.T) {
	c := island(windingRiver(), atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: box(10, 10, 90, 90)})
	c = ct.Must(mapedit.EraseRealms(c, careless(3, 50, 2, 98, 98), 3))
	wantSize(t, "what is left", c.Atlas().Named("Aldmark")[0].Area, 80*40)
	c = ct.Must(mapedit.EraseRealms(c, box(0, 40, 100, 60), 0))
	if left := c.Atlas().Named("Aldmark"); len(left) != 1 || len(left[0].Area.Parts()) != 2 {
		t.Errorf("a cut left %d realms", len(left))
	}
}

func TestACrumbThatAStrokeCutsOffARealmGoesWithTheStroke(t *testing.T) {
	// A spit a mile wide runs east from the realm, and the stroke leaves only its last mile.
	spit := geo.NewArea(orb.Polygon{{{20, 20}, {40, 20}, {40, 50}, {43, 50}, {43, 51}, {40, 51}, {40, 80}, {20, 80}}})
	c := island(atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: spit})
	c = ct.Must(mapedit.EraseRealms(c, box(30, 0, 42, 100), 1.5))
	wantSize(t, "what is left", c.Atlas().Named("Aldmark")[0].Area, 10*60)
}
