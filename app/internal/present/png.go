package present

import (
	"slices"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/views"
	"pathcrawl/render"
)

// A PNG is the outlet that writes the players' map to a file, in the background, whenever it changes.
type PNG struct {
	path string
	// written is the scene that was last sent to the path.
	written render.Scene
	mirror  export.Mirror
}

// NewPNG returns an outlet with no path yet. It calls failed on another goroutine.
func NewPNG(failed func(error)) *PNG { return &PNG{mirror: export.Mirror{Failed: failed}} }

// Path is where the picture is written.
func (p *PNG) Path() string { return p.path }

// SetPath chooses where the picture is written, starting with the next Show.
func (p *PNG) SetPath(path string) { p.path, p.written = path, render.Scene{} }

// AllowReplacing lets the next picture replace the file at the path, even if another program wrote it.
func (p *PNG) AllowReplacing() { p.mirror.Allow(p.path) }

// Show is part of Outlet.
func (p *PNG) Show(v views.View, hexes bool) {
	if scene := export.PlayersScene(v, hexes); scene.Atlas != nil && !SameScene(scene, p.written) {
		p.written = scene
		p.mirror.Write(p.path, scene)
	}
}

// Wait returns when the last picture has been written.
func (p *PNG) Wait() { p.mirror.Wait() }

// SameScene reports whether two scenes of the players' view would be drawn alike.
func SameScene(a, b render.Scene) bool {
	return a.Atlas == b.Atlas && a.Marks == b.Marks && a.Theme == b.Theme && a.Hexes == b.Hexes && a.Backdrop == b.Backdrop && slices.Equal(a.Markers, b.Markers) &&
		slices.Equal(a.Party, b.Party) && slices.Equal(a.PartyNames, b.PartyNames)
}
