package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
)

// A toolButton shows a tool's icon, name and key.
type toolButton struct {
	widget.BaseWidget
	action       action
	run          func()
	picked, idle bool
	icon         *canvas.Image
	ground       *canvas.Rectangle
	name, hint   *canvas.Text
}

func newToolButton(a action, run func()) *toolButton {
	b := &toolButton{action: a, run: run, ground: canvas.NewRectangle(nil), name: canvas.NewText(string(a.tool.Name), nil), hint: canvas.NewText(a.keys(), nil)}
	b.ground.CornerRadius, b.hint.TextSize = 5, theme.CaptionTextSize()
	b.icon = canvas.NewImageFromResource(fyne.NewStaticResource("tool-"+string(a.tool.Name)+".svg", a.tool.SVG()))
	b.icon.FillMode = canvas.ImageFillContain
	b.icon.SetMinSize(fyne.NewSquareSize(22))
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer is part of fyne.Widget.
func (b *toolButton) CreateRenderer() fyne.WidgetRenderer {
	b.paint()
	line := container.New(layout.NewCustomPaddedHBoxLayout(6), b.icon, b.name, layout.NewSpacer(), b.hint)
	return widget.NewSimpleRenderer(container.NewStack(b.ground, container.New(layout.NewCustomPaddedLayout(2.5, 2.5, 6, 6), line)))
}

func (b *toolButton) paint() {
	b.name.Color, b.hint.Color = theme.Color(theme.ColorNameForeground), theme.Color(theme.ColorNamePlaceHolder)
	b.ground.FillColor = theme.Color(theme.ColorNameBackground)
	if b.icon.Translucency = 0; b.idle {
		b.name.Color, b.icon.Translucency = theme.Color(theme.ColorNameDisabled), 0.7
	} else if b.picked {
		b.ground.FillColor = theme.Color(theme.ColorNameSelection)
	}
}

// Refresh is part of fyne.Widget.
func (b *toolButton) Refresh() {
	b.paint()
	b.BaseWidget.Refresh()
}

// Tapped is part of fyne.Tappable.
func (b *toolButton) Tapped(*fyne.PointEvent) { b.run() }

// The palette is the column of tools.
type palette struct {
	object  fyne.CanvasObject
	column  *fyne.Container
	buttons []*toolButton
}

func newPalette(w *window) *palette {
	column := container.New(layout.NewCustomPaddedVBoxLayout(1))
	p := &palette{column: column}
	for _, a := range w.actions {
		if a.tool == nil {
			continue
		}
		if a.apart {
			column.Add(container.NewPadded(widget.NewSeparator()))
		}
		button := newToolButton(a, w.doer(a))
		p.buttons = append(p.buttons, button)
		column.Add(button)
	}
	p.object = container.NewVScroll(container.NewPadded(column))
	return p
}

func (p *palette) sync(tools *tool.Toolbox, usable bool) {
	defer relayout(p.column)
	for _, b := range p.buttons {
		setVisible(b, tools.Suits(*b.action.tool) && (usable || !b.action.tool.Has(tool.HiddenFromPlayers)))
		if picked := b.action.tool.Name == tools.Tool(); picked != b.picked || usable == b.idle {
			b.picked, b.idle = picked, !usable
			b.Refresh()
		}
	}
}
