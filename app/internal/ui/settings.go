package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

func units() []atlas.Unit {
	return []atlas.Unit{atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres}
}

func (w *window) filled(text string) *field {
	f := newField(w.fyne, "", nil)
	f.fill(text)
	return f
}

// numbers reads some fields, none of which may be below zero.
func numbers(fields ...*field) ([]float64, error) {
	values := make([]float64, len(fields))
	for i, f := range fields {
		var err error
		if values[i], err = parseNumber(f.Text); err != nil {
			return nil, err
		}
		if !(values[i] >= 0) {
			return nil, errors.New(f.Text + " will not do: write a number that is zero or more")
		}
	}
	return values, nil
}

func (w *window) askNewMap() {
	w.keepingWork(func() {
		name, size, across, down := w.filled("New Region"), w.filled("6"), w.filled("25"), w.filled("17.5")
		unit, setting := atlas.Miles, atlas.RegionMap
		unitBox := newMenuBox(unitLabel, func(u atlas.Unit) { unit = u })
		unitBox.set(units(), unit)
		var settings *switcher[atlas.Setting]
		settings = newSwitcher(atlas.Settings(), settingLabel, func(s atlas.Setting) {
			usual := campaign.NewSheet("", s, unitFor(s, unit))
			if name.Text == "New "+settingLabel(setting) {
				name.fill("New " + settingLabel(s))
			}
			setting, unit = s, usual.Unit
			settings.set(setting)
			unitBox.set(units(), unit)
			size.fill(phrase.Figure(usual.Grid.Size, 4))
			across.fill(phrase.Figure(usual.Frame.Max[0]/usual.Grid.Size, 1))
			down.fill(phrase.Figure(usual.Frame.Max[1]/usual.Grid.Size, 1))
		})
		settings.set(setting)
		fields := form(widget.NewLabel("Name"), name, widget.NewLabel("Cell size"), container.NewGridWithColumns(2, size, unitBox.Select),
			widget.NewLabel("Cells across"), across, widget.NewLabel("Cells down"), down, widget.NewLabel("It is a"), settings.Container)
		w.ask("New map", fields, 380, "Cancel", answer{"Start drawing", func() error {
			n, err := numbers(size, across, down)
			if err != nil {
				return err
			}
			frame := orb.Bound{Max: orb.Point{n[1] * n[0], n[2] * n[0]}}
			c, err := campaign.New(campaign.SheetFor(name.Text, setting, unit, frame, n[0]), w.setup.Seed())
			if err == nil {
				w.open(newDocument(c, ""))
				w.startDrawing()
			}
			return err
		}}).adopt(name, size, across, down)
	})
}

// askMapSettings renames the map, grows its frame and sets how far the party sees, as one step.
func (w *window) askMapSettings() {
	d := w.desk()
	sheet := d.Campaign().Sheet()
	name := w.filled(sheet.Name)
	sides := []*field{w.filled("0"), w.filled("0"), w.filled("0"), w.filled("0")}
	objects := []fyne.CanvasObject{widget.NewLabel("Name"), name}
	_, cells := sheet.Grid.Shape.Words()
	for i, side := range []string{"north", "south", "west", "east"} {
		objects = append(objects, widget.NewLabel("Add "+cells+" to the "+side), sides[i])
	}
	usualSight := phrase.Figure(sheet.Ranges.Sight, 4)
	sight := w.filled(usualSight)
	if sheet.Setting != atlas.DungeonMap {
		objects, sides = append(objects, widget.NewLabel("The party sees, in "+string(sheet.Unit)), sight), append(sides, sight)
	}
	content := container.NewVBox(form(objects...), widget.NewLabel("Nothing drawn or traced moves.\nEvery hex keeps its place and its number."))
	w.ask("Name and frame", content, 400, "Cancel", answer{"Apply", func() error {
		n, err := numbers(sides...)
		if err != nil {
			return err
		}
		named := sheet.Grown(atlas.Margins{North: n[0], South: n[1], West: n[2], East: n[3]})
		if named.Name = strings.TrimSpace(name.Text); sight.Text != usualSight {
			named.Ranges.Sight = n[4]
		}
		next, err := d.Campaign().WithSheet(named)
		if err != nil {
			return err
		}
		d.Do("change the name or frame", func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
		w.view.fitting = w.view.fitting || named.Frame != sheet.Frame
		return nil
	}}).adopt(append([]*field{name}, sides...)...)
}

func (w *window) setGrid(g printedGrid) {
	w.hexes = true
	w.desk().Maps.ChangeSheet("change the grid", func(s *atlas.Sheet) {
		*s = s.WithShape(g.shape)
		s.Grid.Pointy = g.pointy
	})
}
