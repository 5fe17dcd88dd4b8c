package mapsetup

import (
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// OddShiftedLabel is for the tick that tells a map which staggers its hexes the less usual way.
const OddShiftedLabel = "Odd columns sit lower (with pointy tops, odd rows sit to the right)"

// askFirstCellNumber is askCellNumber for the cell at the frame's top left corner.
func askFirstCellNumber(shell kit.Shell) {
	frame := shell.Desk().Campaign().Sheet().Public().Frame
	AskCellNumber(shell, orb.Point{frame.Min[0], frame.Max[1]})
}

// AskCellNumber asks for the number of one cell, which starts as the one at a point. All the others follow from it.
func AskCellNumber(shell kit.Shell, at orb.Point) {
	const width = 560
	d, f := shell.Desk(), kit.NewForm(shell)
	sheet := d.Campaign().Sheet()
	one, many := sheet.Grid.Shape.Words()
	var number hex.Number
	oddShifted := sheet.Grid.Numbers.Chosen && sheet.Grid.Numbers.OddShifted
	f.AddRow("The number", f.Text("column and row, like 1313", "", func(text string) (err error) {
		number, err = hex.ParseNumber(strings.TrimSpace(text))
		return err
	}))
	f.AddRow("belongs to", f.Text("a site, or a "+one+" by its present number", sheet.CellName(at), func(text string) error {
		place, err := route.Locate(d.Campaign().Atlas(), text)
		at = place.Point
		return err
	}))
	if sheet.Grid.Shape == hex.Hexes {
		f.AddRow("", f.Check(OddShiftedLabel, &oddShifted))
	}
	f.Ask("Number the "+many, width, kit.Answer{Label: "Renumber", Do: f.IfValid(func() error {
		renumbered, err := sheet.WithNumber(at, number, oddShifted)
		if err != nil {
			return err
		}
		d.Maps.ChangeSheet("number the "+many, func(s *atlas.Sheet) { *s = renumbered })
		if err := kit.Refusal(shell); err != nil {
			return err
		}
		shell.Display().Hexes = true
		d.Tell(chronicle.DescribeNumbering(renumbered, at))
		return nil
	})})
}
