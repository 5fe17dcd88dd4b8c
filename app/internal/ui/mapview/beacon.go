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

// Beacons are the pointers on a map: rings that close in on a point for a few seconds. Each person has one.
type Beacons struct {
	Object  *fyne.Container
	repaint fyne.CanvasObject
	place   func(orb.Point) (fyne.Position, float32)
	// lit is keyed by who points.
	lit map[string]*beacon
}

// NewBeacons is given a function that returns a map point's position on the screen, and a scale for the rings.
// It refreshes repaint, which must be visible, to make Fyne draw a frame.
func NewBeacons(repaint fyne.CanvasObject, place func(orb.Point) (fyne.Position, float32)) *Beacons {
	return &Beacons{Object: container.NewWithoutLayout(), repaint: repaint, place: place, lit: map[string]*beacon{}}
}

// Flash starts someone's rings at a point, with their name. The GM has none.
func (bs *Beacons) Flash(at orb.Point, name string) {
	const lasts = 3 * time.Second
	bs.putOut(name)
	b := newBeacon(name)
	b.pulse = fyne.NewAnimation(lasts, func(done float32) {
		position, size := bs.place(at)
		b.draw(position, size, done)
		if done >= 1 && bs.lit[name] == b {
			bs.remove(name)
		}
		canvas.Refresh(bs.repaint)
	})
	b.pulse.Curve = fyne.AnimationLinear
	bs.lit[name] = b
	bs.Object.Add(b.object)
	b.pulse.Start()
}

// Stop hides all the rings.
func (bs *Beacons) Stop() {
	for name := range bs.lit {
		bs.putOut(name)
	}
}

func (bs *Beacons) putOut(name string) {
	if b, lit := bs.lit[name]; lit {
		b.pulse.Stop()
		bs.remove(name)
		canvas.Refresh(bs.repaint)
	}
}

func (bs *Beacons) remove(name string) {
	bs.Object.Remove(bs.lit[name].object)
	delete(bs.lit, name)
}

// A beacon is one person's rings, with a tag under them if it has a name.
type beacon struct {
	object  *fyne.Container
	colour  color.NRGBA
	circles [3]*canvas.Circle
	tag     *canvas.Rectangle
	name    *canvas.Text
	pulse   *fyne.Animation
}

func newBeacon(name string) *beacon {
	b := &beacon{object: container.NewWithoutLayout(), colour: color.NRGBA{R: 0xe0, G: 0x1b, B: 0x1b, A: 0xff}}
	for i := range b.circles {
		b.circles[i] = &canvas.Circle{}
		b.object.Add(b.circles[i])
	}
	if name != "" {
		b.colour = color.NRGBA{R: 0x0b, G: 0x6e, B: 0x7f, A: 0xff}
		b.tag = &canvas.Rectangle{FillColor: b.colour, CornerRadius: 5}
		b.name = &canvas.Text{Text: name, Color: color.White, TextStyle: fyne.TextStyle{Bold: true}}
		b.object.Add(b.tag)
		b.object.Add(b.name)
	}
	return b
}

// draw places the beacon as it is when a share of its time has passed.
func (b *beacon) draw(at fyne.Position, size, done float32) {
	const beats, widest, spot, lettering = 3, 60, 6, 22
	for i, c := range b.circles {
		_, closed := math.Modf(float64(done)*beats + float64(i)/2)
		ring, radius := b.colour, size*(spot+widest*float32(1-closed))
		ring.A = uint8(255 * math.Sqrt(closed))
		c.StrokeColor, c.StrokeWidth = ring, 4*size
		if i == len(b.circles)-1 {
			radius = size * (spot + 2)
			c.FillColor, c.StrokeColor, c.StrokeWidth = b.colour, color.White, 2*size
		}
		c.Position1, c.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
	}
	if b.name == nil {
		return
	}
	b.name.TextSize = lettering * size
	words, margin := b.name.MinSize(), 8*size
	b.name.Resize(words)
	b.name.Move(at.AddXY(-words.Width/2, 3*spot*size))
	b.tag.Resize(words.AddWidthHeight(2*margin, 0))
	b.tag.Move(b.name.Position().SubtractXY(margin, 0))
}
