package tool_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/render"
)

// onTitle is a hand over the title of a map, which has its furniture where a window would show it.
func onTitle(t *testing.T, c *campaign.Campaign) *hand {
	h, zoom := newHand(t, c, tool.Select), render.Zoom{Scale: 1 / pixel}
	sceneOf := func(c *campaign.Campaign) render.Scene { return render.Scene{Atlas: c.Atlas(), Furniture: true} }
	h.Furniture.Arranged = func(c *campaign.Campaign) atlas.Furniture { return sceneOf(c).Arranged(zoom) }
	h.keys.Furniture = &new(render.PieceFinder).Pieces(sceneOf(c), zoom)[0]
	return h
}

func (h *hand) placing(piece atlas.Furnishing) atlas.Placing {
	return h.Campaign().Sheet().Furniture[piece]
}

func TestADragOfTheTitleIsOneStepInWhichTheOtherPiecesKeepTheirCorners(t *testing.T) {
	h := onTitle(t, blank())
	end := h.hold(5, 100, 400, 50)
	want(t, "the title is lifted off the map on show", h.Preview().Atlas.Sheet().Furniture.Has(atlas.Title), false)
	want(t, "the title on the map meanwhile", h.placing(atlas.Title), atlas.Placing{})
	h.Release(end)
	// It went off the east side, and down 50 of the 97 miles or so that it has to move in.
	if got := h.placing(atlas.Title); got.By != atlas.Dragged || got.At[0] != 1 || math.Abs(got.At[1]-47.0/97) > 0.01 {
		t.Errorf("the title has %+v", got)
	}
	want(t, "the compass", h.placing(atlas.Compass), atlas.Placing{By: atlas.Kept, At: orb.Point{1, 0}})
	want(t, "steps", h.steps(), 1)
}

func TestAGestureThatLeavesTheTitleWhereItWasMakesNoStep(t *testing.T) {
	h := onTitle(t, blank())
	end := h.hold(5, 100, 50, 50)
	h.Cancel()
	h.Release(end)
	h.drag(5, 100, 50, 50, 5, 100)
	h.click(5, 100)
	h.Furniture.Show(atlas.Title, true)
	h.Furniture.Release(atlas.Furnishings()...)
	want(t, "steps", h.steps(), 0)
}

func TestOnlySelectDragsFurniture(t *testing.T) {
	h := onTitle(t, blank())
	h.Pick(tool.Pen)
	h.drag(5, 100, 50, 50)
	want(t, "features", h.Campaign().Atlas().Len(), 1)
	want(t, "the title", h.placing(atlas.Title), atlas.Placing{By: atlas.Kept, At: orb.Point{0, 1}})
	want(t, "steps", h.steps(), 1)
}

func TestPlayKeepsNoPlacesAndNorDoesAWholeMapOnAnEmptySheet(t *testing.T) {
	h := onTitle(t, ct.ProvingGround())
	played := h.Do("place the party", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return play.PlaceParty(c, route.Place{Point: orb.Point{38, 61}})
	})
	want(t, "the party was placed", played, true)
	want(t, "the title after play", h.placing(atlas.Title), atlas.Placing{})

	h = onTitle(t, blank())
	h.Do("import", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return ct.With(c, atlas.Feature{Kind: atlas.Town, Tier: atlas.Major}, atlas.Feature{Kind: atlas.Inn, Tier: atlas.Local}), nil
	})
	want(t, "the title after an import", h.placing(atlas.Title), atlas.Placing{})
}

func TestANewLegendHasFirstChoiceOfTheCornersButADraggedPieceStays(t *testing.T) {
	h := onTitle(t, ct.ProvingGround())
	h.Furniture.Move(atlas.Title, orb.Point{0.5, 1})
	h.Furniture.Show(atlas.Legend, true)
	want(t, "the furniture", h.Campaign().Sheet().Furniture, atlas.Furniture{atlas.Title: {By: atlas.Dragged, At: orb.Point{0.5, 1}}, atlas.Legend: {On: true}})
}
