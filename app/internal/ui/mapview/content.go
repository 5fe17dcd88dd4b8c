package mapview

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// Content is all that a View shows.
type Content struct {
	Scene render.Scene
	// Tracing, if it has an atlas, lies over the scene as translucent paper.
	Tracing render.Scene
	Overlay render.Overlay
	// Handles, if set, gives the points that can be dragged, which depend on the view.
	Handles func(view orb.Bound, pixel float64) []orb.Point
	// Preview is the gesture in progress.
	Preview tool.Preview
	// Walked is the line that the party has walked so far, while a day's walk is animated.
	Walked []orb.Point
	// Believed is where each lost party believes that it is.
	Believed []orb.Point
}

// SetContent replaces what the view shows, and draws it.
func (v *View) SetContent(c Content) {
	v.content = c
	v.draw()
}

// Scene is the scene on show.
func (v *View) Scene() *render.Scene { return &v.content.Scene }

// Camera says which part of the map is in view.
func (v *View) Camera() Camera { return v.camera }

// TextBox is the field that opens on the map.
func (v *View) TextBox() *TextBox { return v.textBox }

// ScaleBar follows the view's zoom. It is for the window to place.
func (v *View) ScaleBar() fyne.CanvasObject { return v.scale }

// Sharp reports whether every tile in view is up to date.
func (v *View) Sharp() bool { return v.sharp }

// PartiesAt lists the parties whose pennants cover a point, as indexes into the scene's.
func (v *View) PartiesAt(at orb.Point) []int {
	zoom := v.camera.Zoom()
	x, y := zoom.ToPixel(at)
	return v.content.Scene.PartiesAt(zoom, image.Pt(int(x), int(y)))
}

// ForceAt finds the mark of the force, or of the sighting, whose shield covers a point.
func (v *View) ForceAt(at orb.Point) (atlas.Feature, bool) {
	return v.content.Overlay.ForceAt(v.camera.Zoom(), at)
}

// Flash points at a place for a few seconds.
func (v *View) Flash(at orb.Point) { v.beacons.Flash(at, "") }

// FlashFor is Flash for a player, with their name.
func (v *View) FlashFor(name string, at orb.Point) { v.beacons.Flash(at, name) }

// StopFlashing ends every Flash early.
func (v *View) StopFlashing() { v.beacons.Stop() }

// FitLater is Fit, but takes effect only when the view is next drawn.
func (v *View) FitLater() { v.fitting = true }

// Reset closes the text box unanswered, and goes back to the whole map with north at the top.
func (v *View) Reset() {
	v.textBox.done = nil
	v.textBox.Hide()
	v.fitting, v.camera.Turn = true, 0
}

// Close ends the workers that draw the tiles.
func (v *View) Close() { v.tiles.Close() }
