//go:build !ci && cgo

package sizing

import (
	"image"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Fyne does not tell the size of a screen, so this file asks GLFW, on which Fyne's desktop driver runs.

// A desktopWindow is a window of that driver.
type desktopWindow interface{ RunWithContext(func()) }

// firstMonitor is the one that a window is likely to open on.
func firstMonitor(window fyne.Window) (m monitor, known bool) {
	if _, ok := window.(desktopWindow); !ok {
		return m, false
	}
	return describe(glfw.GetPrimaryMonitor())
}

// monitorOf is the one that a window is on. The window must have been shown.
func monitorOf(window fyne.Window) (m monitor, known bool) {
	if native := nativeOf(window); native != nil {
		return describe(under(native))
	}
	return m, false
}

// moveOnto moves a window by as little as brings all of it onto its monitor.
func moveOnto(window fyne.Window) {
	native := nativeOf(window)
	if native == nil || under(native) == nil || window.FullScreen() || native.GetAttrib(glfw.Maximized) == glfw.True {
		return
	}
	x, y := native.GetPos()
	size, room := window.Canvas().Size(), roomOn(under(native))
	width, height := int(size.Width*window.Canvas().Scale()), int(size.Height*window.Canvas().Scale())
	if x+width > room.Max.X || y+height > room.Max.Y {
		native.SetPos(max(room.Min.X, min(x, room.Max.X-width)), max(room.Min.Y, min(y, room.Max.Y-height)))
	}
}

func nativeOf(window fyne.Window) (native *glfw.Window) {
	if desktop, ok := window.(desktopWindow); ok {
		desktop.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}

// under is the monitor under the middle of a window.
func under(native *glfw.Window) *glfw.Monitor {
	x, y := native.GetPos()
	width, height := native.GetSize()
	for _, m := range glfw.GetMonitors() {
		if image.Pt(x+width/2, y+height/2).In(roomOn(m)) {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}

// roomOn is where the inside of a window can be: clear of the desktop's bars, with room for a frame and a title.
func roomOn(m *glfw.Monitor) image.Rectangle {
	const border, title = 4, 32
	x, y, width, height := m.GetWorkarea()
	return image.Rect(x+border, y+int(title*scaleOf(m)), x+width-border, y+height-border)
}

func describe(m *glfw.Monitor) (described monitor, known bool) {
	if m == nil {
		return described, false
	}
	room := roomOn(m)
	return monitor{room: fyne.NewSize(float32(room.Dx()), float32(room.Dy())), scale: scaleOf(m)}, !room.Empty()
}

// scaleOf is the scale that Fyne gives a monitor, which it does not tell until a window is on it.
func scaleOf(m *glfw.Monitor) float32 {
	const usualDPI, unlikelyDPI, steamDeck = 120, 1000, 60
	switch runtime.GOOS {
	case "darwin":
		return 1
	case "windows":
		scale, _ := m.GetContentScale()
		return scale
	}
	undetected, _ := strconv.ParseBool(os.Getenv("FYNE_DISABLE_DPI_DETECTION"))
	width, height := m.GetPhysicalSize()
	dpi := float32(m.GetVideoMode().Width) / (float32(width) / 25.4)
	if undetected || !(dpi <= unlikelyDPI) || width == steamDeck && height == steamDeck {
		return 1
	}
	return max(1, dpi/usualDPI)
}
