package gallery

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A dialog is the gallery while it is open.
type dialog struct {
	shell  kit.Shell
	picked func(atlas.Kind)
	sheet  *kit.Dialog

	grid    *fyne.Container
	scroll  *container.Scroll
	columns int
	tiles   map[atlas.Kind]tile
	// about describes the marked kind, or says that none was found.
	about *widget.Label

	// found are the entries that fit the search, and marked the one of them that Enter picks.
	entries, found []entry
	marked         int
	// canMake is set if the dialog offers to make a kind.
	canMake bool
}

// A tile is a button with a kind's picture and name. Its outline shows while it is marked.
type tile struct {
	object  *fyne.Container
	outline *canvas.Rectangle
}

// tileMargin is the room round a tile's picture.
const tileMargin = 5

func (g *Gallery) openDialog(q Question, entries []entry) {
	shell, pictures := g.shell, g.picturesOf(entries)
	d := &dialog{shell: shell, picked: q.Picked, entries: entries, tiles: map[atlas.Kind]tile{}, about: kit.ClippedLabel()}
	var cell fyne.Size
	for _, e := range entries {
		d.tiles[e.kind] = d.newTile(e, pictures[e.kind])
		cell = cell.Max(d.tiles[e.kind].object.MinSize())
	}
	d.grid = container.NewGridWrap(cell)
	d.scroll = container.NewVScroll(d.grid)
	room := d.fitGrid(cell.AddWidthHeight(theme.Padding(), theme.Padding()))
	search := kit.NewField(shell.Canvas(), "a name, or the kind that it is like", d.find)
	search.OnUpDown, search.OnLeftRight = func(by int) { d.step(by * d.columns) }, d.step
	content := container.NewBorder(search, d.about, nil, nil, kit.AtLeast(room.Width, room.Height, d.scroll))
	answers := []kit.Answer{{Label: "Choose", Do: func() error {
		if len(d.found) > 0 {
			d.pick(d.found[d.marked].kind)
		}
		return kit.ErrShown
	}}}
	if _, can := startOfOwn(g.Table(), q, ""); can && !q.BuiltInOnly {
		d.canMake = true
		answers = slices.Insert(answers, 0, kit.Closing(shell, "Make your own…", func() {
			start, _ := startOfOwn(g.Table(), q, search.Text)
			g.MakeOwn(start, q.Picked)
		}))
	}
	d.sheet = shell.Dialogs().Ask(q.Title, content, room.Width, "Cancel", answers...)
	d.sheet.FocusFirst(search)
	d.find("")
	d.mark(max(0, slices.IndexFunc(d.found, func(e entry) bool { return e.kind == q.Current })))
}

// fitGrid sets the number of columns, and returns the size of as much of the grid as the window has room for.
func (d *dialog) fitGrid(pitch fyne.Size) fyne.Size {
	const leastColumns, wantedRows = 6, 5
	// The rest of the dialog takes this much of the window.
	room := d.shell.Canvas().Size().SubtractWidthHeight(60, 210)
	wanted := max(leastColumns, (len(d.entries)+wantedRows-1)/wantedRows)
	d.columns = max(1, min(wanted, int(room.Width/pitch.Width)))
	rows := (len(d.entries) + d.columns - 1) / d.columns
	return fyne.NewSize(float32(d.columns)*pitch.Width, max(pitch.Height, min(float32(rows)*pitch.Height, room.Height)))
}

func (d *dialog) newTile(e entry, picture *canvas.Image) tile {
	button := kit.NewButton(d.shell, "", func() kit.Tip { return kit.Tip{Title: e.name, Text: e.about} }, func() { d.pick(e.kind) })
	button.Importance = widget.LowImportance
	picture.SetMinSize(fyne.NewSize(render.KindPictureWidth, render.KindPictureHeight))
	name := &widget.Label{Text: e.name, Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis}
	// The label's own padding is given back, so that a long name has the tile's whole width.
	spare := -theme.InnerPadding()
	face := container.New(layout.NewCustomPaddedVBoxLayout(0),
		container.New(layout.NewCustomPaddedLayout(tileMargin, 0, tileMargin, tileMargin), picture),
		container.New(layout.NewCustomPaddedLayout(spare/2, spare/2, spare, spare), name))
	outline := &canvas.Rectangle{FillColor: color.Transparent, StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 3, CornerRadius: tileMargin}
	outline.Hide()
	return tile{container.NewStack(button, face, outline), outline}
}

func (d *dialog) find(search string) {
	d.shell.Dialogs().HideTip()
	d.found, d.grid.Objects = matching(d.entries, search), nil
	for _, e := range d.found {
		d.grid.Objects = append(d.grid.Objects, d.tiles[e.kind].object)
	}
	kit.Relayout(d.grid)
	d.scroll.Refresh()
	d.mark(0)
}

// step moves the mark by some tiles, and stops at the last.
func (d *dialog) step(by int) {
	if next := min(d.marked+by, len(d.found)-1); next >= 0 {
		d.mark(next)
	}
}

func (d *dialog) mark(index int) {
	d.marked = index
	if len(d.found) == 0 {
		kit.SetText(d.about, "No kind here has that name, or is like one that has."+kit.IfElse(d.canMake, " You can make your own.", ""), widget.DangerImportance)
		return
	}
	e := d.found[index]
	for kind, t := range d.tiles {
		kit.SetVisible(t.outline, kind == e.kind)
	}
	kit.SetText(d.about, e.name+". "+e.about, widget.MediumImportance)
	object := d.tiles[e.kind].object
	kit.Relayout(object)
	object.Refresh()
	top := object.Position().Y
	d.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(d.scroll.Offset.Y, top+object.Size().Height-d.scroll.Size().Height))))
}

func (d *dialog) pick(kind atlas.Kind) {
	d.sheet.Close()
	kit.Handler(d.shell, d.picked)(kind)
}
