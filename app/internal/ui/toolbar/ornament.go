package toolbar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

func (b *optionsBar) addOrnament() {
	stamping := showing(tool.OrnamentBar)
	choose := kit.ActionButton(b.shell, menus.ChooseOrnament)
	choose.Text = "Symbol…"
	var shown *atlas.Symbol
	b.add(container.NewHBox(choose, widget.NewSeparator()), stamping, func(tools *tool.Toolbox) {
		if symbol := tools.Options.Symbol; !symbol.Equal(shown) {
			shown = symbol
			choose.SetIcon(symbolIcon(symbol))
		}
	})
	b.addSlider("Size", "How wide a click stamps it on the screen. [ and ] change it too.", stamping, tool.LeastOrnament, tool.LargestOrnament,
		func(o *tool.Options) *float64 { return &o.OrnamentSize })
	turn := b.addSlider("Turn", "How far a click turns it. The middle is upright.", stamping, -180, 180, func(o *tool.Options) *float64 { return &o.OrnamentTurn })
	// With finer steps, so short a slider could not be put back to upright.
	turn.Step = 15
	tint := kit.NewColourButton(b.shell, "The colour that it is stamped in.", kit.Handler(b.shell, func(colour string) { b.shell.Tools().Options.OrnamentTint = colour }))
	tint.Usual = "No tint"
	b.add(tint.Button, stamping, func(tools *tool.Toolbox) { tint.Set(tools.Options.OrnamentTint) })
}

func symbolIcon(symbol *atlas.Symbol) fyne.Resource {
	if symbol == nil {
		return nil
	}
	return fyne.NewStaticResource(symbol.Hash()+".png", symbol.Data())
}
