package paint

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/roof"
	"pathcrawl/render/internal/stage"
)

// roofs draws the town's walls, and the buildings over them.
func (c *canvas) roofs() {
	c.ramparts()
	shadow, cutter := c.shadowStep(), c.broadCutter(2*c.shadowStep().Len(), c.Hand())
	near := slices.DeleteFunc(slices.Clone(c.plan.buildings), func(f atlas.Feature) bool {
		return !c.Zoom.ToBox(f.Bound()).Pad(2*shadow.Len() + 4*c.Unit).Overlaps(c.box)
	})
	if len(near) == 0 {
		return
	}
	eaves := func(f atlas.Feature, shift plane.Point, width float64) {
		for _, edge := range f.Area.Edge() {
			for p := range cutter.Line(edge) {
				c.mask.Stroke(p.A.Add(shift), p.B.Add(shift), width, 1)
			}
		}
	}
	for _, f := range near {
		eaves(f, shadow.Mul(0.55), shadow.Len())
	}
	if c.Palette.Stark {
		c.mask.Paint(c.image, c.Palette.Ink, 1)
	} else {
		c.mask.Paint(c.image, c.Palette.Shadow, 0.36)
	}
	mottle := c.broadly(func(p plane.Point) float64 { return c.Chance.With(37).Cloud(p, 26*c.Unit) })
	for _, f := range near {
		c.roof(f, mottle)
	}
	for _, secret := range []bool{true, false} {
		for _, f := range near {
			if f.Secret == secret {
				eaves(f, plane.Point{}, c.Type*(0.75+0.75*plane.Ramp(c.Metres(1)/c.Zoom.Ink, 0.5, 8)))
			}
		}
		c.mask.Paint(c.image, c.Palette.InkFor(secret, c.Palette.Ink), 1)
	}
}

// A covering is what a roof is made of.
type covering struct {
	colour   ink.Colour
	thatched bool
	chance   plane.Chance
}

// coveringOf picks by place and size: great buildings and towers are slated, and small ones may be thatched.
func (c *canvas) coveringOf(f atlas.Feature, round bool) covering {
	palette, chance := c.Palette, stage.Lot(f.Bound().Min).With(int(c.Sheet.Seed))
	across := c.Zoom.ToBox(f.Bound()).Size().Len() / c.Metres(1)
	quarter := c.Chance.With(36).Noise(plane.Point{X: f.Bound().Min[0], Y: f.Bound().Min[1]}, 5*c.Sheet.Grid.Size)
	k := covering{colour: palette.Roof.Mix(palette.Thatch, chance.Between(0.1, 0.5)).Mix(palette.WallShade, chance.Between(0.05, 0.35))}
	switch luck := chance.Between(0, 1); {
	case f.Secret:
		k.colour = palette.Secret.Mix(palette.Wall, 0.55)
	case round || across > 34 || luck > 0.9:
		k.colour = palette.Slate.Mix(palette.WallShade, chance.Between(0.05, 0.3))
	case luck < 0.22+0.3*quarter && across < 22:
		k.colour, k.thatched = palette.Thatch.Mix(palette.WallShade, chance.Between(0.15, 0.5)), true
	}
	if k.chance = chance; palette.Pencil {
		k.colour = k.colour.Mix(palette.Paper, 0.15)
	}
	return k
}

// raise puts a roof on a building. A footprint of many corners is smoothed first, since each costs time at every pixel.
func (c *canvas) raise(f atlas.Feature) roof.Roof {
	const mostCorners = 40
	var chains [][]plane.Point
	for slack := f.Bound().Max[0]/400 - f.Bound().Min[0]/400; ; slack = 2*slack + 1e-9 {
		corners, edges := 0, f.Area.Edge()
		chains = chains[:0]
		for _, edge := range edges {
			chain := c.Zoom.ToPixels(simplify.DouglasPeucker(slack).Simplify(edge.Points()).(orb.LineString))
			chains, corners = append(chains, chain), corners+max(0, len(chain)-2)
		}
		if corners <= mostCorners {
			break
		}
	}
	inside := func(p plane.Point) bool { return f.Area.Covers(c.Zoom.FromPixel(p)) }
	return roof.New(chains, inside, stage.Lot(f.Bound().Max).Share() < 0.6)
}

