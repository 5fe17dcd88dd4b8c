package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

func TestADraggedGridTakesItsNumbersWithIt(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Grid)
	h.drag(20, 10, 24, 6)
	_, asked := asked[desk.NumberCell](h.Desk)
	want(t, "asked for a number", asked, false)
	want(t, "the first hex", h.Campaign().Sheet().CellName(orb.Point{4, 86}), "hex 0101")
}

func TestAClickWithTheGridToolAsksOnceForThatHexsNumber(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Grid)
	h.click(20, 10)
	cell, _ := asked[desk.NumberCell](h.Desk)
	want(t, "the point", cell.At, orb.Point{20, 10})
	_, again := asked[desk.NumberCell](h.Desk)
	want(t, "asked again", again, false)
}

func TestChosenNumbersOutlastAChangeOfShapeAndBack(t *testing.T) {
	at := orb.Point{50, 50}
	sheet, err := ct.ProvingGround().Sheet().WithNumber(at, hex.Number{Col: 14, Row: 13}, false)
	if err != nil {
		t.Fatal(err)
	}
	h := newHand(t, ct.Must(ct.ProvingGround().WithSheet(sheet.Grown(atlas.Margins{West: 1, North: 3}))), tool.Grid)
	for _, shape := range []hex.Shape{hex.None, hex.Squares, hex.Hexes} {
		h.Maps.ChangeSheet("change the grid", func(s *atlas.Sheet) { *s = s.WithShape(shape) })
	}
	want(t, "the hex", h.Campaign().Sheet().CellName(at), "hex 1413")
}
