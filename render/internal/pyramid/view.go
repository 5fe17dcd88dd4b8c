package pyramid

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/render/internal/plane"
)

// A View is a picture laid on a map, at one zoom. What it gives for a pixel does not
// depend on the rectangle asked for. Any number of goroutines may use it.
type View struct {
	placed
	zoom plane.Zoom
	// level is the smallest that has about a texel or more to each pixel of the plane.
	level int
	// box is where the picture would lie if the map were not turned, and texel is a texel's size there.
	box   plane.Box
	texel plane.Point
	// redaction is nil if all the picture shows.
	redaction *Redaction
	holes     *holes
	infill    *infill
}

// placed is a picture and where it lies on the map.
type placed struct {
	*Pyramid
	bound orb.Bound
}

// toPixel is where a point of the map lies among the picture's own pixels.
func (p placed) toPixel(at orb.Point) plane.Point {
	size, b := plane.PointOf(p.levels[0].size), p.bound
	return plane.XY((at[0]-b.Min[0])/(b.Max[0]-b.Min[0])*size.X, (b.Max[1]-at[1])/(b.Max[1]-b.Min[1])*size.Y)
}

// under is the part of the map under some texels of a level.
func (p placed) under(r image.Rectangle, level int) orb.Bound {
	size, b := plane.PointOf(p.levels[0].size).Mul(1/float64(int(1)<<level)), p.bound
	at := func(t image.Point) orb.Point {
		return orb.Point{b.Min[0] + float64(t.X)/size.X*(b.Max[0]-b.Min[0]), b.Max[1] - float64(t.Y)/size.Y*(b.Max[1]-b.Min[1])}
	}
	return at(r.Min).Bound().Extend(at(r.Max))
}

// View lays the picture upright on a part of the map. With a nil redaction, all of it shows.
func (p *Pyramid) View(bound orb.Bound, z plane.Zoom, redaction *Redaction) *View {
	v := &View{placed: placed{p, bound}, zoom: z, redaction: redaction}
	z.Turn = 0
	v.box = z.ToBox(bound)
	size := p.levels[0].size
	v.texel = plane.XY(v.box.Size().X/float64(size.X), v.box.Size().Y/float64(size.Y))
	// Stretching a level a little costs far less than shrinking the one before by nearly half, and does not show.
	const mostStretch = 1.15
	for min(v.texel.X, v.texel.Y) < mostStretch/2 && v.level < len(p.levels)-1 {
		v.level, v.texel = v.level+1, v.texel.Mul(2)
	}
	if redaction != nil {
		v.infill = newInfill(v.placed, redaction)
		v.holes = newHoles(v.placed, redaction, v.infill.level)
	}
	return v
}

// Texel is the size of a texel on the plane.
func (v *View) Texel() float64 { return math.Sqrt(v.texel.X * v.texel.Y) }

// A Patch is the part of a picture that falls in a rectangle of the plane.
type Patch struct {
	// Image is nil if nothing shows.
	Image *image.RGBA
	// Depth holds, row by row, how many pixels inside the revealed ground each of Image's
	// lies, as far as the redaction's Reach. It is nil if they all lie deeper than that.
	// A pixel whose depth is not above zero may have no colour.
	Depth []float32
	// Seen is the part of the plane in which a change to the redaction could change the patch.
	Seen plane.Box
}

// Patch draws the picture's part of a rectangle.
func (v *View) Patch(r image.Rectangle) Patch {
	patch := Patch{Seen: plane.BoxOf(r)}
	upright := turned(r, -v.zoom.Turn).Intersect(v.box.Rounded())
	if upright.Empty() || !(v.Texel() > 0) {
		return patch
	}
	level := v.levels[v.level]
	across := newFilter(upright.Min.X, upright.Max.X, v.box.Min.X, v.texel.X, level.size.X)
	down := newFilter(upright.Min.Y, upright.Max.Y, v.box.Min.Y, v.texel.Y, level.size.Y)
	w := &window{Rectangle: image.Rect(across.first, down.first, across.end, down.end)}
	if v.redaction == nil {
		w.texels = level.read(w.Rectangle)
	} else {
		patch.Seen = patch.Seen.Union(v.zoom.ToBox(v.readVisible(w)))
		if w.texels == nil {
			return patch
		}
	}

	patch.Image = image.NewRGBA(turned(upright, v.zoom.Turn))
	if w.depths != nil {
		patch.Depth = make([]float32, upright.Dx()*upright.Dy())
	}
	// place is the index in the patch of a pixel counted from upright's corner.
	place := func(x, y int) int {
		at := turned(image.Rect(x, y, x+1, y+1).Add(upright.Min), v.zoom.Turn).Min
		return patch.Image.PixOffset(at.X, at.Y) / 4
	}
	step, size := place(1, 0)-place(0, 0), float32(v.Texel())
	spare, pixels := make([]texel, w.Dx()), make([]texel, upright.Dx())
	for y, row := range down.taps {
		from, to := w.revealedOn(across.taps, row)
		if from == to {
			continue
		}
		w.resample(across.taps[from:to], row, spare, pixels)
		at := place(from, y)
		for x, t := range pixels[:to-from] {
			binary.LittleEndian.PutUint32(patch.Image.Pix[4*at:], t.opaque())
			if w.depths != nil {
				patch.Depth[at] = size * w.depth(across.taps[from+x].middle, row.middle)
			}
			at += step
		}
	}
	return patch
}

// turned is a rectangle after so many quarter turns clockwise about (0,0).
func turned(r image.Rectangle, turns int) image.Rectangle {
	for range turns & 3 {
		r = image.Rect(-r.Max.Y, r.Min.X, -r.Min.Y, r.Max.X)
	}
	return r
}
