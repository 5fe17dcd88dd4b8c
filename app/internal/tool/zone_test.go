package tool_test

import (
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/zones"
)

func (h *hand) wantPickedZone(name string, size float64) {
	h.t.Helper()
	z, ok := h.PickedZone()
	if !ok || z.Name != name {
		h.t.Fatalf("the picked zone is %q, want %q", z.Name, name)
	}
	wantNear(h.t, "its size", z.Area.Size(), size, size/50)
}

func TestALassoMakesAZoneThatShiftAddsToAndCtrlCutsFrom(t *testing.T) {
	h := newHand(t, blank(), tool.Zone)
	h.drag(box(20, 20, 60, 50)...)
	_, askedOnce := asked[desk.EditZone](h.Desk)
	_, askedAgain := asked[desk.EditZone](h.Desk)
	want(t, "its dialog is asked for once", askedOnce && !askedAgain, true)
	h.wantPickedZone("Zone 1", 40*30)
	h.keys = tool.Pointer{Shift: true}
	h.drag(box(50, 30, 80, 40)...)
	h.wantPickedZone("Zone 1", 40*30+20*10)
	h.keys = tool.Pointer{Free: true}
	h.drag(box(10, 10, 30, 60)...)
	h.wantPickedZone("Zone 1", 30*30+20*10)
	h.drag(box(10, 10, 90, 60)...)
	h.wantRefusal("leave nothing")
	want(t, "features", h.Campaign().Atlas().Len(), 0)
	want(t, "steps", h.steps(), 3)
}

func TestAClickPicksTheSmallestZoneAndDeleteDeletesIt(t *testing.T) {
	h := newHand(t, blank(), tool.Zone)
	h.drag(box(30, 30, 50, 50)...)
	h.drag(box(20, 20, 80, 80)...)
	h.click(100, 100)
	h.Delete()
	h.wantRefusal("a zone first")
	h.click(40, 40)
	h.wantPickedZone("Zone 1", 20*20)
	h.Delete()
	h.click(40, 40)
	h.wantPickedZone("Zone 2", 60*60)
	h.Pick(tool.Select)
	h.Delete()
	want(t, "zones left", len(zones.Areas(h.Campaign())), 1)
}

func TestChoosingAnotherGroupDropsTheDraft(t *testing.T) {
	h := newHand(t, ct.Must(play.SplitGroup(inPlay(), "Scouts", nil, 0, 0)), tool.Route)
	h.Route.SetDraft(planning.Request{Route: "to Highkeep"})
	h.ChooseGroup(1)
	want(t, "the draft of the same group", h.Route.Draft().Route, "to Highkeep")
	h.ChooseGroup(0)
	party, _ := h.Campaign().Party()
	want(t, "the party", party.Name, "The party")
	want(t, "the draft", h.Route.Draft().Route, "")
}
