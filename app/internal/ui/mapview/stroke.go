package mapview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A strokeLayer shows the gesture in progress with Fyne's own lines and circles,
// which need no texture and so appear in the very next frame.
type strokeLayer struct {
	lines *fyne.Container
	// segments and circles are reused from frame to frame.
	segments []*canvas.Line
	circles  []*canvas.Circle
	used     struct{ segments, circles int }
}

func newStrokeLayer() *strokeLayer { return &strokeLayer{lines: container.NewWithoutLayout()} }

func (l *strokeLayer) segment(from, to fyne.Position, width float32, ink color.Color) {
	if l.used.segments == len(l.segments) {
		l.segments = append(l.segments, &canvas.Line{})
	}
	s := l.segments[l.used.segments]
	s.Position1, s.Position2, s.StrokeWidth, s.StrokeColor = from, to, width, ink
	l.used.segments, l.lines.Objects = l.used.segments+1, append(l.lines.Objects, s)
}

func (l *strokeLayer) circle(at fyne.Position, radius float32, fill, edge color.Color) {
	if l.used.circles == len(l.circles) {
		l.circles = append(l.circles, &canvas.Circle{StrokeWidth: 2})
	}
	c := l.circles[l.used.circles]
	c.Position1, c.Position2, c.FillColor, c.StrokeColor = at.SubtractXY(radius, radius), at.AddXY(radius, radius), fill, edge
	l.used.circles, l.lines.Objects = l.used.circles+1, append(l.lines.Objects, c)
}

func (l *strokeLayer) draw(v *View) {
	// A long stroke is shown by fewer of its points, to keep the frame quick.
	const mostSegments, snapRadius = 400, 8
	ink, wash, glass := color.NRGBA{R: 0xc2, G: 0x41, B: 0x0c, A: 0xff}, color.NRGBA{R: 0xec, G: 0xc9, B: 0xa2, A: 0xff}, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x50}
	l.lines.Objects, l.used.segments, l.used.circles = l.lines.Objects[:0], 0, 0
	points, brush := v.content.Preview.Stroke, float32(v.content.Preview.Width/v.camera.Pixel())
	for i := 0; i < len(points)-1; {
		j := i + len(points)/mostSegments + 1
		for j < len(points)-1 && geo.Distance(points[i], points[j]) < v.content.Preview.Width/5 {
			j++
		}
		from, to := v.PositionOf(points[i]), v.PositionOf(points[min(j, len(points)-1)])
		i = j
		if brush == 0 {
			l.segment(from, to, 2, ink)
		} else {
			l.circle(from, brush/2, wash, wash)
			l.segment(from, to, brush, wash)
		}
	}
	if brush > 0 && (v.over || len(points) > 1) {
		l.circle(v.PositionOf(points[len(points)-1]), brush/2, glass, ink)
	}
	l.drawParty(v)
	for _, p := range v.content.Preview.Snaps {
		l.circle(v.PositionOf(p), snapRadius, glass, ink)
	}
}

// drawParty draws the walk so far, and a hollow pennant wherever a lost party believes that it is.
func (l *strokeLayer) drawParty(v *View) {
	const mostSegments = 100
	red, pale := color.NRGBA{R: 0xd3, G: 0x26, B: 0x1c, A: 0xff}, color.NRGBA{R: 0xff, G: 0xf8, B: 0xe8, A: 0xff}
	if n := len(v.content.Walked); n > 0 {
		for i, step := 0, n/mostSegments+1; i < n-1; i += step {
			l.segment(v.PositionOf(v.content.Walked[i]), v.PositionOf(v.content.Walked[min(i+step, n-1)]), 2, red)
		}
		l.circle(v.PositionOf(v.content.Walked[n-1]), 7, red, pale)
	}
	for _, p := range v.content.Believed {
		l.hollowPennant(v, p, pale, 4)
		l.hollowPennant(v, p, red, 1.5)
		l.circle(v.PositionOf(p), 4, pale, red)
	}
}

func (l *strokeLayer) hollowPennant(v *View, p orb.Point, ink color.Color, width float32) {
	foot := v.PositionOf(p)
	corners := []fyne.Position{foot, foot.AddXY(0, -24), foot.AddXY(16, -19), foot.AddXY(0, -13)}
	for i := range len(corners) - 1 {
		l.segment(corners[i], corners[i+1], width, ink)
	}
}
