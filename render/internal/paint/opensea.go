package paint

import (
	"math"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A ripple is a line that follows the shore, some units out.
type ripple struct{ at, width, opacity float64 }

// ripplesOf lists the ripples of a hand. None lies more than 29 units out, where the limit of sight would bend it.
func ripplesOf(hand theme.Hand) []ripple {
	switch hand {
	case theme.Engraved:
		return []ripple{
			{2.4, 0.8, 0.85}, {4.6, 0.7, 0.75}, {7, 0.6, 0.7}, {9.7, 0.54, 0.62}, {12.7, 0.5, 0.56},
			{16, 0.46, 0.52}, {19.7, 0.44, 0.48}, {23.8, 0.42, 0.45}, {28.3, 0.4, 0.42},
		}
	case theme.Brushed:
		return []ripple{{6.5, 1.3, 0.5}}
	case theme.Cut:
		return []ripple{{0.4, 2.6, 1}, {6.5, 1.1, 0.75}}
	case theme.Surveyed:
		return []ripple{{nearSounding, 0.6, 0.6}, {2.5 * nearSounding, 0.6, 0.55}}
	default:
		return []ripple{{3.4, 0.68, 0.7}, {7.4, 0.68, 0.55}, {12.6, 0.68, 0.44}, {19.5, 0.68, 0.34}}
	}
}

// nearSounding is the units from the shore to a survey's first line of depth.
const nearSounding = 7

// An openSea marks still water in any hand but the painted one.
type openSea struct {
	*canvas
	lakes *field.Cover
}

// A seaPixel is one pixel of water.
type seaPixel struct {
	rgba []uint8
	at   plane.Point
	// offshore is in units, up to the waterReach.
	offshore float64
	// known falls to zero at the limit of sight. presence does too, and also under names, and where the water is left as bare paper.
	known, presence float64
	// swell runs from -1 to 1, and changes slowly.
	swell float64
	// depth is the units from the coast, give or take, up to the shelfReach.
	depth float64
}

func (s openSea) draw(offshore, clouds *field.Field, open *ink.Mask) {
	var mark func(seaPixel)
	depths := offshore
	switch s.Style.Hand {
	case theme.Painted:
		return
	case theme.Engraved:
		mark = s.stipple
	case theme.Brushed:
		mark = s.brush
	case theme.Cut:
		mark = s.gouge
	case theme.Surveyed:
		mark, depths = s.sound, s.washes.Sample(s.depth)
	}
	r, known := s.image.Rect, open.Alpha()
	fields, rows := [...]*field.Field{offshore, s.washes.Sample(s.presence), clouds, depths}, [4][]float32{}
	for i := range rows {
		rows[i] = make([]float32, r.Dx())
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for i, f := range fields {
			f.Row(r.Min.X, y, rows[i])
		}
		for i, level := range known.Pix[known.PixOffset(r.Min.X, y):][:r.Dx()] {
			if level == 0 {
				continue
			}
			x, share := r.Min.X+i, float64(level)/255
			p := seaPixel{
				rgba: s.image.Pix[s.image.PixOffset(x, y):], at: plane.XY(float64(x)+0.5, float64(y)+0.5), offshore: float64(rows[0][i]) / s.Unit,
				known: share, presence: share * float64(rows[1][i]) * s.clearness(x, y), swell: float64(rows[2][i]), depth: float64(rows[3][i]),
			}
			if s.lakes.Has(x, y) {
				p.depth = 0
			}
			mark(p)
		}
	}
}

// presence is 1 all over glazed water. Other water is marked only in lakes and near the coast.
func (s openSea) presence(p plane.Point) float64 {
	if s.Style.Water.Fill == theme.GlazedWater {
		return 1
	}
	return max(s.shelf(p, 0), 0.7*plane.Ramp(s.landscape.lakes.Depth(p), -6*s.Unit, 0))
}

// depth is the distance from the coast, made uneven so that a line of depth is no mere copy of the shore.
func (s openSea) depth(p plane.Point) float64 {
	region := s.landscape.shelf
	if region == nil {
		return 0
	}
	if region.Empty() {
		return shelfReach
	}
	out := min(region.Edge(p)/s.Unit, shelfReach)
	return out * (1 + 0.2*s.Random.With(21).Cloud(p, 120*s.Unit))
}

// lay puts on a colour, which in two tones is solid or absent but for its smoothed edge.
func (s openSea) lay(p seaPixel, colour ink.Colour, cover, opacity float64) {
	if cover > 0 {
		colour.Over(p.rgba, ink.Level(min(cover, 1)*s.solidOpacity(opacity)))
	}
}

// lineCover is the share of a pixel that a line of some width covers, when its middle is some pixels away.
func lineCover(off, width float64) float64 { return min(width/2+0.5-math.Abs(off), width) }

// stipple dots the water beyond the ripples, as an engraver's punch does.
func (s openSea) stipple(p seaPixel) {
	gap := 4.4 * s.Zoom.Ink
	col, row := math.Floor(p.at.X/gap), math.Floor(p.at.Y/gap)
	random := s.Random.With(int(row)).With(int(col))
	if random.Between(0, 1) > (0.62+0.35*p.swell)*p.presence*plane.Ramp(p.offshore, 22, 36) {
		return
	}
	dot := plane.XY(col+random.Between(0.25, 0.75), row+random.Between(0.25, 0.75)).Mul(gap)
	s.lay(p, s.Style.Water.Ink, lineCover(p.at.Sub(dot).Len(), 1.1*s.Zoom.Ink), 0.48)
}

// brush leaves a rim of foam along the shore, and draws rows of short, swelling strokes.
func (s openSea) brush(p seaPixel) {
	if s.Style.Medium.TwoTone {
		return
	}
	u := s.Unit
	s.lay(p, s.Style.Paper, (3.6+1.6*p.swell-p.offshore)*u, 0.6*p.known)
	const gap, length = 15, 44
	row := math.Floor(p.at.Y / (gap * u))
	if down := p.at.Y/u - row*gap; down < 2 || down > 13 {
		return
	}
	along := p.at.X/(length*u) + s.Random.With(int(row)).Float()
	stroke := math.Floor(along)
	if s.Random.With(int(row)).With(int(stroke)).Float() > 0.5 {
		return
	}
	t := along - stroke
	off := p.at.Y - (row+0.42)*gap*u - 2.3*u*math.Sin(4*math.Pi*t)
	width := 2.3 * u * math.Sin(math.Pi*t) * plane.Ramp(p.offshore, 9, 22) * plane.Ramp(p.presence, 0.05, 0.6)
	s.lay(p, s.Style.Water.Ink, lineCover(off-2.6*u, 0.55*width), 0.42)
	s.lay(p, s.Style.Paper, lineCover(off, width), 0.62)
}

// gouge cuts rows of pointed waves, which thicken and thin as a knife's cut does.
func (s openSea) gouge(p seaPixel) {
	const gap, length, height = 10, 24, 4.2
	u := s.Unit
	if !s.Style.Medium.TwoTone {
		s.lay(p, s.Style.Paper, plane.Ramp(p.offshore, 14, 0), 0.4*p.known)
	}
	y := p.at.Y + 9*u*p.swell
	row := math.Floor(y / (gap * u))
	along := p.at.X/(length*u) + row/2 + 0.5*p.swell
	t := along - math.Floor(along)
	trough := 4 * t * (1 - t)
	off := y - row*gap*u - (2+height*trough)*u
	if off > 1.3*u+0.5 || off < -3*u-0.5 {
		return
	}
	weight := (1.05 + 0.9*p.swell + 0.5*s.Random.With(int(row)).Noise(plane.XY(p.at.X, 0), 40*u)) * (0.45 + trough)
	width := min(weight, 2.6) * u * plane.Ramp(p.offshore, 8, 16) * plane.Ramp(p.presence, 0.05, 0.8)
	s.lay(p, s.Style.Water.Ink, lineCover(off, width), 0.8)
	if !s.Style.Medium.TwoTone {
		s.lay(p, s.Style.Paper, lineCover(off+1.9*u, 0.8*width), 0.4)
	}
}

// sound deepens the water's colour by steps, and rules the farther lines of depth.
func (s openSea) sound(p seaPixel) {
	u, steps, line := s.Unit, 0.0, 0.0
	for _, at := range [...]float64{nearSounding, 2.5 * nearSounding} {
		steps += plane.Ramp((p.offshore-at)*u, -0.5, 0.5)
	}
	for _, at := range [...]float64{40, 70} {
		steps += plane.Ramp((p.depth-at)*u, -0.5, 0.5)
		line = max(line, lineCover((p.depth-at)*u, 0.6*s.TypeUnit))
	}
	switch s.Style.Water.Fill {
	case theme.GlazedWater:
		s.lay(p, s.Style.Water.Deeps, p.known, 0.2*steps)
	case theme.RuledWater:
		return
	case theme.ShadedWater:
	}
	s.lay(p, s.Style.Water.Ink, line, 0.5*plane.Ramp(p.presence, 0, 0.2))
}
