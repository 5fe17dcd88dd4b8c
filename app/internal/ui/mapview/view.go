package mapview

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/render"
)

// A View shows a scene as tiles, under the overlay and the live stroke.
type View struct {
	widget.BaseWidget
	mouse
	// Motion says whether the view is moving.
	Motion Motion

	canvas fyne.Canvas
	thread *kit.Thread

	camera Camera
	// fitting keeps the whole frame in view until the GM pans or zooms.
	fitting bool
	content Content

	tiles          *render.Tiles
	paper, tracing *TileLayer
	// sharp is set while every tile of the scene that is in view is current.
	sharp bool

	beacons   *Beacons
	furniture *furnitureLayer
	overlay   *overlayLayer
	stroke    *strokeLayer
	textBox   *TextBox
	scale     *scaleBar
	// repaint is refreshed to make Fyne draw a frame.
	repaint *canvas.Rectangle
}

// tracingTranslucency makes what the players do not know look pale under the tracing, but still easy to read.
const tracingTranslucency = 0.36

// New makes a view with nothing in it, for SetContent to fill.
func New(on fyne.Canvas, thread *kit.Thread, listener Listener) *View {
	v := &View{
		canvas: on, thread: thread, fitting: true, camera: Camera{FitScale: 1, Density: 1},
		paper: NewTileLayer(0), tracing: NewTileLayer(tracingTranslucency),
		furniture: newFurnitureLayer(), stroke: newStrokeLayer(), scale: newScaleBar(), repaint: canvas.NewRectangle(color.Transparent),
	}
	v.mouse = mouse{view: v, listener: listener}
	v.textBox = newTextBox(v)
	wake := thread.Coalesced(v.draw)
	v.overlay = newOverlayLayer(wake)
	v.beacons = NewBeacons(v.repaint, func(p orb.Point) (fyne.Position, float32) { return v.PositionOf(p), 0.6 })
	v.tiles = render.NewTiles(wake)
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer is part of fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(v.draw, v.repaint, v.paper.Object, v.tracing.Object, v.furniture.picture, v.overlay.picture, v.stroke.lines, v.beacons.Object, v.textBox)
}

// NewRenderer is the renderer of a widget that places its own objects, by calling draw.
func NewRenderer(draw func(), objects ...fyne.CanvasObject) fyne.WidgetRenderer {
	return &mapRenderer{draw, objects}
}

type mapRenderer struct {
	draw    func()
	objects []fyne.CanvasObject
}

func (r *mapRenderer) Layout(fyne.Size)             { r.draw() }
func (r *mapRenderer) MinSize() fyne.Size           { return fyne.NewSize(200, 200) }
func (r *mapRenderer) Refresh()                     { r.draw() }
func (r *mapRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *mapRenderer) Destroy()                     {}

// Density is the number of the screen's pixels to one of Fyne's units.
func (v *View) Density() float64 { return kit.DensityOf(v.canvas) }

// PositionOf is where a point of the map lies in the view. The window tests find the map by this method.
func (v *View) PositionOf(p orb.Point) fyne.Position {
	x, y := v.camera.PixelOf(p)
	return fyne.NewPos(float32(x/v.camera.Density), float32(y/v.camera.Density))
}

// placePicture puts a picture over a rectangle of the zoomed map's pixels.
func (v *View) placePicture(picture *canvas.Image, at image.Rectangle) {
	placePicture(picture, at.Sub(v.camera.Rect.Min), v.camera.Density)
}

