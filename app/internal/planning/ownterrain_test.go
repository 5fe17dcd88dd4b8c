package planning_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func wantDays(t *testing.T, pl *planning.Planner, c *campaign.Campaign, r planning.Request, days float64) {
	t.Helper()
	if plan, err := pl.Plan(c, r); err != nil || plan.Days < days-0.002 || plan.Days > days*1.005 {
		t.Errorf("%q takes %.4f days (%v), want %.4f", r.Route, plan.Days, err, days)
	}
}

func TestAcrossFortyTerrainsOfTheGMsOwnBendsBySnellsLaw(t *testing.T) {
	const bands, width = 40, 5.0
	var kinds []atlas.OwnKind
	var areas []atlas.Feature
	var north, best float64
	for i := range bands {
		// The speeds are all different, from 0.2 to 1.76 times that on plains.
		kind := atlas.OwnKind{Name: atlas.Kind(fmt.Sprint("Ground ", i)), Like: atlas.Forest, Speed: 0.2 + 0.04*float64(i*7%bands)}
		west := 50 + width*float64(i)
		kinds, areas = append(kinds, kind), append(areas, atlas.Feature{Kind: kind.Name, Area: ct.Box(west, 0, west+width, 300)})
		// On the quickest line, the sine of its angle over the speed is the same in every band.
		angle := math.Asin(kind.Speed / 2.2)
		north, best = north+width*math.Tan(angle), best+width/math.Cos(angle)/(24*kind.Speed)
	}
	c := ct.With(ct.WithKinds(playtest.Prairie(ct.Rules("pathcrawl")), kinds...), areas...)
	wantDays(t, new(planning.Planner), c, planning.Request{From: "@50,50", Route: fmt.Sprintf("across to @250,%v", 50+north)}, best)
}

func TestARouteHeedsATerrainOfTheGMsOwnAndEachChangeToIt(t *testing.T) {
	glass := atlas.OwnKind{Name: "The Glass", Like: atlas.Desert, Speed: 2}
	kelp := atlas.OwnKind{Name: "Kelp", Like: atlas.Reef, Speed: 0.25}
	c := ct.With(ct.WithKinds(playtest.Prairie(ct.Rules("pathcrawl")), glass, kelp),
		atlas.Feature{Kind: glass.Name, Area: ct.Box(0, 110, 300, 120)},
		atlas.Feature{Kind: atlas.Lake, Area: ct.Box(0, 0, 300, 50)}, atlas.Feature{Kind: kelp.Name, Area: ct.Box(100, 0, 106, 50)})
	var pl planning.Planner
	across := planning.Request{From: "@50,100", Route: "across to @250,100"}
	// It pays to go up to the quick ground, at 30° from north, and along its edge.
	slant, aside := 10/math.Cos(math.Pi/6), 10*math.Tan(math.Pi/6)
	wantDays(t, &pl, c, across, 2*slant/24+(200-2*aside)/48)
	wantDays(t, &pl, c, planning.Request{From: "@50,86", Route: "north until THE GLASS"}, 1)
	wantDays(t, &pl, c, planning.Request{From: "@94,20", Route: "east until kelp; east 6 miles", Boat: true}, 0.25+1)

	glass.Speed = 0.5
	wantDays(t, &pl, ct.Must(ownkinds.Put(c, glass)), across, 200.0/24)

	// Under Isla Grande, 10 miles at a tenth of 24 a day are 5 whole days.
	glass.Speed = 0.1
	slow := ct.Must(ct.SetOut(ct.Must(ownkinds.Put(c, glass)).WithRules(ct.Rules("isla-grande")), "@50,110", "north 10 miles"))
	playtest.WantEqual(t, "days", slow.WholeDaysAhead(), 5)
}

func TestReachGoesFartherOverQuickGround(t *testing.T) {
	c := ct.With(ct.WithKinds(playtest.Prairie(ct.Rules("pathcrawl")), atlas.OwnKind{Name: "Ley", Like: atlas.Plains, Speed: 2}),
		atlas.Feature{Kind: "Ley", Area: ct.Box(0, 0, 300, 300)})
	middle := orb.Point{150, 150}
	for _, p := range new(planning.Planner).Reach(ct.Must(play.PlaceParty(c, route.Place{Point: middle})), planning.Request{})[0][0].Points() {
		if miles := geo.Distance(middle, p); math.Abs(miles-48) > 1 {
			t.Fatalf("a day's reach is %.1f miles at %v, want 48", miles, p)
		}
	}
}

func TestAssumedGroundCanBeSettledAsATerrainOfTheGMsOwn(t *testing.T) {
	c := ct.WithKinds(playtest.Bought(), atlas.OwnKind{Name: "Ash Waste", Like: atlas.Desert, Speed: 0.25})
	var pl planning.Planner
	r := planning.Request{From: "@10,10", Route: "east 24 miles"}
	plan, err := pl.Plan(c, r)
	if err != nil {
		t.Fatal(err)
	}
	wantDays(t, &pl, ct.Must(planning.SettleTerrain(c, plan, "ash waste")), r, 4)
	if _, err := planning.SettleTerrain(c, plan, "tower"); err == nil {
		t.Error("the ground was settled as a site")
	}
}

func TestByKnownWaysThePartyHeadsOnlyForABridgeThatItKnowsOf(t *testing.T) {
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{0, 100}, orb.Point{300, 100})}
	for known, days := range map[atlas.Known]float64{atlas.KnownYes: 50.0 / 24, atlas.KnownNo: 40.0/24 + 0.5} {
		c := playtest.Prairie(ct.Rules("pathcrawl"), river, atlas.Feature{Kind: atlas.Bridge, Tier: atlas.Local, Known: known, Point: orb.Point{115, 100}})
		wantDays(t, new(planning.Planner), c, planning.Request{From: "@100,80", Route: "across to @100,120", KnownWays: true}, days)
	}
}
