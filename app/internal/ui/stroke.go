package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/tool"
)

// A strokeLayer shows the gesture in progress with Fyne's own lines and circles,
// which need no texture and so appear in the very next frame.
type strokeLayer struct {
	want     tool.Preview
	lines    *fyne.Container
	segments []*canvas.Line
	rings    []*canvas.Circle
}

func newStrokeLayer() *strokeLayer { return &strokeLayer{lines: container.NewWithoutLayout()} }

func strokeInk() color.Color { return color.NRGBA{R: 0xc2, G: 0x41, B: 0x0c, A: 0xff} }

func (l *strokeLayer) draw(v *mapView) {
	// A long stroke is shown by fewer of its points, to keep the frame quick.
	const mostSegments, snapRadius = 400, 8
	objects := l.lines.Objects[:0]
	points := l.want.Stroke
	stride := len(points)/mostSegments + 1
	for i := 0; i < len(points)-1; i += stride {
		if len(objects) == len(l.segments) {
			l.segments = append(l.segments, &canvas.Line{StrokeColor: strokeInk(), StrokeWidth: 2})
		}
		segment := l.segments[len(objects)]
		segment.Position1, segment.Position2 = v.positionOf(points[i]), v.positionOf(points[min(i+stride, len(points)-1)])
		objects = append(objects, segment)
	}
	for i, p := range l.want.Snaps {
		if i == len(l.rings) {
			l.rings = append(l.rings, &canvas.Circle{StrokeColor: strokeInk(), StrokeWidth: 2, FillColor: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x70}})
		}
		at := v.positionOf(p)
		l.rings[i].Position1, l.rings[i].Position2 = at.SubtractXY(snapRadius, snapRadius), at.AddXY(snapRadius, snapRadius)
		objects = append(objects, l.rings[i])
	}
	l.lines.Objects = objects
}
