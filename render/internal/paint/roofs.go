package paint

import (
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
	shadow := c.shadowStep()
	near := slices.DeleteFunc(slices.Clone(c.plan.buildings), func(f atlas.Feature) bool {
		return !c.Zoom.ToBox(f.Bound()).Pad(2*shadow.Len() + 4*c.Unit).Overlaps(c.box)
	})
	if len(near) == 0 {
		return
	}
	for _, f := range near {
		for _, edge := range f.Area.Edge() {
			for s := range edge.Segments(c.Zoom.FromBox(c.plan.near)) {
				c.mask.Stroke(c.Zoom.ToPixel(s.A).Add(shadow.Mul(0.55)), c.Zoom.ToPixel(s.B).Add(shadow.Mul(0.55)), shadow.Len(), 1)
			}
		}
	}
	if c.plan.known != nil {
		c.mask.Scale(c.plan.known.Row)
	}
	c.mask.Paint(c.image, c.Style.Buildings.Shadow, c.solidOpacity(0.36))
	mottle := c.sampleCoarsely(func(p plane.Point) float64 { return c.Random.With(37).Cloud(p, 26*c.Unit) })
	for _, f := range near {
		c.roof(f, mottle)
	}
	for _, secret := range []bool{true, false} {
		for _, f := range near {
			if f.Secret == secret {
				c.inkWalls(c.withoutDoorways(f.Area.Edge()...), c.TypeUnit*(0.75+0.75*plane.Ramp(c.Metres(1)/c.Zoom.Ink, 0.5, 8)))
			}
		}
		c.mask.Paint(c.image, c.Style.InkFor(secret, c.Style.Ink), 1)
	}
}

// buildRoof puts a roof on a building. A footprint of many corners is smoothed first, since each costs time at every pixel.
func (c *canvas) buildRoof(f atlas.Feature) roof.Roof {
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
	return roof.New(chains, inside, stage.Tiebreak(f.Bound().Max).Float() < 0.6)
}

func (c *canvas) roof(f atlas.Feature, mottle *field.Field) {
	polygons := c.polygons(f.Area)
	if len(polygons) == 0 {
		return
	}
	shape, r := c.buildRoof(f), c.image.Rect
	k := c.roofingOf(f, shape.Radius > 0)
	for _, rings := range polygons {
		ink.Scan(rings, r.Min.Y, r.Max.Y, func(y int, left, right float64) {
			for x := int(max(left, float64(r.Min.X))); x < int(min(right, float64(r.Max.X))); x++ {
				at, level := plane.XY(float64(x)+0.5, float64(y)+0.5), uint32(255)
				if f.Area.Partial() {
					level = ink.Level(c.plan.known.At(at))
				}
				c.roofPixel(k, shape.At(at), c.painter.paper.absorbencyAt(x, y), float32(mottle.At(at))).Over(c.image.Pix[c.image.PixOffset(x, y):], level)
			}
		})
	}
	if k.chimneyed && shape.Radius == 0 && !f.Area.Partial() {
		c.chimney(f, shape, k.random)
	}
}

// chimney stands one on most roofs, once it is large enough to see.
func (c *canvas) chimney(f atlas.Feature, shape roof.Roof, random plane.Random) {
	const tries = 12
	side, box := c.Metres(1.15), c.Zoom.ToBox(f.Bound())
	if side < 3.2*c.Zoom.Ink || random.Between(0, 1) > 0.75 {
		return
	}
	for range tries {
		at := box.Min.Add(plane.XY(random.Between(0, box.Size().X), random.Between(0, box.Size().Y)))
		s := shape.At(at)
		within := func(way float64) bool {
			return f.Area.Covers(c.Zoom.FromPixel(at.Add(s.Down.Perpendicular().Mul(way * side))))
		}
		if s.Up > 1.5*side && s.Crease > 0.9*side && s.Crease < 1.9*side && within(1.1) && within(-1.1) {
			block := func(at plane.Point, length, width float64, colour ink.Colour, opacity float64) {
				c.mask.Bar(at.Sub(s.Down.Mul(length/2)), at.Add(s.Down.Mul(length/2)), width, 1)
				colour, opacity = c.Style.Tint(colour, opacity)
				c.mask.Paint(c.image, colour, opacity)
			}
			block(at.Add(plane.XY(0.3, 0.4).Mul(side)), side, 1.3*side, c.Style.Buildings.Shadow, 0.4)
			block(at, side, 1.3*side, c.Style.Ink, 0.9)
			block(at, side-1.4*c.TypeUnit, 1.3*side-1.4*c.TypeUnit, c.Style.Buildings.Wall.Mix(c.Style.Buildings.WallShade, 0.5), 1)
			block(at, 0.3*side, 0.55*side, c.Style.Ink, 0.85)
			return
		}
	}
}
