package ui

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/zones"
	"pathcrawl/render"
)

const encounterTables = "Encounter tables…"

func (b *optionsBar) addZones() {
	w, zoning := b.w, showing(tool.ZoneBar)
	labels := map[tool.ZoneAction]string{tool.NewZone: "New zone", tool.AddToZone: "Add to it", tool.CutFromZone: "Cut from it"}
	addSwitcher(b, zoning, []tool.ZoneAction{tool.NewZone, tool.AddToZone, tool.CutFromZone},
		func(z tool.ZoneAction) string { return labels[z] }, func(o *tool.Options) *tool.ZoneAction { return &o.ZoneAction })
	edit, remove := widget.NewButton("Name and tables…", w.doer(w.action(rename))), w.button(deleteSelection)
	b.add(container.NewHBox(edit, remove, widget.NewSeparator(), w.button(encounterTables)), zoning, func(tools *tool.Toolbox) {
		_, picked := tools.PickedZone()
		setEnabled(edit, picked)
		setEnabled(remove, picked)
	})
}

// zonesOf is the zones, which show only while their tool is in hand.
func zonesOf(tools *tool.Toolbox) (all []render.Zone) {
	if !tools.Has(tool.ShowsZones) {
		return nil
	}
	picked, _ := tools.PickedZone()
	for _, z := range zones.Areas(tools.Desk.Campaign()) {
		all = append(all, render.Zone{Name: z.Title(), Area: z.Area, Picked: z.ID == picked.ID})
	}
	return all
}
