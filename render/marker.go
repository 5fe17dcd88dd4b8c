package render

import (
	"image"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// MarkerAt finds the place in Markers of the one that is drawn at a pixel of a zoom. Of several, it is the topmost.
func (s Scene) MarkerAt(zoom Zoom, pixel image.Point) (index int, ok bool) {
	if s.Style == GridOnly {
		return 0, false
	}
	at := plane.PointOf(pixel).Add(plane.XY(0.5, 0.5))
	spot, staged := plane.Around(at).Pad(1), stage.New(s.staged(), zoom.plane())
	for badge := range staged.Query(spot).BadgesFromFront(spot) {
		if badge.Box.Contains(at) && staged.Frame.Contains(at) {
			return badge.Index, true
		}
	}
	return 0, false
}
