package mapsetup

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// Units lists the units that a map can be in.
func Units() []atlas.Unit {
	return []atlas.Unit{atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres}
}

// numbers reads some fields, none of which may be below zero.
func numbers(fields ...*kit.Field) ([]float64, error) {
	values := make([]float64, len(fields))
	for i, f := range fields {
		var err error
		values[i], err = kit.ParseNumber(f.Text)
		if err != nil {
			return nil, err
		}
		if !(values[i] >= 0) {
			return nil, errors.New(f.Text + " will not do: write a number that is zero or more")
		}
	}
	return values, nil
}

func (ms *editor) askNewMap() {
	ms.files.AfterSaving(func() {
		const width = 440
		// A new campaign has the usual rules, whatever the open one has.
		usualRules, err := campaign.New(campaign.NewSheet("", atlas.RegionMap, ""), 0)
		if err != nil {
			ms.shell.Desk().Refuse(err)
			return
		}
		f, name := kit.NewForm(ms.shell), plainName(atlas.RegionMap)
		size := addSizeRows(f, f.Name("", name, nil, kit.StoreIn(&name)), usualRules, atlas.RegionMap, PreferredUnit(ms.shell))
		climate := atlas.Temperate
		f.AddRow("Climate", kit.ButtonsFor(&climate, atlas.Climates(), kit.ClimateLabel))
		f.Ask("New map", width, kit.Answer{Label: "Start drawing", Do: f.IfValid(func() error {
			sheet, err := size.sheet(name)
			if err != nil {
				return err
			}
			sheet.Climate = climate
			c, err := campaign.New(sheet, ms.files.NewSeed())
			if err == nil {
				ms.files.OpenUnlessChanged(files.NewDocument(c, ""))
				StartDrawing(ms.shell)
			}
			return err
		})})
	})
}

// askMapSettings renames the map, grows its frame and sets how far the party sees, as one step.
func (ms *editor) askMapSettings() {
	d := ms.shell.Desk()
	sheet := d.Campaign().Sheet()
	nameBox := func(text string) *kit.Field {
		box := kit.NewField(ms.shell.Canvas(), "", nil).WithDie(ms.shell, kit.MapNames(&sheet.Setting))
		box.Fill(text)
		return box
	}
	name := nameBox(sheet.Name)
	sides := []*kit.Field{kit.NewFilledField(ms.shell.Canvas(), "0"), kit.NewFilledField(ms.shell.Canvas(), "0"), kit.NewFilledField(ms.shell.Canvas(), "0"), kit.NewFilledField(ms.shell.Canvas(), "0")}
	objects := []fyne.CanvasObject{widget.NewLabel("Name"), name}
	_, cells := sheet.Grid.Shape.Words()
	for i, side := range []string{"north", "south", "west", "east"} {
		objects = append(objects, widget.NewLabel("Add "+cells+" to the "+side), sides[i])
	}
	usualSight := phrase.Figure(sheet.Ranges.Sight, 4)
	sight := kit.NewFilledField(ms.shell.Canvas(), usualSight)
	if sheet.Setting != atlas.DungeonMap {
		objects, sides = append(objects, widget.NewLabel("The party sees, in "+string(sheet.Unit)), sight), append(sides, sight)
	}
	playerName := nameBox(sheet.PlayerName)
	objects = append(objects, widget.NewLabel("Players' name"), playerName)
	content := container.NewVBox(kit.Labelled(objects...), widget.NewLabel("Nothing drawn or traced moves.\nEvery hex keeps its place and its number."))
	ms.shell.Dialogs().Ask("Name and frame", content, 400, "Cancel", kit.Answer{Label: "Apply", Do: func() error {
		n, err := numbers(sides...)
		if err != nil {
			return err
		}
		named := sheet.Grown(atlas.Margins{North: n[0], South: n[1], West: n[2], East: n[3]})
		named.Name, named.PlayerName = strings.TrimSpace(name.Text), phrase.OneLine(playerName.Text)
		if sight.Text != usualSight {
			named.Ranges.Sight = n[4]
		}
		next, err := d.Campaign().WithSheet(named)
		if err != nil {
			return err
		}
		d.Do("change the name or frame", func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
		if named.Frame != sheet.Frame {
			ms.view.FitLater()
		}
		return nil
	}}).FocusFirst(slices.Concat([]*kit.Field{name}, sides, []*kit.Field{playerName})...)
}
