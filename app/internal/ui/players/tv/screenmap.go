package tv

import (
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/render"
)

// A screenMap is the map on the players' screen. It takes no pointer events, and
// shows only finished pictures: the last stays up while the next is drawn, and then fades.
type screenMap struct {
	widget.BaseWidget
	canvas  fyne.Canvas
	scene   render.Scene
	framing Framing
	// pointed holds the places last flashed or newly shown. They are kept in view with the party, until that moves.
	pointed []orb.Point

	// tiles is nil once the window has closed.
	tiles *render.Tiles
	// aimed is the camera that tiles are being drawn for, and shown is the picture on the screen.
	aimed      mapview.Camera
	shown      screenPicture
	front, old *mapview.TileLayer
	fading     *fyne.Animation
	beacons    *mapview.Beacons
	background *canvas.Rectangle
}

type screenPicture struct {
	scene  render.Scene
	camera mapview.Camera
	tiles  []render.Tile
}

func newScreenMap(on fyne.Canvas, thread *kit.Thread) *screenMap {
	const inking = 900 * time.Millisecond
	m := &screenMap{canvas: on, front: mapview.NewTileLayer(0), old: mapview.NewTileLayer(0), background: canvas.NewRectangle(color.NRGBA{R: 0x8c, G: 0x88, B: 0x80, A: 0xff})}
	m.tiles = render.NewTiles(thread.Coalesced(func() {
		m.draw()
		if err := m.tiles.Fault(); err != nil {
			thread.Fail(err)
		}
	}))
	m.fading = fyne.NewAnimation(inking, func(done float32) {
		m.old.Fade(float64(done))
		if done >= 1 {
			m.old.Show(nil, image.Point{}, 1)
		}
		canvas.Refresh(m.background)
	})
	m.beacons = mapview.NewBeacons(m.background, func(p orb.Point) (fyne.Position, float32) {
		x, y := m.shown.camera.PixelOf(p)
		density := kit.DensityOf(on)
		return fyne.NewPos(float32(x/density), float32(y/density)), float32(m.shown.camera.Density / density)
	})
	m.ExtendBaseWidget(m)
	return m
}

// CreateRenderer is part of fyne.Widget.
func (m *screenMap) CreateRenderer() fyne.WidgetRenderer {
	return mapview.NewRenderer(m.draw, m.background, m.front.Object, m.old.Object, m.beacons.Object)
}

// show takes a scene with no atlas to mean that nothing is to be seen.
func (m *screenMap) show(scene render.Scene, f Framing) {
	if present.SameScene(scene, m.scene) && f == m.framing {
		return
	}
	if !slices.Equal(scene.Party, m.scene.Party) || scene.Atlas == nil {
		m.pointed = nil
	}
	if news := newSites(m.scene.Atlas, scene.Atlas); news != nil {
		m.pointed = news
	}
	m.scene, m.framing = scene, f
	m.draw()
}

func (m *screenMap) flash(at orb.Point, name string) {
	if m.shown.tiles == nil {
		return
	}
	if !m.shown.camera.Bound().Contains(at) {
		m.pointed = []orb.Point{at}
		m.draw()
	}
	m.beacons.Flash(at, name)
}

func (m *screenMap) draw() {
	density := kit.DensityOf(m.canvas)
	size := image.Pt(int(math.Ceil(float64(m.Size().Width)*density)), int(math.Ceil(float64(m.Size().Height)*density)))
	if m.tiles == nil || size.X < 1 || size.Y < 1 {
		return
	}
	m.background.Resize(m.Size())
	var next screenPicture
	if m.scene.Atlas == nil {
		m.beacons.Stop()
	} else {
		m.aimed = m.framing.camera(m.aimed, m.scene.Atlas.Sheet(), slices.Concat(m.scene.Party, m.pointed), size, density)
		tiles, complete := m.tiles.Show(m.scene, m.aimed.Zoom(), m.aimed.Rect)
		next = (screenPicture{m.scene, m.aimed, tiles})
		if !complete || next.camera == m.shown.camera && slices.Equal(tiles, m.shown.tiles) {
			return
		}
	}
	m.fading.Stop()
	leaving := m.shown.leaving(next)
	m.old.Fade(0)
	m.old.Show(leaving, m.shown.camera.Rect.Min, density)
	m.front.Show(next.tiles, next.camera.Rect.Min, density)
	m.shown = next
	if len(leaving) > 0 {
		m.fading.Start()
	}
	canvas.Refresh(m.background)
}

// leaving returns the tiles that should fade as the next picture comes: those that
// new tracing changes, and none if the view has merely moved or is being cleared.
func (p screenPicture) leaving(next screenPicture) []render.Tile {
	switch {
	case next.tiles == nil || present.SameScene(p.scene, next.scene) && p.camera != next.camera:
		return nil
	case p.camera != next.camera:
		return p.tiles
	}
	return slices.DeleteFunc(slices.Clone(p.tiles), func(t render.Tile) bool { return slices.Contains(next.tiles, t) })
}

func (m *screenMap) close() {
	m.fading.Stop()
	m.beacons.Stop()
	if m.tiles != nil {
		m.tiles.Close()
		m.tiles = nil
	}
}
