package ui

import (
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/paulmach/orb"
)

// A beacon is the GM's pointer: rings that close in on a point for a few seconds.
type beacon struct {
	object  *fyne.Container
	circles [3]*canvas.Circle
	at      orb.Point
	pulse   *fyne.Animation
}

// newBeacon is given the way to find a point of the map on the screen, and a size for it.
// It refreshes repaint, which must be on show, to make Fyne draw a frame.
func newBeacon(repaint fyne.CanvasObject, place func(orb.Point) (fyne.Position, float32)) *beacon {
	const lasts, beats, widest, spot = 3 * time.Second, 3, 60, 6
	b := &beacon{object: container.NewWithoutLayout()}
	for i := range b.circles {
		b.circles[i] = &canvas.Circle{}
		b.object.Add(b.circles[i])
	}
	b.object.Hide()
	b.pulse = fyne.NewAnimation(lasts, func(done float32) {
		at, size := place(b.at)
		for i, c := range b.circles {
			_, closed := math.Modf(float64(done)*beats + float64(i)/2)
			red := color.NRGBA{R: 0xe0, G: 0x1b, B: 0x1b, A: uint8(255 * math.Sqrt(closed))}
			radius := size * (spot + widest*float32(1-closed))
			if c.StrokeColor, c.StrokeWidth = red, 4*size; i == len(b.circles)-1 {
				red.A, radius = 0xff, size*(spot+2)
				c.FillColor, c.StrokeColor, c.StrokeWidth = red, color.White, 2*size
			}
			c.Position1, c.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
		}
		b.object.Hidden = done >= 1
		canvas.Refresh(repaint)
	})
	b.pulse.Curve = fyne.AnimationLinear
	return b
}

func (b *beacon) flash(at orb.Point) {
	b.stop()
	b.at = at
	b.pulse.Start()
}

func (b *beacon) stop() {
	b.pulse.Stop()
	b.object.Hide()
}
