package tool_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

func dungeonHand(t *testing.T) *hand {
	return newHand(t, ct.Must(campaign.New(campaign.NewSheet("Cellar", atlas.DungeonMap, ""), 1)), tool.Room)
}

// plan lists a map's features, each with its bounds.
func (h *hand) plan() string {
	var lines []string
	for f := range h.Campaign().Atlas().All() {
		lines = append(lines, fmt.Sprint(map[bool]string{true: "secret "}[f.Secret], f.Title(), " ", f.Bound().Min, f.Bound().Max))
	}
	return strings.Join(lines, "\n")
}

func TestRoomsAndCorridorsKeepToTheGridAndMeetAtDoors(t *testing.T) {
	h := dungeonHand(t)
	h.drag(101, 98, 142, 139)
	h.drag(124, 126, 170, 124, 226, 127, 224, 176)
	h.drag(199, 161, 241, 202)
	want(t, "the plan", h.plan(), `room 1 [100 100] [140 140]
corridor [140 120] [230 160]
door [140 120] [140 130]
room 2 [200 160] [240 200]
door [220 160] [230 160]`)
	want(t, "steps", h.steps(), 3)
}

func TestACorridorOpensIntoAnotherAndPassesARoomWithNoDoor(t *testing.T) {
	h := dungeonHand(t)
	h.drag(100, 100, 140, 140)
	h.Options.RoomShape = tool.Corridor
	h.drag(75, 95, 175, 95)
	h.drag(155, 55, 155, 125)
	want(t, "the plan", h.plan(), `room 1 [100 100] [140 140]
corridor [70 90] [180 100]
corridor [150 50] [160 90]
corridor [150 100] [160 130]
opening [150 90] [160 90]
opening [150 100] [160 100]`)
}

func TestAClickOnAWallMakesADoorThenASecretOneThenAnOpening(t *testing.T) {
	h := dungeonHand(t)
	h.drag(100, 100, 140, 140)
	for _, kind := range []string{"door", "secret door", "opening", "door"} {
		h.click(113, 140.3)
		want(t, "the plan", h.plan(), "room 1 [100 100] [140 140]\n"+kind+" [110 140] [120 140]")
	}
}

func TestDeletingACorridorTakesItsDoorsAndAMovedRoomKeepsToTheGrid(t *testing.T) {
	h := dungeonHand(t)
	h.drag(100, 100, 140, 140)
	h.drag(125, 125, 185, 125)
	h.Delete()
	h.Pick(tool.Select)
	h.click(120, 120)
	h.drag(120, 120, 143, 108)
	want(t, "the plan", h.plan(), "room 1 [120 90] [160 130]")
}

func TestAnyDragOfTheRoomToolLeavesSoundFloorsThatDoNotOverlap(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		h := dungeonHand(t)
		for range rapid.IntRange(1, 6).Draw(rt, "drags") {
			h.Options.RoomShape = rapid.SampledFrom(tool.RoomShapes(atlas.DungeonMap)).Draw(rt, "build")
			n := 2 * rapid.IntRange(1, 5).Draw(rt, "points")
			var xy []float64
			for _, v := range rapid.SliceOfN(rapid.IntRange(400, 1500), n, n).Draw(rt, "xy") {
				xy = append(xy, float64(v)/10)
			}
			h.drag(xy...)
		}
		wantValid(rt, h.Campaign())
		a := h.Campaign().Atlas()
		for f := range a.All() {
			for _, other := range a.Within(f.Bound()) {
				if !f.Kind.IsFloor() || !other.Kind.IsFloor() || other.ID <= f.ID {
					continue
				}
				if shared, _ := f.Area.Intersection(other.Area); shared != nil && shared.Size() > 0.01 {
					rt.Fatalf("%s and %s share %v square feet", f.Title(), other.Title(), shared.Size())
				}
			}
		}
	})
}

func TestAClickOfTheRevealToolGivesOneRoomButNeverASecretOne(t *testing.T) {
	h := newHand(t, ct.WithCrypt(ct.ProvingGround()), tool.Reveal)
	h.click(220, 190)
	h.click(115, 155)
	for name, known := range map[string]bool{"Well": true, "Vault": false, "Hall": false} {
		want(t, name, h.Campaign().Tracing().Whole(h.named(name).ID), known)
	}
}

func TestLookingAtAnotherMapIsNoStepAndUndoGoesBackToWhereTheChangeWas(t *testing.T) {
	h := newHand(t, ct.WithCrypt(ct.ProvingGround()), tool.Room)
	h.drag(300, 100, 340, 140)
	h.Look(0)
	want(t, "selected on the other map", len(h.Selection.Features()), 0)
	h.Undo()
	want(t, "the open map", h.Campaign().Sheet().Name, "The Crypt")
	want(t, "steps", h.steps(), 0)
}

