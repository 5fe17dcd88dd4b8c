package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/desk/draft"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func (h *hand) wantDistance(miles float64) {
	h.t.Helper()
	plan, ok := h.Route.Plan()
	if !ok {
		h.t.Fatalf("%+v cannot be measured: %v", h.Route.Draft(), h.Route.Problem())
	}
	wantNear(h.t, h.Route.Draft().Route, plan.Distance(), miles, 0.01)
}

func TestMeasuringFollowsWaysToAPlaceAndGoesStraightWithShift(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Measure)
	h.click(20, 61)
	h.doubleClick(44, 79)
	want(t, "the route", h.Route.Draft().Route, "to Old Mill")
	h.wantDistance(24 + 18)
	h.Route.DropStep()
	h.keys.Shift = true
	h.click(44, 79)
	h.wantDistance(30)
	h.Cancel()
	want(t, "the draft after Esc", h.Route.Draft().From+h.Route.Draft().Route, "")
}

func TestADragIsMeasuredAsItWasDrawn(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Measure)
	h.drag(20, 10, 50, 10)
	h.drag(50, 10.5, 50, 20)
	h.wantDistance(40)
}

func TestARouteOnThePlayersMapSnapsToNothingThatTheyDoNotKnow(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Measure)
	h.Route.SetWays(draft.PlayersMap)
	h.click(14, 61, 44.5, 79)
	want(t, "the route", h.Route.Draft().Route, "straight to @44.5,79")
}

func TestThePartyIsPlacedAndTravelsADayAStepAndUndoGivesTheRouteBack(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Party)
	at := func() orb.Point { party, _ := h.Campaign().Party(); return party.At }
	h.click(14.5, 61.5)
	want(t, "the party", at(), orb.Point{14, 61})
	want(t, "the tool", h.Tool(), tool.Route)
	h.click(98, 61)
	h.wantDistance(84)
	h.Day.Travel(1, false)
	wantNear(t, "miles east after a day", at()[0], 14+24, 1e-6)
	want(t, "the draft on the way", h.Route.Draft().Route, "")
	h.Undo()
	want(t, "the draft after an undo", h.Route.Draft().Route, "to Highkeep")
	h.Redo()
	want(t, "the draft after a redo", h.Route.Draft().Route, "")
	// An encounter stops the travelling, so it may have to be asked for on each of the days.
	for range 3 {
		h.Day.Travel(0, false)
	}
	want(t, "the party at last", at(), orb.Point{98, 61})
	want(t, "steps", h.steps(), 1+4)
	h.Day.Travel(1, false)
	h.wantRefusal("No journey")
}

func TestDraggingTheGridMovesNothingDrawn(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Grid)
	before := h.Campaign().Atlas()
	h.drag(20, 10, 22, 9)
	want(t, "the origin", h.Campaign().Sheet().Grid.Origin, orb.Point{2, 89})
	for change := range h.Campaign().Atlas().Since(before) {
		t.Errorf("%s changed", change.Old.Title())
	}
}

func TestTheEightStepsDrawASoundRegionEachOnItsOwnLayer(t *testing.T) {
	h := newHand(t, blank(), tool.Select)
	gestures := [][][]float64{
		{box(10, 10, 140, 95)}, {{30, 50}, {120, 50}}, {{30, 50, 120, 50}}, {{60, 80}},
		{{60, 80, 60, 50}}, {{90, 30}}, {{90, 50, 90, 30}}, {{50, 20, 52, 20}},
	}
	var census tool.LayerCounts
	want(t, "steps of the method", len(tool.Steps()), len(gestures))
	for i, step := range tool.Steps() {
		h.TakeStep(step)
		want(t, step.Name+": the current step", h.CurrentStep(), i)
		for _, xy := range gestures[i] {
			h.drag(xy...)
		}
		want(t, step.Name+": features", census.Count(h.Campaign().Atlas(), step.Layer), []int{1, 2, 1, 1, 1, 1, 1, 0}[i])
	}
	want(t, "findings", len(check.Map(h.Campaign())), 0)
	want(t, "undo steps", h.steps(), 9)
	h.TakeStep(tool.Steps()[0])
	want(t, "the tool for geography once there is land", h.Tool(), tool.Terrain)
	h.Selection.SelectAll()
	h.Delete()
	want(t, "major sites left", census.Count(h.Campaign().Atlas(), atlas.MajorSites), 0)
}

func TestMovingTheSiteThatThePartyIsBoundForDraftsARouteToIt(t *testing.T) {
	h := newHand(t, inPlay(), tool.Select)
	h.drag(98, 61, 100, 70)
	h.Day.Travel(1, false)
	for party, _ := h.Campaign().Party(); party.Journey != nil; party, _ = h.Campaign().Party() {
		h.Day.Travel(1, false)
	}
	party, _ := h.Campaign().Party()
	want(t, "where the party ends", party.At, h.named("Highkeep").Point)
}

func TestADayThatIsBarelyBegunIsNotRoundedAway(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Route)
	h.Route.SetDraft(planning.Request{From: "Oakford", Route: "to @63,61"})
	plan, _ := h.Route.Plan()
	want(t, "the cost", planning.Headline(h.Campaign(), *plan)+", "+plan.Whole(), "8.2 hexes · 49 mi · 2.04 days, 3 whole days")
	want(t, "the cost for a GM who prefers kilometres", planning.HeadlineAlsoIn(h.Campaign(), *plan, atlas.Kilometres), "8.2 hexes · 49 mi (79 km) · 2.04 days")
	want(t, "the cost for one who prefers miles", planning.HeadlineAlsoIn(h.Campaign(), *plan, atlas.Miles), "8.2 hexes · 49 mi · 2.04 days")
}

func TestARouteDoesNotSnapToASeaRoute(t *testing.T) {
	ferry := atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Boat: true, Line: geo.NewLine(points(20, 10, 50, 10)...)}
	h := newHand(t, ct.With(ct.ProvingGround(), ferry), tool.Measure)
	h.click(14, 61, 30, 10.25)
	want(t, "the route", h.Route.Draft().Route, "straight to @30,10.25")
}

func TestAClickGoesByNoFarOffWayAndRoundWaterThatIsInTheWay(t *testing.T) {
	site := func(name string, x, y float64) atlas.Feature {
		return atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: name, Point: orb.Point{x, y}}
	}
	h := newHand(t, ct.With(blank(), site("A", 20, 20), site("B", 40, 20), site("C", 70, 20),
		atlas.Feature{Kind: atlas.Lake, Area: ct.Box(50, 15, 60, 25)},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(points(0, 80, 100, 80)...)}), tool.Measure)
	h.click(20, 20, 40, 20, 70, 20)
	want(t, "the route", h.Route.Draft().Route, "straight to B; across to C")
}

func TestAClickGoesRoundALakeThatHasDrownedTheRoad(t *testing.T) {
	town := func(name string, x float64) atlas.Feature {
		return atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: name, Point: orb.Point{x, 20}}
	}
	h := newHand(t, ct.With(blank(), town("A", 20), town("B", 70), atlas.Feature{Kind: atlas.Lake, Area: ct.Box(40, 15, 50, 25)},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(points(20, 20, 70, 20)...)}), tool.Measure)
	h.click(20, 20, 70, 20)
	want(t, "the route", h.Route.Draft().Route, "across to B")
}
