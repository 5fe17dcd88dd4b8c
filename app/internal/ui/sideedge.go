package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/prefs"
)

const (
	edgeWidth = 8
	// leastMapWidth is what a widened panel leaves to the map.
	leastMapWidth = 360
	// Until it is dragged, the panel has this share of the room beside the tools, for the keys that are read in it.
	usualSideShare, widestUsualSide = 0.31, 460
)

// The sideEdge is the grip between the map and the side panel. Unlike Fyne's
// split, it keeps the panel's width, and not its share, as the window is resized.
type sideEdge struct {
	widget.BaseWidget
	shell kit.Shell
	prefs prefs.File
	// wanted is the panel's width as dragged, which a small window may not allow.
	wanted   float32
	dragging bool
	row      *fyne.Container
	side     fyne.CanvasObject
	grip     *canvas.Rectangle
}

func newSideEdge(shell kit.Shell, remembered prefs.File) *sideEdge {
	e := &sideEdge{shell: shell, prefs: remembered, wanted: remembered.Read().SideWidth, grip: &canvas.Rectangle{CornerRadius: 1.5}}
	e.grip.SetMinSize(fyne.NewSize(3, 44))
	e.ExtendBaseWidget(e)
	e.Refresh()
	return e
}

// between puts the edge between the middle of the window and the side panel.
func (e *sideEdge) between(middle, side fyne.CanvasObject) fyne.CanvasObject {
	e.side = side
	e.row = container.New(sideLayout{e}, middle, kit.Explained(e.shell, e, kit.Saying("Drag to widen the panel.")), side)
	return e.row
}

// CreateRenderer is part of fyne.Widget.
func (e *sideEdge) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewCenter(e.grip))
}

// Refresh is part of fyne.Widget. It follows a change of theme.
func (e *sideEdge) Refresh() {
	e.grip.FillColor = theme.Color(theme.ColorNameDisabled)
	e.BaseWidget.Refresh()
}

// Cursor is part of desktop.Cursorable.
func (e *sideEdge) Cursor() desktop.Cursor { return desktop.HResizeCursor }

// Dragged is part of fyne.Draggable.
func (e *sideEdge) Dragged(drag *fyne.DragEvent) {
	e.shell.Dialogs().HideTip()
	if !e.dragging {
		e.dragging, e.wanted = true, e.side.Size().Width
	}
	e.wanted -= drag.Dragged.DX
	kit.Relayout(e.row)
}

// DragEnd is part of fyne.Draggable.
func (e *sideEdge) DragEnd() {
	e.dragging, e.wanted = false, e.side.Size().Width
	e.prefs.Change(func(p *prefs.Prefs) { p.SideWidth = e.wanted })
	e.shell.Thread().Guard(e.shell.Sync)
}

// A sideLayout places the middle, the edge and the side panel, given in that order.
type sideLayout struct{ edge *sideEdge }

func (l sideLayout) leastSide() float32 { return max(kit.PanelWidth, l.edge.side.MinSize().Width) }

// MinSize is part of fyne.Layout.
func (l sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	middle := objects[0].MinSize()
	return fyne.NewSize(middle.Width+edgeWidth+l.leastSide(), max(middle.Height, l.edge.side.MinSize().Height))
}

// Layout is part of fyne.Layout.
func (l sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	most := size.Width - edgeWidth - max(leastMapWidth, objects[0].MinSize().Width)
	side := max(l.leastSide(), min(cmp.Or(l.edge.wanted, min(usualSideShare*size.Width, widestUsualSide)), most))
	var x float32
	for i, width := range []float32{size.Width - edgeWidth - side, edgeWidth, side} {
		objects[i].Move(fyne.NewPos(x, 0))
		objects[i].Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}
