package render

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

const waitingColour ink.Colour = 0xff2d87

// waiting goes over features as a highlighter would: a broad stroke along a line,
// a spot on a site, and a screen of dots over an area.
func (s overlayCanvas) waiting(features []atlas.Feature) {
	u := s.zoom.Ink
	var areas []*geo.Area
	for _, f := range features {
		switch {
		case f.Area != nil:
			areas = append(areas, f.Area)
		case f.Line != nil:
			s.line(f.Line, 11)
		case f.IsSite():
			box := siteBox(f, s.kinds, s.theme, u*stage.SiteSize(f.Tier, s.hexSize)).Moved(s.zoom.ToPixel(f.Point))
			s.mask.Dot(box.Middle(), box.Size().Len(), 1)
		default:
			s.mask.Dot(s.zoom.ToPixel(f.Point), 24*u, 1)
		}
	}
	s.mask.Paint(s.image, waitingColour, 0.33)
	if areas == nil {
		return
	}
	grid := field.Over(s.near, 4*u)
	cover := grid.Cover(areas, s.zoom, plane.Wobble{}, 6*u)
	for row := grid.Nodes.Min.Y; row < grid.Nodes.Max.Y; row++ {
		for col := grid.Nodes.Min.X; col < grid.Nodes.Max.X; col++ {
			if (row+col)%2 == 0 && cover.Has(col, row) {
				s.mask.Dot(plane.XY(float64(col)*grid.Step+0.5, float64(row)*grid.Step+0.5), 2.4*u, 1)
			}
		}
	}
	s.mask.Paint(s.image, waitingColour, 0.7)
}
