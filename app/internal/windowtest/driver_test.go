package windowtest

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// A simulatedApp is Fyne's test app, with what that lacks of a desktop: a thread that works
// through a queue, a layout before each frame, held keys, drops, and a way to quit.
type simulatedApp struct {
	fyne.App
	driver  *simulatedDriver
	windows []*simulatedWindow
	// frame is called whenever the thread has run out of work.
	frame func()
	// running is closed once the thread has begun.
	running chan struct{}
}

func newSimulatedApp() *simulatedApp {
	a := &simulatedApp{App: test.NewApp(), frame: func() {}, running: make(chan struct{})}
	a.driver = &simulatedDriver{Driver: a.App.Driver(), app: a, wake: make(chan struct{}, 1)}
	fyne.SetCurrentApp(a)
	return a
}

func (a *simulatedApp) Driver() fyne.Driver { return a.driver }

func (a *simulatedApp) Quit() { a.driver.ended = true }

func (a *simulatedApp) NewWindow(title string) fyne.Window {
	w := &simulatedWindow{Window: a.App.NewWindow(title), app: a}
	w.canvas = &simulatedCanvas{Canvas: w.Window.Canvas()}
	a.windows = append(a.windows, w)
	return w
}

func (a *simulatedApp) Run() {
	if started := a.Lifecycle().(interface{ OnStarted() func() }).OnStarted(); started != nil {
		fyne.Do(started)
	}
	close(a.running)
	for d := a.driver; !d.ended; {
		<-d.wake
		for work := d.next(); work != nil && !d.ended; work = d.next() {
			work()
		}
		a.frame()
	}
}

type simulatedDriver struct {
	fyne.Driver
	app   *simulatedApp
	held  fyne.KeyModifier
	ended bool

	wake  chan struct{}
	mu    sync.Mutex
	queue []func()
}

func (d *simulatedDriver) DoFromGoroutine(work func(), wait bool) {
	done := make(chan struct{})
	d.mu.Lock()
	d.queue = append(d.queue, func() {
		defer close(done)
		work()
	})
	d.mu.Unlock()
	select {
	case d.wake <- struct{}{}:
	default:
	}
	if wait {
		<-done
	}
}

func (d *simulatedDriver) next() (work func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.queue) > 0 {
		work, d.queue = d.queue[0], d.queue[1:]
	}
	return work
}

func (d *simulatedDriver) CurrentKeyModifiers() fyne.KeyModifier { return d.held }

func (d *simulatedDriver) CreateSplashWindow() fyne.Window { return d.app.NewWindow("") }

// CanvasForObject answers with the GM's window, since no other has controls.
func (d *simulatedDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas {
	if len(d.app.windows) == 0 {
		return nil
	}
	return d.app.windows[0].canvas
}

func (d *simulatedDriver) AbsolutePositionForObject(object fyne.CanvasObject) fyne.Position {
	for _, root := range d.app.windows[0].canvas.roots() {
		for _, p := range visibleObjects(root) {
			if p.object == object {
				return p.at
			}
		}
	}
	return fyne.Position{}
}

type simulatedWindow struct {
	fyne.Window
	app     *simulatedApp
	canvas  *simulatedCanvas
	dropped func(fyne.Position, []fyne.URI)
	// closing is what a click on the window's own close button does.
	closing func()
}

func (w *simulatedWindow) Canvas() fyne.Canvas { return w.canvas }

func (w *simulatedWindow) SetOnDropped(dropped func(fyne.Position, []fyne.URI)) { w.dropped = dropped }

func (w *simulatedWindow) SetCloseIntercept(closing func()) { w.closing = closing }

func (w *simulatedWindow) ShowAndRun() {
	w.Show()
	w.app.Run()
}

func (w *simulatedWindow) Close() {
	w.app.windows = slices.DeleteFunc(w.app.windows, func(other *simulatedWindow) bool { return other == w })
	w.Window.Close()
}

type simulatedCanvas struct {
	fyne.Canvas
	keyDown, keyUp func(*fyne.KeyEvent)
	// leastSizes are those of the last layout.
	leastSizes map[fyne.CanvasObject]fyne.Size
}

var (
	_ desktop.Driver = (*simulatedDriver)(nil)
	_ desktop.Canvas = (*simulatedCanvas)(nil)
)

func (c *simulatedCanvas) OnKeyDown() func(*fyne.KeyEvent)     { return c.keyDown }
func (c *simulatedCanvas) SetOnKeyDown(f func(*fyne.KeyEvent)) { c.keyDown = f }
func (c *simulatedCanvas) OnKeyUp() func(*fyne.KeyEvent)       { return c.keyUp }
func (c *simulatedCanvas) SetOnKeyUp(f func(*fyne.KeyEvent))   { c.keyUp = f }

func (c *simulatedCanvas) roots() []fyne.CanvasObject {
	return append([]fyne.CanvasObject{c.Content()}, c.Overlays().List()...)
}

// layOut places the children of whatever has a child whose least size has changed, as the desktop's driver does before a frame.
func (c *simulatedCanvas) layOut() {
	sizes, stale := map[fyne.CanvasObject]fyne.Size{}, map[*placed]bool{}
	for _, root := range c.roots() {
		for _, p := range slices.Backward(visibleObjects(root)) {
			if stale[p] {
				placeChildren(p.object)
			}
			sizes[p.object] = p.object.MinSize()
			if old, known := c.leastSizes[p.object]; !known || old != sizes[p.object] {
				stale[p.parent] = true
			}
		}
	}
	c.leastSizes = sizes
}

func placeChildren(object fyne.CanvasObject) {
	switch o := object.(type) {
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case fyne.Widget:
		test.WidgetRenderer(o).Layout(o.Size())
	}
}
