package tool_test

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// twoRealms has a wood across the border of two realms, which share an island at x = 60.
func twoRealms() *campaign.Campaign {
	return ct.With(blank(),
		atlas.Feature{Kind: atlas.Land, Name: "Isle", Area: ct.Box(10, 10, 110, 90)},
		atlas.Feature{Kind: atlas.Forest, Name: "Wood", Area: ct.Box(15, 15, 105, 85)},
		atlas.Feature{Kind: atlas.Realm, Name: "West", Area: ct.Box(10, 10, 60, 90)},
		atlas.Feature{Kind: atlas.Realm, Name: "East", Area: ct.Box(60, 10, 110, 90)})
}

func TestARealmFollowsARiverUnlessThatIsTurnedOff(t *testing.T) {
	for name, test := range map[string]struct {
		set  func(*hand)
		east float64
	}{
		"as usual":  {func(*hand) {}, 50},
		"with Ctrl": {func(h *hand) { h.keys.Free = true }, 49},
		"unticked":  {func(h *hand) { h.Options.Follows = false }, 49},
	} {
		h := newHand(t, ct.With(blank(), lineOf(atlas.River, "Wend", 50, 95, 50, 5)), tool.Realm)
		test.set(h)
		h.SetMajor(true)
		h.drag(box(20, 20, 49, 80)...)
		realm := h.last(atlas.Realm, 1)
		wantNear(t, "its border "+name, realm.Area.NearestEdge(points(55, 50)[0])[0], test.east, 0.2)
		want(t, "known", h.Campaign().Tracing().Whole(realm.ID), true)
		h.wantSelected("realm")
	}
}

func TestAStrokeInARealmGrowsItOrWithShiftCarvesOutAnotherAndTheEraserCutsIt(t *testing.T) {
	h := newHand(t, twoRealms(), tool.Realm)
	h.drag(box(50, 40, 75, 60)...)
	h.wantCover(h.named("West"), true, 70, 50)
	h.keys.Shift = true
	h.drag(box(20, 20, 40, 35)...)
	h.wantCover(h.last(atlas.Realm, 3), true, 30, 27)
	h.Pick(tool.Eraser)
	h.drag(box(85, 60, 100, 75)...)
	h.wantCover(h.named("East"), false, 92, 67, 70, 50)
	h.wantCover(h.named("Wood"), true, 92, 67)
	want(t, "the steps", h.steps(), 3)
}

func TestARealmIsPickedByItsBorderAndLeavesTheRestToWhatIsUnderIt(t *testing.T) {
	h := newHand(t, twoRealms(), tool.Select)
	for name, at := range map[string][2]float64{"Wood": {30, 50}, "West": {59.6, 50}, "East": {60.4, 50}, "Isle": {10.2, 50}} {
		h.Selection.Clear()
		h.click(at[0], at[1])
		h.wantSelected(name)
	}
	h.Pick(tool.Realm)
	h.click(30, 50)
	h.wantSelected("West")
	h.Pick(tool.Select)
	h.Selection.Clear()
	h.Layers.Locked = atlas.Realms
	h.click(60.4, 50)
	h.wantSelected("Wood")
}

func TestAReshapedRealmTakesItsNewGroundFromItsNeighbour(t *testing.T) {
	h := newHand(t, twoRealms(), tool.Reshape)
	h.choose("West")
	h.drag(60, 30, 75, 30, 75, 60, 60, 60)
	h.wantCover(h.named("West"), true, 70, 45)
	h.wantCover(h.named("East"), false, 70, 45)
	h.wantCover(h.named("East"), true, 70, 75)
}
