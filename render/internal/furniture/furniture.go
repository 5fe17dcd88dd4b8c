// Package furniture is what stands round a map: its title, compass, scale bar
// and border. It knows of the map's features only where they are thickest.
package furniture

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
)

// Furniture is the pieces of one stage, drawn and placed.
type Furniture struct {
	stage  *stage.Stage
	unit   float64
	pieces []piece
}

type piece struct {
	sprite *image.RGBA
	at     image.Point
}

const (
	// borderWidth and inset are in units from the frame's edge.
	borderWidth, inset = 9, 17
	// leastUnit is the size under which only the border is drawn.
	leastUnit = 0.5
)

// unitOf shrinks the furniture on a frame that is too small for it.
func unitOf(s *stage.Stage) float64 {
	size := s.Frame.Size()
	return min(s.Zoom.Ink, size.X/760, size.Y/420)
}

// New draws the furniture of a stage, if it has any.
func New(s *stage.Stage, shaper *letter.Shaper) *Furniture {
	f := &Furniture{stage: s, unit: unitOf(s)}
	if !s.Furniture || f.unit < leastUnit {
		return f
	}
	corners := Arrange(s)
	for i, sprite := range []*image.RGBA{f.title(shaper), f.scaleBar(shaper), f.compass(shaper)} {
		if sprite != nil {
			box := corners[i].fit(s.Frame.Pad(-inset*f.unit), plane.Of(sprite.Rect.Size()))
			f.pieces = append(f.pieces, piece{sprite, box.Min.Pixel().Sub(sprite.Rect.Min)})
		}
	}
	return f
}

// A Corner is one of the frame's.
type Corner struct{ right, bottom bool }

func (c Corner) fit(in plane.Box, size plane.Point) plane.Box {
	at := in.Min
	if c.right {
		at.X = in.Max.X - size.X
	}
	if c.bottom {
		at.Y = in.Max.Y - size.Y
	}
	return plane.Box{Min: at, Max: at.Add(size)}
}

// Arrange gives the title, the scale bar and the compass, in that order, the
// corners where they hide the fewest sites, paths and coasts.
func Arrange(s *stage.Stage) (corners [3]Corner) {
	if !s.Furniture {
		return corners
	}
	topLeft, topRight, bottomLeft, bottomRight := Corner{}, Corner{true, false}, Corner{false, true}, Corner{true, true}
	unit := unitOf(s)
	for i, want := range []struct {
		size    plane.Point
		corners []Corner
	}{
		{plane.XY(300, 70), []Corner{topLeft, topRight, bottomLeft, bottomRight}},
		{plane.XY(240, 70), []Corner{bottomLeft, bottomRight, topRight, topLeft}},
		{plane.XY(110, 110), []Corner{bottomRight, topRight, bottomLeft, topLeft}},
	} {
		least := math.MaxInt
		for _, c := range want.corners {
			if slices.Contains(corners[:i], c) {
				continue
			}
			if n := hidden(s, c.fit(s.Frame.Pad(-inset*unit), want.size.Mul(unit))); n < least {
				corners[i], least = c, n
			}
		}
	}
	return corners
}

func hidden(s *stage.Stage, box plane.Box) (cost int) {
	bound := s.Zoom.FromBox(box)
	for _, f := range s.Features(bound) {
		switch {
		case f.Kind == atlas.Path:
			cost += crossing(bound, f.Line)
		case f.Kind == atlas.Land:
			cost += crossing(bound, f.Area.Edge()...)
		case f.Line == nil && f.Area == nil:
			cost += 4
		}
	}
	return cost
}

// crossing is 1 if any of some lines enters a box, and otherwise 0.
func crossing(b orb.Bound, lines ...*geo.Line) int {
	for _, line := range lines {
		for range line.Segments(b) {
			return 1
		}
	}
	return 0
}

// Room is the part of the frame inside the border.
func (f *Furniture) Room() plane.Box {
	if !f.stage.Furniture {
		return f.stage.Frame
	}
	return f.stage.Frame.Pad(-borderWidth * f.unit)
}

// Boxes are the places that names keep clear of.
func (f *Furniture) Boxes() []plane.Box {
	var boxes []plane.Box
	for _, p := range f.pieces {
		boxes = append(boxes, plane.BoxOf(p.sprite.Rect.Add(p.at)))
	}
	return boxes
}

