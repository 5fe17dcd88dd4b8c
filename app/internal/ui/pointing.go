package ui

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
)

// doubleTime is the longest between the two presses of a double click.
const doubleTime = 400 * time.Millisecond

// A pointerListener is told what the main button does on the map.
type pointerListener interface {
	// pansOnly reports whether the main button should move the map.
	pansOnly() bool
	pressed(tool.Pointer)
	moved(tool.Pointer)
	released(tool.Pointer)
	// left is the pointer going off the map.
	left()
	// flashed is a click with Ctrl and Shift, which is no part of any gesture.
	flashed(orb.Point)
	// settled follows the release of a drag, once Fyne has taken the keyboard from any field, and tapped that of a click.
	settled()
	tapped(orb.Point)
}

// pointing turns Fyne's mouse events on the map into pans, zooms and pointers.
type pointing struct {
	view     *mapView
	listener pointerListener

	// A drag carries no button, so the one held is remembered from MouseDown.
	held    desktop.MouseButton
	panning bool
	space   bool
	over    bool
	at      fyne.Position
	wheel   float32

	// DoubleTappable would delay every click, so double clicks are timed here.
	lastPress time.Time
	lastAt    fyne.Position
	double    bool
}

func (p *pointing) pixel(at fyne.Position) (x, y float64) {
	ink := p.view.camera.ink
	return float64(at.X) * ink, float64(at.Y) * ink
}

func (p *pointing) pointer(keys fyne.KeyModifier) tool.Pointer {
	c := p.view.camera
	return tool.Pointer{
		At: c.pointAt(p.pixel(p.at)), Pixel: c.pixel(), Double: p.double,
		Shift: keys&fyne.KeyModifierShift != 0, Free: keys&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0,
	}
}

func heldKeys() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// MouseDown is part of desktop.Mouseable.
func (p *pointing) MouseDown(e *desktop.MouseEvent) {
	const doubleSlip = 4
	if p.held != 0 && p.held != e.Button {
		return
	}
	if e.Modifier&ctrlShift == ctrlShift && e.Button == desktop.MouseButtonPrimary {
		p.listener.flashed(p.view.camera.pointAt(p.pixel(e.Position)))
		return
	}
	p.held, p.at = e.Button, e.Position
	p.panning = e.Button != desktop.MouseButtonPrimary || p.space || p.listener.pansOnly()
	if p.panning {
		return
	}
	slip := e.Position.Subtract(p.lastAt)
	p.double = !p.double && time.Since(p.lastPress) < doubleTime && math.Hypot(float64(slip.X), float64(slip.Y)) < doubleSlip
	p.lastPress, p.lastAt = time.Now(), e.Position
	pointer := p.pointer(e.Modifier)
	pointer.On = p.view.nameAt(p.pixel(p.at))
	p.listener.pressed(pointer)
}

// MouseUp is part of desktop.Mouseable.
func (p *pointing) MouseUp(e *desktop.MouseEvent) {
	if e.Button == p.held {
		p.moveTo(e.Position)
		p.letGo(e.Modifier)
	}
}

func (p *pointing) letGo(keys fyne.KeyModifier) {
	drawing := p.held != 0 && !p.panning
	p.held, p.panning = 0, false
	if drawing {
		p.listener.released(p.pointer(keys))
	}
}

// Dragged is part of fyne.Draggable.
func (p *pointing) Dragged(e *fyne.DragEvent) { p.moveTo(e.Position) }

// DragEnd is part of fyne.Draggable. It alone is called if the button comes up off the map.
func (p *pointing) DragEnd() {
	p.letGo(heldKeys())
	p.listener.settled()
}

// Tapped is part of fyne.Tappable.
func (p *pointing) Tapped(e *fyne.PointEvent) {
	p.listener.tapped(p.view.camera.pointAt(p.pixel(e.Position)))
}

// MouseIn is part of desktop.Hoverable.
func (p *pointing) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved is part of desktop.Hoverable.
func (p *pointing) MouseMoved(e *desktop.MouseEvent) {
	if p.held != 0 && e.Button&p.held == 0 {
		p.DragEnd() // it came up over something else
	}
	p.over = true
	p.moveTo(e.Position)
}

// MouseOut is part of desktop.Hoverable.
func (p *pointing) MouseOut() {
	p.over = false
	p.listener.left()
	p.view.draw()
}

func (p *pointing) moveTo(at fyne.Position) {
	if at == p.at {
		return
	}
	fromX, fromY := p.pixel(p.at)
	toX, toY := p.pixel(at)
	p.at = at
	if p.panning {
		p.view.panBy(image.Pt(int(math.Round(fromX)-math.Round(toX)), int(math.Round(fromY)-math.Round(toY))))
	} else {
		p.listener.moved(p.pointer(heldKeys()))
	}
}

// Scrolled is part of fyne.Scrollable. A wheel's notch is a step; a touchpad's small moves add up to one.
func (p *pointing) Scrolled(e *fyne.ScrollEvent) {
	const notch = 10
	if p.wheel*e.Scrolled.DY < 0 {
		p.wheel = 0
	}
	if p.wheel += e.Scrolled.DY; p.wheel >= notch || p.wheel <= -notch {
		x, y := p.pixel(e.Position)
		p.view.zoomBy(int(math.Copysign(1, float64(p.wheel))), x, y)
		p.wheel = 0
	}
}

// Cursor is part of desktop.Cursorable.
func (p *pointing) Cursor() desktop.Cursor {
	if p.panning || p.space || p.listener.pansOnly() {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}
