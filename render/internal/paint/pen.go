package paint

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// penwork draws the free strokes, but for a town's walls.
func (c *canvas) penwork() {
	if !c.OnPicture() {
		c.furnishings()
	}
	for _, secret := range []bool{true, false} {
		for _, f := range c.plan.strokes {
			switch {
			case f.Secret != secret || c.isRampart(f):
			case f.Kind == atlas.Wall:
				c.inkWalls(c.withoutDoorways(f.Line), max(1.15*c.WallWidth(), 2.6*c.TypeUnit))
			default:
				c.penStroke(f)
			}
		}
		c.scratch.Paint(c.image, c.Style.Paper, 0.7)
		c.mask.Paint(c.image, c.Style.InkFor(secret, c.Style.Ink), 1)
	}
}

func (c *canvas) penStroke(f atlas.Feature) {
	width, cutter := 1.25*c.Unit, c.Cutter(c.box, plane.Wobble{})
	cutter.Step = c.Unit
	for p := range cutter.Line(f.Line) {
		presence := c.opacityAlong(f, p.From)
		c.mask.Stroke(p.A, p.B, width*(0.4+0.6*presence)*(1+0.15*c.Random.Noise(p.A, 11*c.Unit)), 0.15+0.85*presence)
		if c.OnPicture() {
			c.scratch.Stroke(p.A, p.B, 3*width, presence)
		}
	}
}

// furnishings fills and shadows the small closed loops of the pen, which stand for such things as pillars, tables and
// boats.
func (c *canvas) furnishings() {
	const mostCells = 2.5
	var loops [][]plane.Point
	for _, f := range c.plan.strokes {
		if f.Kind != atlas.Pen {
			continue
		}
		box := c.Zoom.ToBox(f.Bound())
		c.Searched = c.Searched.Union(box)
		if size := box.Size(); f.Line.Start() == f.Line.End() && size.X*size.Y < mostCells*mostCells*c.Cell()*c.Cell() {
			loops = append(loops, c.Zoom.ToPixels(f.Line.Points()))
		}
	}
	shadow := plane.XY(0.62, 0.78).Mul(min(max(0.08*c.PassageWidth(), 1.6*c.Unit), 8*c.Unit))
	for _, loop := range loops {
		for i, p := range loop[1:] {
			c.mask.Stroke(loop[i].Add(shadow.Mul(0.6)), p.Add(shadow.Mul(0.6)), 1.2*shadow.Len(), 1)
		}
		c.scratch.Fill(loop)
	}
	c.mask.Paint(c.image, c.Style.Buildings.Shadow, c.solidOpacity(0.28))
	if c.Style.HasWashes() {
		c.scratch.Scale(c.painter.paper.fillAbsorbency)
	}
	c.scratch.Paint(c.image, c.Style.Ground.Earth.Mix(c.Style.Buildings.Wall, 0.3), 1)
}
