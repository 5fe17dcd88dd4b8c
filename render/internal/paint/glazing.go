package paint

import (
	"encoding/binary"
	"image"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// A glazing gathers soft washes at the nodes of a canvas's grid, so that any number of them cost one pass over the pixels.
type glazing struct {
	canvas *canvas
	// tints has one for each node, row by row. It is nil while nothing is laid.
	tints []tint
}

// A tint is the sum of the washes at one place: red, green, blue and opacity, from 0 to 255 and premultiplied.
type tint struct{ r, g, b, a float32 }

// lay adds a colour at a strength from 0 to 1.
func (t *tint) lay(colour ink.Colour, strength float64) {
	if strength <= 0 {
		return
	}
	s := float32(strength)
	if s > 1 {
		s = 1
	}
	t.r += (float32(colour>>16&255) - t.r) * s
	t.g += (float32(colour>>8&255) - t.g) * s
	t.b += (float32(colour&255) - t.b) * s
	t.a += (255 - t.a) * s
}

// each calls paint for the nodes in a box.
func (g *glazing) each(box plane.Box, paint func(plane.Point, *tint)) {
	grid := &g.canvas.washes
	if g.tints == nil {
		g.tints = make([]tint, grid.Nodes.Dx()*grid.Nodes.Dy())
	}
	nodes := grid.Nodes.Intersect(image.Rectangle{Min: box.Min.Mul(1 / grid.Step).Pixel().Sub(image.Pt(1, 1)), Max: box.Max.Mul(1 / grid.Step).Pixel().Add(image.Pt(2, 2))})
	for row := nodes.Min.Y; row < nodes.Max.Y; row++ {
		tints := g.tints[(row-grid.Nodes.Min.Y)*grid.Nodes.Dx():]
		for col := nodes.Min.X; col < nodes.Max.X; col++ {
			paint(grid.Node(col, row), &tints[col-grid.Nodes.Min.X])
		}
	}
}

// all calls paint for every node.
func (g *glazing) all(paint func(plane.Point, *tint)) { g.each(g.canvas.washes.Box(), paint) }

// The four channels of a pixel ride in one word, sixteen bits apart: red, blue, green and opacity.
const lanes, halfLanes = 0x00ff00ff00ff00ff, 0x0080008000800080

func (t *tint) packed() uint64 {
	return uint64(t.r+0.5) | uint64(t.b+0.5)<<16 | uint64(t.g+0.5)<<32 | uint64(t.a+0.5)<<48
}

// mixLanes blends two packed colours, by a share in 256ths.
func mixLanes(a, b, share uint64) uint64 { return (a*(256-share) + b*share + halfLanes) >> 8 & lanes }

// dry spreads what has been laid over the pixels, as the paper takes it, and starts afresh.
func (g *glazing) dry() {
	if g.tints == nil {
		return
	}
	c := g.canvas
	r, step, width := c.image.Rect, int(c.washes.Step), c.washes.Nodes.Dx()
	nodes, shares := make([]uint64, len(g.tints)), make([]uint64, step)
	for i := range g.tints {
		nodes[i] = g.tints[i].packed()
	}
	for i := range shares {
		shares[i] = uint64(256 * i / step)
	}
	g.tints = nil
	start := r.Min.Sub(c.washes.Nodes.Min.Mul(step))
	for y := range r.Dy() {
		upper, down := nodes[(start.Y+y)/step*width+start.X/step:], shares[(start.Y+y)%step]
		row, takes := c.image.Pix[y*c.image.Stride:][:4*r.Dx()], c.painter.paper.absorbencyRow(r.Min.Y+y)
		left, phase := mixLanes(upper[0], upper[width], down), start.X%step
		for col, x := 1, 0; x < r.Dx(); col++ {
			right := mixLanes(upper[col], upper[width+col], down)
			for ; phase < step && x < r.Dx(); phase, x = phase+1, x+1 {
				if left|right != 0 {
					soak(row[4*x:], mixLanes(left, right, shares[phase]), uint64(int32(256*takes[(r.Min.X+x)&(len(takes)-1)])))
				}
			}
			left, phase = right, 0
		}
	}
}

// soak lays a packed tint over a pixel, which takes so many 256ths of it.
func soak(pixel []uint8, over, take uint64) {
	if opacity := over >> 48; opacity*take > 255<<8 {
		take = 255 << 8 / opacity
	}
	over = (over*take + halfLanes) >> 8 & lanes
	under := uint64(binary.LittleEndian.Uint32(pixel))
	sum := over + (under&0xff00ff|under&0xff00ff00<<24)*(256-over>>48)>>8&lanes
	binary.LittleEndian.PutUint32(pixel, uint32(sum|sum>>24))
}
