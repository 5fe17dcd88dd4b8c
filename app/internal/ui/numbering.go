package ui

import (
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// numberHexes names the action that asks for a hex's number.
const numberHexes = "Number the hexes…"

// oddShiftedLabel is for the tick that tells a map which staggers its hexes the less usual way.
const oddShiftedLabel = "Odd columns sit lower (with pointy tops, odd rows sit to the right)"

// askFirstCellNumber is askCellNumber for the cell at the frame's top left corner.
func (w *window) askFirstCellNumber() {
	frame := w.desk().Campaign().Sheet().Public().Frame
	w.askCellNumber(orb.Point{frame.Min[0], frame.Max[1]})
}

// askCellNumber asks for the number of one cell, which starts as the one at a point. All the others follow from it.
func (w *window) askCellNumber(at orb.Point) {
	const width = 560
	d, f := w.desk(), newSheetForm(w)
	sheet := d.Campaign().Sheet()
	one, many := sheet.Grid.Shape.Words()
	var number hex.Number
	oddShifted := sheet.Grid.Numbers.Chosen && sheet.Grid.Numbers.OddShifted
	f.row("The number", f.text("column and row, like 1313", "", func(text string) (err error) {
		number, err = hex.ParseNumber(strings.TrimSpace(text))
		return err
	}))
	f.row("belongs to", f.text("a site, or a "+one+" by its present number", sheet.CellName(at), func(text string) error {
		place, err := route.Locate(d.Campaign().Atlas(), text)
		at = place.Point
		return err
	}))
	if sheet.Grid.Shape == hex.Hexes {
		f.row("", f.check(oddShiftedLabel, &oddShifted))
	}
	f.ask("Number the "+many, width, answer{"Renumber", f.whenRead(func() error {
		renumbered, err := sheet.WithNumber(at, number, oddShifted)
		if err != nil {
			return err
		}
		d.Maps.ChangeSheet("number the "+many, func(s *atlas.Sheet) { *s = renumbered })
		if err := w.refusal(); err != nil {
			return err
		}
		w.hexes = true
		d.Tell(chronicle.TellNumbers(renumbered, at))
		return nil
	})})
}
