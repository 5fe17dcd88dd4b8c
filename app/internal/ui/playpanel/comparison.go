package playpanel

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/ui/kit"
)

// The comparisonTable shows the ways to where the route ends, each under a button that takes it.
type comparisonTable struct {
	// ink is the colour of the figures on show, which changes with the theme.
	ink color.Color

	object, figures *fyne.Container
	buttons         []*widget.Button
	better          *widget.Button
	shown           [][]string
}

const comparisonColumns = 4

func newComparisonTable(shell kit.Shell) *comparisonTable {
	t := &comparisonTable{figures: container.New(layout.NewCustomPaddedVBoxLayout(-2))}
	// The table on show may be of the route before, so a click asks again.
	take := func(pick func(planning.Comparison) *planning.Plan) func() {
		return shell.Callback(func() {
			if all, _ := shell.Desk().Advice.Comparison(); len(all.Choices) > 0 && pick(all) != nil {
				shell.Desk().Route.Take(*pick(all))
			}
		})
	}
	heads := container.NewGridWithColumns(comparisonColumns, layout.NewSpacer())
	for i, name := range []string{"Paths", "Straight", "Across"} {
		t.buttons = append(t.buttons, widget.NewButton(name, take(func(all planning.Comparison) *planning.Plan {
			if all.Choices[i].Problem != nil {
				return nil
			}
			return &all.Choices[i].Plan
		})))
		heads.Add(t.buttons[i])
	}
	t.better = widget.NewButton("", take(func(all planning.Comparison) *planning.Plan { return all.Better }))
	t.better.Alignment = widget.ButtonAlignLeading
	t.object = container.New(layout.NewCustomPaddedVBoxLayout(1), heads, t.figures, t.better)
	t.object.Hide()
	return t
}

func (t *comparisonTable) sync(d *desk.Desk) {
	all, ready := d.Advice.Comparison()
	rows := planning.CompareRows(d.Campaign(), all.Choices)
	if !ready {
		// The table keeps its room, so that nothing jumps under the pointer.
		rows = nil
		for _, row := range t.shown {
			rows = append(rows, []string{row[0], "…", "…", "…"})
		}
	} else {
		kit.SetVisible(t.object, len(all.Choices) > 0)
		kit.SetVisible(t.better, all.Better != nil)
		kit.SetButton(t.better, kit.FitWidth(phrase.Sentence(all.Tip), kit.PanelWidth-24), t.better.Importance)
	}
	kit.SetEnabled(t.better, ready)
	for i, button := range t.buttons {
		usable := i < len(all.Choices) && all.Choices[i].Problem == nil
		kit.SetEnabled(button, usable)
		kit.SetButton(button, button.Text, kit.HighIf(usable && all.Choices[i].Taken))
	}
	if ink := theme.Color(theme.ColorNameForeground); ink != t.ink || !slices.EqualFunc(rows, t.shown, slices.Equal) {
		t.shown, t.ink = rows, ink
		t.fill(rows, all.Choices)
	}
}

func (t *comparisonTable) fill(rows [][]string, choices []planning.Choice) {
	t.figures.Objects = nil
	for _, row := range rows {
		line := container.NewGridWithColumns(comparisonColumns)
		for i, cell := range row {
			text := canvas.NewText(cell, theme.Color(theme.ColorNameForeground))
			text.TextSize, text.Alignment = theme.TextSize()-1, fyne.TextAlignCenter
			if i == 0 {
				text.Color, text.Alignment = theme.Color(theme.ColorNamePlaceHolder), fyne.TextAlignTrailing
			} else if row[0] == "rations" && i <= len(choices) && choices[i-1].Outlook.Rations > choices[i-1].Outlook.Carried {
				text.Color = theme.Color(theme.ColorNameError)
			}
			line.Add(text)
		}
		t.figures.Objects = append(t.figures.Objects, line)
	}
	t.figures.Refresh()
}
