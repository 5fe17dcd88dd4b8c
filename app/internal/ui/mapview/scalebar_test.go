package mapview

import (
	"math"
	"testing"

	"fyne.io/fyne/v2/test"

	"pathcrawl/geo/atlas"
)

func TestTheScaleBarIsARoundDistanceAtItsTrueLength(t *testing.T) {
	test.NewTempApp(t)
	for _, c := range []struct {
		pixel  float64
		unit   atlas.Unit
		words  string
		length float64
	}{
		{0.16, atlas.Miles, "20 mi", 125}, {0.5, atlas.Feet, "50 ft", 100}, {0.125, atlas.Metres, "10 m", 80},
		{0.0004, atlas.Kilometres, "0.05 km", 125}, {20000, atlas.Feet, "2000000 ft", 100},
	} {
		b := newScaleBar()
		b.set(c.pixel, c.unit)
		if b.words.Text != c.words || math.Abs(float64(b.rules[0].Size().Width)-c.length) > 0.01 {
			t.Errorf("at %v to a pixel it reads %q and is %v long", c.pixel, b.words.Text, b.rules[0].Size().Width)
		}
	}
}
