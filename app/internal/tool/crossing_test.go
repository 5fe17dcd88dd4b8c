package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// roadOverRiverAndWall has a road along y = 50, over a river at x = 50 and a great wall at x = 100.
func roadOverRiverAndWall() *campaign.Campaign {
	road := lineOf(atlas.Path, "Way", 10, 50, 140, 50)
	road.Tier = atlas.Major
	return ct.With(blank(), road, lineOf(atlas.River, "Wend", 50, 90, 50, 10), lineOf(atlas.GreatWall, "Dyke", 100, 90, 100, 10))
}

func TestASiteSnapsToTheMeetingThatSuitsIt(t *testing.T) {
	for _, test := range []struct {
		kind        atlas.Kind
		click, want orb.Point
	}{
		{atlas.Ford, orb.Point{51, 51}, orb.Point{50, 50}},
		{atlas.Ferry, orb.Point{50.5, 70}, orb.Point{50, 70}},
		{atlas.Bridge, orb.Point{101, 51}, orb.Point{100, 50}},
		{"gate", orb.Point{101, 51}, orb.Point{100, 50}},
		{"pass", orb.Point{51, 51}, orb.Point{51, 51}},
		{atlas.Ford, orb.Point{101, 51}, orb.Point{101, 51}},
		{atlas.Inn, orb.Point{51, 51}, orb.Point{51, 51}},
	} {
		h := newHand(t, roadOverRiverAndWall(), tool.Site)
		h.ChooseSite(test.kind)
		h.click(test.click[0], test.click[1])
		want(t, string(test.kind), h.last(test.kind, 1).Point, test.want)
	}
}

func TestASiteAtAMeetingTakesItsPathsTierUnlessOneIsChosenAndIsNamedInTheSameStep(t *testing.T) {
	h := newHand(t, roadOverRiverAndWall(), tool.Site)
	h.ChooseSite(atlas.Bridge)
	h.click(50, 50)
	asked, _ := askedName(h.Desk)
	h.Names.Rename(asked.ID, "Old Span")
	want(t, "the tier", h.named("Old Span").Tier, atlas.Major)
	want(t, "the steps", h.steps(), 1)
	h.SetTier(atlas.Spotted)
	h.click(100, 50)
	want(t, "the chosen tier", h.last(atlas.Bridge, 2).Tier, atlas.Spotted)
}

func TestACrossingInATownLeavesTheTownToBeClickedAndHeedsALock(t *testing.T) {
	h := newHand(t, ct.With(roadOverRiverAndWall(), atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Oxen", Point: orb.Point{50, 50}}), tool.Select)
	meeting, _ := h.RiverMeetingAt(h.pointer(orb.Point{50.5, 50.5}))
	h.Layers.Locked = atlas.MajorSites
	h.SetCrossing(meeting, atlas.Ford)
	h.wantRefusal("locked")
	h.Layers.Locked = 0
	h.SetCrossing(meeting, atlas.Ford)
	h.all(atlas.Ford, 1)
	h.click(50, 50)
	h.wantSelected("Oxen")
}
