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
	if c.Palette.Stark || c.lie.land != nil && !c.lie.land.Nears(c.box, 22*c.Unit) && !c.lie.land.Partial() {
		return
	}
	c.openCountry()
	c.terrainWashes()
}

func (c *canvas) terrainWashes() {
	for _, kind := range slices.Backward(atlas.Terrains()) {
		if region := c.lie.terrain[kind]; region.Nears(c.box, 22*c.Unit) {
			c.terrainWash(kind, region)
		}
	}
}

func (c *canvas) openCountry() {
	const sand = 0xdfbd7c
	u, cloud := c.Unit, c.Chance.With(1)
	if !c.Palette.Pencil {
		c.wash(c.Palette.Meadow, nil, c.broadly(func(p plane.Point) float64 {
			// Meadows are greenest along the ways and the rivers, and give out at the shore.
			green := 0.34 + 0.58*cloud.Cloud(p, 170*u) + 0.2*plane.Ramp(c.lie.open.At(p), clearReach*u, 0)
			return green * (0.55 + 0.45*plane.Ramp(c.lie.dry(p), 0, 30*u))
		}))
		c.glaze(c.Palette.Meadow.Mix(c.Palette.Forest, 0.6), 0.14, c.pools(c.Chance.With(10), 95, 0.1))
		c.glaze(sand, 0.13, c.pools(c.Chance.With(14), 95, 0.22))
	}
	if c.lie.land != nil {
		c.wash(sand, nil, c.broadly(func(p plane.Point) float64 {
			inland := plane.Ramp(c.lie.land.Edge(p), 22*u, -4*u)
			return 0.55 * inland * inland * plane.Ramp(c.lie.land.Depth(p), -12*u, -4*u)
		}))
	}
}

// broadly samples something that changes slowly, on a quarter as many nodes as the washes have.
func (c *canvas) broadly(value func(plane.Point) float64) *field.Field {
	return field.Over(c.washes.Box(), 2*c.washes.Step).Sample(value)
}

// glaze lays thin pools of a colour, each darker where it dried at its edge.
func (c *canvas) glaze(colour ink.Colour, strength float64, pools *field.Field) {
	c.wash(colour, pools, pools.Map(func(_ plane.Point, depth float64) float64 {
		return strength * (0.45 + 0.9*plane.Ramp(depth, 16*c.Unit, -6*c.Unit)) * plane.Ramp(depth, -12*c.Unit, -8*c.Unit)
	}))
}

// pools is about the distance into pools of glaze some units across, negative
// outside them. The rarer they are, from 0 to 1, the less ground they cover. They
// lie wider than they are deep, as ground does when it is seen from the side like the hills on it.
func (c *canvas) pools(chance plane.Chance, size, rarity float64) *field.Field {
	u := c.Unit
	swell := c.broadly(func(p plane.Point) float64 {
		return 0.7 * size * u * (chance.Cloud(plane.XY(0.5*p.X, p.Y), size*u) - rarity)
	})
	return c.washes.Sample(func(p plane.Point) float64 {
		depth := swell.At(p)
		if near := plane.Ramp(math.Abs(depth), 9*u, 4*u); near > 0 {
			depth += near * u * (0.6 + size/50) * chance.Noise(p, 6*u)
		}
		return depth
	})
}

// A manner is how one terrain's wash is laid.
type manner struct {
	colour ink.Colour
	// body is the wash's strength, and rim what is added where it dries at its edge.
	body, rim float64
	// feather is the most units over which it comes in, where its edge was still wet.
	feather float64
	// patch is a second colour, laid inside it in pools of some size and strength.
	patch                    ink.Colour
	patchSize, patchStrength float64
}

func mannerOf(kind atlas.Kind, p ink.Palette) manner {
	switch kind {
	case atlas.Forest:
		return manner{colour: p.Forest, body: 0.7, feather: 9}
	case atlas.Jungle:
		return manner{colour: p.Jungle, body: 0.75, feather: 9}
	case atlas.Hills:
		return manner{p.Hills, 0.5, 0.14, 17, p.Meadow.Mix(p.Forest, 0.45), 36, 0.3}
	case atlas.Mountains:
		return manner{p.Mountains, 0.66, 0.08, 20, p.TurfShade, 40, 0.16}
	case atlas.Swamp:
		return manner{p.Swamp, 0.5, 0.26, 14, p.Swamp.Mix(p.LeafShade, 0.35), 22, 0.26}
	case atlas.Desert:
		return manner{p.Desert, 0.62, 0.24, 16, p.Desert.Mix(p.Thatch, 0.7), 44, 0.26}
	default:
		return manner{p.Tundra, 0.74, 0.14, 18, p.Snow, 26, 0.5}
	}
}

func (c *canvas) terrainWash(kind atlas.Kind, region *field.Region) {
	u, m, fade := c.Unit, mannerOf(kind, c.Palette), c.fade()
	cloud := c.Chance.With(int(m.colour))
	// An edge is lost where the paper was wet, and found again where it was dry. Pencil has none.
	wetness := func(p plane.Point) float64 {
		if m.rim == 0 || c.Palette.Pencil {
			return 1
		}
		return plane.Ramp((cloud+5).Noise(p, 60*u), -0.45, 0.35)
	}
	edge := c.washes.Sample(func(p plane.Point) float64 {
		depth := region.Shore(p)
		if math.Abs(depth) > 22*u {
			return depth
		}
		near := plane.Ramp(math.Abs(depth), 22*u, 10*u)
		return depth + near*u*(1+0.45*m.feather*wetness(p)+3.5*cloud.Cloud(p, 22*u))
	})
	// The wash is lifted along ways and round sites, so that they stand out.
	laid := edge.Map(func(p plane.Point, depth float64) float64 {
		if depth < -6*u {
			return 0
		}
		return region.Seen(p, fade) * (0.5 + 0.5*plane.Ramp(c.lie.open.At(p), -4*u, 7*u))
	})
	body := c.broadly(func(p plane.Point) float64 { return m.body * (1 + 0.38*cloud.Cloud(p, 60*u)) })
	c.wash(m.colour, edge, laid.Map(func(p plane.Point, laid float64) float64 {
		if laid == 0 {
			return 0
		}
		strength, depth := body.At(p), edge.At(p)
		if depth < m.feather*u {
			wet := wetness(p)
			strength = (strength*(1-0.3*plane.Ramp(depth, m.feather*u, 0)) + m.rim*(1-wet)*plane.Ramp(depth, 6*u, -2*u)) *
				(1 - wet*plane.Ramp(depth, m.feather*u, -0.1*m.feather*u))
		}
		return strength * laid
	}))
	if m.patchStrength == 0 {
		return
	}
	patches := c.pools(cloud.With(1), m.patchSize, 0.1).Map(func(p plane.Point, depth float64) float64 {
		return depth - 0.42*m.patchSize*u*plane.Ramp(edge.At(p), 20*u, -4*u)
	})
	c.wash(m.patch, patches, laid.Map(func(p plane.Point, laid float64) float64 {
		if laid == 0 {
			return 0
		}
		depth := patches.At(p)
		return m.patchStrength * laid * (0.65 + 0.5*plane.Ramp(depth, 7*u, -2*u)) * plane.Ramp(depth, -8*u, -5*u)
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
		takes := c.painter.paper.takesOn(y)
		for i, s := range strengths {
			if edge != nil && depths[i] < 1 {
				s *= depths[i]
			}
			if s > 0.002 {
				colour.Over(row[4*i:], min(uint32(255*s*takes[(r.Min.X+i)&(len(takes)-1)]+0.5), 255))
			}
		}
	}
}
