package furniture

import (
	"image"
	"math"
	"strconv"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// borderWidth is the units that a stage's border takes from the edge of its frame.
func borderWidth(s *stage.Stage) float64 {
	switch s.Style.Border {
	case theme.NoBorder:
		return 0
	case theme.ChequeredBorder, theme.DoubleBorder:
		return 9
	default:
		return 16
	}
}

// inset is the units from the frame's edge to the pieces of furniture.
func inset(s *stage.Stage) float64 { return borderWidth(s) + 8 }

// DrawBorder rules the frame's edge.
func (f *Furniture) DrawBorder(dst *image.RGBA) {
	b := border{f.stage, dst, f.unit, f.stage.Frame.Rounded(), f.Room().Rounded()}
	if !f.stage.Furniture || dst.Rect.In(b.room) {
		return
	}
	switch f.stage.Style.Border {
	case theme.NoBorder:
	case theme.ChequeredBorder:
		b.chequer()
	case theme.TickedBorder:
		b.neatline(f.shaper)
	default:
		b.pattern(f.band())
	}
}

// BorderSides lists the four rectangles that the border takes. They are empty if there is none.
func (f *Furniture) BorderSides() [4]image.Rectangle {
	return sides(f.stage.Frame.Rounded(), f.Room().Rounded())
}

// drawBand draws the parts of a patterned border.
func (f *Furniture) drawBand() symbol.Band {
	return symbol.NewBand(f.stage.Style, max(1, int(math.Round(borderWidth(f.stage)*f.unit))))
}

// A border draws on one picture what lies between the frame and the room inside it.
type border struct {
	*stage.Stage
	dst         *image.RGBA
	unit        float64
	frame, room image.Rectangle
}

func (b border) pixels(units float64) int { return max(1, int(math.Round(units*b.unit))) }

// sides lists the top, left, bottom and right of what lies between two rectangles.
func sides(outer, inner image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		{Min: outer.Min, Max: image.Pt(outer.Max.X, inner.Min.Y)}, {Min: image.Pt(outer.Min.X, inner.Min.Y), Max: image.Pt(inner.Min.X, inner.Max.Y)},
		{Min: image.Pt(outer.Min.X, inner.Max.Y), Max: outer.Max}, {Min: image.Pt(inner.Max.X, inner.Min.Y), Max: image.Pt(outer.Max.X, inner.Max.Y)},
	}
}

func (b border) fill(outer, inner image.Rectangle, c ink.Colour, within image.Rectangle) {
	for _, side := range sides(outer, inner) {
		c.Fill(b.dst, side.Intersect(within), 1)
	}
}

// chequer has one hex to a square, or a multiple of that.
func (b border) chequer() {
	style, rule, all := b.Style, b.pixels(0.8), b.dst.Rect
	chequer := b.room.Inset(-rule - b.pixels(2.6))
	b.fill(b.frame, b.room, style.Paper, all)
	dark, _ := style.Tint(style.Ink.Mix(style.Paper, 0.25), 1)
	square := b.Hex * b.Zoom.Ink
	square *= math.Ceil(24 * max(b.unit, b.Zoom.Ink) / square)
	tile := plane.BoxOf(all).Moved(b.Frame.Min.Mul(-1))
	squares := plane.Box{Min: tile.Min.Mul(1 / square), Max: tile.Max.Mul(1 / square)}.Pixels()
	for row := squares.Min.Y; row < squares.Max.Y; row++ {
		for col := squares.Min.X + (squares.Min.X+row)&1; col < squares.Max.X; col += 2 {
			at := plane.PointOf(image.Pt(col, row)).Mul(square).Add(b.Frame.Min)
			b.fill(chequer, b.room, dark, plane.Around(at, at.Add(plane.XY(square, square))).Rounded())
		}
	}
	b.fill(chequer.Inset(-rule), chequer, style.Ink, all)
	b.fill(b.room.Inset(-rule), b.room, style.Ink, all)
}

