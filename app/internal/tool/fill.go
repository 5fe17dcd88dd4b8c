package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// Fill has the generator add what a lassoed part of the map lacks.
const Fill Name = "Fill in"

func fillSpec() Spec {
	return Spec{
		Name: Fill, Unlisted: true,
		hint:       "Draw round a part to fill in only that, or beyond the edge for new country. Esc leaves.",
		Traits:     ClearsSelection | NamesNothing | Fills,
		newGesture: func() gesture { return &fillGesture{} },
	}
}

// A fillPart is the part of the map that is being filled in. Its zero value is the whole map.
type fillPart struct {
	area    *geo.Area
	outline []orb.Point
}

// A fillGesture is a lasso, which is filled in when it closes. A click goes back to the whole map.
type fillGesture struct {
	drag stroke
}

func (g *fillGesture) busy() bool { return g.drag.points != nil }

func (g *fillGesture) press(tb *Toolbox, p Pointer) { g.move(tb, p, true) }

func (g *fillGesture) move(_ *Toolbox, p Pointer, down bool) {
	if down {
		g.drag.add(p)
	}
}

func (g *fillGesture) release(tb *Toolbox, p Pointer) {
	drag := g.drag
	g.drag = stroke{}
	if drag.dragged {
		tb.FillRing(orb.Ring(smoothed(drag.upTo(p.At), p.Pixel)))
	} else {
		tb.SetFillPart(nil)
	}
}

func (g *fillGesture) preview() Preview {
	if !g.drag.dragged {
		return Preview{}
	}
	return Preview{Stroke: g.drag.upTo(g.drag.points[0])}
}

func (*fillGesture) editPicked(*Toolbox) bool { return false }

func (*fillGesture) deletePicked(tb *Toolbox) { tb.Desk.Selection.Delete() }

func (*fillGesture) dropPicked(tb *Toolbox) bool {
	tb.StopFilling()
	return true
}

// FillRing fills in what a ring encloses. Only one whose middle is beyond the frame grows the map: any other has strayed.
func (tb *Toolbox) FillRing(ring orb.Ring) {
	area, err := geo.Repair(orb.Polygon{ring})
	if frame := tb.Desk.Campaign().Sheet().Frame; area != nil && frame.Contains(ring.Bound().Center()) {
		var sheet *geo.Area
		if sheet, err = geo.Repair(frame.ToPolygon()); err == nil {
			area, err = area.Intersection(sheet)
		}
	}
	if err == nil && area == nil {
		err = errors.New("that encloses nothing: hold the button down and draw round the part to fill in")
	}
	if err != nil {
		tb.Desk.Refuse(err)
		return
	}
	tb.fillPart = fillPart{area, append(slices.Clip(ring), ring[0])}
	tb.Desk.Filler.Fill(area)
}

// FillPart is the part of the map that is being filled in, or nil for all of it.
func (tb *Toolbox) FillPart() *geo.Area { return tb.fillPart.area }

// SetFillPart changes that part to one with no outline.
func (tb *Toolbox) SetFillPart(area *geo.Area) { tb.fillPart = fillPart{area: area} }

// StartFilling takes up the Fill tool, for the whole map.
func (tb *Toolbox) StartFilling() {
	if !tb.Has(Fills) {
		tb.beforeFill = tb.Tool()
		tb.Pick(Fill)
	}
	tb.SetFillPart(nil)
}

// StopFilling goes back to the tool that was in hand before.
func (tb *Toolbox) StopFilling() { tb.Pick(tb.beforeFill) }
