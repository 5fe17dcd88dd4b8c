package playpanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// The assumedRow names the first step of a route that is over undrawn ground, and has a button for each terrain that it may be.
type assumedRow struct {
	object *fyne.Container
	words  *widget.Label
}

func newAssumedRow(shell kit.Shell) *assumedRow {
	r := &assumedRow{words: kit.ClippedLabel()}
	buttons := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for kinds := range slices.Chunk(planning.Settleable(), 5) {
		line := container.New(layout.NewCustomPaddedHBoxLayout(1))
		for _, kind := range kinds {
			line.Add(widget.NewButton(kit.IfElse(kind == atlas.Lake, "Water", kit.KindLabel(kind)), shell.Callback(func() { shell.Desk().Route.SettleTerrain(kind) })))
		}
		buttons.Add(line)
	}
	r.object = container.New(layout.NewCustomPaddedVBoxLayout(-4), r.words, buttons)
	return r
}

func (r *assumedRow) sync(d *desk.Desk) {
	step, distance := d.Route.Assumed()
	kit.SetVisible(r.object, step > 0)
	kit.SetText(r.words, fmt.Sprintf("Step %d: terrain assumed for %s %s. It is:", step, phrase.Figure(distance, 1), d.Campaign().Sheet().Unit), widget.HighImportance)
}