// Draw lays down the title, scale bar and compass.
func (f *Furniture) Draw(dst *image.RGBA) {
	for _, p := range f.pieces {
		ink.Stamp(dst, p.sprite, p.at, 1)
	}
}

// DrawBorder rules the frame's edge, with a chequer of one hex to a square or a multiple of that.
func (f *Furniture) DrawBorder(dst *image.RGBA) {
	frame, room, palette := f.stage.Frame.Rounded(), f.Room().Rounded(), f.stage.Palette
	if !f.stage.Furniture || dst.Rect.In(room) {
		return
	}
	pixels := func(units float64) int { return max(1, int(math.Round(units*f.unit))) }
	rule := pixels(0.8)
	chequer := room.Inset(-rule - pixels(2.6))
	band := func(outer, inner image.Rectangle, c ink.Colour, within image.Rectangle) {
		for _, side := range []image.Rectangle{
			{Min: outer.Min, Max: image.Pt(outer.Max.X, inner.Min.Y)}, {Min: outer.Min, Max: image.Pt(inner.Min.X, outer.Max.Y)},
			{Min: image.Pt(outer.Min.X, inner.Max.Y), Max: outer.Max}, {Min: image.Pt(inner.Max.X, outer.Min.Y), Max: outer.Max},
		} {
			c.Fill(dst, side.Intersect(within), 1)
		}
	}
	band(frame, room, palette.Paper, dst.Rect)
	square := f.stage.Hex * f.stage.Zoom.Ink
	square *= math.Ceil(24 * f.stage.Zoom.Ink / square)
	tile := plane.BoxOf(dst.Rect).Moved(f.stage.Frame.Min.Mul(-1))
	squares := plane.Box{Min: tile.Min.Mul(1 / square), Max: tile.Max.Mul(1 / square)}.Pixels()
	for row := squares.Min.Y; row < squares.Max.Y; row++ {
		for col := squares.Min.X + (squares.Min.X+row)&1; col < squares.Max.X; col += 2 {
			at := plane.Of(image.Pt(col, row)).Mul(square).Add(f.stage.Frame.Min)
			band(chequer, room, palette.Ink.Mix(palette.Paper, 0.25), plane.Around(at, at.Add(plane.XY(square, square))).Rounded())
		}
	}
	band(chequer.Inset(-rule), chequer, palette.Ink, dst.Rect)
	band(room.Inset(-rule), room, palette.Ink, dst.Rect)
}

func (f *Furniture) title(shaper *letter.Shaper) *image.RGBA {
	const size, leastSize, widest = 20, 11, 260
	name := []rune(strings.Join(strings.Fields(f.stage.Sheet.Name), " "))
	if len(name) == 0 {
		return nil
	}
	if most := 56; len(name) > most {
		name = append(name[:most-1], '…')
	}
	text := letter.Setting{Text: shaper.Shape(string(name), letter.Bold), Size: size * f.unit, Spacing: 0.04}
	text.Size = max(leastSize*f.unit, text.Size*min(1, widest*f.unit/text.Width()))
	plaque := symbol.Plaque(f.stage.Palette, f.unit, plane.XY(text.Width()/f.unit+36, 40))
	text.At(plane.Point{}).Draw(plaque, letter.Pen{Colour: f.stage.Palette.Ink, Opacity: 1})
	return plaque
}

func (f *Furniture) compass(shaper *letter.Shaper) *image.RGBA {
	palette, turn := f.stage.Palette, f.stage.Zoom.Turn
	rose := symbol.Compass(palette, f.unit, turn)
	north := letter.Setting{Text: shaper.Shape("N", letter.Bold), Size: 15 * f.unit}.
		At(plane.Polar((symbol.CompassRadius+8)*f.unit, float64(turn-1)*math.Pi/2))
	pen := letter.Pen{Colour: palette.Ink, Opacity: 1, Halo: palette.Paper, HaloWidth: int(math.Ceil(f.unit))}
	sprite := image.NewRGBA(rose.Rect.Inset(-int(8 * f.unit)).Union(north.Reach(pen).Pixels()))
	north.Draw(sprite, pen)
	ink.Stamp(sprite, rose, image.Point{}, 1)
	return sprite
}
