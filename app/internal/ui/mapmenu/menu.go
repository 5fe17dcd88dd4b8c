// Package mapmenu is the menu of a right click on the map. It gathers what the panels offer, and knows none of them.
package mapmenu

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
)

// widestTitle keeps a long name from widening the menu.
const widestTitle = 240

// Show opens the menu for a target at a position on the canvas, unless nothing is on offer.
func Show(shell kit.Shell, panels []kit.Panel, target kit.Target, at fyne.Position) {
	var items []*fyne.MenuItem
	for _, p := range panels {
		if p.Offers == nil {
			continue
		}
		apart := true
		for _, a := range p.Offers(target) {
			apart = apart || a.StartsGroup
			if !a.AllowedIn(shell.Mode()) {
				continue
			}
			if apart && len(items) > 0 {
				items = append(items, fyne.NewMenuItemSeparator())
			}
			items, apart = append(items, itemOf(shell, a)), false
		}
	}
	if len(items) == 0 {
		return
	}
	if target.Feature.ID != 0 {
		title := kit.FitWidth(phrase.Sentence(phrase.OneLine(selection.Title(target.Features(shell)))), widestTitle)
		items = append([]*fyne.MenuItem{{Label: title, Disabled: true}, fyne.NewMenuItemSeparator()}, items...)
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), shell.Canvas(), at)
}

func itemOf(shell kit.Shell, a kit.Action) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: a.Name, Action: shell.Runner(a), Checked: a.Ticked != nil && a.Ticked()}
	if a.Key != "" {
		item.Shortcut = a.Shortcut()
	}
	return item
}
