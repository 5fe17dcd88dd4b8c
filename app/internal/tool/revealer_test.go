package tool

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
)

func TestAStrokeOfTheRevealBrushIsOneStepAndShiftBrushesTheOtherWay(t *testing.T) {
	first := ct.ProvingGround()
	d := NewDesk(first)
	d.Pick(Reveal)
	brush := func(shift bool) {
		d.Press(Pointer{At: orb.Point{30, 61}, Pixel: 0.1, Shift: shift})
		d.Move(Pointer{At: orb.Point{40, 61}, Pixel: 0.1})
		d.Release(Pointer{At: orb.Point{50, 61}, Pixel: 0.1})
		d.Settle()
	}
	knows := func(name string) bool { return d.Campaign().Tracing().Knows(ct.Named(first, name).ID) }
	if brush(false); !knows("Wayside Inn") || !knows("Mirk") || knows("Wyrm Lair") {
		t.Error("the stroke should show the inn and the forest, and not the lair")
	}
	if brush(true); knows("Wayside Inn") {
		t.Error("with Shift, the stroke left the inn")
	}
	d.Undo()
	if d.Undo(); d.Campaign() != first {
		t.Error("two undos did not take back two strokes")
	}
}

func TestAFalseRumourAndItsNameAreOneStep(t *testing.T) {
	first := ct.ProvingGround()
	d := NewDesk(first)
	d.Pick(Rumour)
	at := Pointer{At: orb.Point{20, 50}, Pixel: 0.1}
	d.Press(at)
	d.Release(at)
	site, _ := d.TakeNaming()
	d.Rename(site.ID, "Goldbury")
	if told := d.Campaign().Tracing().Players().Named("Goldbury"); !site.False || len(told) != 1 || told[0].False || told[0].Point != at.At {
		t.Errorf("the GM has %+v, and the players %+v", site, told)
	}
	if d.Undo(); d.Campaign() != first {
		t.Error("one undo did not take it back")
	}
}
