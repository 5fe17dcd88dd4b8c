package toolbar

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// A toolButton shows a tool's icon, name and key.
type toolButton struct {
	widget.BaseWidget
	spec         tool.Spec
	run          func()
	picked, idle bool
	icon         *canvas.Image
	ground       *canvas.Rectangle
	name, hint   *canvas.Text
	// explained is the button with its tip, as the column holds it.
	explained *fyne.Container
}

func newToolButton(spec tool.Spec, key string, run func()) *toolButton {
	b := &toolButton{spec: spec, run: run, ground: canvas.NewRectangle(nil), name: canvas.NewText(string(spec.Name), nil), hint: canvas.NewText(key, nil)}
	b.ground.CornerRadius, b.hint.TextSize = 5, theme.CaptionTextSize()
	b.icon = canvas.NewImageFromResource(fyne.NewStaticResource("tool-"+string(spec.Name)+".svg", spec.SVG()))
	b.icon.FillMode = canvas.ImageFillContain
	b.icon.SetMinSize(fyne.NewSquareSize(20))
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer is part of fyne.Widget.
func (b *toolButton) CreateRenderer() fyne.WidgetRenderer {
	b.paint()
	line := container.New(layout.NewCustomPaddedHBoxLayout(6), b.icon, b.name, layout.NewSpacer(), b.hint)
	return widget.NewSimpleRenderer(container.NewStack(b.ground, container.New(layout.NewCustomPaddedLayout(1.5, 1.5, 6, 6), line)))
}

func (b *toolButton) paint() {
	b.name.Color, b.hint.Color = theme.Color(theme.ColorNameForeground), theme.Color(theme.ColorNamePlaceHolder)
	b.ground.FillColor = theme.Color(theme.ColorNameBackground)
	b.icon.Translucency = 0
	if b.idle {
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
	column  *fyne.Container
	buttons []*toolButton
}

// Palette declares the column of tools, and the Tools menu.
func Palette(shell kit.Shell, kinds *gallery.Gallery) kit.Panel {
	column := container.New(layout.NewCustomPaddedVBoxLayout(1))
	p := &palette{column: column}
	for _, spec := range tool.Specs() {
		if spec.Unlisted {
			continue
		}
		a := pickAction(shell, spec)
		if a.StartsGroup {
			column.Add(container.NewPadded(widget.NewSeparator()))
		}
		button := newToolButton(spec, a.KeyText(), shell.Runner(a))
		p.buttons = append(p.buttons, button)
		button.explained = kit.Explained(shell, button, func() kit.Tip {
			return kit.Tip{Title: a.Name, Key: a.KeyText(), Text: strings.TrimSpace(menus.Tip(a.Name) + " " + spec.Hint())}
		})
		column.Add(button.explained)
	}
	return kit.Panel{
		Place: kit.AtLeft, Object: container.NewVScroll(container.NewPadded(column)), Actions: toolActions(shell, kinds),
		Sync: func() { p.sync(shell.Tools(), !shell.Mode().Has(kit.PlayersPanel)) },
	}
}

func (p *palette) sync(tools *tool.Toolbox, usable bool) {
	defer kit.Relayout(p.column)
	for _, b := range p.buttons {
		// In the players' view the palette must not tell that the map has a picture behind it.
		kit.SetVisible(b.explained, tools.Suits(b.spec) && (usable || !b.spec.Has(tool.HiddenFromPlayers)))
		if picked := b.spec.Name == tools.Tool(); picked != b.picked || usable == b.idle {
			b.picked, b.idle = picked, !usable
			b.Refresh()
		}
	}
}
