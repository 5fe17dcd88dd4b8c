package desk_test

import (
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// proposedAt is a route as a phone would measure it, and a desk with the campaign as it is when the GM comes to take that.
func proposedAt(t *testing.T, shown, now *campaign.Campaign, words string) (*desk.Desk, pocket.Route) {
	t.Helper()
	held := pocket.Of(shown, false)
	route, err := new(pocket.Ruler).Measure(held, pocket.RouteQuestion{Map: held.Shown, Words: words})
	if err != nil {
		t.Fatal(err)
	}
	return desk.New(now, func() edit.SizeCheck { return func(*campaign.Campaign) error { return nil } }), route
}

func TestATakenRouteIsForItsOwnMapAndGroupWhereverTheGMIsLooking(t *testing.T) {
	shown := ct.Travelled(ct.WithCrypt(ct.ProvingGround()).WithOpen(0), "Oakford", "to Wayside Inn", 0)
	now := shown.Draft()
	scouts := now.Parties[0]
	scouts.Name, scouts.At = "Scouts", orb.Point{14, 61}
	now.Parties, now.Active = append(now.Parties, scouts), 1
	now = now.WithOpen(now.MapIDs()[1])
	d, route := proposedAt(t, shown, now, "straight to @44,50")
	d.Route.SetDraft(planning.Request{Route: "to room 3"})

	if !d.TakeRoute(route) {
		t.Fatal(d.Notice().Text)
	}
	c := d.Campaign()
	if c.Open != shown.Open || c.Active != 0 || c.Parties[1].Journey != nil || c.Parties[0].Journey == nil || d.Route.HasSteps() {
		t.Fatalf("map %v is open, group %d is active, and the draft is %q", c.Open, c.Active, d.Route.Draft().Route)
	}
	legs := c.Parties[0].Journey.Legs
	if end := legs[len(legs)-1].Line.End(); planar.Distance(end, orb.Point{44, 50}) > 0.01 {
		t.Errorf("the journey ends at %v", end)
	}
	if d.Undo(); d.Campaign().Parties[0].Journey != nil || d.Campaign().Active != 1 {
		t.Error("one undo does not take it all back")
	}
}

func TestARouteFromWhereThePartyNoLongerIsCannotBeTaken(t *testing.T) {
	shown := ct.Travelled(ct.ProvingGround(), "Oakford", "to Wayside Inn", 0)
	moved := ct.Travelled(shown, "", "to Old Mill", 0)
	d, route := proposedAt(t, shown, moved, "straight to @44,50")
	if d.TakeRoute(route) || d.Campaign() != moved || !strings.Contains(d.Notice().Text, "has moved") {
		t.Errorf("the notice is %q", d.Notice().Text)
	}
}

func TestGroundThatThePlayersDoNotKnowChangesATakenJourneyButNotWhatTheyAreTold(t *testing.T) {
	// Each is 18 miles from the party, and out of its sight.
	for _, kind := range []atlas.Kind{atlas.Lake, atlas.Swamp} {
		// Only these rules tell the players how many days there are to go.
		plain := ct.Travelled(ct.ProvingGround(), "@105,0", "straight to @104,0", 0).WithRules(ct.Rules("isla-grande"))
		hiding := ct.With(plain, atlas.Feature{Kind: kind, Area: ct.Box(72, -5, 86, 5)})
		var told [2]string
		var days [2]float64
		for i, c := range []*campaign.Campaign{plain, hiding} {
			d, route := proposedAt(t, c, c, "straight to @10,0")
			if !d.TakeRoute(route) {
				t.Fatal(d.Notice().Text)
			}
			rest, _ := planning.JourneyPlan(d.Campaign())
			told[i], days[i] = views.Players(d.Campaign()).Ahead, rest.Days
		}
		if told[0] == "" || told[0] != told[1] || math.Abs(days[0]-days[1]) < 0.2 {
			t.Errorf("without and with a %s, the players are told %q, and the journey takes %v days", kind, told, days)
		}
	}
}