func TestThePictureToolMasksLiftsSlidesAndTakesTwoPoints(t *testing.T) {
	h := newHand(t, ct.Bought(ct.Picture(func(int, int) color.Color { return color.White }), atlas.RegionMap), tool.Picture)
	h.drag(20, 20, 30, 26)
	want(t, "a straight drag masks a box", h.Campaign().Backdrop().Masks.Bound(), ct.Box(20, 20, 30, 26).Bound())
	h.Options.PictureAction = tool.Sliding
	h.drag(50, 50, 55, 40)
	want(t, "the mask goes with the picture", h.Campaign().Backdrop().Masks.Bound(), ct.Box(25, 10, 35, 16).Bound())
	h.Options.PictureAction = tool.Masking
	h.click(30, 12)
	want(t, "lifted", h.Campaign().Backdrop().Masks, nil)
	h.Options.PictureAction = tool.Scaling
	h.click(10, 10)
	h.click(70, 20)
	scale, _ := asked[desk.SetScale](h.Desk)
	from, to := scale.From, scale.To
	want(t, "the points", [2]orb.Point{from, to}, [2]orb.Point{{10, 10}, {70, 20}})
}

func TestStairsThroughRockOpenIntoTheRoomsAtTheirEndsWhicheverIsDrawnFirst(t *testing.T) {
	h := dungeonHand(t)
	h.drag(100, 100, 140, 140)
	h.Options.RoomShape = tool.Stairs
	h.drag(139, 124, 161, 126)
	h.Options.RoomShape = tool.Box
	h.drag(160, 110, 190, 140)
	want(t, "the plan", h.plan(), `room 1 [100 100] [140 140]
stairs [140 125] [160 125]
opening [140 120] [140 130]
room 2 [160 110] [190 140]
opening [160 120] [160 130]`)
	c := ct.Travelled(h.Campaign(), "room 1", "to room 2", 0)
	want(t, "features that the walk revealed", views.Players(c).Atlas.Len(), 5)
}

func TestAClickNeverSendsThePartyThroughASecretDoorOrRock(t *testing.T) {
	h := newHand(t, ct.InCrypt(), tool.Route)
	for _, at := range []orb.Point{{115, 160}, {180, 60}} {
		h.click(at[0], at[1])
		want(t, "the route", h.Route.Draft().Route, "")
		want(t, "refused", h.Notice().Problem, true)
	}
	h.Pick(tool.Reveal)
	h.click(115, 140.2)
	want(t, "the vault is known with its door", h.Campaign().Tracing().Knows(h.named("Vault").ID), false)
	h.Pick(tool.Route)
	h.click(115, 160)
	want(t, "the route, once the door is found", h.Route.Draft().Route, "to Vault")
}

func TestLongStairsThroughRockAreReachedByTheirLanding(t *testing.T) {
	h := newHand(t, ct.InCrypt(), tool.Room)
	h.Options.RoomShape = tool.Stairs
	h.drag(235, 199, 235, 261)
	h.Pick(tool.Route)
	h.click(235, 230)
	plan, ok := h.Route.Plan()
	if !ok {
		t.Fatal(h.Notice())
	}
	// Straight through the rock it is 179 feet, and by the corridor's bend more than 230.
	want(t, "by the corridor", plan.Distance() > 230, true)
}

func TestEachStepOverAPictureIsGivenItsOwnTerrain(t *testing.T) {
	h := newHand(t, ct.Bought(ct.Picture(func(int, int) color.Color { return color.White }), atlas.RegionMap), tool.Measure)
	h.Route.SetDraft(planning.Request{From: "@20,50", Route: "east 12 miles; east 24 miles; north 12 miles", Boat: true})
	for i, kind := range []atlas.Kind{atlas.Desert, atlas.Plains, atlas.Lake} {
		step, _ := h.Route.Assumed()
		want(t, "the step asked about", step, i+1)
		h.Route.SettleTerrain(kind)
	}
	plan, _ := h.Route.Plan()
	step, _ := h.Route.Assumed()
	want(t, "the step left", step, 0)
	wantNear(t, "a day of desert, one of plains and half by boat", plan.Days, 2.5, 0.01)
}

func TestTheNotesOfTheRoomThatThePartyIsInAreOnShow(t *testing.T) {
	h := newHand(t, ct.Travelled(ct.InCrypt(), "", "to Well", 0), tool.Route)
	want(t, "the day's text", h.Day.Prompt().Text, "The party is at Well (your room 2, their room 2), after 2 turns today.")
}
