package label

import (
	"math"
	"strings"
	"unicode"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// tidy makes a name one line, of a length that a map can bear.
func tidy(name string) string {
	const longest = 48
	words := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	if len(words) > longest {
		return string(words[:longest-1]) + "…"
	}
	return string(words)
}

func (l *Layout) pen(f atlas.Feature, c ink.Colour) letter.Pen {
	palette := l.stage.Palette
	pen := letter.Pen{Colour: c, Halo: palette.Halo, Mist: 0.56, Opacity: 1, HaloWidth: max(1, int(math.Round(1.6*l.stage.Type)))}
	if f.Secret {
		pen.Colour = palette.Secret
	}
	if f.Standing == atlas.Rumoured {
		pen.Opacity = 0.62
	}
	return pen
}

// A paragraph is a name in one line or two.
type paragraph []letter.Setting

const leading = 1.02

// paragraphs returns a name in one line and, if it has a space, in two.
func (l *Layout) paragraphs(words string, face letter.Face, size, spacing float64) []paragraph {
	set := func(words string) letter.Setting {
		return letter.Setting{Text: l.shaper.Shape(words, face), Size: size, Spacing: spacing}
	}
	forms := []paragraph{{set(words)}}
	split := 0
	for i, r := range words {
		if r == ' ' && max(i, len(words)-i) <= max(split, len(words)-split) {
			split = i
		}
	}
	if split > 0 {
		forms = append(forms, paragraph{set(words[:split]), set(words[split+1:])})
	}
	return forms
}

func (p paragraph) size() (size plane.Point) {
	for _, line := range p {
		size = plane.XY(max(size.X, line.Width()), size.Y+line.Size*leading)
	}
	return size
}

// narrowed shrinks the paragraph, if need be, to a width.
func (p paragraph) narrowed(width float64) paragraph {
	shrink := min(1, width/p.size().X)
	narrow := make(paragraph, len(p))
	for i, line := range p {
		line.Size *= shrink
		narrow[i] = line
	}
	return narrow
}

// drop is how far a line's centre lies below the paragraph's.
func (p paragraph) drop(line int) float64 {
	return (float64(line) - float64(len(p)-1)/2) * p[line].Size * leading
}

// level sets the paragraph round a centre. Its lines are flush left if side is
// 1, flush right if it is -1, and centred if it is 0.
func (p paragraph) level(centre plane.Point, side float64) []letter.Lettering {
	lines, width := make([]letter.Lettering, len(p)), p.size().X
	for i, line := range p {
		lines[i] = line.At(centre.Add(plane.XY(side*(line.Width()-width)/2, p.drop(i))))
	}
	return lines
}

// bowed sets the paragraph on an arc through a centre. A positive bend, in
// radians to the pixel, droops at the ends.
func (p paragraph) bowed(centre, heading plane.Point, bend float64) []letter.Lettering {
	lines := make([]letter.Lettering, len(p))
	for i, line := range p {
		middle := centre.Add(heading.Across().Mul(p.drop(i)))
		lines[i] = line.Along(func(x float64) plane.Point {
			along, down := x, 0.0
			if math.Abs(bend) > 1e-6 {
				along, down = math.Sin(bend*x)/bend, (1-math.Cos(bend*x))/bend
			}
			return middle.Add(heading.Mul(along)).Add(heading.Across().Mul(down))
		})
	}
	return lines
}
