package render

import (
	"image"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/internal/plane"
)

const bandHeight = 512

type painter struct {
	Scene
	zoom Zoom
}

func (s Scene) painter(z Zoom) painter { return painter{s, z} }

func drawView(p painter, view image.Rectangle) *image.RGBA { return Draw(p.Scene, p.zoom, view) }

// Draw draws a view. The result's bounds start at (0,0).
func Draw(scene Scene, zoom Zoom, view image.Rectangle) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: view.Size()})
	c := gg.NewContextForRGBA(img)
	c.SetRGB(0.95, 0.92, 0.82)
	c.Clear()
	c.SetRGB(0.3, 0.2, 0.1)
	for _, f := range scene.Atlas.Within(zoom.plane().FromBox(plane.BoxOf(view))) {
		outline(c, zoom, view, f)
	}
	return img
}

func outline(c *gg.Context, zoom Zoom, view image.Rectangle, f atlas.Feature) {
	at := func(p orb.Point) (float64, float64) {
		x, y := zoom.ToPixel(p)
		return x - float64(view.Min.X), y - float64(view.Min.Y)
	}
	lines := []*geo.Line{f.Line}
	if f.Area != nil {
		lines = f.Area.Edge()
	} else if f.Line == nil {
		x, y := at(f.Point)
		c.DrawCircle(x, y, 4)
		lines = nil
	}
	for _, l := range lines {
		for s := range l.Segments(zoom.plane().FromBox(plane.BoxOf(view))) {
			c.MoveTo(at(s.A))
			c.LineTo(at(s.B))
		}
	}
	c.Stroke()
}

// A Tile is a part of the view.
type Tile struct {
	Image *image.RGBA
	At    image.Rectangle
}

// Tiles keeps what has been drawn.
type Tiles struct{}

// NewTiles makes an empty cache.
func NewTiles(func()) *Tiles { return &Tiles{} }

// Show returns what to display.
func (t *Tiles) Show(scene Scene, zoom Zoom, view image.Rectangle) (tiles []Tile, complete bool) {
	return []Tile{{Draw(scene, zoom, view), view}}, true
}

// Close stops the workers.
func (t *Tiles) Close() {}

// An Overlay is what the pointer is doing.
type Overlay struct {
	Grid     hex.Grid
	Lit      []hex.Cell
	Route    []RouteLeg
	Ticks    []orb.Point
	Selected []atlas.Feature
}

// A RouteLeg is one stretch of a route.
type RouteLeg struct {
	Line     *geo.Line
	OffTrail bool
	Blocked  bool
}

// Draw draws the overlay.
func (o Overlay) Draw(zoom Zoom, view image.Rectangle) (img *image.RGBA, at image.Rectangle) {
	img = image.NewRGBA(image.Rectangle{Max: view.Size()})
	c := gg.NewContextForRGBA(img)
	c.SetRGB(0.8, 0.1, 0.1)
	for _, f := range o.Selected {
		outline(c, zoom, view, f)
	}
	for _, leg := range o.Route {
		outline(c, zoom, view, atlas.Feature{Line: leg.Line})
	}
	return img, view
}
