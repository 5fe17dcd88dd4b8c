package tool_test

import (
	"image/color"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// withTent has a triangle that is 12 miles wide and 16 high, at 50, 50 in a wood, and Select in hand.
func withTent(t *testing.T, angle float64) *hand {
	return newHand(t, ct.With(blank(),
		atlas.Feature{Kind: atlas.Forest, Name: "Wood", Area: ct.Box(20, 20, 80, 80)},
		atlas.Feature{Kind: atlas.Ornament, Name: "Tent", Point: orb.Point{50, 50}, Style: atlas.Style{Symbol: ct.Symbol(color.NRGBA{A: 255}), Width: 12, Angle: angle}},
	), tool.Select)
}

func TestAClickStampsAsTheOptionsSayAndADragSetsTheSizeAndTheTurn(t *testing.T) {
	h := newHand(t, blank(), tool.Ornament)
	h.click(20, 20)
	h.wantRefusal("Symbol…")
	symbol := ct.Symbol(color.NRGBA{A: 255})
	h.Options.Symbol, h.Options.OrnamentSize, h.Options.OrnamentTurn, h.Options.OrnamentTint = symbol, 50, 30, "#2f65a8"
	h.click(20, 20)
	want(t, "the clicked one", h.last(atlas.Ornament, 1).Style, atlas.Style{Symbol: symbol, Width: 5, Angle: 30, Colour: "#2f65a8"})
	h.drag(60, 60, 63, 64)
	dragged := h.last(atlas.Ornament, 2)
	want(t, "the dragged one", [4]float64{dragged.Point[0], dragged.Point[1], dragged.Width, dragged.Angle}, [4]float64{60, 60, 10, 53})
	h.drag(90, 60, 100, 60.7)
	want(t, "one that is nearly level", h.last(atlas.Ornament, 3).Angle, 0)
	end := h.hold(120, 60, 130, 60)
	h.Cancel()
	h.Release(end)
	want(t, "the steps", h.steps(), 3)
}

func TestAnOrnamentIsPickedByItsInkAsItIsTurned(t *testing.T) {
	for _, test := range []struct {
		angle, x, y float64
		want        string
	}{{0, 45.5, 43, "Tent"}, {0, 45.5, 57, "Wood"}, {0, 50, 59, "Wood"}, {90, 57, 54.5, "Tent"}, {90, 43, 54.5, "Wood"}} {
		h := withTent(t, test.angle)
		h.click(test.x, test.y)
		h.wantSelected(test.want)
	}
	h := withTent(t, 0)
	h.drag(43.5, 58.5, 56.5, 41.5)
	h.wantSelected("Tent")
}

func TestAnOrnamentIsMovedCopiedAndLocked(t *testing.T) {
	h := withTent(t, 20)
	tent := h.named("Tent")
	h.drag(50, 50, 60, 55)
	want(t, "the moved one", h.named("Tent"), tent.Moved(10, 5))
	var clipboard desk.Clipboard
	clipboard.Copy(h.Desk)
	clipboard.Paste(h.Desk, orb.Point{100, 50})
	want(t, "the copy's style", h.last(atlas.Ornament, 2).Style, tent.Style)
	h.Layers.Locked = atlas.Ornaments
	h.click(60, 55)
	h.wantSelected("Wood")
}

func TestACornerResizesOrTurnsAnOrnamentAndAHandleALabel(t *testing.T) {
	h := withTent(t, 0)
	h.choose("Tent")
	h.drag(56, 58, 62, 66)
	want(t, "pulled out", [2]float64{h.named("Tent").Width, h.named("Tent").Angle}, [2]float64{24, 0})
	h.drag(62, 66, 34, 62.2)
	want(t, "pulled round", [2]float64{h.named("Tent").Width, h.named("Tent").Angle}, [2]float64{24, 90})
	want(t, "the steps", h.steps(), 2)

	h = newHand(t, ct.With(blank(), atlas.Feature{Kind: atlas.Label, Name: "Waste", Point: orb.Point{50, 50}}), tool.Select)
	h.choose("Waste")
	handle := h.Handles(h.Campaign().Sheet().Frame, pixel)[0]
	h.drag(handle[0], handle[1], 45.4, 50)
	want(t, "the label", h.named("Waste").Style, atlas.Style{Size: 2, Angle: 90})
}
