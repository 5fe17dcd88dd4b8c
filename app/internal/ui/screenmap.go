package ui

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

	"pathcrawl/render"
)

// A screenMap is the map on the players' screen. It takes no pointer events, and
// shows only finished pictures: the last stays up while the next is drawn, and then fades.
type screenMap struct {
	widget.BaseWidget
	window  fyne.Window
	scene   render.Scene
	framing framing
	// pointed is what was last pointed at or told of. It is kept in view with the party, until that moves.
	pointed []orb.Point

	// tiles is nil once the window has closed.
	tiles *render.Tiles
	// aimed is the camera being drawn for, and up the picture on show.
	aimed      camera
	up         screenPicture
	front, old *tileLayer
	fading     *fyne.Animation
	beacon     *beacon
	desk       *canvas.Rectangle
}

type screenPicture struct {
	scene  render.Scene
	camera camera
	tiles  []render.Tile
}

func newScreenMap(window fyne.Window, thread *thread) *screenMap {
	const inking = 900 * time.Millisecond
	m := &screenMap{window: window, front: newTileLayer(0), old: newTileLayer(0), desk: canvas.NewRectangle(color.NRGBA{R: 0x8c, G: 0x88, B: 0x80, A: 0xff})}
	m.tiles = render.NewTiles(thread.coalesced(func() {
		m.draw()
		if err := m.tiles.Fault(); err != nil {
			thread.fail(err)
		}
	}))
	m.fading = fyne.NewAnimation(inking, func(done float32) {
		if m.old.fade(float64(done)); done >= 1 {
			m.old.show(nil, image.Point{}, 1)
		}
		canvas.Refresh(m.desk)
	})
	m.beacon = newBeacon(m.desk, func(p orb.Point) (fyne.Position, float32) {
		x, y := m.up.camera.pixelOf(p)
		density := densityOf(window)
		return fyne.NewPos(float32(x/density), float32(y/density)), float32(m.up.camera.ink / density)
	})
	m.ExtendBaseWidget(m)
	return m
}

// CreateRenderer is part of fyne.Widget.
func (m *screenMap) CreateRenderer() fyne.WidgetRenderer {
	return &mapRenderer{m.draw, []fyne.CanvasObject{m.desk, m.front.object, m.old.object, m.beacon.object}}
}

func sameScene(a, b render.Scene) bool {
	return a.Atlas == b.Atlas && a.Marks == b.Marks && a.Hexes == b.Hexes && a.Backdrop == b.Backdrop && slices.Equal(a.Markers, b.Markers) &&
		slices.Equal(a.Party, b.Party) && slices.Equal(a.PartyNames, b.PartyNames)
}

// show takes a scene with no atlas to mean that nothing is to be seen.
func (m *screenMap) show(scene render.Scene, f framing) {
	if sameScene(scene, m.scene) && f == m.framing {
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

func (m *screenMap) flash(at orb.Point) {
	if m.up.tiles == nil {
		return
	}
	if !m.up.camera.bound().Contains(at) {
		m.pointed = []orb.Point{at}
		m.draw()
	}
	m.beacon.flash(at)
}

func (m *screenMap) draw() {
	density := densityOf(m.window)
	size := image.Pt(int(math.Ceil(float64(m.Size().Width)*density)), int(math.Ceil(float64(m.Size().Height)*density)))
	if m.tiles == nil || size.X < 1 || size.Y < 1 {
		return
	}
	m.desk.Resize(m.Size())
	var next screenPicture
	if m.scene.Atlas == nil {
		m.beacon.stop()
	} else {
		m.aimed = m.framing.camera(m.aimed, m.scene.Atlas.Sheet(), slices.Concat(m.scene.Party, m.pointed), size, density)
		tiles, complete := m.tiles.Show(m.scene, m.aimed.zoom(), m.aimed.view)
		if next = (screenPicture{m.scene, m.aimed, tiles}); !complete || next.camera == m.up.camera && slices.Equal(tiles, m.up.tiles) {
			return
		}
	}
	m.fading.Stop()
	leaving := m.up.leaving(next)
	m.old.fade(0)
	m.old.show(leaving, m.up.camera.view.Min, density)
	m.front.show(next.tiles, next.camera.view.Min, density)
	if m.up = next; len(leaving) > 0 {
		m.fading.Start()
	}
	canvas.Refresh(m.desk)
}

// leaving returns the tiles that should fade as the next picture comes: those that
// new tracing changes, and none if the view has merely moved or is being cleared.
func (p screenPicture) leaving(next screenPicture) []render.Tile {
	switch {
	case next.tiles == nil || sameScene(p.scene, next.scene) && p.camera != next.camera:
		return nil
	case p.camera != next.camera:
		return p.tiles
	}
	return slices.DeleteFunc(slices.Clone(p.tiles), func(t render.Tile) bool { return slices.Contains(next.tiles, t) })
}

func (m *screenMap) close() {
	m.fading.Stop()
	m.beacon.stop()
	if m.tiles != nil {
		m.tiles.Close()
		m.tiles = nil
	}
}
