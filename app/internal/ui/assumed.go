package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
)

// The assumedRow says how much of a route is over undrawn ground, and has a button for each terrain that it may be.
type assumedRow struct {
	object *fyne.Container
	words  *widget.Label
}

func newAssumedRow(w *window) *assumedRow {
	r := &assumedRow{words: clipped()}
	buttons := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for kinds := range slices.Chunk(campaign.Settleable(), 4) {
		line := container.New(layout.NewCustomPaddedHBoxLayout(1))
		for _, kind := range kinds {
			line.Add(widget.NewButton(kindLabel(kind), w.then(func() { w.desk().SettleTerrain(kind) })))
		}
		buttons.Add(line)
	}
	r.object = container.New(layout.NewCustomPaddedVBoxLayout(-4), r.words, buttons)
	return r
}

func (r *assumedRow) sync(d *tool.Desk) {
	var distance float64
	if plan, planned := d.Plan(); planned {
		for i, assumed := range d.Campaign().Assumed(*plan) {
			if assumed {
				distance += plan.Legs[i].Distance
			}
		}
	}
	setVisible(r.object, distance > 0)
	setText(r.words, fmt.Sprintf("Terrain assumed for %s %s. It is:", campaign.Figure(distance, 1), d.Campaign().Sheet().Unit), widget.HighImportance)
}
