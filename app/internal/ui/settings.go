package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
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
		name, hex, across, down := w.filled("New Region"), w.filled("6"), w.filled("25"), w.filled("17.5")
		unit := atlas.Miles
		unitBox := newMenuBox(func(u atlas.Unit) string { return string(u) }, func(u atlas.Unit) { unit = u })
		unitBox.set(units(), unit)
		fields := form(widget.NewLabel("Name"), name, widget.NewLabel("Hex size"), container.NewGridWithColumns(2, hex, unitBox.Select),
			widget.NewLabel("Hexes across"), across, widget.NewLabel("Hexes down"), down)
		w.ask("New map", fields, 380, "Cancel", answer{"Start drawing", func() error {
			n, err := numbers(hex, across, down)
			if err != nil {
				return err
			}
			frame := orb.Bound{Max: orb.Point{n[1] * n[0], n[2] * n[0]}}
			c, err := campaign.New(atlas.NewSheet(strings.TrimSpace(name.Text), unit, frame, n[0]), w.setup.Seed())
			if err == nil {
				w.open(newDocument(c, ""))
				w.pick(tool.Land)
			}
			return err
		}}).adopt(name, hex, across, down)
	})
}

// askMapSettings renames the map and grows its frame, as one step.
func (w *window) askMapSettings() {
	d := w.desk()
	sheet := d.Campaign().Sheet()
	name := w.filled(sheet.Name)
	sides := []*field{w.filled("0"), w.filled("0"), w.filled("0"), w.filled("0")}
	objects := []fyne.CanvasObject{widget.NewLabel("Name"), name}
	for i, side := range []string{"north", "south", "west", "east"} {
		objects = append(objects, widget.NewLabel("Add hexes to the "+side), sides[i])
	}
	content := container.NewVBox(form(objects...), widget.NewLabel("Nothing drawn or traced moves, and no hex does.\nAdding to the north or west gives every hex a new number."))
	w.ask("Name and frame", content, 400, "Cancel", answer{"Apply", func() error {
		n, err := numbers(sides...)
		if err != nil {
			return err
		}
		size, hold := sheet.Grid.Size, sheet.Frame
		hold.Max[1], hold.Min[1], hold.Min[0], hold.Max[0] = hold.Max[1]+n[0]*size, hold.Min[1]-n[1]*size, hold.Min[0]-n[2]*size, hold.Max[0]+n[3]*size
		next, renumbered, err := d.Campaign().GrowFrame(hold)
		if err != nil {
			return err
		}
		d.Do("change the name or frame", func(*campaign.Campaign) (*campaign.Campaign, error) {
			named := next.Sheet()
			named.Name = strings.TrimSpace(name.Text)
			return next.WithSheet(named)
		})
		if renumbered {
			d.Tell(tool.Renumbered)
		}
		w.view.fitting = w.view.fitting || hold != sheet.Frame
		return nil
	}}).adopt(append([]*field{name}, sides...)...)
}

func (w *window) setPointy(on bool) {
	w.hexes = true
	w.desk().ChangeSheet("turn the hexes", func(s *atlas.Sheet) { s.Grid.Pointy = on })
}