func (c *canvas) roof(f atlas.Feature, mottle *field.Field) {
	polygons := c.polygons(f.Area)
	if len(polygons) == 0 {
		return
	}
	shape, r := c.raise(f), c.image.Rect
	k := c.coveringOf(f, shape.Radius > 0)
	for _, rings := range polygons {
		ink.Scan(rings, r.Min.Y, r.Max.Y, func(y int, left, right float64) {
			for x := int(max(left, float64(r.Min.X))); x < int(min(right, float64(r.Max.X))); x++ {
				at, level := plane.XY(float64(x)+0.5, float64(y)+0.5), uint32(255)
				if f.Area.Partial() {
					level = ink.Level(c.plan.known.At(at))
				}
				c.tile(k, shape.At(at), c.painter.paper.take(x, y), float32(mottle.At(at))).Over(c.image.Pix[c.image.PixOffset(x, y):], level)
			}
		})
	}
	if shape.Radius == 0 && !f.Area.Partial() {
		c.chimney(f, shape, k.chance)
	}
}

// chimney stands one on most roofs, once it is large enough to see.
func (c *canvas) chimney(f atlas.Feature, shape roof.Roof, chance plane.Chance) {
	const tries = 12
	side, box := c.Metres(1.15), c.Zoom.ToBox(f.Bound())
	if side < 3.2*c.Zoom.Ink || chance.Between(0, 1) > 0.75 {
		return
	}
	for range tries {
		at := box.Min.Add(plane.XY(chance.Between(0, box.Size().X), chance.Between(0, box.Size().Y)))
		s := shape.At(at)
		within := func(way float64) bool {
			return f.Area.Covers(c.Zoom.FromPixel(at.Add(s.Down.Across().Mul(way * side))))
		}
		if s.Up > 1.5*side && s.Crease > 0.9*side && s.Crease < 1.9*side && within(1.1) && within(-1.1) {
			block := func(at plane.Point, length, width float64, colour ink.Colour, opacity float64) {
				c.mask.Bar(at.Sub(s.Down.Mul(length/2)), at.Add(s.Down.Mul(length/2)), width, 1)
				colour, opacity = c.Palette.Tint(colour, opacity)
				c.mask.Paint(c.image, colour, opacity)
			}
			block(at.Add(plane.XY(0.3, 0.4).Mul(side)), side, 1.3*side, c.Palette.Shadow, 0.4)
			block(at, side, 1.3*side, c.Palette.Ink, 0.9)
			block(at, side-1.4*c.Type, 1.3*side-1.4*c.Type, c.Palette.Wall.Mix(c.Palette.WallShade, 0.5), 1)
			block(at, 0.3*side, 0.55*side, c.Palette.Ink, 0.85)
			return
		}
	}
}

// tile is the colour of one pixel of a roof, where the paper takes some share of the paint
// and the wash is thinner or thicker by a mottle from -1 to 1.
func (c *canvas) tile(k covering, s roof.Slope, take, mottle float32) ink.Colour {
	palette, sun := &c.Palette, s.Down.Dot(plane.XY(-0.55, -0.83))
	// line is the ink of lines so many pixels wide and apart.
	line := func(at, gap, width float64) float64 {
		return min(max(width/2+0.5-math.Abs(at-gap*math.Round(at/gap)), 0), width, 1)
	}
	crease := min(max(0.42*c.Type+0.5-s.Crease, 0), 1)
	if s.Ribbed {
		crease *= c.solid(0.5)
	}
	if palette.Stark {
		if sun < 0 {
			crease = max(crease, line(s.Along, 2.6*c.Unit, 0.7*c.Type))
		}
		return palette.Paper.Mix(palette.Ink, crease)
	}
	colour := k.colour.Mix(palette.Wall, 0.26*sun+0.2+0.16*float64(mottle)).Mix(palette.Shadow, -0.3*sun)
	// The wash is deepest where it dried against the eave.
	colour = colour.Mix(k.colour, 0.55*plane.Ramp(s.Up, 5*c.Unit, 0))
	course, texture := max(c.plan.course, 3.3*c.Unit), 0.0
	if k.thatched {
		row := math.Floor(s.Up/(2.5*course) + 0.15*math.Sin(s.Along/course))
		texture = 0.09 + 0.13*k.chance.With(int(row)).Noise(plane.XY(s.Along, 0), 0.3*course)
	} else {
		texture = 0.17 * line(s.Up, course, 0.7*c.Type)
		if nearness := plane.Ramp(course, 3.3*c.Unit, 5*c.Unit); nearness > 0 {
			row := math.Floor(s.Up / course)
			along := s.Along + course*row/2
			texture += nearness * (0.5*texture + 0.16*line(along, course, 0.6*c.Type) + 0.09*k.chance.With(int(row)).With(int(math.Floor(along/course))).Share())
		}
	}
	if palette.Pencil {
		colour = colour.Mix(palette.Paper, 0.6*float64(1.15-take))
	} else {
		texture += 0.3 * float64(take-0.95)
	}
	return colour.Mix(palette.Ink, max(texture, 0.8*crease))
}
