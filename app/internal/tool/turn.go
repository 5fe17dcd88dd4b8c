package tool

import (
	"cmp"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A label's handle stands above its middle by so many pixels, and by so many more for each unit of its size.
const (
	labelHandleBase = 14
	labelHandleRise = 16
)

// turnHandles are the points by which a feature is turned and resized: an ornament's corners, or one above a label.
func turnHandles(f atlas.Feature, pixel float64) []orb.Point {
	switch f.Kind {
	case atlas.Ornament:
		return f.PictureOutline()[:4]
	case atlas.Label:
		return []orb.Point{f.Offset(0, (labelHandleBase+labelHandleRise*cmp.Or(f.Size, 1))*pixel)}
	default:
		return nil
	}
}

// A turnGrip is one of those handles, which is being dragged round the feature's middle or away from it.
type turnGrip struct {
	feature atlas.Feature
	handle  orb.Point
}

func turnGripAt(tb *Toolbox, p Pointer) *turnGrip {
	f := currentHandles(tb, p.Pixel).feature
	for _, handle := range turnHandles(f, p.Pixel) {
		// A small ornament's handles must leave its middle to move it by.
		if geo.Distance(handle, p.At) < min(handleMargin*p.Pixel, geo.Distance(f.Point, p.At)) && !p.Shift {
			return &turnGrip{f, handle}
		}
	}
	return nil
}

// pulled is the feature with its handle at the pointer. Unless snapping is off, a drag that is nearly all turn
// leaves the size alone, and one that is nearly all size leaves the angle.
func (g *turnGrip) pulled(p Pointer) atlas.Feature {
	const leastTurn = 5 // degrees
	f := g.feature
	was, reach := geo.Distance(f.Point, g.handle), geo.Distance(f.Point, p.At)
	if turn := math.Remainder(bearing(f.Point, p.At)-bearing(f.Point, g.handle), 360); p.Free || math.Abs(turn) >= leastTurn {
		f.Angle = snappedAngle(f.Angle+turn, p)
	}
	switch resized := p.Free || math.Abs(reach-was) > clickSlip*p.Pixel; {
	case f.Kind == atlas.Ornament && resized:
		f.Width = max(f.Width*reach/was, LeastOrnament*p.Pixel)
	case f.Kind == atlas.Label && resized:
		size := (reach/p.Pixel - labelHandleBase) / labelHandleRise
		f.Size = min(atlas.MaxLabelSize, max(atlas.MinLabelSize, math.Round(20*size)/20))
	case f.Kind == atlas.Label:
		// With a size, a label that is turned back to level stays where it is.
		f.Size = cmp.Or(f.Size, 1)
	}
	return f
}

func (g *turnGrip) drop(tb *Toolbox, p Pointer) {
	tb.Desk.Do("turn or resize "+g.feature.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(g.pulled(p)) })
}
