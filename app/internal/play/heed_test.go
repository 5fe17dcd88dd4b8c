package play_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// underWay is a party at 34, 50 after one day of the four from 10, 50 to 106, 50. A road runs along y = 50.
func underWay(t *testing.T, ruleSet string, r planning.Request) *campaign.Campaign {
	t.Helper()
	c := ct.Must(campaign.New(campaign.BlankSheet("Plain", atlas.Miles, 6), 1)).WithRules(ct.Rules(ruleSet))
	c = ct.With(c, atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "High Road", Line: geo.NewLine(orb.Point{10, 50}, orb.Point{58, 50})},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "Far Road", Line: geo.NewLine(orb.Point{58, 50}, orb.Point{106, 50})})
	var planner planning.Planner
	r.From = "@10,50"
	plan, err := planner.Plan(c, r)
	if err != nil {
		t.Fatal(err)
	}
	c, _, err = play.Travel(ct.Must(play.SetOut(&planner, c, plan)), 1, false)
	return ct.Must(c, err)
}

func band(kind atlas.Kind, west, east float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: ct.Box(west, 30, east, 70)}
}

func withFarRoad(c *campaign.Campaign, change func(*atlas.Feature)) *campaign.Campaign {
	road := ct.Named(c, "Far Road")
	change(&road)
	return ct.Must(c.Change(road))
}

func TestAJourneyHeedsEachEditToTheGroundAhead(t *testing.T) {
	offRoad, byRoad := underWay(t, "pathcrawl", planning.Request{Route: "east 96 miles"}), underWay(t, "pathcrawl", planning.Request{Route: "to @106,50"})
	withBoat := underWay(t, "pathcrawl", planning.Request{Route: "east 96 miles", Boat: true})
	forested := ct.With(byRoad, band(atlas.Forest, 58, 82))
	noRoad := ct.Must(offRoad.Delete(ct.Named(offRoad, "Far Road").ID))
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{70, 0}, orb.Point{70, 100})}
	for name, c := range map[string]struct {
		edited     *campaign.Campaign
		days, east float64
		barrier    string
	}{
		"mountains":             {ct.With(offRoad, band(atlas.Mountains, 58, 82)), 4, 106, ""},
		"mountains behind":      {ct.With(offRoad, band(atlas.Mountains, 12, 30)), 3, 106, ""},
		"a lake":                {ct.With(offRoad, band(atlas.Lake, 70, 80)), 1.5, 70, "a lake is in the way"},
		"a lake behind":         {ct.With(offRoad, band(atlas.Lake, 12, 30)), 3, 106, ""},
		"a lake, with a boat":   {ct.With(withBoat, band(atlas.Swamp, 58, 82), band(atlas.Lake, 70, 82)), 3.5, 106, ""},
		"a coast":               {ct.With(offRoad, band(atlas.Land, 0, 64)), 1.25, 64, "the sea is in the way"},
		"a river":               {ct.With(noRoad, river), 3.5, 106, ""},
		"a bridged river":       {ct.With(byRoad, river), 3, 106, ""},
		"a lake over the road":  {ct.With(byRoad, band(atlas.Lake, 70, 80)), 1.5, 70, "a lake is in the way"},
		"a pond under the road": {ct.With(byRoad, band(atlas.Lake, 70, 71)), 3, 106, ""},
		"a forest by the road":  {forested, 3, 106, ""},
		"the road deleted":      {ct.Must(forested.Delete(ct.Named(forested, "Far Road").ID)), 4, 106, ""},
		"the road moved":        {withFarRoad(forested, func(f *atlas.Feature) { *f = f.Moved(0, 10) }), 4, 106, ""},
		"the road nudged":       {withFarRoad(forested, func(f *atlas.Feature) { *f = f.Moved(0, 0.1) }), 3, 106, ""},
		"the road slowed":       {withFarRoad(byRoad, func(f *atlas.Feature) { f.Speed = 0.5 }), 5, 106, ""},
		"the road counted":      {withFarRoad(byRoad, func(f *atlas.Feature) { f.Hexes = 12 }), 4, 106, ""},
		"the road closed":       {withFarRoad(byRoad, func(f *atlas.Feature) { f.Closed = true }), 1, 58, "Far Road is closed"},
	} {
		t.Run(name, func(t *testing.T) {
			if days := c.edited.DaysAhead(); math.Abs(days-c.days) > 1e-3 {
				t.Errorf("%v days are ahead, not %v", days, c.days)
			}
			end, reports, err := play.Travel(playtest.Reopened(c.edited), 0, false)
			if err != nil {
				t.Fatal(err)
			}
			arrived := reports[len(reports)-1].Arrived
			if at := playtest.PartyOf(end).At; math.Abs(at[0]-c.east) > 0.01 || len(reports) != int(math.Ceil(c.days)) || arrived != (c.barrier == "") {
				t.Errorf("after %d days the party is at %v; arrived: %v", len(reports), at, arrived)
			}
			if !strings.Contains(play.Status(c.edited), c.barrier) || !strings.Contains(play.Status(end), c.barrier) {
				t.Errorf("the GM is told %q and then %q", play.Status(c.edited), play.Status(end))
			}
		})
	}
}

