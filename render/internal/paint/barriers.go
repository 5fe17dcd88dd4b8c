package paint

import (
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// barriers paints the cliffs, canyons and great walls of one canvas.
type barriers struct {
	*canvas
	lines []atlas.Feature
	// u is the pixels in a unit of their drawings.
	u float64
}

// A station is a place on a barrier, as it is drawn.
type station struct {
	// right is a step of one pixel to the right of the line, and wobble the step by which the hand has moved at.
	at, right, wobble plane.Point
	// along is the pixels from the line's start, and count numbers the stations from there.
	along float64
	count int
	// presence falls from 1 toward an end beyond which the players have not seen, and growth toward a true end.
	presence, growth float64
}

// aside is the place so many pixels to the right of the station.
func (s station) aside(pixels float64) plane.Point { return s.at.Add(s.right.Mul(pixels)) }

// stretches yields each pair of neighbouring stations near the canvas, which are some units apart.
func (b barriers) stretches(f atlas.Feature, apart float64) iter.Seq2[station, station] {
	apart *= b.u
	return func(yield func(station, station) bool) {
		last := station{count: -1}
		for along := range b.Zoom.Intervals(f.Line, b.box.Pad(27*b.u+b.Wobble.Reach()), apart) {
			count := int(math.Round(along / apart))
			if last.count != count {
				last = b.station(f, count, apart)
			}
			next := b.station(f, count+1, apart)
			if !yield(last, next) {
				return
			}
			last = next
		}
	}
}

func (b barriers) station(f atlas.Feature, count int, apart float64) station {
	length := f.Line.Length() * b.Zoom.Scale
	along := min(float64(count)*apart, length)
	exact := b.Zoom.Along(f.Line, along)
	at := b.wobbleOf(f).Shift(exact)
	s := station{
		at: at, wobble: at.Sub(exact), right: b.Zoom.Heading(f.Line, along, 7*b.u).Perpendicular(),
		along: along, count: count, presence: b.opacityAlong(f, along), growth: 1,
	}
	taper := min(taperLength*b.u, 0.4*length)
	if !f.CutStart && !b.joins(f, f.Line.Start(), along) {
		s.growth = math.Sin(math.Pi / 2 * min(along/taper, 1))
	}
	if !f.CutEnd && !b.joins(f, f.Line.End(), length-along) {
		s.growth *= math.Sin(math.Pi / 2 * min((length-along)/taper, 1))
	}
	return s
}

// taperLength is the units over which a cliff or a canyon dies away at its end.
const taperLength = 26

// joins reports whether an end of a barrier runs into its other end, or into another of its kind, and so does
// not die away. It does not look if the end is too many pixels off to matter.
func (b barriers) joins(f atlas.Feature, end orb.Point, pixelsOff float64) bool {
	if pixelsOff >= taperLength*b.u || f.Line.Start() == f.Line.End() {
		return true
	}
	return slices.ContainsFunc(b.lines, func(other atlas.Feature) bool {
		return other.ID != f.ID && other.Kind == f.Kind && passesNear(b.Zoom, other.Line, b.Zoom.ToPixel(end), 5*b.u)
	})
}

// wobbleOf is a river's wobble for a cliff or a canyon, so that one may follow the other. A wall is built straighter.
func (b barriers) wobbleOf(f atlas.Feature) plane.Wobble {
	if f.Kind == atlas.GreatWall {
		return b.SlightWobble()
	}
	return b.RiverWobble()
}

// cliffsAndWalls draws the barriers that stand over water. A canyon lies under it.
func (b barriers) cliffsAndWalls() {
	b.cliffs()
	b.walls()
}

// each calls draw with the barriers of a kind that are secret, if there are any, and then with the others.
func (b barriers) each(kind atlas.Kind, draw func(lines []atlas.Feature, outline ink.Colour)) {
	for _, secret := range []bool{true, false} {
		lines := slices.DeleteFunc(slices.Clone(b.lines), func(f atlas.Feature) bool { return f.Kind != kind || f.Secret != secret })
		if len(lines) == 0 {
			continue
		}
		if secret {
			b.markSecret(lines)
		}
		draw(lines, b.Style.InkFor(secret, b.Style.Ink))
	}
}

// markSecret runs dashes along both sides of some barriers, as round a secret area.
func (b barriers) markSecret(lines []atlas.Feature) {
	for _, f := range lines {
		left, right := b.BarrierReach(f)
		for from, to := range b.stretches(f, 4.5) {
			for _, side := range []float64{-left - 2.5*b.u, right + 2.5*b.u} {
				b.scratch.Stroke(from.aside(side), to.aside(side), 5*b.u, 1)
				if from.count%2 == 0 {
					b.mask.Stroke(from.aside(side), to.aside(side), 1.1*b.TypeUnit, 1)
				}
			}
		}
	}
	glow, opacity := b.Style.Tint(b.Style.Secret, 0.2)
	b.scratch.Paint(b.image, glow, opacity)
	b.mask.Paint(b.image, b.Style.Secret, 1)
}

// clear keeps terrain symbols off the barriers.
func (b barriers) clear(open *field.Field, cutter plane.Cutter) {
	for _, f := range b.lines {
		left, right := b.BarrierReach(f)
		cutter := cutter
		cutter.Box = cutter.Box.Pad(right)
		for p := range cutter.Line(f.Line) {
			aside := p.B.Sub(p.A).Unit().Perpendicular().Mul((right - left) / 2)
			open.AddStroke(p.A.Add(aside), p.B.Add(aside), 0.45*(left+right))
		}
	}
}

// passesNear reports whether a line passes within some pixels of a place.
func passesNear(z plane.Zoom, line *geo.Line, p plane.Point, pixels float64) bool {
	at, reach := z.FromPixel(p), pixels/z.Scale
	for range line.Segments(at.Bound().Pad(reach)) {
		_, distance := line.Nearest(at)
		return distance <= reach
	}
	return false
}
