package tool

import (
	"errors"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Ornament stamps a symbol, which is only a picture.
const Ornament Name = "Ornament"

func ornamentSpec() Spec {
	return Spec{
		Name: Ornament, Key: "D",
		icon:       `<path d="M5 17v-3h4.5l.8-4.5a3.3 3.3 0 1 1 3.4 0l.8 4.5H19v3z" fill="#e2d3b8" stroke="#85745f"/><path d="M5 20.5h14" stroke="#b06a35" stroke-width="2"/>`,
		hint:       "Click to stamp it, or drag out from its middle to size and turn it.",
		Traits:     NamesNothing,
		Controls:   OrnamentBar,
		newGesture: func() gesture { return &ornamentGesture{} },
	}
}

// LacksSymbol reports whether the tool in hand stamps a symbol, and none has been chosen.
func (tb *Toolbox) LacksSymbol() bool { return tb.Shows(OrnamentBar) && tb.Options.Symbol == nil }

// An ornamentGesture is a click, which stamps as the options say, or a drag from the ornament's middle to its right side.
type ornamentGesture struct {
	drag stroke
	// next is what a release would stamp, and trialMap is the map with that on it during a drag.
	next     atlas.Feature
	trialMap *atlas.Atlas
}

func (g *ornamentGesture) busy() bool { return g.drag.points != nil }

func (g *ornamentGesture) press(tb *Toolbox, p Pointer) { g.move(tb, p, true) }

func (g *ornamentGesture) move(tb *Toolbox, p Pointer, down bool) {
	o, middle := tb.Options, p.At
	if down {
		g.drag.add(p)
		middle = g.drag.points[0]
	}
	g.next = atlas.Feature{Kind: atlas.Ornament, Point: geo.Round(middle), Style: atlas.Style{
		Symbol: o.Symbol, Width: o.OrnamentSize * p.Pixel, Angle: o.OrnamentTurn, Colour: o.OrnamentTint,
	}}
	if !g.drag.dragged {
		return
	}
	g.next.Width = max(LeastOrnament*p.Pixel, 2*geo.Distance(middle, p.At))
	g.next.Angle = snappedAngle(bearing(middle, p.At), p)
	if c, _, err := tb.Desk.Campaign().Add(g.next); err == nil {
		g.trialMap = c.Atlas()
	}
}

func (g *ornamentGesture) release(tb *Toolbox, _ Pointer) {
	ornament := g.next
	*g = ornamentGesture{}
	if tb.LacksSymbol() {
		tb.Desk.Refuse(errors.New("there is nothing to stamp yet: press Symbol… above the map"))
		return
	}
	tb.Desk.Selection.Add("stamp ornament", ornament)
}

func (g *ornamentGesture) preview() Preview {
	if g.next.Symbol == nil {
		return Preview{}
	}
	return Preview{Stroke: g.next.PictureOutline(), Atlas: g.trialMap}
}

func (*ornamentGesture) hint(tb *Toolbox) string {
	if tb.LacksSymbol() {
		return "Press Symbol… to choose a picture, and click to stamp it."
	}
	return ""
}

// bearing is the way from one point to another, in degrees anticlockwise from east.
func bearing(from, to orb.Point) float64 {
	return math.Atan2(to[1]-from[1], to[0]-from[0]) * 180 / math.Pi
}

// snappedAngle is a whole number of degrees from -180 to 180. Near a right angle it is that angle, unless snapping is off.
func snappedAngle(degrees float64, p Pointer) float64 {
	const pull = 7
	degrees = math.Round(math.Remainder(degrees, 360))
	if square := 90 * math.Round(degrees/90); !p.Free && math.Abs(degrees-square) <= pull {
		degrees = square
	}
	if degrees == 0 {
		return 0 // and not -0
	}
	return degrees
}
