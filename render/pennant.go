package render

import (
	"image"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// PartiesAt lists the places in Party of those whose flags or names are under a
// pixel of a zoom. The foot of a pole does not count: that marks a place on the map.
func (s Scene) PartiesAt(zoom Zoom, pixel image.Point) (parties []int) {
	at := plane.XY(float64(pixel.X), float64(pixel.Y))
	spot := plane.Around(at).Pad(1)
	for _, t := range stage.New(s.staged(), zoom.plane()).Query(spot).Pennants(spot) {
		if t.Flag.Contains(at) || t.Name != "" && t.Tag.Contains(at) {
			parties = append(parties, t.Party)
		}
	}
	return parties
}
