package render

import (
	"image"
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// OnPennant reports whether a pixel of a zoom is on the flag of one of the scene's
// parties. The foot of its pole does not count: that marks a place on the map.
func (s Scene) OnPennant(zoom Zoom, pixel image.Point) bool {
	const flagShare = 0.65
	at := plane.XY(float64(pixel.X), float64(pixel.Y))
	spot := plane.Around(at).Pad(1)
	return slices.ContainsFunc(stage.New(s.staged(), zoom.plane()).Survey(spot).Pennants(spot), func(t stage.Token) bool {
		return at.Y <= t.Box.Min.Y+flagShare*t.Box.Size().Y
	})
}
