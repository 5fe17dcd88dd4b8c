package paint

import (
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// dungeon paints the rock, and the floors and pools that are cut out of it.
func (c *canvas) dungeon() {
	c.Style.Ground.Straw.Fill(c.image, c.image.Rect, 1)
	// A picture that is traced over must show through.
	if !c.Style.Ground.BareUnknown && c.Style.HasWashes() && c.Backdrop.Picture == nil {
		c.rock()
	}
	if c.Hexes && c.ruled() {
		c.rule(c.mask, 0.8)
		c.paintOutsideMist(c.Style.Ink, 0.06+0.08*plane.Ramp(c.Hex, leastRuledHex, 30))
		c.hexNumbers(0.34, c.washes.Constant(0))
	}
	footing := c.floorMask()
	built := len(c.plan.floors)+len(c.plan.stairs)+len(c.plan.doorways) > 0
	if built {
		c.hatch(footing)
		c.passageHints()
		c.colourFloors(footing)
	}
	if c.Style.HasWashes() {
		c.terrainWashes()
	}
	c.overTerrain()
	c.underwater(footing)
	if built && c.ruled() {
		c.rule(c.mask, 0.8)
		c.mask.Keep(footing)
		c.paintOutsideMist(c.Style.Ink.Mix(c.Style.Water.Ink, 0.4), 0.12+0.2*plane.Ramp(c.Hex, leastRuledHex, 30))
	}
	if built {
		c.shadeFloors(footing)
	}
	if len(c.landscape.terrains) > 0 {
		c.drawOutsideMist(c.terrain)
	}
}

func (c *canvas) rock() {
	cloud := c.Random.With(31)
	c.wash(c.Style.Ground.Stone, nil, c.sampleCoarsely(func(p plane.Point) float64 { return 0.52 + 0.26*cloud.Cloud(p, 190*c.Unit) }))
	c.glaze(c.Style.Ground.Stone.Mix(c.Style.Buildings.Slate, 0.55), 0.1, c.pools(c.Random.With(32), 110, 0.12))
}

// underwater paints pools and streams, which show only dimly where they run through the rock.
func (c *canvas) underwater(footing *ink.Mask) {
	if c.landscape.lakes.Empty() && len(c.rivers) == 0 {
		return
	}
	dry := slices.Clone(c.image.Pix)
	c.water()
	if c.Style.Medium.TwoTone {
		return
	}
	for i, level := range footing.Alpha().Pix {
		ink.ColourOf(dry[4*i:]).Over(c.image.Pix[4*i:], uint32(255-level)*3/5)
	}
}
