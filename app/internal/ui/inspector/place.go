package inspector

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/entrances"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapsetup"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// measures is a feature's size or its place, in words, some of which may be empty.
func measures(c *campaign.Campaign, f atlas.Feature) []string {
	switch sheet, box := c.Sheet(), f.Bound(); {
	case f.Hexes > 0:
		return []string{"counts as " + cmp.Or(planning.Cells(c, f.Hexes, 2), fmt.Sprint(phrase.Figure(f.Hexes*sheet.Grid.Size, 1), " ", sheet.Unit))}
	case f.Line != nil:
		return []string{planning.Cells(c, f.Line.Length()/sheet.Grid.Size, 1), fmt.Sprint(phrase.Figure(f.Line.Length(), 1), " ", sheet.Unit)}
	case f.Kind.IsFloor():
		return []string{fmt.Sprintf("%s by %s %s", phrase.Figure(box.Max[0]-box.Min[0], 0), phrase.Figure(box.Max[1]-box.Min[1], 0), sheet.Unit)}
	case f.Area == nil:
		return []string{sheet.CellName(f.Point)}
	default:
		return nil
	}
}

// key adds the button that opens the key, and says whether there is one.
func (in *Inspector) key() {
	button := kit.ActionButton(in.shell, menus.WriteKey)
	in.add("Key", button, func(s []atlas.Feature) bool { return len(s) == 1 }, func(s []atlas.Feature) {
		label := "Write its key…"
		if words := len(strings.Fields(s[0].Notes + " " + s[0].GMNotes)); words > 0 {
			label = "Edit its " + phrase.Counted(float64(words), 0, "word", "words") + "…"
		}
		kit.SetButton(button, label, widget.MediumImportance)
	})
}

func (in *Inspector) roomNumber() {
	entry := kit.NewField(in.shell.Canvas(), "none", nil)
	fill := func(s []atlas.Feature) {
		entry.Fill("")
		if len(s) > 0 && s[0].Number > 0 {
			entry.Fill(strconv.Itoa(s[0].Number))
		}
	}
	entry.OnLeft = func(escaped bool) {
		d := in.shell.Desk()
		if number, err := kit.WholeNumber(entry, "a room's number"); err != nil && !escaped {
			d.Refuse(err)
		} else if !escaped {
			d.Selection.SetField("number", false, func(f *atlas.Feature) { f.Number = number })
		}
		fill(d.Selection.Features())
		in.shell.Sync()
	}
	in.add("Number", entry, func(s []atlas.Feature) bool { return len(s) == 1 && s[0].Kind.IsFloor() }, fill)
}

// A destination is a map by its name, or with none, a new one of some setting, or else nowhere.
type destination struct {
	name    string
	setting atlas.Setting
}

func (d destination) String() string {
	if d.setting != "" {
		return "A new " + d.setting.Word() + "…"
	}
	return cmp.Or(d.name, "No other map")
}

func (in *Inspector) leadsTo() {
	box := kit.NewDropDown(destination.String, kit.Handler(in.shell, func(to destination) {
		d := in.shell.Desk()
		place := d.Selection.Features()[0]
		in.shown = nil
		if to.setting != "" {
			mapsetup.AskMapFor(in.shell, place, to.setting)
			return
		}
		d.Do("change where it leads", func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.Link(c, place.ID, to.name) })
	}))
	in.add("Leads to", box.Select, func(s []atlas.Feature) bool { return len(s) == 1 && s[0].IsPlace() }, func(s []atlas.Feature) {
		c, all := in.shell.Desk().Campaign(), []destination{{}}
		var now destination
		beyond, leads := entrances.Beyond(c, s[0])
		for i := range c.Maps() {
			name := c.MapName(i)
			if i != c.Open {
				all = append(all, destination{name: name})
			}
			if leads && i == beyond {
				now.name = name
			}
		}
		box.Set(append(all, destination{setting: atlas.TownMap}, destination{setting: atlas.DungeonMap}), now)
	})
}
