package tool_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk/draft"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// until asks again each time that the desk wakes its window.
func (h *hand) until(done func() bool) {
	woken := make(chan struct{}, 8)
	h.Jobs.Wake = func() { woken <- struct{}{} }
	for !done() {
		<-woken
	}
}

func (h *hand) compared() (all planning.Comparison) {
	h.until(func() (ready bool) { all, ready = h.Advice.Comparison(); return ready })
	return all
}

func (h *hand) party() campaign.Party { party, _ := h.Campaign().Party(); return party }

func TestInPlayARouteKeepsToKnownWaysAndTheGMIsToldOfAQuickerOne(t *testing.T) {
	h := newHand(t, inPlay(), tool.Route)
	h.click(44, 79)
	want(t, "the route after a click that only reads, since a journey is under way", h.Route.Draft().Route, "")
	h.click(44, 79)
	// Six miles of road and 18 north through the forest: at 12 a day, or at 18 on the unknown trail.
	plan, _ := h.Route.Plan()
	wantNear(t, "days by the known ways", plan.Days, 0.25+1.5, 1e-6)
	all := h.compared()
	want(t, "the tip", all.Tip, "unknown way saves 0.5 days: Mill Trail")
	h.Route.Take(*all.Better)
	plan, _ = h.Route.Plan()
	wantNear(t, "days by the trail", plan.Days, 0.25+1, 1e-6)
	want(t, "the tip once it is taken", h.compared().Tip, "")
	h.Cancel()
	want(t, "the ways of the next route", h.Route.Ways(), draft.KnownWays)
	h.Pick(tool.Measure)
	want(t, "the ways for measuring", h.Route.Ways(), draft.AllWays)
}

func TestTheTipNamesTheUnknownWayAndNotTheKnownRoadToIt(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Route)
	h.Route.SetDraft(planning.Request{From: "@30,61", Route: "straight to Old Mill", KnownWays: true})
	if tip := h.compared().Tip; !strings.Contains(tip, ": Mill Trail") {
		t.Errorf("the tip is %q", tip)
	}
}

func TestAWayIsUsedOnceThePlayersKnowIt(t *testing.T) {
	h := newHand(t, inPlay(), tool.Route)
	h.Route.SetDraft(planning.Request{From: "@20,28", Route: "to @68,28", KnownWays: true})
	onBank := func() bool {
		plan, ok := h.Route.Plan()
		return ok && slices.ContainsFunc(plan.Legs, func(leg route.Leg) bool { return leg.Way == route.Bank })
	}
	want(t, "on the unknown river", onBank(), false)
	h.Do("reveal", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return disclose.Reveal(c, h.named("Silverrun").ID)
	})
	want(t, "on the revealed river", onBank(), true)
	h.Undo()
	want(t, "after an undo", onBank(), false)
}

func TestThePartyCanBeSentToASecretSiteAndAlongAnUnknownTrail(t *testing.T) {
	h := newHand(t, inPlay(), tool.Route)
	h.routeTo(36, 60)
	plan, _ := h.Route.Plan()
	if lair := h.named("Wyrm Lair").ID; !slices.Equal(plan.Goals, []atlas.ID{lair}) {
		t.Errorf("the goals of %q are %v", h.Route.Draft().Route, plan.Goals)
	}
	h.Route.SetDraft(planning.Request{Route: "follow road east; follow trail north", KnownWays: true})
	h.wantDistance(6 + 18)
}

func TestOneClickTakesAnotherWayToTheSamePlace(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Measure)
	h.click(14, 61, 44, 79)
	all := h.compared()
	want(t, "the way taken", all.Choices[0].Taken && !all.Choices[1].Taken && !all.Choices[2].Taken, true)
	h.Route.Take(all.Choices[1].Plan)
	want(t, "the route", h.Route.Draft().Route, "straight to Old Mill")
	h.wantDistance(math.Hypot(30, 18))
}

func TestAGlanceIsOfTheSiteThatIsUnderThePointerNow(t *testing.T) {
	h := newHand(t, inPlay(), tool.Route)
	var glance draft.Glance
	h.hover(14, 61)
	h.until(func() bool {
		glance = h.Glance()
		h.hover(98, 61)
		return glance.Text != ""
	})
	want(t, "the glance", glance.Text, "To Highkeep: 10 hexes · 60 mi · 2.5 days")
	h.hover(50, 20)
	want(t, "the glance over open ground", h.Glance().Text, "")
}

func TestDraggingThePennantMovesThePartyAndAClickOnItDoesNot(t *testing.T) {
	for _, name := range []tool.Name{tool.Route, tool.Select} {
		h := newHand(t, inPlay(), name)
		h.keys.OnPennant = true
		h.click(39, 63)
		want(t, "the party after a click", h.party().At, orb.Point{38, 61})
		h.drag(39, 63, 98.5, 61)
		want(t, "the party", h.party().At, orb.Point{98, 61})
		want(t, "the days", h.Campaign().Days, 1)
		want(t, "the tool", h.Tool(), name)
		want(t, "steps", h.steps(), 1)
	}
}

func TestMovingThePartysGoalKeepsTheChoiceOfWaysAndTheBoat(t *testing.T) {
	h := newHand(t, inPlay(), tool.Select)
	h.Route.SetWays(draft.PlayersMap)
	h.Route.SetDraft(planning.Request{Boat: true})
	h.drag(98, 61, 100, 70)
	draft := h.Route.Draft()
	want(t, "the draft", draft.Known && draft.Boat && strings.HasSuffix(draft.Route, "to Highkeep"), true)
}
