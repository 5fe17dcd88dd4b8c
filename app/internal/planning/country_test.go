package planning_test

import (
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// openCountry is 150 miles by 105 of plains, with a road along y = 20 and another along y = 80.
func openCountry(more ...atlas.Feature) *campaign.Campaign {
	c := ct.Must(campaign.New(campaign.BlankSheet("Open", atlas.Miles, 6), 1))
	return ct.With(c, append([]atlas.Feature{pathBetween(atlas.Major, 0, 20, 150, 20), pathBetween(atlas.Major, 0, 80, 150, 80)}, more...)...)
}

func pathBetween(tier atlas.Tier, x1, y1, x2, y2 float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Path, Tier: tier, Line: geo.NewLine(orb.Point{x1, y1}, orb.Point{x2, y2})}
}

func boxOf(west, south, east, north float64) orb.Ring {
	return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToRing()
}

func farthestEast(lines []*geo.Line) (east float64) {
	for _, line := range lines {
		east = max(east, line.Bound().Max[0])
	}
	return east
}

func TestAcrossOnThePlayersMapDependsOnNothingUnknown(t *testing.T) {
	hills := atlas.Feature{Kind: atlas.Hills, Tier: atlas.Major, Area: geo.NewArea(orb.Polygon{boxOf(40, 30, 90, 70)})}
	tarn := atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{boxOf(25, 25, 45, 78)})}
	var planner planning.Planner
	line := func(c *campaign.Campaign, known bool) *geo.Line {
		plan, err := planner.Plan(c, planning.Request{From: "@10,45", Route: "across to @120,55", Known: known})
		if err != nil {
			t.Fatal(err)
		}
		return plan.Line
	}
	plain, fuller := openCountry(hills), openCountry(tarn, pathBetween(atlas.Local, 10, 45, 120, 55), hills)
	if !line(plain, true).Equal(line(fuller, true)) || line(plain, false).Equal(line(fuller, false)) {
		t.Error("an unknown lake and trail must change the GM's route, and not the players'")
	}
}

func TestReachCountsWhatIsLeftOfToday(t *testing.T) {
	// Six miles use a quarter of the day, and leave the party at x = 36.
	c, _, err := play.Travel(ct.Must(ct.SetOut(openCountry(), "@30,50", "east 6 miles")), 0, true)
	reach := new(planning.Planner).Reach(ct.Must(c, err), planning.Request{})
	for day, want := range []float64{36 + 18, 36 + 42, 36 + 66} {
		if got := farthestEast(reach[day]); math.Abs(got-want) > 0.3 {
			t.Errorf("day %d reaches x = %.2f, not %v", day+1, got, want)
		}
	}
}

func TestReachKeepsToTheKnownWaysWhenAsked(t *testing.T) {
	forest := atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{boxOf(0, 0, 150, 105)})}
	c := ct.Must(play.PlaceParty(openCountry(forest, pathBetween(atlas.Local, 31, 50, 140, 50)), route.Place{Point: orb.Point{30, 50}}))
	for _, trial := range []struct {
		request planning.Request
		want    float64
	}{
		{planning.Request{}, 31 + 18*11.0/12},
		{planning.Request{KnownWays: true}, 30 + 12},
		// They have seen three miles of the forest, and take the rest for plains.
		{planning.Request{Known: true}, 33 + 18},
	} {
		if got := farthestEast(new(planning.Planner).Reach(c, trial.request)[0]); math.Abs(got-trial.want) > 0.4 {
			t.Errorf("with %+v a day reaches x = %.2f, not %v", trial.request, got, trial.want)
		}
	}
}

func TestProposedPathsQuietTheMapCheck(t *testing.T) {
	lair := playtest.RuinAt("Den", atlas.Local, 100, 30)
	lair.Secret = true
	moat := atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{boxOf(120, 40, 140, 60), boxOf(125, 45, 135, 55)})}
	mere := atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{boxOf(20, 24, 36, 28)})}
	c := openCountry(moat, mere, lair, playtest.RuinAt("Far Farm", atlas.Local, 100, 40), playtest.RuinAt("Mere End", atlas.Local, 30, 32),
		playtest.RuinAt("Spire", atlas.Spotted, 60, 70), playtest.RuinAt("Isle", atlas.Local, 130, 50), playtest.RuinAt("Wayside", atlas.Local, 10, 80))
	p, err := new(planning.Planner).Propose(c)
	if want := "Added 3 trails and 1 sight line. No dry ground leads from a way to Isle."; err != nil || p.Summary() != want {
		t.Fatalf("got %q, %v", p.Summary(), err)
	}
	if before, after := check.Map(c), check.Map(p.Campaign); len(before) != 4 || len(after) != 1 || after[0].Text != "no way reaches Isle" {
		t.Errorf("the check found %v, and then %v", before, after)
	}
	for _, path := range p.Features(p.Paths) {
		if path.Secret != (path.Line.End() == lair.Point) {
			t.Errorf("the path to %v has secret = %v", path.Line.End(), path.Secret)
		}
		// Far Farm's trail must not branch from the secret one that lies on its way.
		if y := path.Line.Start()[1]; y != 20 && y != 80 {
			t.Errorf("the path to %v starts at %v, off the roads", path.Line.End(), path.Line.Start())
		}
		for along := 0.0; along < path.Line.Length(); along += 0.01 {
			if at := path.Line.At(along); route.GroundAt(p.Atlas(), at).Wet() {
				t.Fatalf("the path to %v is wet at %v", path.Line.End(), at)
			}
		}
	}
	if again, _ := new(planning.Planner).Propose(p.Campaign); again.Campaign != p.Campaign {
		t.Errorf("asking again gave %q", again.Summary())
	}
}