func TestABarredJourneyWastesNoDayAndGoesOnWhenTheWayIsClear(t *testing.T) {
	c := withFarRoad(underWay(t, "pathcrawl", planning.Request{Route: "to @106,50"}), func(f *atlas.Feature) { f.Closed = true })
	c, _, err := play.Travel(c, 0, false)
	c = playtest.Reopened(ct.Must(c, err))
	if _, _, err = play.Travel(c, 0, false); err == nil || !strings.Contains(err.Error(), "Far Road is closed") {
		t.Errorf("going on gives %v", err)
	}
	c, _, err = play.Travel(withFarRoad(c, func(f *atlas.Feature) { f.Closed = false }), 0, false)
	if c = ct.Must(c, err); c.Days != 4 || playtest.PartyOf(c).At != (orb.Point{106, 50}) {
		t.Errorf("after %d days the party is at %v", c.Days, playtest.PartyOf(c).At)
	}
}

func TestAnEditReachesAGroupThatIsNotTheActiveOne(t *testing.T) {
	c := *underWay(t, "pathcrawl", planning.Request{Route: "east 96 miles"})
	c.Parties, c.Active = []campaign.Party{c.Parties[0], {Name: "Scouts"}}, 1
	edited := ct.With(&c, band(atlas.Mountains, 58, 82))
	playtest.WantClose(t, "active group and days ahead", []float64{float64(edited.Active), edited.WithActive(0).DaysAhead()}, []float64{1, 4})
}

func TestThePlayersDaysToGoTellOfNoEditUntilTheyMeetIt(t *testing.T) {
	first := underWay(t, "isla-grande", planning.Request{Route: "east 96 miles"})
	first = ct.Must(play.WithJourneyDays(first, 3))
	for _, f := range []atlas.Feature{band(atlas.Swamp, 76, 106), band(atlas.Lake, 76, 100), band(atlas.Lake, 40, 100)} {
		c := playtest.Reopened(ct.With(first, f))
		if told := views.Players(c).Ahead; told != "3 days to go" || c.WholeDaysAhead() == 3 {
			t.Errorf("with a %s ahead the players are told %q, and the GM %d", f.Kind, told, c.WholeDaysAhead())
		}
	}
	c := ct.With(first, band(atlas.Swamp, 76, 106))
	for playtest.PartyOf(c).At[0] < 76 {
		if told, want := views.Players(c).Ahead, 3-(c.Days-first.Days); !strings.HasPrefix(told, fmt.Sprint(max(1, want), " day")) {
			t.Errorf("after day %d the players are told %q", c.Days, told)
		}
		next, _, err := play.Travel(c, 1, false)
		c = ct.Must(next, err)
	}
	if told := views.Players(c).Ahead; !strings.HasPrefix(told, fmt.Sprint(c.WholeDaysAhead(), " day")) {
		t.Errorf("in the swamp the players are told %q, and the GM %d", told, c.WholeDaysAhead())
	}
}

func TestMeasuringAJourneyAgainOnAnUneditedMapChangesNothing(t *testing.T) {
	ground := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		c := ground
		for range rapid.IntRange(0, 6).Draw(t, "features") {
			c = ct.With(c, ct.Feature(t))
		}
		place := func() string {
			at := ct.Point(t)
			return rapid.SampledFrom([]string{"Oakford", "Saltmouth", "Old Mill", "Broken Tower", fmt.Sprintf("@%v,%v", at[0], at[1])}).Draw(t, "place")
		}
		verb := rapid.SampledFrom([]string{"to ", "straight to ", "across to ", "downstream to "})
		r := planning.Request{
			From: place(), Route: verb.Draw(t, "verb") + place() + "; to " + place(),
			Boat: rapid.Bool().Draw(t, "boat"), KnownWays: rapid.Bool().Draw(t, "known ways"),
		}
		var planner planning.Planner
		plan, err := planner.Plan(c, r)
		if err == nil {
			c, err = play.SetOut(&planner, c, plan)
		}
		if err != nil {
			t.Skip(err)
		}
		if again := c.RemeasureJourneys(); again != c {
			t.Fatalf("%+v had the legs\n%+v\nand now has\n%+v", r, plan.Legs, playtest.PartyOf(again).Journey)
		}
	})
}
