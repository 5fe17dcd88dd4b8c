package campaigntest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"pgregory.net/rapid"

	"pathcrawl/geo/atlas"
)

// Symbol is a triangle of one colour on a clear ground, 48 pixels wide and 64 high.
func Symbol(fill color.NRGBA) *atlas.Symbol {
	picture := image.NewNRGBA(image.Rect(0, 0, 48, 64))
	for y := range 64 {
		for x := 24 - y*3/8; x < 24+y*3/8; x++ {
			picture.SetNRGBA(x, y, fill)
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	symbol, err := atlas.NewSymbol(file.Bytes())
	if err != nil {
		panic(err)
	}
	return symbol
}

// anySymbol draws one of three symbols.
func anySymbol(t *rapid.T) *atlas.Symbol {
	return Symbol(color.NRGBA{R: uint8(100 * rapid.IntRange(0, 2).Draw(t, "symbol")), G: 40, B: 160, A: 255})
}

// style draws a style that suits a kind.
func style(t *rapid.T, kind atlas.Kind) (s atlas.Style) {
	if kind != atlas.Realm && kind != atlas.Label && kind != atlas.Ornament {
		return s
	}
	s.Colour = rapid.SampledFrom([]string{"", "#a03c28", "#2850a0"}).Draw(t, "colour")
	if kind == atlas.Realm {
		s.Buildings = rapid.SampledFrom(append(atlas.Architectures(), "")).Draw(t, "buildings")
	} else {
		s.Angle = rapid.SampledFrom([]float64{0, 30, -112.5}).Draw(t, "angle")
	}
	if kind == atlas.Label {
		s.Size = rapid.SampledFrom([]float64{0, 0.5, 3}).Draw(t, "size")
		s.Curve = rapid.SampledFrom([]float64{0, 60, -45}).Draw(t, "curve")
	}
	if kind == atlas.Ornament {
		s.Symbol, s.Width = anySymbol(t), rapid.SampledFrom([]float64{2, 12.5}).Draw(t, "width")
	}
	return s
}
