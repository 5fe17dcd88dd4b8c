package tool_test

import (
	"slices"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/desk/day"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/zones"
	"pathcrawl/rules"
)

// atTheTable has the party at 38, 61, a quarter day short of the inn and its trail, with the table rolling the open dice.
func atTheTable(t *testing.T) *hand {
	h := newHand(t, inPlay(), tool.Route)
	h.Day.Manner = play.Manner{Pause: true, Table: play.OpenDice}
	return h
}

func (h *hand) goOn(typed ...int) day.Prompt {
	h.t.Helper()
	if !h.Day.Order(play.Order{}, typed...) {
		h.t.Fatal(h.Notice().Text)
	}
	return h.Day.Prompt()
}

func TestTheNewsOfADayCountsTheMilesBeforeItsPauses(t *testing.T) {
	h := atTheTable(t)
	h.Day.Manner.Table = play.NoDice
	for days := h.Campaign().Days; h.Campaign().Days == days; {
		h.goOn()
	}
	if news := h.Notice().Text; !strings.HasPrefix(news, "Day 2: 24 mi") {
		t.Errorf("the news is %q", news)
	}
}

func TestADayOfManyPausesIsUndoneAPauseAtATimeAndRedoneLikewise(t *testing.T) {
	h := atTheTable(t)
	dawn := h.Campaign()
	want(t, "at the inn", h.goOn().Heading, "In sight: Wayside Inn")
	atInn := h.Campaign()
	want(t, "then", h.goOn().Heading, "Roll d12 for the morning check")
	h.Undo()
	want(t, "one undo", h.Campaign(), atInn)

	h.goOn()
	for _, roll := range []int{2, 3, 4, 5} {
		h.goOn(roll)
	}
	want(t, "days", h.Campaign().Days, 2)
	night := h.Campaign()
	h.Undo()
	want(t, "the last pause", h.Day.Prompt().Heading, "Roll d12 for the night check")
	for range 5 {
		h.Undo()
	}
	want(t, "the day undone", h.Campaign(), dawn)
	h.Redo()
	want(t, "one redo", h.Campaign(), atInn)
	for range 5 {
		h.Redo()
	}
	want(t, "the day redone", h.Campaign(), night)
}

func TestARollThatTheDiceCannotShowIsRefusedAndStillAwaited(t *testing.T) {
	h := atTheTable(t)
	h.goOn()
	h.goOn()
	waiting := h.Campaign()
	h.Day.Order(play.Order{}, 13)
	h.wantRefusal("d12 cannot roll 13")
	want(t, "the campaign", h.Campaign(), waiting)
}

func TestOverrulingACheckPlaysItsEncounterAndCanBeUndone(t *testing.T) {
	h := newHand(t, ct.Must(ct.SetOut(ct.ProvingGround(), "Highkeep", "to Saltmouth")), tool.Route)
	h.Day.Manner.Pause = true
	h.Day.Order(play.Order{Do: play.Rest})
	rolled := h.Campaign()
	foretold := ct.Must(ct.SetOut(ct.ProvingGround(), "Highkeep", "to Saltmouth"))
	if err := h.Day.Overrule(map[int]int{0: 1}); err != nil {
		t.Fatal(err)
	}
	prompt := h.Day.Prompt()
	want(t, "the heading", prompt.Heading, zones.Upcoming(foretold, zones.PartyEncounterSource(foretold), 1)[0].What)
	want(t, "the alarm", prompt.Alarm && slices.Contains(prompt.Offers, day.Overrule), true)
	if err := h.Day.Overrule(map[int]int{0: 13}); err == nil {
		t.Error("a d12 was overruled to 13")
	}
	h.Undo()
	want(t, "undone", h.Campaign(), rolled)
	if err := h.Day.Overrule(map[int]int{0: 2}); err == nil {
		t.Error("dice were overruled that the campaign no longer ends with")
	}
}

func TestDuskOffersToPushOnWhenThatWouldArrive(t *testing.T) {
	quiet := ct.Rules("pathcrawl", "use.encounters", "false")
	h := newHand(t, ct.Must(ct.SetOut(ct.ProvingGround().WithRules(quiet), "Highkeep", "south 30 miles")), tool.Route)
	h.Day.Manner.Pause = true
	prompt := h.goOn()
	want(t, "the prompt", prompt.Heading+", "+prompt.Next, "Dusk, Make camp")
	want(t, "the offer", slices.Contains(prompt.Offers, day.PushOn), true)
	h.Day.Order(play.Order{Do: play.Force})
	party, _ := h.Campaign().Party()
	wantNear(t, "the party's north", party.At[1], 31, 1e-6)
	want(t, "on arrival", h.Day.Prompt().Next, "Make camp")
	want(t, "next", h.goOn().Next, "Rest day 2, as owed")
	want(t, "with no route", h.goOn().Next, "Travel day 3")
}

func TestAPartyThatArrivesInTownHungryIsWarnedAndCanLodge(t *testing.T) {
	c := ct.Must(ct.SetOut(ct.ProvingGround(), "@20,61", "to Oakford"))
	h := newHand(t, ct.Must(roster.WithCompany(c, rules.Company{Members: []rules.Member{{Name: "Ansa", Role: rules.Character}}})), tool.Route)
	h.Day.Manner = play.Manner{Pause: true, Overrules: map[int]int{0: 12}}
	prompt := h.goOn()
	want(t, "the warning", strings.HasSuffix(prompt.Text, "too few rations for tonight."), true)
	want(t, "the offer", slices.Contains(prompt.Offers, day.Lodge), true)
	h.Day.Order(play.Order{Do: play.Stay})
	report, _ := h.Day.Played()
	want(t, "all that followed", len(report.Events) == 1 && chronicle.Text(report.Events[0], "mi") == "Lodged in town after 6 mi", true)
	want(t, "days", h.Campaign().Days, 1)
}

func TestALairDraggedOutFromThePartyInOpenCountryHasItsTrail(t *testing.T) {
	h := newHand(t, ct.Travelled(ct.ProvingGround(), "Oakford", "south 12 miles", 1), tool.Route)
	before := len(slices.Collect(h.Campaign().Atlas().All()))
	h.AddLair()
	h.drag(14, 49, 24, 46)
	added := slices.Collect(h.Campaign().Atlas().All())[before:]
	want(t, "features", len(added), 2)
	wantNear(t, "the lair's east", added[0].Point[0], 24, 0.1)
	h.wantEnds(added[1], 14, 49, 24, 46)
}

func TestAJourneysDaysCanBeChangedBeforeItStarts(t *testing.T) {
	h := newHand(t, ct.ProvingGround().WithRules(ct.Rules("isla-grande")), tool.Route)
	h.Route.SetDraft(planning.Request{From: "Oakford", Route: "to Highkeep"})
	want(t, "suggested for 84 miles of road", h.Day.Pending().WholeDaysAhead(), 4)
	h.Day.Adjust("change the journey", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.WithJourneyDays(c, 7) })
	h.Day.Travel(1, false)
	party, _ := h.Campaign().Party()
	wantNear(t, "a seventh of the way", party.At[0], 26, 1e-6)
}

func TestThePromptNamesWhereAJourneyIsBound(t *testing.T) {
	if text := newHand(t, inPlay(), tool.Route).Day.Prompt().Text; !strings.Contains(text, "It is bound for Highkeep.") {
		t.Errorf("the prompt is %q", text)
	}
}
