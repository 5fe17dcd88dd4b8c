package mapview

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
)

// A Listener is told what the mouse does on the map.
type Listener interface {
	// PansOnly reports whether the main button should move the map.
	PansOnly() bool
	Pressed(tool.Pointer)
	Moved(tool.Pointer)
	Released(tool.Pointer)
	// DragEnded follows the release of a drag, once Fyne has taken the keyboard from any field.
	DragEnded()
	// Tapped follows the release of a click.
	Tapped(orb.Point)
	// Flashed is a click with Ctrl and Shift, which is no part of any gesture.
	Flashed(orb.Point)
	// RightClicked is a click of the second button, which pans only if it is dragged. The position is on the canvas.
	RightClicked(tool.Pointer, fyne.Position)
	// Left is the pointer going off the map.
	Left()
	// Drawn is called when the view has been drawn, and so may have moved.
	Drawn()
}

// mouse turns Fyne's mouse events on the map into pans, zooms and pointers.
type mouse struct {
	view     *View
	listener Listener

	// A drag carries no button, so the one held is remembered from MouseDown.
	held    desktop.MouseButton
	panning bool
	// unmoved is set from a press of the second button until it is dragged.
	unmoved bool
	space   bool
	over    bool
	at      fyne.Position
	wheel   float32

	// DoubleTappable would delay every click, so double clicks are timed here.
	lastPress time.Time
	lastAt    fyne.Position
	double    bool
}

func (p *mouse) pixel(at fyne.Position) (x, y float64) {
	ink := p.view.camera.Density
	return float64(at.X) * ink, float64(at.Y) * ink
}

func (p *mouse) pointer(keys fyne.KeyModifier) tool.Pointer {
	c := p.view.camera
	return tool.Pointer{
		At: c.PointAt(p.pixel(p.at)), Pixel: c.Pixel(), Double: p.double,
		Shift: keys&fyne.KeyModifierShift != 0, Free: keys&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0,
	}
}

// MouseDown is part of desktop.Mouseable.
func (p *mouse) MouseDown(e *desktop.MouseEvent) {
	if p.held != 0 && p.held != e.Button {
		return
	}
	if e.Modifier&kit.CtrlShift == kit.CtrlShift && e.Button == desktop.MouseButtonPrimary {
		p.listener.Flashed(p.view.camera.PointAt(p.pixel(e.Position)))
		return
	}
	p.held, p.at, p.unmoved = e.Button, e.Position, e.Button == desktop.MouseButtonSecondary
	p.panning = e.Button != desktop.MouseButtonPrimary || p.space || p.listener.PansOnly()
	if p.panning {
		return
	}
	p.double = !p.double && time.Since(p.lastPress) < kit.DoubleClickTime && isSlip(p.lastAt, e.Position)
	p.lastPress, p.lastAt = time.Now(), e.Position
	p.listener.Pressed(p.pointerOnName(e.Modifier))
}

// pointerOnName is pointer, with the name or else the furniture that is under it.
func (p *mouse) pointerOnName(keys fyne.KeyModifier) tool.Pointer {
	pointer := p.pointer(keys)
	pointer.On = p.view.nameAt(p.pixel(p.at))
	if pointer.On.Feature == 0 {
		pointer.Furniture = p.view.pieceAt(p.pixel(p.at))
	}
	return pointer
}

// isSlip reports whether a move is so small that the hand meant to keep still.
func isSlip(from, to fyne.Position) bool {
	const most = 4
	return math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)) < most
}

// TappedSecondary is part of fyne.SecondaryTappable. Fyne calls it at the end of a drag too.
func (p *mouse) TappedSecondary(e *fyne.PointEvent) {
	if p.unmoved {
		p.unmoved = false
		p.listener.RightClicked(p.pointerOnName(0), e.AbsolutePosition)
	}
}

// MouseUp is part of desktop.Mouseable.
func (p *mouse) MouseUp(e *desktop.MouseEvent) {
	if e.Button == p.held {
		p.moveTo(e.Position)
		p.release(e.Modifier)
	}
}

func (p *mouse) release(keys fyne.KeyModifier) {
	drawing := p.held != 0 && !p.panning
	p.held, p.panning = 0, false
	if drawing {
		p.listener.Released(p.pointer(keys))
	}
}

// Dragged is part of fyne.Draggable.
func (p *mouse) Dragged(e *fyne.DragEvent) { p.moveTo(e.Position) }

// DragEnd is part of fyne.Draggable. It alone is called if the button comes up off the map.
func (p *mouse) DragEnd() {
	p.release(kit.HeldKeys())
	p.listener.DragEnded()
}

// Tapped is part of fyne.Tappable.
func (p *mouse) Tapped(e *fyne.PointEvent) {
	p.listener.Tapped(p.view.camera.PointAt(p.pixel(e.Position)))
}

// MouseIn is part of desktop.Hoverable.
func (p *mouse) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved is part of desktop.Hoverable.
func (p *mouse) MouseMoved(e *desktop.MouseEvent) {
	if p.held != 0 && e.Button&p.held == 0 {
		p.DragEnd() // it came up over something else
	}
	p.over = true
	p.moveTo(e.Position)
}

// MouseOut is part of desktop.Hoverable.
func (p *mouse) MouseOut() {
	p.over = false
	p.listener.Left()
	p.view.draw()
}

func (p *mouse) moveTo(at fyne.Position) {
	if at == p.at || p.unmoved && p.panning && isSlip(p.at, at) {
		return
	}
	p.unmoved = false
	fromX, fromY := p.pixel(p.at)
	toX, toY := p.pixel(at)
	p.at = at
	if p.panning {
		p.view.PanBy(image.Pt(int(math.Round(fromX)-math.Round(toX)), int(math.Round(fromY)-math.Round(toY))))
	} else {
		p.listener.Moved(p.pointer(kit.HeldKeys()))
	}
}

// Scrolled is part of fyne.Scrollable. A wheel's notch is a step; a touchpad's small moves add up to one.
func (p *mouse) Scrolled(e *fyne.ScrollEvent) {
	const notch = 10
	if p.wheel*e.Scrolled.DY < 0 {
		p.wheel = 0
	}
	p.wheel += e.Scrolled.DY
	if p.wheel >= notch || p.wheel <= -notch {
		x, y := p.pixel(e.Position)
		p.view.zoomBy(int(math.Copysign(1, float64(p.wheel))), x, y)
		p.wheel = 0
	}
}

// Cursor is part of desktop.Cursorable.
func (p *mouse) Cursor() desktop.Cursor {
	x, y := p.pixel(p.at)
	if p.panning || p.space || p.listener.PansOnly() || p.view.offersDrag(x, y, p.held != 0) {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

// HoldSpace says whether the space bar is down, which makes the main button pan.
func (p *mouse) HoldSpace(down bool) { p.space = down }

// Panning reports whether the map is being dragged.
func (p *mouse) Panning() bool { return p.panning }

// DropGesture forgets the button that is held.
func (p *mouse) DropGesture() { p.held, p.panning = 0, false }
