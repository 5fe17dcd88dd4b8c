package furniture

import (
	"image"
	"math"
	"strconv"

	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// scaleBar is a bar of a round number of hexes, with map units above and hexes below.
func (f *Furniture) scaleBar(shaper *letter.Shaper) *image.RGBA {
	const longest = 185
	s, unit := f.stage, f.unit
	hexPixels := s.Hex * s.Zoom.Ink
	hexes, parts := roundDown(longest * unit / hexPixels)
	length := hexes * hexPixels

	set := func(words string, face letter.Face) letter.Setting {
		return letter.Setting{Text: shaper.Shape(words, face), Size: 11 * unit}
	}
	hexWord := "hexes"
	if hexes <= 1 {
		hexWord = "hex"
	}
	rows := []struct {
		total, y float64
		word     string
	}{{hexes * s.Sheet.Grid.Size, -10 * unit, string(s.Sheet.Unit)}, {hexes, 10 * unit, hexWord}}

	plaque := symbol.Plaque(s.Palette, unit, plane.XY(length/unit+76, 46))
	pen := letter.Pen{Colour: s.Palette.Ink, Opacity: 1}
	left := -length/2 - 17*unit
	for _, row := range rows {
		end := set(figure(row.total), letter.Roman)
		every := 1
		if set(figure(row.total*float64(parts-1)/float64(parts)), letter.Roman).Width()+6*unit > length/float64(parts) {
			every = parts
		}
		for i := 0; i <= parts; i += every {
			share := float64(i) / float64(parts)
			set(figure(row.total*share), letter.Roman).At(plane.XY(left+length*share, row.y)).Draw(plaque, pen)
		}
		word := set(row.word, letter.Italic)
		word.At(plane.XY(left+length+end.Width()/2+4*unit+word.Width()/2, row.y)).Draw(plaque, pen)
	}
	bar := plane.Box{Min: plane.XY(left, -2.4*unit), Max: plane.XY(left+length, 2.4*unit)}
	s.Palette.Ink.Fill(plaque, bar.Rounded(), 1)
	for i := 1; i < parts; i += 2 {
		part := bar
		part.Min.X, part.Max.X = left+length*float64(i)/float64(parts), left+length*float64(i+1)/float64(parts)
		s.Palette.Paper.Fill(plaque, part.Rounded().Inset(max(1, int(0.8*unit))), 1)
	}
	return plaque
}

// roundDown returns the greatest round number up to most, and how many round parts it has.
func roundDown(most float64) (round float64, parts int) {
	power := math.Pow(10, math.Floor(math.Log10(most)))
	switch lead := min(int(most/power), 5); lead {
	case 0, 1:
		return power, 2
	default:
		return float64(lead) * power, lead
	}
}

// figure writes a number to four significant figures.
func figure(n float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 4, 64), 64) // it parses what was just printed
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
