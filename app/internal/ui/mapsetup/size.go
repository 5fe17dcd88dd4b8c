package mapsetup

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/rules"
)

// sizeRows are the rows of a form that ask what a new map shows and how large it is.
type sizeRows struct {
	setting atlas.Setting
	unit    atlas.Unit
	// milesADay is the speed over open country, for saying how long the map takes to cross.
	milesADay float64

	width, height, cell *kit.Field
	settings            *kit.Switcher[atlas.Setting]
	units               *kit.DropDown[atlas.Unit]
	cellUnit, summary   *widget.Label
}

// addSizeRows puts the rows round a field for the name. They start at the usual size for a setting, in the system of a unit.
// The days are those of a campaign's rules and pace.
func addSizeRows(f *kit.Form, name *kit.Field, c *campaign.Campaign, setting atlas.Setting, beside atlas.Unit) *sizeRows {
	r := &sizeRows{
		milesADay: c.Rules.Speed(c.Mobility(), "", rules.Terrain(atlas.Plains)),
		cellUnit:  widget.NewLabel(""), summary: kit.ClippedLabel(),
	}
	r.settings = kit.NewSwitcher(atlas.Settings(), SettingLabel, func(s atlas.Setting) {
		if s != r.setting {
			if name.Text == plainName(r.setting) {
				name.Fill(plainName(s))
			}
			r.fillUsual(s, campaign.UnitFor(s, r.unit))
		}
	})
	r.units = kit.NewDropDown(UnitLabel, r.changeUnit)
	number := func() *kit.Field {
		box := f.Text("", "", func(string) error { return nil })
		box.OnChanged = func(string) { r.describe() }
		return box
	}
	r.width, r.height, r.cell = number(), number(), number()
	f.AddRow("It is a", r.settings.Container)
	name.SetRoll(kit.MapNames(&r.setting))
	f.AddRow("Name", name)
	f.AddRow("Size", kit.AtLeast(80, 0, r.width), widget.NewLabel("by"), kit.AtLeast(80, 0, r.height), r.units.Select)
	f.AddRow("Cell size", kit.AtLeast(80, 0, r.cell), r.cellUnit)
	f.AddRow("", r.summary)
	r.fillUsual(setting, campaign.UnitFor(setting, beside))
	return r
}

func plainName(setting atlas.Setting) string { return "New " + SettingLabel(setting) }

func (r *sizeRows) fillUsual(setting atlas.Setting, unit atlas.Unit) {
	usual := campaign.NewSheet("", setting, unit)
	r.setting, r.unit = setting, unit
	r.settings.Set(setting)
	r.units.Set(Units(), unit)
	r.width.Fill(phrase.Figure(usual.Frame.Max[0], 4))
	r.height.Fill(phrase.Figure(usual.Frame.Max[1], 4))
	r.cell.Fill(phrase.Figure(usual.Grid.Size, 4))
	r.describe()
}

// changeUnit keeps the numbers that the GM has typed, and gives the others their usual values in the new unit.
func (r *sizeRows) changeUnit(unit atlas.Unit) {
	was := campaign.NewSheet("", r.setting, r.unit)
	typed := map[*kit.Field]string{}
	for box, usual := range map[*kit.Field]float64{r.width: was.Frame.Max[0], r.height: was.Frame.Max[1], r.cell: was.Grid.Size} {
		if box.Text != phrase.Figure(usual, 4) {
			typed[box] = box.Text
		}
	}
	r.fillUsual(r.setting, unit)
	for box, text := range typed {
		box.Fill(text)
	}
	r.describe()
}

// sheet is the sheet that the rows describe.
func (r *sizeRows) sheet(name string) (atlas.Sheet, error) {
	var n [3]float64
	for i, box := range []*kit.Field{r.width, r.height, r.cell} {
		var err error
		n[i], err = kit.ParseNumber(box.Text)
		if err != nil {
			return atlas.Sheet{}, err
		}
		if !(n[i] > 0 && n[i] <= atlas.MaxCoordinate) {
			return atlas.Sheet{}, fmt.Errorf("the %s must be above zero, and at most %.0f", []string{"width", "height", "cell size"}[i], atlas.MaxCoordinate)
		}
	}
	return campaign.SheetOfSize(name, r.setting, r.unit, n[0], n[1], n[2])
}

// describe says how many cells and days across the map is. What is wrong is said only when the GM answers.
func (r *sizeRows) describe() {
	r.cellUnit.SetText(string(r.unit))
	sheet, err := r.sheet("")
	if err != nil {
		r.summary.SetText("")
		return
	}
	one, many := sheet.Grid.Shape.Words()
	if sheet.Grid.Shape == hex.None {
		one, many = "cell", "cells"
	}
	width := sheet.Frame.Max[0]
	words := phrase.Counted(width/sheet.Grid.Size, 0, one, many) + " across"
	if r.setting == atlas.RegionMap && r.milesADay > 0 {
		words += ": " + phrase.Counted(r.unit.To(atlas.Miles, width)/r.milesADay, 1, "day", "days") + " over open country"
	}
	r.summary.SetText(words + ".")
}

// PreferredUnit is the unit whose system a new map starts in: the GM's choice, or else that of the open map.
func PreferredUnit(shell kit.Shell) atlas.Unit {
	return cmp.Or(shell.Display().Unit, shell.Desk().Campaign().Sheet().Unit)
}
