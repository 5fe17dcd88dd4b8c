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
	w, zoning := b.w, inHand(tool.Zone)
	labels := map[tool.Zoning]string{tool.NewZone: "New zone", tool.AddToZone: "Add to it", tool.CutFromZone: "Cut from it"}
	addSwitcher(b, zoning, []tool.Zoning{tool.NewZone, tool.AddToZone, tool.CutFromZone},
		func(z tool.Zoning) string { return labels[z] }, func(o *tool.Options) *tool.Zoning { return &o.Zoning })
	edit, remove := widget.NewButton("Name and tables…", w.doer(w.action(rename))), w.button(deleteSelection)
	b.add(container.NewHBox(edit, remove, widget.NewSeparator(), w.button(encounterTables)), zoning, func(d *tool.Desk) {
		_, picked := d.PickedZone()
		setEnabled(edit, picked)
		setEnabled(remove, picked)
	})
}

// zonesOf is the zones, which show only while their tool is in hand.
func zonesOf(d *tool.Desk) (all []render.Zone) {
	if d.Tool() != tool.Zone {
		return nil
	}
	picked, _ := d.PickedZone()
	for _, z := range zones.Areas(d.Campaign()) {
		all = append(all, render.Zone{Name: z.Title(), Area: z.Area, Picked: z.ID == picked.ID})
	}
	return all
}
