package ui

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/render"
)

// A mapView shows a scene as tiles, under the overlay and the live stroke. It
// moves what it has and uploads only what is new: refreshing a container would
// upload every tile again.
type mapView struct {
	widget.BaseWidget
	pointing

	window fyne.Window
	camera camera
	// fitting keeps the whole frame in view until the GM pans or zooms.
	fitting bool
	scene   render.Scene

	tiles   *render.Tiles
	waiting atomic.Bool
	shown   map[*image.RGBA]*canvas.Image
	spare   []*canvas.Image
	paper   *fyne.Container

	overlay *overlayLayer
	stroke  *strokeLayer
	name    *nameBox
	// repaint is refreshed to make Fyne draw a frame.
	repaint *canvas.Rectangle
}

func newMapView(window fyne.Window, listener pointerListener) *mapView {
	v := &mapView{
		window: window, fitting: true, camera: camera{fitted: 1, ink: 1},
		shown: map[*image.RGBA]*canvas.Image{}, paper: container.NewWithoutLayout(),
		stroke: newStrokeLayer(), name: newNameBox(window), repaint: canvas.NewRectangle(color.Transparent),
	}
	v.pointing = pointing{view: v, listener: listener}
	v.overlay = newOverlayLayer(v.wake)
	v.tiles = render.NewTiles(v.wake)
	v.ExtendBaseWidget(v)
	return v
}

// wake is called by workers. Fyne's queue has no bound, so at most one call waits in it.
func (v *mapView) wake() {
	if v.waiting.CompareAndSwap(false, true) {
		fyne.Do(func() {
			v.waiting.Store(false)
			v.draw()
		})
	}
}

// CreateRenderer is part of fyne.Widget.
func (v *mapView) CreateRenderer() fyne.WidgetRenderer {
	return &mapRenderer{v, []fyne.CanvasObject{v.repaint, v.paper, v.overlay.picture, v.stroke.lines, v.name}}
}

type mapRenderer struct {
	view    *mapView
	objects []fyne.CanvasObject
}

func (r *mapRenderer) Layout(fyne.Size)             { r.view.draw() }
func (r *mapRenderer) MinSize() fyne.Size           { return fyne.NewSize(200, 200) }
func (r *mapRenderer) Refresh()                     { r.view.draw() }
func (r *mapRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *mapRenderer) Destroy()                     {}

// density is the screen's pixels to one of Fyne's units. Canvas.Scale leaves out Retina scaling.
func (v *mapView) density() float64 {
	const probe = 1000
	x, _ := v.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return math.Max(0.1, float64(x)/probe)
}

func (v *mapView) positionOf(p orb.Point) fyne.Position {
	x, y := v.camera.pixelOf(p)
	return fyne.NewPos(float32(x/v.camera.ink), float32(y/v.camera.ink))
}

// lay puts a picture over a rectangle of the renderer's plane.
func (v *mapView) lay(picture *canvas.Image, at image.Rectangle) {
	ink := float32(v.camera.ink)
	at = at.Sub(v.camera.view.Min)
	picture.Move(fyne.NewPos(float32(at.Min.X)/ink, float32(at.Min.Y)/ink))
	if size := fyne.NewSize(float32(at.Dx())/ink, float32(at.Dy())/ink); size != picture.Size() {
		picture.Resize(size)
	}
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
}

func (v *mapView) drawTiles() {
	scene := v.scene
	scene.Atlas = cmp.Or(v.stroke.want.Atlas, scene.Atlas)
	tiles, _ := v.tiles.Show(scene, v.camera.zoom(), v.camera.view)
	shown := make(map[*image.RGBA]*canvas.Image, len(tiles))
	for _, t := range tiles {
		if picture := v.shown[t.Image]; picture != nil {
			shown[t.Image] = picture
			delete(v.shown, t.Image)
		}
	}
	for _, picture := range v.shown {
		v.spare = append(v.spare, picture)
	}
	objects := make([]fyne.CanvasObject, len(tiles))
	var fresh []*canvas.Image
	for i, t := range tiles {
		picture := shown[t.Image]
		if picture == nil {
			picture = v.sparePicture()
			picture.Image, shown[t.Image], fresh = t.Image, picture, append(fresh, picture)
		}
		v.lay(picture, t.At)
		objects[i] = picture
	}
	v.shown, v.paper.Objects = shown, objects
	for _, picture := range fresh {
		picture.Refresh()
	}
}

// nameAt finds the name under a pixel of the view.
func (v *mapView) nameAt(x, y float64) tool.Lettering {
	pixel := v.camera.view.Min.Add(image.Pt(int(x), int(y)))
	for _, name := range v.tiles.Names(v.scene, v.camera.zoom(), image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))}) {
		if !name.Distance {
			return tool.Lettering{Feature: name.Feature, Middle: name.Middle}
		}
	}
	return tool.Lettering{}
}

// sparePicture reuses a picture, because Fyne keeps a dropped one's texture for a minute.
func (v *mapView) sparePicture() *canvas.Image {
	if last := len(v.spare) - 1; last >= 0 {
		picture := v.spare[last]
		v.spare = v.spare[:last]
		return picture
	}
	return &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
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
