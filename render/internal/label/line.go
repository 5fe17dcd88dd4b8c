package label

import (
	"math"
	"slices"
	"strconv"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// stretch is the pixels of a line that each repeat of its name serves.
func (l *Layout) stretch(f atlas.Feature) float64 {
	const usual = 800
	length := f.Line.Length() * l.stage.Zoom.Scale
	return length / max(1, math.Round(length/(usual*l.stage.Type)))
}

// stretchesNear lists the stretches of a named line that pass through a box.
func (l *Layout) stretchesNear(f atlas.Feature, b plane.Box) []int {
	if f.Name == "" {
		return nil
	}
	var parts []int
	stretch := l.stretch(f)
	for along := range l.stage.Zoom.Beats(f.Line, b, min(stretch, 8*l.stage.Type)) {
		parts = append(parts, int(along/stretch))
	}
	return slices.Compact(parts)
}

func (l *Layout) lineClaim(f atlas.Feature, part int) *claim {
	s, words := l.stage, tidy(f.Name)
	class, face, size, colour, clearance := pathName, letter.Italic, 10.5, s.Palette.RoadInk, 2.4*s.Unit
	stretch := l.stretch(f)
	from := stretch * float64(part)
	if f.Kind == atlas.River {
		class, size, colour, clearance = riverName, 12, s.Palette.WaterInk, s.RiverWidth(f, from+stretch*0.7)/2+s.Unit
	}
	form := l.paragraphs(words, face, size*s.Type, 0.07)[0]
	width := form.size().X
	if words == "" || width > stretch*(0.5+0.5*plane.Ramp(s.Hex, 4, 24)) || from+stretch/2 > f.Line.Length()*s.Zoom.Scale {
		return nil
	}
	scale := s.Zoom.Scale
	return &claim{
		rank:  rank{class, -f.Line.Length(), stage.Lot(f.Line.Start())},
		words: words, pen: l.pen(f, colour), shyness: 0.6,
		extent: s.Zoom.ToBox(f.Line.Slice(from/scale, (from+stretch)/scale).Bound()).Pad(40 * s.Type),
		choices: func(survey *stage.Survey) (choices []choice) {
			const steps = 12
			for i := -steps; i <= steps; i++ {
				middle := from + stretch/2 + (stretch-width)/2*float64(i)/steps
				if afloat(survey, f.Line.At(middle/scale)) {
					continue
				}
				for _, c := range l.alongside(f, form, middle, clearance) {
					c.cost += 1.5 * math.Abs(float64(i)) / steps
					choices = append(choices, c)
				}
			}
			return choices
		},
	}
}

// alongside fits an arc to a line at one place, and offers each side of it. An
// arc follows the line's sweep and spares the letters its kinks.
func (l *Layout) alongside(f atlas.Feature, form paragraph, middle, clearance float64) []choice {
	const samples = 15
	size, width := form[0].Size, form.size().X
	var points [samples]plane.Point
	for i := range points {
		points[i] = l.stage.Zoom.Along(f.Line, middle+width*1.1*(float64(i)/(samples-1)-0.5))
	}
	chord := points[samples-1].Sub(points[0])
	if chord.Len() < 0.7*width {
		return nil
	}
	heading, centre := chord.Unit(), points[0].Toward(points[samples-1], 0.5)
	if heading.X < 0 {
		heading = heading.Mul(-1)
	}
	sag := 0.0
	for _, p := range points {
		sag += 1.5 * p.Sub(centre).Dot(heading.Across()) / (samples - 1)
	}
	tightest := min(1/(6*size), 1.2/width)
	bend := min(max(-8*sag/chord.Dot(chord), -tightest), tightest)
	above, below := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		x := p.Sub(centre).Dot(heading)
		off := p.Sub(centre).Dot(heading.Across()) - bend*x*x/2
		above, below = min(above, off), max(below, off)
	}
	if below-above > 1.3*size {
		return nil
	}
	cost := 3*(below-above)/size + 1.5*math.Abs(heading.Y)
	set := func(off float64) func() []letter.Lettering {
		return func() []letter.Lettering {
			lines := form.bowed(centre.Add(heading.Across().Mul(off)), heading, bend)
			if slices.ContainsFunc(lines[0], func(l letter.Letter) bool { return l.Heading.X < -0.15 }) {
				return nil
			}
			return lines
		}
	}
	gap := clearance + size/2
	// The wider gap clears a track that runs beside the line.
	wider := gap + 3.6*l.stage.Type
	return []choice{{cost, set(above - gap)}, {cost + 0.5, set(below + gap)}, {cost + 1.5, set(above - wider)}, {cost + 2, set(below + wider)}}
}

func (l *Layout) distanceClaim(f atlas.Feature) *claim {
	// In a view wider than roomyHex, a path must be leastLength units long to carry its number.
	const roomyHex, leastLength = 14, 30
	s := l.stage
	if !s.Distances || f.Kind != atlas.Path || s.Hex < roomyHex && f.Line.Length()*s.Zoom.Scale < leastLength*s.Type {
		return nil
	}
	hexes := f.Hexes
	if hexes == 0 {
		hexes = f.Line.Length() / s.Sheet.Grid.Size
	}
	words := strconv.FormatFloat(max(0.1, math.Round(hexes*10)/10), 'f', -1, 64)
	form := l.paragraphs(words, letter.Bold, 10*s.Type, 0)[0]
	length, half := f.Line.Length()*s.Zoom.Scale, form.size().Mul(0.5)
	return &claim{
		rank:  rank{distance, f.Line.Length(), stage.Lot(f.Line.At(f.Line.Length() / 2))},
		words: words, pen: l.pen(f, s.Palette.Roof.Mix(s.Palette.Ink, 0.35)), shyness: 1.5,
		extent: s.Zoom.ToBox(f.Line.Bound()).Pad(60 * s.Type),
		choices: func(*stage.Survey) (choices []choice) {
			const steps = 7
			for i := -steps; i <= steps; i++ {
				along := length * (0.5 + 0.42*float64(i)/steps)
				at, side := s.Zoom.Along(f.Line, along), s.Zoom.Heading(f.Line, along, 8*s.Type).Across()
				snug := math.Abs(side.X)*half.X + math.Abs(side.Y)*half.Y + 2.6*s.Unit
				for k, off := range []float64{snug, -snug, snug + 7*s.Type, -snug - 7*s.Type, 0} {
					cost := 0.3*math.Abs(float64(i)) + 2.5*float64(k/2)
					choices = append(choices, choice{cost, func() []letter.Lettering { return form.level(at.Add(side.Mul(off)), 0) }})
				}
			}
			return choices
		},
	}
}
