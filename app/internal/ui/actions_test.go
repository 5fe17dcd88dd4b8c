package ui

import (
	"image"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestEveryActionHasAMenuAndAKeyOfItsOwn(t *testing.T) {
	test.NewTempApp(t)
	owners := map[string]string{}
	for _, a := range (&window{}).allActions() {
		if a.menu == "" || a.key == "" || a.run == nil {
			t.Errorf("%s lacks a menu, a key or something to do", a.name)
		}
		for _, id := range []string{a.keys(), "the name " + a.name} {
			if other, taken := owners[id]; taken {
				t.Errorf("%s belongs to both %s and %s", id, other, a.name)
			}
			owners[id] = a.name
		}
	}
}

func TestUndoAndPasteArriveAsFynesOwnShortcuts(t *testing.T) {
	test.NewTempApp(t)
	for key, want := range map[fyne.KeyName]string{fyne.KeyZ: "Undo", fyne.KeyV: "Paste", fyne.KeyA: "SelectAll"} {
		if got := (action{key: key, modifier: ctrl}).shortcut().ShortcutName(); got != want {
			t.Errorf("Ctrl+%s is %s", key, got)
		}
	}
}

func TestTheWheelKeepsThePointUnderThePointerAtAnyTurn(t *testing.T) {
	sheet := campaign.BlankSheet("", atlas.Miles, 6)
	for turn := range 4 {
		c := camera{ink: 1, turn: turn, view: image.Rect(0, 0, 900, 600)}
		c.fit(sheet.Frame)
		if view := c.bound(); !view.Contains(sheet.Frame.Min) || !view.Contains(sheet.Frame.Max) {
			t.Errorf("turned %d times, the whole map is not in %v", turn, view)
		}
		before, pixel := c.pointAt(333, 111), c.pixel()
		c.step(2, 333, 111, sheet)
		if moved := geo.Distance(before, c.pointAt(333, 111)); moved > c.pixel() || math.Abs(pixel/c.pixel()-2) > 1e-9 {
			t.Errorf("turned %d times, it slipped %v miles and grew %v times", turn, moved, pixel/c.pixel())
		}
	}
}

func TestSearchFindsAHexOrAnyPartOfAName(t *testing.T) {
	c, finder := ct.ProvingGround(), &chronicle.Finder{}
	for text, want := range map[string]orb.Point{"0101": {0, 90}, "Hex 0102": {0, 84}, "ÓAK": {14, 61}, "side": {44, 61}} {
		if found, err := search(c, finder, text); err != nil || found[0].At != want {
			t.Errorf("%q found %v, %v", text, found, err)
		}
	}
	for _, text := range []string{"9999", "zzz"} {
		if found, err := search(c, finder, text); err == nil {
			t.Errorf("%q found %v", text, found)
		}
	}
}

func TestANumberMayHaveADecimalCommaButIsNeverGuessed(t *testing.T) {
	for text, want := range map[string]float64{"2.5": 2.5, "2,5": 2.5, "": 0} {
		if got, err := parseNumber(text); err != nil || got != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"1,000", "two"} {
		if got, err := parseNumber(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestARouteIsBrokenBetweenItsStepsAndRunsOnAsItWas(t *testing.T) {
	const route = "to A; to B; straight to @1234.5,6789.1; sketch 1; to Saltmouth"
	if lines := inLines(route); lines != "to A; to B;\nstraight to @1234.5,6789.1;\nsketch 1; to Saltmouth" || runOn(lines) != route {
		t.Errorf("got %q", lines)
	}
}
