package ui

import (
	"image"
	"math"
	"slices"
	"sync/atomic"

	"fyne.io/fyne/v2/canvas"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
	"pathcrawl/render"
)

// overlayOf is the selection or its ghosts, and the route, or else the journey under way.
func overlayOf(tools *tool.Toolbox, ghosts []atlas.Feature, hexes bool) render.Overlay {
	c := tools.Desk.Campaign()
	o := render.Overlay{Grid: c.Sheet().Grid, Selected: ghosts, Zones: zonesOf(tools)}
	if o.Selected == nil {
		o.Selected = tools.Desk.Selection.Features()
	}
	course := tools.Desk.Route.Course()
	if o.Ticks = course.Ticks; hexes && c.Sheet().Setting == atlas.RegionMap && o.Grid.Shape != hex.None || c.Counting() == route.Crossed {
		o.Lit = course.Crossed
	}
	if _, planned := tools.Desk.Route.Plan(); !planned && tools.Desk.Route.Draft().From != "" {
		if start, ok := tools.Desk.Route.Start(); ok {
			o.Selected = append(o.Selected, atlas.Feature{Kind: atlas.Landmark, Point: start})
		}
	}
	o.Route = slices.Concat(routeLegs(tools.Glance().Legs, true), routeLegs(course.Legs, false))
	return o
}

func routeLegs(legs []route.Leg, faint bool) []render.RouteLeg {
	var drawn []render.RouteLeg
	for _, leg := range legs {
		if !leg.Ford {
			drawn = append(drawn, render.RouteLeg{Line: leg.Line, OffTrail: leg.Way == route.OffTrail, Blocked: leg.Blocked, Faint: faint})
		}
	}
	return drawn
}

// An overlayJob is an overlay for one view, and once it is drawn, its picture.
type overlayJob struct {
	overlay render.Overlay
	zoom    render.Zoom
	view    image.Rectangle

	picture *image.RGBA
	at      image.Rectangle
}

// same reports whether another job drew the same things, in any view.
func (j *overlayJob) same(other *overlayJob) bool {
	a, b := j.overlay, other.overlay
	return j.zoom == other.zoom && a.Grid == b.Grid &&
		slices.Equal(a.Waiting, b.Waiting) &&
		slices.Equal(a.Contours, b.Contours) && slices.Equal(a.Zones, b.Zones) &&
		slices.Equal(a.Lit, b.Lit) && slices.Equal(a.Ticks, b.Ticks) && slices.Equal(a.Selected, b.Selected) && slices.Equal(a.Handles, b.Handles) &&
		slices.EqualFunc(a.Route, b.Route, func(x, y render.RouteLeg) bool {
			return x.OffTrail == y.OffTrail && x.Blocked == y.Blocked && x.Faint == y.Faint && x.Line.Equal(y.Line)
		})
}

// An overlayLayer draws overlays off the UI thread, one at a time, and meanwhile
// moves the last picture with the map.
type overlayLayer struct {
	want render.Overlay
	// handles, if set, gives the points that can be dragged, which depend on the view.
	handles func(view orb.Bound, pixel float64) []orb.Point
	picture *canvas.Image
	wake    func()

	// drawing is the job with the worker, and shown the one on the screen.
	drawing, shown *overlayJob
	done           atomic.Pointer[overlayJob]
}

func newOverlayLayer(wake func()) *overlayLayer {
	l := &overlayLayer{picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, wake: wake, shown: &overlayJob{}}
	l.picture.Hide()
	return l
}

func (l *overlayLayer) draw(v *mapView) {
	if job := l.done.Swap(nil); job != nil {
		l.drawing, l.shown = nil, job
	}
	if l.handles != nil {
		l.want.Handles = l.handles(v.camera.bound(), v.camera.pixel())
	}
	if len(l.want.Contours)+len(l.want.Zones)+len(l.want.Route)+len(l.want.Selected)+len(l.want.Lit)+len(l.want.Waiting) == 0 {
		// At once, so that nothing of the GM's lingers over the players' view.
		l.shown = &overlayJob{}
	} else if job := (&overlayJob{overlay: l.want, zoom: v.camera.zoom(), view: v.camera.view}); l.drawing == nil && (!job.same(l.shown) || !job.view.In(l.shown.view)) {
		if l.drawing = job; job.same(l.shown) {
			// Only the view has moved, and it is likely to move again.
			job.view = job.view.Inset(-int(256 * v.camera.ink))
		}
		v.thread.aside(func() {
			defer l.wake()
			defer l.done.Store(job)
			job.picture, job.at = job.overlay.Draw(job.zoom, job.view)
		})
	}
	job := l.shown
	if job.picture == nil || job.zoom.Turn != v.camera.turn {
		l.picture.Hide()
		return
	}
	corner := func(p image.Point) image.Point {
		x, y := v.camera.zoom().ToPixel(job.zoom.FromPixel(float64(p.X), float64(p.Y)))
		return image.Pt(int(math.Round(x)), int(math.Round(y)))
	}
	fresh := l.picture.Image != image.Image(job.picture) || l.picture.Hidden
	l.picture.Image, l.picture.Hidden = job.picture, false
	v.lay(l.picture, image.Rectangle{Min: corner(job.at.Min), Max: corner(job.at.Max)})
	if fresh {
		l.picture.Refresh()
	}
}
