package tool_test

import (
	"testing"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

func (h *hand) wantLastKnown(what string, want bool) {
	h.t.Helper()
	if known := h.Campaign().Tracing().Knows(h.Selection.Features()[0].ID); known != want {
		h.t.Errorf("the players' knowing of %s is %v", what, known)
	}
}

func TestATickOfMajorHoldsOnlyForTheKindThatItWasFirstUsedOn(t *testing.T) {
	h := newHand(t, blank(), tool.Terrain)
	h.SetMajor(true)
	h.Options.Terrain = atlas.Mountains
	h.drag(box(10, 10, 20, 20)...)
	h.wantLastKnown("the first range", true)
	h.drag(box(30, 10, 40, 20)...)
	h.wantLastKnown("the second range", true)
	h.Options.Terrain = atlas.Forest
	h.drag(box(50, 10, 60, 20)...)
	h.wantLastKnown("a forest after mountains", false)

	h.Pick(tool.River)
	h.SetMajor(true)
	h.Pick(tool.Terrain)
	h.drag(box(70, 10, 80, 20)...)
	h.wantLastKnown("a forest after a tick for rivers", false)
}

func TestTierOneDoesNotStayOnForLaterSitesAndPaths(t *testing.T) {
	h := newHand(t, blank(), tool.Select)
	h.TakeStep(tool.Steps()[1])
	h.ChooseSite(atlas.Ruin)
	h.click(10, 10)
	h.wantLastKnown("a ruin among the major sites", true)
	h.ChooseSite(atlas.Lair)
	h.click(30, 10)
	h.wantLastKnown("a lair after it", false)

	h.TakeStep(tool.Steps()[1])
	h.TakeStep(tool.Steps()[2])
	h.Pick(tool.Site)
	h.ChooseSite(atlas.Shrine)
	h.click(50, 10)
	h.wantLastKnown("a shrine after another tool", false)
	h.Pick(tool.Path)
	h.drag(10, 10, 30, 30, 50, 10)
	h.wantLastKnown("the path to it", false)
}
