package render

import (
	"image"

	"pathcrawl/render/internal/theme"
	"pathcrawl/render/internal/tile"
)

// A Tile is a picture of one part of a view.
type Tile struct {
	// Image is packed, and never changed once handed out.
	Image *image.RGBA
	// At is in the pixels of the zoom asked for. It is bigger or smaller than Image
	// for a stand-in from another zoom.
	At image.Rectangle
}

// Tiles draws views in the background, and keeps 64 MB of them for each
// Style, or more on a dense screen. It serves one view of each Style at a time: give each window its own.
// It keeps those of one theme and climate only.
type Tiles struct {
	store *tile.Store
	// shown holds, for each Style, the theme's style in which it was last shown.
	shown map[Style]*theme.Style
}

// NewTiles starts the workers. One of them calls ready whenever a wanted tile is
// finished; call Show again after that, for the tile may already be out of date.
func NewTiles(ready func()) *Tiles { return &Tiles{tile.NewStore(ready), map[Style]*theme.Style{}} }

// Show returns what to display now, from back to front, and whether all of it is
// sharp and current. It never waits for drawing: it asks for what is missing,
// from the middle of the view out, and meanwhile offers older tiles of the same
// Style, and never of another.
func (t *Tiles) Show(scene Scene, zoom Zoom, view image.Rectangle) (tiles []Tile, complete bool) {
	staged := scene.staged()
	if last := t.shown[scene.Style]; last != staged.Style {
		t.store.Drop(last, staged.GridOnly)
		t.shown[scene.Style] = staged.Style
	}
	placed, complete := t.store.Show(staged, zoom.plane(), view)
	for _, p := range placed {
		tiles = append(tiles, Tile(p))
	}
	return tiles, complete
}

// LookAhead has spare time spent on what lies round the last view shown, so that a pan from it is never blank.
func (t *Tiles) LookAhead() { t.store.LookAhead() }

// Fault returns, once, a panic in drawing a tile, as a fault.Fault.
// Such a tile is shown clear, and the rest are drawn as usual.
func (t *Tiles) Fault() error { return t.store.Fault() }

// Close stops the workers and waits for them, so ready must not call it or wait for its caller.
func (t *Tiles) Close() { t.store.Close() }
