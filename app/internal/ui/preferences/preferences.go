// Package preferences is the Preferences dialog. It changes how the window looks, and never a campaign.
package preferences

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/prefs"
	"pathcrawl/app/internal/ui/sizing"
	"pathcrawl/geo/atlas"
)

type dialog struct {
	shell kit.Shell
	file  prefs.File
	sizer *sizing.Sizer
	// choices are kept here too, so that they hold until the program ends even if the file cannot be written.
	choices prefs.Choices
}

// Panel declares the action that opens the dialog.
func Panel(shell kit.Shell, file prefs.File, sizer *sizing.Sizer) kit.Panel {
	d := &dialog{shell: shell, file: file, sizer: sizer, choices: file.Read().Choices}
	return kit.Panel{Actions: kit.InSection(menus.FilePreferences, kit.Action{Name: "Preferences…", Run: d.ask, Public: true, AtStart: true, StartsGroup: true})}
}

// UseColours gives an app the program's theme, in the colours that the GM has chosen.
func UseColours(app fyne.App, colours prefs.Colours) {
	switch colours {
	case prefs.Light:
		kit.UseThemeVariant(app, theme.VariantLight)
	case prefs.Dark:
		kit.UseThemeVariant(app, theme.VariantDark)
	default:
		kit.UseTheme(app)
	}
}

func (d *dialog) ask() {
	const width, noteWidth = 420, 330
	var open *kit.Dialog
	sizeNote := kit.WrappedTo(noteWidth, " ")
	resize := func() {
		reduced := d.sizer.SetText(d.choices.TextSize.Factor())
		sizeNote.SetText(kit.IfElse(reduced, "The text is as large as this screen has room for.", "The controls and the names on the map follow it."))
	}
	resize()
	colours := buttons(d, []prefs.Colours{prefs.SystemColours, prefs.Light, prefs.Dark}, d.choices.Colours, "As the system", func(c prefs.Colours) {
		d.choices.Colours = c
		UseColours(fyne.CurrentApp(), c)
	})
	sizes := buttons(d, []prefs.TextSize{prefs.Small, prefs.Normal, prefs.Large, prefs.Largest}, d.choices.TextSize, "Normal", func(s prefs.TextSize) {
		d.choices.TextSize = s
		resize()
		open.FitContent()
	})
	units := buttons(d, []atlas.Unit{"", atlas.Miles, atlas.Kilometres}, d.choices.Unit, "As the map", func(u atlas.Unit) {
		d.choices.Unit, d.shell.Display().Unit = u, u
	})
	unitNote := kit.WrappedTo(noteWidth, "New maps start in the unit that you pick. Other maps keep theirs, and show a route's length in both.")
	sizeNote.SizeName, unitNote.SizeName = theme.SizeNameCaptionText, theme.SizeNameCaptionText
	open = d.shell.Dialogs().Ask("Preferences", kit.Labelled(
		widget.NewLabel("Colours"), colours,
		widget.NewLabel("Text size"), container.NewVBox(sizes, sizeNote),
		widget.NewLabel("Distances"), container.NewVBox(units, unitNote),
	), width, "Close")
}

// buttons is a row of choices, each of which is applied and remembered at a click. The empty one is labelled usual.
func buttons[T ~string](d *dialog, values []T, lit T, usual string, apply func(T)) fyne.CanvasObject {
	label := func(value T) string {
		unitNames := map[atlas.Unit]string{atlas.Miles: "miles", atlas.Kilometres: "kilometres"}
		return phrase.Sentence(cmp.Or(unitNames[atlas.Unit(value)], string(value), usual))
	}
	var row *kit.Switcher[T]
	row = kit.NewSwitcher(values, label, kit.Handler(d.shell, func(value T) {
		row.Set(value)
		apply(value)
		d.file.Change(func(p *prefs.Prefs) { p.Choices = d.choices })
	}))
	row.Set(lit)
	return row.Container
}
