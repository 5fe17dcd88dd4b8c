package phonepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A card is a backing in the theme's colours. It keeps the pointer from the map beneath, where a click that missed a button would draw.
type card struct {
	widget.BaseWidget
	backing *canvas.Rectangle
	content fyne.CanvasObject
}

func onCard(content fyne.CanvasObject) *card {
	c := &card{backing: &canvas.Rectangle{CornerRadius: 6, StrokeWidth: 1}, content: content}
	c.ExtendBaseWidget(c)
	c.Refresh()
	return c
}

// CreateRenderer is part of fyne.Widget.
func (c *card) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.backing, container.New(layout.NewCustomPaddedLayout(2, 2, 4, 8), c.content)))
}

// Refresh is part of fyne.Widget.
func (c *card) Refresh() {
	c.backing.FillColor, c.backing.StrokeColor = theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNamePrimary)
	c.BaseWidget.Refresh()
}

// Tapped is part of fyne.Tappable.
func (c *card) Tapped(*fyne.PointEvent) {}

// MouseIn is part of desktop.Hoverable.
func (c *card) MouseIn(*desktop.MouseEvent) {}

// MouseMoved is part of desktop.Hoverable.
func (c *card) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is part of desktop.Hoverable.
func (c *card) MouseOut() {}
