package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The pen draws a river or a path, freehand or click by click. Its ends snap.
type pen struct {
	// laid holds the points clicked so far, from the snapped start.
	laid  []orb.Point
	start snap
	trail stroke
	cue   snap
	pixel float64
}

func (t *pen) busy() bool { return t.laid != nil }

func (t *pen) snap(d *Desk, p Pointer) snap {
	if d.name == River {
		return d.snap(p, func(f atlas.Feature) bool { return f.Kind == atlas.River })
	}
	return d.snap(p, siteOrWay)
}

func (t *pen) press(d *Desk, p Pointer) {
	t.move(d, p, true)
	if t.laid == nil {
		t.start, t.laid = t.cue, []orb.Point{t.cue.at}
	}
}

func (t *pen) move(d *Desk, p Pointer, down bool) {
	t.cue, t.pixel = t.snap(d, p), p.Pixel
	if down {
		t.trail.add(p)
	}
}

func (t *pen) release(d *Desk, p Pointer) {
	trail, last := t.trail, t.laid[len(t.laid)-1]
	t.trail = stroke{}
	switch {
	case trail.dragged:
		t.laid = append(t.laid, fair(between(last, trail.points, t.cue.at, p.Pixel), p.Pixel)[1:]...)
		t.finish(d)
	case geo.Distance(last, t.cue.at) <= clickSlip*p.Pixel:
		if len(t.laid) > 1 {
			t.finish(d)
		}
	default:
		t.laid = append(t.laid, t.cue.at)
		if t.cue.to.Kind.IsSite() {
			t.finish(d)
		}
	}
}

// between gives a stroke new ends, less the points by them that would make a hook.
func between(start orb.Point, points []orb.Point, end orb.Point, pixel float64) []orb.Point {
	clearOf := func(mark, own orb.Point) float64 { return min(siteMargin*pixel, 1.5*geo.Distance(mark, own)) + pixel }
	head, tail := clearOf(start, points[0]), clearOf(end, points[len(points)-1])
	for len(points) > 0 && geo.Distance(points[0], start) <= head {
		points = points[1:]
	}
	for len(points) > 0 && geo.Distance(points[len(points)-1], end) <= tail {
		points = points[:len(points)-1]
	}
	return slices.Concat([]orb.Point{start}, points, []orb.Point{end})
}

func (t *pen) finish(d *Desk) {
	line := geo.NewLine(t.laid...)
	long := line.Length() > clickSlip*t.pixel
	*t = pen{}
	if !long {
		return
	}
	f := atlas.Feature{Kind: atlas.Path, Tier: d.Options.PathTier}
	if d.name == River {
		f = d.geography()
	}
	f.Line = line
	d.add("draw", f)
}

func (t *pen) preview() Preview {
	p := Preview{Snaps: append(t.start.cue(), t.cue.cue()...)}
	if t.busy() {
		p.Stroke = slices.Concat(t.laid, t.trail.points, []orb.Point{t.cue.at})
	}
	return p
}

func (t *pen) hint(d *Desk) string {
	switch {
	case t.busy() && !t.trail.dragged:
		return "Click the next point. A double click or Enter finishes, and Esc cancels."
	case d.name == River:
		return "Draw a river from its source to its mouth, or click it point by point."
	default:
		return "Draw a path, or click it point by point. Its ends snap; hold Ctrl to stop that."
	}
}
