package stage

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// Outline is an area as it is drawn. In a view so wide that many of its points fall in one pixel, one point is kept
// for each pixel. That choice depends only on a point's neighbour, so an edit changes only the outline near it.
func (s *Stage) Outline(area *geo.Area) *geo.Area {
	const widestHex, cellsInPixel = 3, 1.4
	if s.Hex > widestHex || area.Partial() {
		return area
	}
	return s.outlines.Get(area, func() *geo.Area {
		polygons := area.Polygons()
		for _, rings := range polygons {
			for i, ring := range rings {
				kept, last := orb.Ring{}, s.Zoom.ToPixel(ring[len(ring)-2]).Mul(cellsInPixel).Pixel()
				for _, p := range ring[:len(ring)-1] {
					if cell := s.Zoom.ToPixel(p).Mul(cellsInPixel).Pixel(); cell != last {
						kept, last = append(kept, p), cell
					}
				}
				if len(kept) > 2 {
					rings[i] = append(kept, kept[0])
				}
			}
		}
		return geo.NewArea(polygons...)
	})
}
