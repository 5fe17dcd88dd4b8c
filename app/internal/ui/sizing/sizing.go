// Package sizing keeps windows within the screen, and sets how large everything in them is drawn.
// It knows nothing of what the windows hold.
package sizing

import (
	"cmp"
	"math"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
)

// The least room that the GM's window works in, in Fyne's units.
const leastWidth, leastHeight = 1000, 560

// scaleVariable is the only way to change Fyne's scale for one program.
const scaleVariable = "FYNE_SCALE"

// A monitor is one screen of the desktop.
type monitor struct {
	// room is the most pixels that the inside of a window can have.
	room fyne.Size
	// scale is the pixels to one of Fyne's units, before any choice of the user's.
	scale float32
}

// scaleFor is the monitor's scale times a factor, or less if the GM's window would not fit. Fyne's scales go by tenths.
func (m monitor) scaleFor(factor float32) (scale float32, reduced bool) {
	const fewestTenths = 5
	wanted := math.Round(float64(10 * m.scale * factor))
	most := math.Floor(float64(10 * min(m.room.Width/leastWidth, m.room.Height/leastHeight)))
	return float32(max(fewestTenths, min(wanted, most))) / 10, most < wanted
}

// holding is a size in Fyne's units, cut down to what the monitor holds at a scale.
func (m monitor) holding(size fyne.Size, scale float32) fyne.Size {
	whole := func(pixels float32) float32 { return float32(math.Floor(float64(pixels / scale))) }
	return size.Min(fyne.NewSize(whole(m.room.Width), whole(m.room.Height)))
}

// A Sizer sizes the GM's window. Text is enlarged by drawing the whole window at a larger scale, so that no words outgrow their control.
// Under a driver that has no monitors, it leaves the scale alone.
type Sizer struct {
	window fyne.Window
	// desktop is the scale that the user has given to all Fyne programs, and text is their choice in this one.
	desktop, text float32
}

// New is given a window that is not yet shown, and the size of its text, of which 1 is the usual.
func New(app fyne.App, window fyne.Window, text float32) *Sizer {
	// Anything but a number leaves the choice to Fyne's settings.
	given, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 32)
	return &Sizer{window: window, desktop: cmp.Or(max(0, float32(given)), max(0, app.Settings().Scale()), 1), text: text}
}

// chooseScale sets the scale that Fyne will use from its next look at the settings.
func (s *Sizer) chooseScale(m monitor) (scale float32, reduced bool) {
	scale, reduced = m.scaleFor(s.desktop * s.text)
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(float64(scale/m.scale), 'f', 4, 32)) // it fails only for a bad name
	return scale, reduced
}

// Prepare gives the window its content and its size, before it is shown.
func (s *Sizer) Prepare(content fyne.CanvasObject, size fyne.Size) {
	s.window.SetContent(&fyne.Container{Layout: capped{}, Objects: []fyne.CanvasObject{content}})
	if m, known := firstMonitor(s.window); known {
		scale, _ := s.chooseScale(m)
		size = m.holding(size, scale)
	}
	s.window.Resize(size)
}

// Shown gives the window its size again, now that it is known which monitor it is on.
func (s *Sizer) Shown(size fyne.Size) {
	s.SetText(s.text)
	fit(s.window, size)
}

// SetText changes the size of the text in a window that is on show. It reports whether the monitor had room only for less.
func (s *Sizer) SetText(text float32) (reduced bool) {
	s.text = text
	m, known := monitorOf(s.window)
	if !known {
		return false
	}
	scale, reduced := s.chooseScale(m)
	if old, size := s.window.Canvas().Scale(), s.window.Canvas().Size(); scale != old {
		settings := fyne.CurrentApp().Settings()
		settings.SetTheme(settings.Theme())
		// The window keeps its pixels, unless it now needs more.
		s.window.Resize(fyne.NewSize(size.Width*old/scale, size.Height*old/scale).Max(fyne.NewSize(leastWidth, leastHeight)))
		moveOnto(s.window)
	}
	return reduced
}

// Show shows a window at a size, or at as much of that as its monitor holds.
func Show(window fyne.Window, size fyne.Size) {
	first := size
	if m, known := firstMonitor(window); known {
		factor, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 32)
		first = m.holding(size, m.scale*float32(cmp.Or(max(0, factor), 1)))
	}
	window.Resize(first)
	window.Show()
	fit(window, size)
}

// fit gives a window that is on show a size, or as much of that as its monitor holds, and keeps it on the monitor.
func fit(window fyne.Window, size fyne.Size) {
	m, known := monitorOf(window)
	if !known {
		window.Resize(size)
		return
	}
	window.Resize(m.holding(size, window.Canvas().Scale()))
	moveOnto(window)
}

// capped is a layout of one object. However much room that asks for, it cannot make the window outgrow the screen.
type capped struct{}

func (capped) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (capped) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const menuBar = 32
	return objects[0].MinSize().Min(fyne.NewSize(leastWidth, leastHeight-menuBar))
}