func (v *View) draw() {
	ink := v.Density()
	size := image.Pt(int(math.Ceil(float64(v.Size().Width)*ink)), int(math.Ceil(float64(v.Size().Height)*ink)))
	if v.content.Scene.Atlas == nil || size.X < 1 || size.Y < 1 {
		return
	}
	if size != v.camera.Rect.Size() || ink != v.camera.Density {
		v.camera.resize(size, ink)
	}
	if v.fitting {
		v.camera.Fit(v.content.Scene.Atlas.Sheet().Frame)
	}
	v.Motion.Follow(v.camera)
	v.drawTiles()
	v.furniture.draw(v)
	v.overlay.draw(v)
	v.stroke.draw(v)
	v.textBox.place()
	v.scale.set(v.camera.Pixel(), v.content.Scene.Atlas.Sheet().Unit)
	canvas.Refresh(v.repaint)
	v.listener.Drawn()
}

func (v *View) drawTiles() {
	scene := v.content.Scene
	scene.Atlas = cmp.Or(v.content.Preview.Atlas, scene.Atlas)
	tiles, sharp := v.tiles.Show(scene, v.camera.Zoom(), v.camera.Rect)
	v.sharp = sharp
	v.tiles.LookAhead()
	v.paper.Show(tiles, v.camera.Rect.Min, v.camera.Density)
	tiles = nil
	if v.content.Tracing.Atlas != nil {
		tiles, _ = v.tiles.Show(v.content.Tracing, v.camera.Zoom(), v.camera.Rect)
	}
	v.tracing.Show(tiles, v.camera.Rect.Min, v.camera.Density)
	if err := v.tiles.Fault(); err != nil {
		v.thread.Fail(err)
	}
}

// nameAt finds the name under a pixel of the view.
func (v *View) nameAt(x, y float64) tool.PlacedName {
	pixel := v.camera.Rect.Min.Add(image.Pt(int(x), int(y)))
	for _, name := range v.tiles.Names(v.content.Scene, v.camera.Zoom(), image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))}) {
		if !name.Distance {
			return tool.PlacedName{Feature: name.Feature, Middle: name.Middle}
		}
	}
	return tool.PlacedName{}
}

// Fit shows the whole frame, and goes on doing so as the window is resized.
func (v *View) Fit() {
	v.fitting = true
	v.draw()
}

func (v *View) zoomBy(levels int, x, y float64) {
	v.fitting = false
	v.camera.step(levels, x, y, v.content.Scene.Atlas.Sheet())
	v.draw()
}

// ZoomMiddle zooms in by some steps, or out if they are negative, about the middle of the view.
func (v *View) ZoomMiddle(levels int) {
	x, y := v.camera.Middle()
	v.zoomBy(levels, x, y)
}

// PanBy moves the view by some of the screen's pixels.
func (v *View) PanBy(pixels image.Point) {
	v.fitting = false
	v.camera.Rect = v.camera.Rect.Add(pixels)
	v.draw()
}

// BringIntoView centres a point if it is out of sight or near the edge.
func (v *View) BringIntoView(p orb.Point) {
	x, y := v.camera.PixelOf(p)
	inner := image.Rectangle{Max: v.camera.Rect.Size()}.Inset(int(30 * v.camera.Density))
	if !v.fitting && !image.Pt(int(x), int(y)).In(inner) {
		v.camera.Centre(p)
	}
}

// LookAt centres a point, and zooms in until every site and name there is drawn.
func (v *View) LookAt(p orb.Point) {
	const readableHex = 60 // pixels
	v.fitting = false
	for v.content.Scene.Atlas.Sheet().Grid.Size < readableHex*v.camera.Pixel() {
		v.camera.Level++
	}
	v.camera.Centre(p)
}

// TurnBy turns the view about its middle, by quarter turns clockwise.
func (v *View) TurnBy(quarters int) {
	middle := v.camera.PointAt(v.camera.Middle())
	v.camera.Turn = (v.camera.Turn + quarters + 4) % 4
	v.camera.Centre(middle)
}

// PointOfInterest is the point under the pointer, or the middle of the view if the pointer is elsewhere.
func (v *View) PointOfInterest() orb.Point {
	if v.over {
		return v.camera.PointAt(v.pixel(v.at))
	}
	return v.camera.PointAt(v.camera.Middle())
}
