package play_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func TestTheRoadIsWalkedAtFullPaceWithFourChecksADay(t *testing.T) {
	c, reports := playtest.Travelled(t, ct.Must(ct.SetOut(ct.ProvingGround(), "Oakford", "to Highkeep")), 0, false)
	playtest.WantClose(t, "distances", playtest.Distances(reports), []float64{24, 24, 24, 12})
	var found [][]string
	for _, r := range reports {
		found = append(found, r.Found)
		if len(r.Checks) != 4 || slices.Min(r.Checks) < 1 || slices.Max(r.Checks) > 12 {
			t.Errorf("day %d rolled %v", r.Day, r.Checks)
		}
	}
	// The Hermit's Cell is two miles off the road, and the lair one, but neither is found.
	if diff := cmp.Diff([][]string{nil, {"Wayside Inn"}, {"Broken Tower"}, nil}, found); diff != "" {
		t.Errorf("found (-want +got):\n%s", diff)
	}
	if party, _ := c.Party(); c.Days != 4 || party.At != (orb.Point{98, 61}) || party.Journey != nil {
		t.Errorf("after %d days the party is %+v", c.Days, party)
	}
}

func TestChecksFallAtAQuarterAHalfAndTheEndOfTheMarch(t *testing.T) {
	_, reports := playtest.Travelled(t, ct.Must(ct.SetOut(ct.ProvingGround(), "Oakford", "to Highkeep")), 1, false)
	var places []orb.Point
	for _, e := range reports[0].Events {
		if e.Die != 0 {
			places = append(places, e.At)
			if (e.Kind == campaign.Encounter) != (e.Roll == 1) {
				t.Errorf("a roll of %d is logged as %s", e.Roll, e.Kind)
			}
		}
	}
	playtest.WantClose(t, "places", places, []orb.Point{{20, 61}, {26, 61}, {38, 61}, {38, 61}})
}

func TestAPartyThatHaltsKeepsTheRestOfTheDay(t *testing.T) {
	c, first := playtest.Travelled(t, ct.Must(ct.SetOut(ct.ProvingGround(), "Oakford", "to @23,61")), 0, true)
	if c.Days != 0 || len(first[0].Checks) != 1 {
		t.Fatalf("after 9 miles, %d days are over and the checks are %v", c.Days, first[0].Checks)
	}
	c, second := playtest.Travelled(t, ct.Must(ct.SetOut(c, "", "to Highkeep")), 1, false)
	playtest.WantClose(t, "the rest of the day", playtest.Distances(second), []float64{15})
	events := second[0].Events
	if text := chronicle.Text(events[len(events)-1], atlas.Miles); c.Days != 1 || len(second[0].Checks) != 3 || text != "Made camp after 24 mi" {
		t.Errorf("%d days, checks %v, and %q", c.Days, second[0].Checks, text)
	}
}

func TestASlowerPaceSlowsTheJourneyUnderWay(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1)
	_, reports := playtest.Travelled(t, ct.Must(c.WithPace("heavy")), 0, false)
	playtest.WantClose(t, "distances", playtest.Distances(reports), []float64{12, 12, 12, 12, 12})
}

func TestAFordCostsHalfADayWhereItLies(t *testing.T) {
	c := ct.ProvingGround()
	river := ct.Named(c, "Silverrun")
	river.Tier = atlas.Major
	_, reports := playtest.Travelled(t, ct.Must(ct.SetOut(ct.Must(c.Change(river)), "@24,34", "south 24 miles")), 0, false)
	playtest.WantClose(t, "distances", playtest.Distances(reports), []float64{12, 12})
}