func TestProposingNeedsAWayToStartFrom(t *testing.T) {
	c := ct.With(ct.Must(campaign.New(campaign.BlankSheet("Bare", atlas.Miles, 6), 1)), playtest.RuinAt("Farm", atlas.Local, 9, 9))
	if _, err := new(planning.Planner).Propose(c); err == nil || !strings.Contains(err.Error(), "draw one first") {
		t.Errorf("got %v", err)
	}
}

func TestAKeptShortcutIsAKnownTrailFromWayToWay(t *testing.T) {
	hidden := pathBetween(atlas.Local, 40, 30, 40, 60)
	hidden.Secret = true
	for name, journeys := range map[string][]string{
		"in one journey":         {"to @40,20; straight to @40,80; to @60,80"},
		"with a halt on the way": {"to @40,20; north 30 miles", "straight to @40,80"},
		"there and back":         {"to @40,20; straight to @40,80; straight to @40,20"},
	} {
		c := ct.Travelled(openCountry(hidden), "@10,80", "straight to @10,20", 0)
		for _, words := range journeys {
			c = ct.Travelled(c, "", words, 0)
		}
		kept, ids, err := disclose.KeepShortcut(new(planning.Planner), c)
		if err != nil || len(ids) != 1 {
			t.Fatalf("%s: got %v, %v; want one trail", name, ids, err)
		}
		trail := kept.Features(ids)[0]
		if geo.Distance(trail.Line.Start(), orb.Point{40, 20}) > 0.02 || geo.Distance(trail.Line.End(), orb.Point{40, 80}) > 0.02 ||
			math.Abs(trail.Line.Length()-60) > 0.02 || trail.Word() != "trail" || !kept.Tracing().Whole(trail.ID) {
			t.Errorf("%s: got a %s along %v", name, trail.Word(), trail.Line.Points())
		}
		if _, _, err := disclose.KeepShortcut(new(planning.Planner), kept); err == nil || !strings.Contains(err.Error(), "no shortcut") {
			t.Errorf("%s: keeping it again gave %v", name, err)
		}
	}
}

func TestAShortcutRoundALakeIsKeptWholeAndOneByBoatIsNot(t *testing.T) {
	lake := atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{boxOf(30, 40, 50, 60)})}
	var planner planning.Planner
	for words, want := range map[string][2]float64{"across to @40,80": {1, 20 + 2*math.Hypot(10, 20)}, "straight to @40,80": {2, 40}} {
		c := openCountry(lake)
		plan, err := planner.Plan(c, planning.Request{From: "@40,20", Route: words, Boat: strings.HasPrefix(words, "straight")})
		if err != nil {
			t.Fatal(err)
		}
		c, _, err = play.Travel(ct.Must(play.SetOut(&planner, c, plan)), 0, false)
		c, ids, err := disclose.KeepShortcut(&planner, ct.Must(c, err))
		var length float64
		for _, trail := range ct.Must(c, err).Features(ids) {
			length += trail.Line.Length()
		}
		if len(ids) != int(want[0]) || math.Abs(length-want[1]) > 0.3 {
			t.Errorf("%s left %d trails of %.2f miles; want %v", words, len(ids), length, want)
		}
	}
}

func TestThereIsNoShortcutBeforeAnyWalkOrAfterOneOnOrBesideARoad(t *testing.T) {
	for words, c := range map[string]*campaign.Campaign{
		"not walked": openCountry(),
		"off-trail":  ct.Travelled(openCountry(), "@10,20", "straight to @20,21; straight to @30,20", 0),
		"no part":    ct.Travelled(openCountry(), "@10,20", "to @90,20", 0),
	} {
		if _, _, err := disclose.KeepShortcut(new(planning.Planner), c); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v; want %q", err, words)
		}
	}
}
