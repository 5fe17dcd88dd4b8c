package mapview

import (
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/paulmach/orb"
)

// A Beacon is the GM's pointer: rings that close in on a point for a few seconds.
type Beacon struct {
	Object  *fyne.Container
	circles [3]*canvas.Circle
	at      orb.Point
	pulse   *fyne.Animation
}

// NewBeacon is given a function that returns a map point's position on the screen, and a scale for the rings.
// It refreshes repaint, which must be visible, to make Fyne draw a frame.
func NewBeacon(repaint fyne.CanvasObject, place func(orb.Point) (fyne.Position, float32)) *Beacon {
	const lasts, beats, widest, spot = 3 * time.Second, 3, 60, 6
	b := &Beacon{Object: container.NewWithoutLayout()}
	for i := range b.circles {
		b.circles[i] = &canvas.Circle{}
		b.Object.Add(b.circles[i])
	}
	b.Object.Hide()
	b.pulse = fyne.NewAnimation(lasts, func(done float32) {
		at, size := place(b.at)
		for i, c := range b.circles {
			_, closed := math.Modf(float64(done)*beats + float64(i)/2)
			red := color.NRGBA{R: 0xe0, G: 0x1b, B: 0x1b, A: uint8(255 * math.Sqrt(closed))}
			radius := size * (spot + widest*float32(1-closed))
			c.StrokeColor, c.StrokeWidth = red, 4*size
			if i == len(b.circles)-1 {
				red.A, radius = 0xff, size*(spot+2)
				c.FillColor, c.StrokeColor, c.StrokeWidth = red, color.White, 2*size
			}
			c.Position1, c.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
		}
		b.Object.Hidden = done >= 1
		canvas.Refresh(repaint)
	})
	b.pulse.Curve = fyne.AnimationLinear
	return b
}

// Flash starts the rings at a point.
func (b *Beacon) Flash(at orb.Point) {
	b.Stop()
	b.at = at
	b.pulse.Start()
}

// Stop hides the rings.
func (b *Beacon) Stop() {
	b.pulse.Stop()
	b.Object.Hide()
}
