package paint

import (
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// ground lays the washes of open country and of each terrain.
func (c *canvas) ground() {
	c.Palette.Straw.Fill(c.image, c.image.Rect, 1)
	if c.Palette.Stark || c.lie.land != nil && c.lie.land.Empty() {
		return
	}
	c.openCountry()
	for _, kind := range slices.Backward(atlas.Terrains()) {
		if region := c.lie.terrain[kind]; !region.Empty() {
			c.terrainWash(kind, region)
		}
	}
}

func (c *canvas) openCountry() {
	const sand = 0xe3c584
	u, cloud := c.Unit, c.Chance.With(1)
	if !c.Palette.Pencil {
		c.wash(c.Palette.Meadow, nil, c.washes.Sample(func(p plane.Point) float64 {
			// Meadows are greenest along the ways and the rivers.
			return 0.36 + 0.5*cloud.Cloud(p, 150*u) + 0.14*plane.Ramp(c.lie.open.At(p), clearReach*u, 0)
		}))
		c.glaze(c.Palette.Meadow.Mix(c.Palette.Forest, 0.5), 0.13, c.Chance.With(10))
	}
	if c.lie.land != nil {
		c.wash(sand, nil, c.washes.Sample(func(p plane.Point) float64 {
			inland := plane.Ramp(c.lie.land.Edge(p), 20*u, -4*u)
			return 0.5 * inland * inland * plane.Ramp(c.lie.land.Depth(p), -4*u, 0)
		}))
	}
}

// glaze lays thin pools of a colour, each darker where it dried at its edge.
func (c *canvas) glaze(colour ink.Colour, strength float64, chance plane.Chance) {
	u := c.Unit
	edge := c.washes.Sample(func(p plane.Point) float64 { return c.pool(p, chance) })
	c.wash(colour, edge, c.washes.Sample(func(p plane.Point) float64 {
		return strength * (0.45 + 0.9*plane.Ramp(edge.At(p), 16*u, -6*u))
	}))
}

// pool is about the distance into a pool of glaze, negative outside one.
func (c *canvas) pool(p plane.Point, chance plane.Chance) float64 {
	return 70 * c.Unit * (chance.Cloud(p, 95*c.Unit) + 0.05*chance.Noise(p, 6*c.Unit) - 0.08)
}

// A manner is how one terrain's wash is laid.
type manner struct {
	colour ink.Colour
	// body is the wash's strength, and rim what is added where it dries at its edge.
	body, rim float64
	// feather is the units over which it comes in.
	feather float64
}

func mannerOf(kind atlas.Kind, p ink.Palette) manner {
	switch kind {
	case atlas.Forest:
		return manner{p.Forest, 0.72, 0, 9}
	case atlas.Jungle:
		return manner{p.Jungle, 0.75, 0, 9}
	case atlas.Hills:
		return manner{p.Hills, 0.55, 0.12, 12}
	case atlas.Mountains:
		return manner{p.Mountains, 0.72, 0, 16}
	case atlas.Swamp:
		return manner{p.Swamp, 0.62, 0.28, 1}
	case atlas.Desert:
		return manner{p.Desert, 0.62, 0.3, 1}
	default:
		return manner{p.Tundra, 0.78, 0.2, 3}
	}
}

func (c *canvas) terrainWash(kind atlas.Kind, region *field.Region) {
	u, m, fade := c.Unit, mannerOf(kind, c.Palette), c.fade()
	cloud := c.Chance.With(int(m.colour))
	bleed := func(p plane.Point) float64 {
		depth := region.Shore(p)
		if math.Abs(depth) > 20*u {
			return depth
		}
		return depth + u*(1+0.4*m.feather+3*cloud.Cloud(p, 22*u)*plane.Ramp(math.Abs(depth), 20*u, 8*u))
	}
	edge := c.washes.Sample(bleed)
	c.wash(m.colour, edge, c.washes.Sample(func(p plane.Point) float64 {
		depth := edge.At(p)
		if depth < -6*u {
			return 0
		}
		strength := m.body*(1+0.33*cloud.Cloud(p, 60*u)) + m.rim*plane.Ramp(depth, 7*u, -2*u)
		if m.feather > 1 {
			strength *= plane.Ramp(depth, -0.2*m.feather*u, m.feather*u)
		}
		// The wash is lifted along ways and round sites, so that they stand out.
		return strength * region.Seen(p, fade) * (0.5 + 0.5*plane.Ramp(c.lie.open.At(p), -4*u, 7*u))
	}))
}

// wash spreads a colour at some strength. It stops crisply where edge, if there is one, falls below zero.
func (c *canvas) wash(colour ink.Colour, edge, strength *field.Field) {
	r := c.image.Rect
	depths, strengths := make([]float32, r.Dx()), make([]float32, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if strength.Blank(y) {
			continue
		}
		strength.Row(r.Min.X, y, strengths)
		if edge != nil {
			edge.Row(r.Min.X, y, depths)
		}
		row := c.image.Pix[c.image.PixOffset(r.Min.X, y):]
		for i, s := range strengths {
			if edge != nil && depths[i] < 1 {
				s *= depths[i]
			}
			if s <= 0.002 {
				continue
			}
			if c.Palette.Pencil {
				s *= c.painter.paper.stroke(r.Min.X+i, y)
			}
			colour.Over(row[4*i:], ink.Level(float64(s)))
		}
	}
}
