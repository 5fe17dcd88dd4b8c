// Package gallery is the dialog in which a kind is picked by its picture, with a search.
// It is told which kinds to offer, and does not know what the answer is for.
package gallery

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A Gallery opens the dialog, and keeps the pictures. It draws none until a dialog needs it.
type Gallery struct {
	shell    kit.Shell
	pictures *pictures
	// MakeOwn opens the dialog that makes a kind of the GM's own, and calls made once the campaign has it.
	MakeOwn func(start atlas.OwnKind, made func(atlas.Kind))
}

// pictures holds the pictures of one table's kinds, in one look and at one density of the screen. Each is blank until it has been drawn.
type pictures struct {
	table   *atlas.KindTable
	look    render.Look
	density float64
	of      map[atlas.Kind]*canvas.Image
}

// A Question says which kinds to offer, and what to do with the answer.
type Question struct {
	Title string
	// Kinds are of the open map's table, in any order. Current, if it is among them, is marked at first.
	Kinds   []atlas.Kind
	Current atlas.Kind
	// Names has the name of any kind that stands for something else here, as a lake may for all water.
	Names map[atlas.Kind]string
	// BuiltInOnly leaves out the offer to make a kind.
	BuiltInOnly bool
	// Picked is called once the dialog has closed, and the window is then synced.
	Picked func(atlas.Kind)
}

// New makes the gallery of one window.
func New(shell kit.Shell) *Gallery { return &Gallery{shell: shell} }

// Table is the open map's table of kinds.
func (g *Gallery) Table() *atlas.KindTable { return g.shell.Desk().Campaign().Atlas().Kinds() }

// Ask opens the dialog.
func (g *Gallery) Ask(q Question) {
	entries := entriesOf(g.Table(), q)
	g.openDialog(q, entries)
}

// picturesOf returns a picture for each entry, and has the new ones drawn in the background.
func (g *Gallery) picturesOf(entries []entry) map[atlas.Kind]*canvas.Image {
	table, density := g.Table(), kit.DensityOf(g.shell.Canvas())
	look := export.Look(g.shell.Desk().Campaign())
	if g.pictures == nil || g.pictures.table != table || g.pictures.look != look || g.pictures.density != density {
		g.pictures = &pictures{table, look, density, map[atlas.Kind]*canvas.Image{}}
	}
	held, thread := g.pictures.of, g.shell.Thread()
	var missing []atlas.Kind
	for _, e := range entries {
		if held[e.kind] == nil {
			held[e.kind] = canvas.NewImageFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
			missing = append(missing, e.kind)
		}
	}
	thread.Go(func() {
		for kind, drawn := range render.KindPictures(table, missing, look, density) {
			thread.Do(func() {
				held[kind].Image = drawn
				held[kind].Refresh()
			})
		}
	})
	return held
}
