package planning_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func wantWaysOut(t *testing.T, c *campaign.Campaign, at orb.Point, forGM bool, want ...string) {
	t.Helper()
	var planner planning.Planner
	var got []string
	for _, way := range planner.WaysOut(c, at, forGM) {
		var leads []string
		for _, d := range append([]planning.Destination{way.Destination}, way.Also...) {
			leads = append(leads, strings.Join(append([]string{fmt.Sprintf("%s %.0f", d.Title(), d.Plan.Distance())}, d.Remarks()...), " "))
		}
		got = append(got, fmt.Sprintf("%s %s: %s", way.Name+way.Then, way.Bearing, strings.Join(leads, "; ")))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the ways out of %v: %s", at, diff)
	}
}

func TestTheWaysOutLeadToTheNextSitesOfEachSide(t *testing.T) {
	c := ct.ProvingGround()
	inn := ct.Named(c, "Wayside Inn").Point
	wantWaysOut(t, c, inn, true,
		"Mill Trail north: Old Mill 18 unknown",
		"King's Road east: Highkeep 54; Broken Tower 34 unknown; Saltmouth 89 secret; Old Mill 104 unknown",
		"King's Road west: Oakford 30")
	wantWaysOut(t, c, inn, false, "King's Road east: Highkeep 54", "King's Road west: Oakford 30")
	wantWaysOut(t, c, orb.Point{20, 61}, true, "King's Road east: Wayside Inn 24 unknown", "King's Road west: Oakford 6")
	wantWaysOut(t, c, orb.Point{30, 10}, true)
	wantWaysOut(t, c, orb.Point{40, 28}, true, "Silverrun, downstream east: Saltmouth 70 unknown", "Silverrun, upstream west: its source 84 unknown")
	wantWaysOut(t, ct.Travelled(c, "Oakford", "to Wayside Inn", 0), inn, false,
		"trail north: the unknown 2", "King's Road east: Highkeep 54", "King's Road west: Oakford 30")
}

func TestAWayOutSaysHowItEndsAndWhatBarsIt(t *testing.T) {
	path := func(f atlas.Feature, points ...orb.Point) atlas.Feature {
		f.Kind, f.Tier, f.Line = atlas.Path, atlas.Major, geo.NewLine(points...)
		return f
	}
	home := orb.Point{40, 10}
	c := ct.With(ct.ProvingGround(),
		path(atlas.Feature{Name: "South"}, home, orb.Point{40, 0}),
		path(atlas.Feature{Name: "West"}, home, orb.Point{30, 10}), path(atlas.Feature{Closed: true}, orb.Point{30, 10}, orb.Point{10, 10}),
		path(atlas.Feature{Name: "East"}, home, orb.Point{60, 10}),
		atlas.Feature{Kind: atlas.Cave, Tier: atlas.Local, Name: "Den", Point: orb.Point{45, 10}, Secret: true},
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "End", Point: orb.Point{60, 10}},
		path(atlas.Feature{Name: "Packet", Boat: true}, orb.Point{106, 16}, orb.Point{116, 16}, orb.Point{116, 0}))
	wantWaysOut(t, c, home, true, "East east: End 20; Den 5 secret", "South south: the edge of the map 10", "West, then a road, west: a dead end 30 closed")
	wantWaysOut(t, c, home, false, "East east: End 20", "South south: the edge of the map 10", "West, then a road, west: a dead end 30")
	wantWaysOut(t, c, orb.Point{116, 10}, true, "Packet north: Saltmouth 16 by boat", "Packet south: the edge of the map 10 by boat")
}

func TestAWayOutLeadsWithADeadEndOnlyIfItOpenlyReachesNoSite(t *testing.T) {
	c := ct.ProvingGround()
	wantWaysOut(t, c, ct.Named(c, "Old Mill").Point, true,
		"Drovers' Trail, then King's Road, east: Highkeep 64 unknown; Broken Tower 86 unknown; Wayside Inn 104 unknown; Saltmouth 153 secret",
		"Mill Trail south: Wayside Inn 18 unknown")
	lane := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "Lane", Line: geo.NewLine(orb.Point{40, 10}, orb.Point{60, 10})}
	turning := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{50, 10}, orb.Point{50, 15})}
	farm := atlas.Feature{Kind: atlas.Village, Tier: atlas.Major, Name: "Farm", Point: orb.Point{50, 15}}
	wantWaysOut(t, ct.With(c, lane, turning, farm), orb.Point{40, 10}, true, "Lane, then a road, east: Farm 15")
	turning.Secret = true
	wantWaysOut(t, ct.With(c, lane, turning, farm), orb.Point{40, 10}, true, "Lane east: a dead end 20; Farm 15 secret")
}

func TestAWayOutTakesAsLongAsTheRouteThere(t *testing.T) {
	c := ct.ProvingGround()
	var planner planning.Planner
	ways := planner.WaysOut(c, ct.Named(c, "Wayside Inn").Point, true)
	for _, way := range ways {
		plan, err := planner.Plan(c, planning.Request{From: "Wayside Inn", Route: "to " + route.Address(c.Atlas(), way.To)})
		if err != nil || plan.Days == 0 || math.Abs(plan.Days-way.Plan.Days) > 1e-6 {
			t.Errorf("%s takes %v days, and the route %v: %v", way.Name, way.Plan.Days, plan.Days, err)
		}
	}
	if len(ways) != 3 {
		t.Errorf("there are %d ways out, want 3", len(ways))
	}
}

func TestTheWaysOutOfARoomAreItsDoorwaysAndStairs(t *testing.T) {
	c := ct.InCrypt()
	hall := ct.Named(c, "Hall").Spot()
	wantWaysOut(t, c, hall, true,
		"Panel north: Vault 0 secret", "door east: corridor 0 unknown; Well 0 unknown", "door south: corridor 0 unknown; Ossuary 0 unknown", "stairs west: stairs 0")
	wantWaysOut(t, c, hall, false, "door east: the unknown 0", "door south: the unknown 0", "stairs west: stairs 0")
}

func BenchmarkWaysOut(b *testing.B) {
	c := ct.Continent()
	var planner planning.Planner
	for i := 0; b.Loop(); i++ {
		planner.WaysOut(c, ct.Named(c, ct.Site(i*37%100, i*11%80)).Point, true)
	}
}

func TestEveryPathThatEndsAtASiteIsAWayOutOfIt(t *testing.T) {
	campaigns := []*campaign.Campaign{ct.ProvingGround()}
	for _, name := range []string{"greywater", "ombrava", "skarnmark"} {
		campaigns = append(campaigns, ct.Must(store.OpenSample(name, 1)))
	}
	for _, c := range campaigns {
		var planner planning.Planner
		for site := range c.Atlas().All() {
			if !site.IsSite() {
				continue
			}
			ways := planner.WaysOut(c, site.Point, true)
			for _, path := range c.Atlas().Within(site.Point.Bound()) {
				endsHere := path.Kind == atlas.Path && (path.Line.At(0) == site.Point || path.Line.End() == site.Point)
				if endsHere && !slices.ContainsFunc(ways, func(way planning.WayOut) bool { return way.By.ID == path.ID }) {
					t.Errorf("%s is no way out of %s", path.Title(), site.Title())
				}
			}
		}
	}
}