func TestAJourneyTakesItsWholeDaysAndCoversItsDistance(t *testing.T) {
	ground := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		c := ct.Must(ground.WithCount(rapid.SampledFrom([]route.Count{route.Measured, route.Crossed}).Draw(t, "count")))
		var planner planning.Planner
		verb := rapid.SampledFrom([]string{"to ", "straight to "}).Draw(t, "verb")
		plan, err := planner.Plan(c, planning.Request{From: route.Coordinates(ct.Point(t)), Route: verb + route.Coordinates(ct.Point(t))})
		if err != nil || !plan.Walkable() || plan.WholeDays == 0 {
			t.Skip("no walk")
		}
		c, reports, err := play.Travel(ct.Must(play.SetOut(&planner, c, plan)), 0, false)
		if err != nil {
			t.Fatal(err)
		}
		var walked float64
		for _, d := range playtest.Distances(reports) {
			walked += d
		}
		party, _ := c.Party()
		if c.Days != plan.WholeDays || math.Abs(walked-plan.Distance()) > 1e-6 || geo.Distance(party.At, plan.Line.End()) > 1e-4 {
			t.Fatalf("%v miles in %d days to %v, for a plan of %v miles in %v days", walked, c.Days, party.At, plan.Distance(), plan.Days)
		}
	})
}

func TestASecretSiteIsFoundOnlyByThePartySentToIt(t *testing.T) {
	c := ct.ProvingGround()
	lair := ct.Named(c, "Wyrm Lair")
	if ct.Travelled(c, "Oakford", "straight to @36,60", 0).Tracing().Knows(lair.ID) {
		t.Error("a party that stumbled on the spot found the lair")
	}
	shown := ct.Travelled(c, "Oakford", "to Wyrm Lair", 0).Tracing().Shown(lair.ID)
	if len(shown) != 1 || shown[0].Kind != atlas.Lair || shown[0].GMNotes != "" {
		t.Errorf("the party sent to it has %+v", shown)
	}
}

func TestWhatIsDrawnInPlayStartsUnknownAndALairSecret(t *testing.T) {
	c := ct.With(ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1),
		atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Name: "New City", Point: orb.Point{20, 61}},
		atlas.Feature{Kind: atlas.Lair, Tier: atlas.Spotted, Name: "New Den", Point: orb.Point{50, 61}})
	city, den := ct.Named(c, "New City"), ct.Named(c, "New Den")
	c, _ = playtest.Travelled(t, c, 0, false)
	if c.Tracing().Knows(city.ID) || c.Tracing().Knows(den.ID) || !den.Secret || city.Secret {
		t.Errorf("the city behind the party is known: %v; the den on its road is known: %v", c.Tracing().Knows(city.ID), c.Tracing().Knows(den.ID))
	}
}

func TestARoutePlannedOnThePlayersMapIsWalkedOnTheTrueGround(t *testing.T) {
	c := ct.ProvingGround()
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{From: "@32,70", Route: "east 18 miles", Known: true})
	if err != nil || plan.Days != 0.75 {
		t.Fatalf("the players, who know of no forest, reckon %v days: %v", plan.Days, err)
	}
	_, reports := playtest.Travelled(t, ct.Must(play.SetOut(&planner, c, plan)), 0, false)
	playtest.WantClose(t, "distances", playtest.Distances(reports), []float64{12, 6})

	plan, _ = planner.Plan(c, planning.Request{From: "@70,50", Route: "east 18 miles", Known: true})
	if _, err := play.SetOut(&planner, c, plan); err == nil || !strings.Contains(err.Error(), "Stillwater") {
		t.Errorf("walking into an unknown lake gave %v", err)
	}
}

func TestTheLogKeepsTheGMsNameFromThePlayers(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 0)
	i := slices.IndexFunc(c.Log.Events(), func(e campaign.Event) bool { return e.Kind == campaign.Spotted })
	if e := c.Log.Events()[i]; e.Name != "Broken Tower" || e.PlayerName != "tower" || e.Day != 3 {
		t.Errorf("the sighting is logged as %+v", e)
	}
}

func TestGrowingTheFrameMovesNoHexAndChangesNoNumber(t *testing.T) {
	c := ct.ProvingGround()
	if east := ct.Must(c.GrowFrame(orb.Point{121, 40}.Bound())).Sheet(); east.Frame.Max[0] != 126 || east.Grid != c.Sheet().Grid {
		t.Errorf("growing east: %+v", east)
	}
	west := ct.Must(c.GrowFrame(orb.Point{-1, 40}.Bound())).Sheet()
	if west.Frame.Min[0] != -6 || west.Grid != c.Sheet().Grid || west.CellName(orb.Point{0, 90}) != "hex 0101" {
		t.Errorf("growing west: %+v", west)
	}
}
