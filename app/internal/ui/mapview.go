package ui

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
	"pathcrawl/render"
)

// A mapView shows a scene as tiles, under the overlay and the live stroke.
type mapView struct {
	widget.BaseWidget
	pointing

	window fyne.Window
	thread *thread
	camera camera
	// fitting keeps the whole frame in view until the GM pans or zooms.
	fitting bool
	scene   render.Scene

	// laid, if it has an atlas, lies over the scene as translucent paper.
	laid render.Scene
	// looked is called when the view has been drawn, and so may have moved.
	looked func()

	tiles          *render.Tiles
	paper, tracing *tileLayer
	// sharp is set while every tile of the scene that is in view is current.
	sharp bool

	beacon  *beacon
	overlay *overlayLayer
	stroke  *strokeLayer
	name    *nameBox
	// repaint is refreshed to make Fyne draw a frame.
	repaint *canvas.Rectangle
}

// tracingTranslucency leaves what is unknown pale, and still easy to read.
const tracingTranslucency = 0.36

func newMapView(window fyne.Window, thread *thread, listener pointerListener) *mapView {
	v := &mapView{
		window: window, thread: thread, fitting: true, camera: camera{fitted: 1, ink: 1},
		paper: newTileLayer(0), tracing: newTileLayer(tracingTranslucency), looked: func() {},
		stroke: newStrokeLayer(), name: newNameBox(window), repaint: canvas.NewRectangle(color.Transparent),
	}
	v.pointing = pointing{view: v, listener: listener}
	wake := thread.coalesced(v.draw)
	v.overlay = newOverlayLayer(wake)
	v.beacon = newBeacon(v.repaint, func(p orb.Point) (fyne.Position, float32) { return v.positionOf(p), 0.6 })
	v.tiles = render.NewTiles(wake)
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer is part of fyne.Widget.
func (v *mapView) CreateRenderer() fyne.WidgetRenderer {
	return &mapRenderer{v.draw, []fyne.CanvasObject{v.repaint, v.paper.object, v.tracing.object, v.overlay.picture, v.stroke.lines, v.beacon.object, v.name}}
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

func (v *mapView) density() float64 { return densityOf(v.window) }

func (v *mapView) positionOf(p orb.Point) fyne.Position {
	x, y := v.camera.pixelOf(p)
	return fyne.NewPos(float32(x/v.camera.ink), float32(y/v.camera.ink))
}

// lay puts a picture over a rectangle of the renderer's plane.
func (v *mapView) lay(picture *canvas.Image, at image.Rectangle) {
	layPicture(picture, at.Sub(v.camera.view.Min), v.camera.ink)
}

func (v *mapView) draw() {
	ink := v.density()
	size := image.Pt(int(math.Ceil(float64(v.Size().Width)*ink)), int(math.Ceil(float64(v.Size().Height)*ink)))
	if v.scene.Atlas == nil || size.X < 1 || size.Y < 1 {
		return
	}
	if size != v.camera.view.Size() || ink != v.camera.ink {
		v.camera.resize(size, ink)
	}
	if v.fitting {
		v.camera.fit(v.scene.Atlas.Sheet().Frame)
	}
	v.drawTiles()
	v.overlay.draw(v)
	v.stroke.draw(v)
	v.name.place(v)
	canvas.Refresh(v.repaint)
	v.looked()
}

func (v *mapView) drawTiles() {
	scene := v.scene
	scene.Atlas = cmp.Or(v.stroke.want.Atlas, scene.Atlas)
	tiles, sharp := v.tiles.Show(scene, v.camera.zoom(), v.camera.view)
	v.sharp = sharp
	v.tiles.LookAhead()
	v.paper.show(tiles, v.camera.view.Min, v.camera.ink)
	if tiles = nil; v.laid.Atlas != nil {
		tiles, _ = v.tiles.Show(v.laid, v.camera.zoom(), v.camera.view)
	}
	v.tracing.show(tiles, v.camera.view.Min, v.camera.ink)
	if err := v.tiles.Fault(); err != nil {
		v.thread.fail(err)
	}
}

// nameAt finds the name under a pixel of the view.
func (v *mapView) nameAt(x, y float64) tool.PlacedName {
	pixel := v.camera.view.Min.Add(image.Pt(int(x), int(y)))
	for _, name := range v.tiles.Names(v.scene, v.camera.zoom(), image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))}) {
		if !name.Distance {
			return tool.PlacedName{Feature: name.Feature, Middle: name.Middle}
		}
	}
	return tool.PlacedName{}
}

// fit shows the whole frame, and goes on doing so as the window is resized.
func (v *mapView) fit() {
	v.fitting = true
	v.draw()
}

func (v *mapView) zoomBy(levels int, x, y float64) {
	v.fitting = false
	v.camera.step(levels, x, y, v.scene.Atlas.Sheet())
	v.draw()
}

func (v *mapView) zoomMiddle(levels int) {
	x, y := v.camera.middle()
	v.zoomBy(levels, x, y)
}

func (v *mapView) panBy(pixels image.Point) {
	v.fitting = false
	v.camera.view = v.camera.view.Add(pixels)
	v.draw()
}

// bringIntoView centres a point if it is out of sight or near the edge.
func (v *mapView) bringIntoView(p orb.Point) {
	x, y := v.camera.pixelOf(p)
	inner := image.Rectangle{Max: v.camera.view.Size()}.Inset(int(30 * v.camera.ink))
	if !v.fitting && !image.Pt(int(x), int(y)).In(inner) {
		v.camera.centre(p)
	}
}

// lookAt centres a point, and zooms in until every site and name there is drawn.
func (v *mapView) lookAt(p orb.Point) {
	const readableHex = 60 // pixels
	v.fitting = false
	for v.scene.Atlas.Sheet().Grid.Size < readableHex*v.camera.pixel() {
		v.camera.level++
	}
	v.camera.centre(p)
}

// turnBy turns the view about its middle, by quarter turns clockwise.
func (v *mapView) turnBy(quarters int) {
	middle := v.camera.pointAt(v.camera.middle())
	v.camera.turn = (v.camera.turn + quarters + 4) % 4
	v.camera.centre(middle)
}

// focus is the point under the pointer, or the middle of the view if the pointer is elsewhere.
func (v *mapView) focus() orb.Point {
	if v.over {
		return v.camera.pointAt(v.pixel(v.at))
	}
	return v.camera.pointAt(v.camera.middle())
}