// pattern repeats a band from the middle of each side, so that it meets the corners alike at both ends.
func (b border) pattern(band symbol.Band) {
	width, period, size := band.Corner.Rect.Dx(), band.Repeat.Rect.Dx(), b.frame.Size()
	wrap := func(along int) int { return (along%period + period) % period }
	for _, side := range sides(b.frame, b.frame.Inset(width)) {
		side = side.Intersect(b.dst.Rect)
		for y := side.Min.Y; y < side.Max.Y; y++ {
			for x := side.Min.X; x < side.Max.X; x++ {
				at := image.Pt(x, y).Sub(b.frame.Min)
				across, down := min(at.X, size.X-1-at.X), min(at.Y, size.Y-1-at.Y)
				switch {
				case across < width && down < width:
					b.dst.SetRGBA(x, y, band.Corner.RGBAAt(across, down))
				case down < width:
					b.dst.SetRGBA(x, y, band.Repeat.RGBAAt(wrap(at.X-size.X/2), down))
				default:
					b.dst.SetRGBA(x, y, band.Repeat.RGBAAt(wrap(at.Y-size.Y/2), across))
				}
			}
		}
	}
}

// neatline is a fine rule, ticked at round values of the map's own coordinates.
func (b border) neatline(shaper *letter.Shaper) {
	b.fill(b.frame, b.room, b.Style.Paper, b.dst.Rect)
	b.fill(b.room.Inset(-b.pixels(1.2)), b.room, b.Style.Ink, b.dst.Rect)
	if b.unit < leastUnit {
		return
	}
	room := plane.BoxOf(b.room)
	topRight, bottomLeft := plane.XY(room.Max.X, room.Min.Y), plane.XY(room.Min.X, room.Max.Y)
	b.graduate(shaper, room.Min, topRight, plane.XY(0, -1))
	b.graduate(shaper, bottomLeft, room.Max, plane.XY(0, 1))
	b.graduate(shaper, bottomLeft, room.Min, plane.XY(-1, 0))
	b.graduate(shaper, topRight, room.Max, plane.XY(1, 0))
}

// graduate ticks one side, whose figures read from one end toward the other.
func (b border) graduate(shaper *letter.Shaper, from, to, outward plane.Point) {
	const ticksToAFigure, widestGap = 5, 190
	near := plane.Around(from, to).Pad(1).Intersect(plane.BoxOf(b.dst.Rect).Pad(70 * b.unit))
	if near.Min.X >= near.Max.X || near.Min.Y >= near.Max.Y {
		return
	}
	heading, length, start := to.Sub(from).Unit(), to.Sub(from).Len(), b.Zoom.FromPixel(from)
	// On a turned view a side may run along either axis, and in either direction.
	end, axis := b.Zoom.FromPixel(to), 0
	if math.Abs(end[1]-start[1]) > math.Abs(end[0]-start[0]) {
		axis = 1
	}
	gap, _ := roundDown(widestGap * b.unit / b.Zoom.Scale)
	step, one, other := gap/ticksToAFigure, b.Zoom.FromPixel(near.Min)[axis], b.Zoom.FromPixel(near.Max)[axis]
	for i := int(math.Ceil(min(one, other) / step)); float64(i)*step <= max(one, other); i++ {
		along := (float64(i)*step - start[axis]) / (end[axis] - start[axis]) * length
		if along < 0 || along > length {
			continue
		}
		foot, height := from.Add(heading.Mul(along)), 4.0
		if i%ticksToAFigure == 0 {
			height = 13
			value := strconv.FormatFloat(float64(i)*step, 'f', max(0, -int(math.Floor(math.Log10(gap)))), 64)
			words := letter.Setting{Text: shaper.Shape(value, letter.Roman), Size: 9.5 * b.unit}
			if shift := words.Width()/2 + 3*b.unit; along+2*shift < length {
				middle := foot.Add(outward.Mul(9.6 * b.unit)).Add(heading.Mul(shift))
				words.Along(func(x float64) plane.Point { return middle.Add(heading.Mul(x)) }).Draw(b.dst, letter.Pen{Colour: b.Style.Ink, Opacity: 1})
			}
		}
		// The nudge settles a tick that falls on a pixel's edge, however it was rounded.
		foot = plane.PointOf(foot.Add(plane.XY(1e-3, 1e-3)).Pixel())
		tip := foot.Add(outward.Mul(height * b.unit)).Add(heading.Mul(float64(b.pixels(0.8))))
		b.Style.Ink.Fill(b.dst, plane.Around(foot, tip).Rounded(), 1)
	}
}
