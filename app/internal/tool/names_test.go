package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// onName is a hand over the name of a site or label at 50, 50, which is centred at 56, 50.
func onName(t *testing.T, kind atlas.Kind) *hand {
	h := newHand(t, ct.With(blank(), atlas.Feature{Name: "Ashby", Point: orb.Point{50, 50}}.As(kind)), tool.Select)
	h.keys.On = tool.PlacedName{Feature: h.named("Ashby").ID, Middle: orb.Point{56, 50}}
	return h
}

func TestAClickOnANameSelectsItsFeatureAndChangesNothing(t *testing.T) {
	h := onName(t, atlas.Town)
	h.click(58, 50)
	h.wantSelected("Ashby")
	want(t, "steps", h.steps(), 0)
}

func TestADraggedNameShowsAsItGoesAndIsOneStep(t *testing.T) {
	h := onName(t, atlas.Town)
	end := h.hold(58, 50, 52, 54)
	want(t, "the shift on show", h.Preview().Atlas.Named("Ashby")[0].NameShift, orb.Point{0, 4})
	want(t, "the shift on the map meanwhile", h.named("Ashby").NameShift, orb.Point{})
	h.Release(end)
	want(t, "the shift", h.named("Ashby").NameShift, orb.Point{0, 4})
	want(t, "the site", h.named("Ashby").Point, orb.Point{50, 50})
	want(t, "a preview is left", h.Preview().Atlas != nil, false)
	h.Undo()
	want(t, "the notice", h.Notice().Text, "Undid: move name")
	want(t, "the shift once undone", h.named("Ashby").NameShift, orb.Point{})
}

func TestEscDropsADraggedName(t *testing.T) {
	h := onName(t, atlas.Town)
	end := h.hold(58, 50, 52, 54)
	h.Cancel()
	want(t, "a preview is left", h.Preview().Atlas != nil, false)
	h.Release(end)
	want(t, "steps", h.steps(), 0)
}

func TestANameDroppedOnItsFeaturesMiddleStaysMoved(t *testing.T) {
	h := onName(t, atlas.Town)
	h.drag(58, 50, 52, 50)
	_, moved := h.named("Ashby").NamePlace()
	want(t, "moved", moved, true)
}

func TestALockedOrHiddenNameCannotBeDragged(t *testing.T) {
	for _, layers := range [][2]atlas.Layers{{atlas.Names, 0}, {0, atlas.Names}, {atlas.LocalSites, 0}} {
		h := onName(t, atlas.Town)
		h.Layers.Locked, h.Layers.Hidden = layers[0], layers[1]
		h.drag(58, 50, 52, 54)
		h.wantSelected()
		want(t, "steps", h.steps(), 0)
	}
}

func TestALabelDraggedByItsWordsMoves(t *testing.T) {
	h := onName(t, atlas.Label)
	h.drag(58, 50, 52, 54)
	want(t, "its point", h.named("Ashby").Point, orb.Point{44, 54})
	want(t, "its shift", h.named("Ashby").NameShift, orb.Point{})
}

func TestAMovedNameCanBePutBackUnlessTheNamesAreLocked(t *testing.T) {
	h := onName(t, atlas.Town)
	h.drag(58, 50, 52, 54)
	h.Layers.Locked = atlas.Names
	h.Selection.ResetNames()
	h.wantRefusal("locked")
	h.Layers.Locked = 0
	h.Selection.ResetNames()
	want(t, "the shift", h.named("Ashby").NameShift, orb.Point{})
	want(t, "steps", h.steps(), 2)
}

func TestACopyThatLosesItsNameLosesThePlaceOfItToo(t *testing.T) {
	h := onName(t, atlas.Town)
	h.drag(58, 50, 52, 54)
	desk.Duplicate(h.Desk, pixel)
	want(t, "the copy's shift", h.last(atlas.Town, 2).NameShift, orb.Point{})
}

func TestANameBesideAHandleIsTakenRatherThanTheHandle(t *testing.T) {
	line := geo.NewLine(orb.Point{50, 50}, orb.Point{70, 50})
	h := newHand(t, ct.With(blank(), atlas.Feature{Kind: atlas.River, Name: "Ash", Line: line}), tool.Select)
	h.choose("Ash")
	h.keys.On = tool.PlacedName{Feature: h.named("Ash").ID, Middle: orb.Point{52, 51}}
	h.drag(50, 50.5, 60, 48.5)
	h.wantEnds(h.named("Ash"), 50, 50, 70, 50)
	want(t, "the shift", h.named("Ash").NameShift, orb.Point{2, -1})
}
