package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
)

func TestAStrokeOfTheRevealBrushIsOneStepAndShiftBrushesTheOtherWay(t *testing.T) {
	first := ct.ProvingGround()
	h := newHand(t, first, tool.Reveal)
	brush := func(shift bool) {
		h.Press(tool.Pointer{At: orb.Point{30, 61}, Pixel: 0.1, Shift: shift})
		h.Move(tool.Pointer{At: orb.Point{40, 61}, Pixel: 0.1})
		h.Release(tool.Pointer{At: orb.Point{50, 61}, Pixel: 0.1})
		h.Settle()
	}
	knows := func(name string) bool { return h.Campaign().Tracing().Knows(ct.Named(first, name).ID) }
	if brush(false); !knows("Wayside Inn") || !knows("Mirk") || knows("Wyrm Lair") {
		t.Error("the stroke should show the inn and the forest, and not the lair")
	}
	if brush(true); knows("Wayside Inn") {
		t.Error("with Shift, the stroke left the inn")
	}
	h.Undo()
	if h.Undo(); h.Campaign() != first {
		t.Error("two undos did not take back two strokes")
	}
}

func TestAFalseRumourAndItsNameAreOneStep(t *testing.T) {
	first := ct.ProvingGround()
	h := newHand(t, first, tool.Rumour)
	at := tool.Pointer{At: orb.Point{20, 50}, Pixel: 0.1}
	h.Press(at)
	h.Release(at)
	site, _ := askedName(h.Desk)
	h.Names.Rename(site.ID, "Goldbury")
	if told := h.Campaign().Tracing().Players().Named("Goldbury"); !site.False || len(told) != 1 || told[0].False || told[0].Roughly == 0 || !told[0].Bound().Contains(at.At) {
		t.Errorf("the GM has %+v, and the players %+v", site, told)
	}
	if h.Undo(); h.Campaign() != first {
		t.Error("one undo did not take it back")
	}
}
