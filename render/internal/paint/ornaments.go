package paint

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/artwork"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// ornaments draws the pictures that the GM has stamped, from back to front. They lie on the ground, and so turn with the map.
func (c *canvas) ornaments() {
	if len(c.stamped) == 0 {
		return
	}
	foot := func(f atlas.Feature) plane.Point {
		return c.Zoom.ToPixel(f.Point).Add(plane.XY(0, placementOf(f, c.Zoom).Scale*float64(f.Symbol.Size().Y)/2))
	}
	slices.SortFunc(c.stamped, func(a, b atlas.Feature) int {
		return cmp.Or(backToFront(foot(a), foot(b)), cmp.Compare(a.Symbol.Hash(), b.Symbol.Hash()), cmp.Compare(a.Angle, b.Angle), cmp.Compare(a.Colour, b.Colour))
	})
	c.drawFaded(func() {
		for _, f := range c.stamped {
			c.ornament(f)
		}
	}, 0, 0)
}

func placementOf(ornament atlas.Feature, z plane.Zoom) artwork.Placement {
	return artwork.Placement{
		Middle: z.ToPixel(ornament.Point),
		Scale:  ornament.Width * z.Scale / float64(ornament.Symbol.Size().X),
		Angle:  (90*float64(z.Turn) - ornament.Angle) * math.Pi / 180,
	}
}

func (c *canvas) ornament(f atlas.Feature) {
	at := placementOf(f, c.Zoom)
	corners := at.Corners(plane.PointOf(f.Symbol.Size()))
	if !plane.Around(corners...).Overlaps(c.box.Pad(6*c.TypeUnit + at.Scale)) {
		return
	}
	if picture := c.painter.cache.pictures.Picture(f.Symbol, at.Scale); picture != nil {
		colour, chosen := theme.ChosenColour(f)
		picture.Draw(c.image, at, symbol.Tint(c.Style, picture.Palette, theme.Paint{Colour: colour, Dyes: chosen}))
	} else {
		// A damaged picture leaves a crossed frame, so that it can be found and deleted.
		for i, corner := range corners {
			c.mask.Stroke(corner, corners[(i+1)%4], c.TypeUnit, 1)
			c.mask.Stroke(corner, at.Middle, c.TypeUnit, 1)
		}
		c.mask.Paint(c.image, c.Style.Ink, c.solidOpacity(0.5))
	}
	if f.Secret {
		var ring orb.Ring
		for _, corner := range corners {
			ring = append(ring, c.Zoom.FromPixel(corner))
		}
		c.secretOutlines(geo.NewArea(orb.Polygon{ring}))
	}
}
