package render

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// A Zone is an area that is no part of the map, shown as a tinted outline with its name.
type Zone struct {
	Name   string
	Area   *geo.Area
	Picked bool
}

func (s overlayCanvas) zones(zones []Zone) {
	tints := [...]ink.Colour{0x9c2a8c, 0xb4500a, 0x0b7078, 0x5a3cc0, 0xb01e3c}
	var shaper letter.Shaper
	var names []plane.Box
	for i, z := range zones {
		tint, width, wash := tints[i%len(tints)], 1.6, 0.13
		if z.Picked {
			width, wash = 3.2, 0.24
		}
		box := s.zoom.ToBox(z.Area.Bound()).Pad(2).Pixels().Intersect(s.image.Rect)
		if box.Empty() {
			continue
		}
		grid := field.Over(plane.BoxOf(box), 1)
		cover := grid.Cover([]*geo.Area{z.Area}, s.zoom, plane.Wobble{}, 6*s.zoom.Ink)
		// The name goes in the middle of the run of pixels that is widest, and nearest the middle of what is in view.
		var place plane.Point
		best := 0.0
		for y := box.Min.Y; y < box.Max.Y; y++ {
			central := float64(min(y-box.Min.Y, box.Max.Y-y) + 1)
			for x, start := box.Min.X, box.Min.X; x < box.Max.X; x++ {
				if !cover.Has(x, y) {
					start = x + 1
					continue
				}
				s.mask.Set(x, y, 0xff)
				if score := float64(x-start+1) * central; score > best {
					best, place = score, plane.XY(float64(start+x)/2, float64(y))
				}
			}
		}
		s.mask.Paint(s.image, tint, wash)
		for _, pass := range [2]struct {
			colour ink.Colour
			width  float64
		}{{casingColour, width + 2}, {tint, width}} {
			for _, ring := range z.Area.Edge() {
				s.line(ring, pass.width)
			}
			s.mask.Paint(s.image, pass.colour, 0.9)
		}
		if best > 0 && z.Name != "" {
			name := letter.Setting{Text: shaper.Shape(z.Name, letter.Bold), Size: 15 * s.zoom.Ink}
			for slices.ContainsFunc(names, name.At(place).Box().Pad(name.Size/3).Overlaps) {
				place.Y += name.Size
			}
			names = append(names, name.At(place).Box())
			defer s.tag(name, place, tint)
		}
	}
}

// tag writes a name in white on a rounded band.
func (s overlayCanvas) tag(name letter.Setting, at plane.Point, colour ink.Colour) {
	half := plane.XY(name.Width()/2, 0)
	s.mask.Stroke(at.Sub(half), at.Add(half), 1.4*name.Size, 1)
	s.mask.Paint(s.image, colour, 0.95)
	name.At(at).Draw(s.image, letter.Pen{Colour: casingColour, Opacity: 1})
}
