package tool_test

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// haveKinds makes some kinds the only ones of the GM's own, as one step.
func (h *hand) haveKinds(own ...atlas.OwnKind) {
	h.Do("change the kinds", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		table, err := atlas.NewKindTable(own)
		if err != nil {
			return nil, err
		}
		return c.WithAtlas(c.Atlas().WithKinds(table))
	})
	h.FollowKinds()
}

func TestATerrainOfTheGMsOwnIsPaintedAndErasedAsGeography(t *testing.T) {
	h := newHand(t, blank(), tool.Terrain)
	h.haveKinds(atlas.OwnKind{Name: "ash waste", Like: atlas.Desert})
	h.Options.Terrain, h.Layers.Locked = "ash waste", atlas.MajorSites
	h.drag(box(20, 20, 60, 60)...)
	h.Pick(tool.Eraser)
	h.drag(box(30, 30, 40, 40)...)
	h.wantCover(h.last("ash waste", 1), false, 35, 35)
	h.Layers.Locked = atlas.Geography
	h.Pick(tool.Terrain)
	h.drag(box(80, 20, 100, 60)...)
	h.wantRefusal("ash waste is locked")
}

func TestTheKindInHandFollowsARenameAndOtherwiseFallsBackOnWhatItWasLike(t *testing.T) {
	h := newHand(t, blank(), tool.Site)
	waste := atlas.OwnKind{Name: "ash waste", Like: atlas.Desert}
	h.haveKinds(waste, atlas.OwnKind{Name: "moon gate", Like: atlas.Shrine})
	h.Options.Terrain, h.Options.Site = "ash waste", "moon gate"
	h.haveKinds(waste, atlas.OwnKind{Name: "star gate", Like: atlas.Shrine})
	want(t, "the renamed site", h.Options.Site, "star gate")
	h.Undo()
	h.Undo()
	h.click(50, 50)
	h.all(atlas.Shrine, 1)
	want(t, "the terrain", h.Options.Terrain, atlas.Desert)

	h.Options.Terrain = "never made"
	h.FollowKinds()
	want(t, "in place of an unknown terrain", h.Options.Terrain, atlas.Forest)
}
