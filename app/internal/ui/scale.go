package ui

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A printedGrid is a shape of cell, and which way up it is.
type printedGrid struct {
	shape  hex.Shape
	pointy bool
}

func printedGrids() []printedGrid {
	return []printedGrid{{hex.Hexes, false}, {hex.Hexes, true}, {hex.Squares, false}, {hex.None, false}}
}

func (g printedGrid) String() string {
	return map[printedGrid]string{{hex.Hexes, false}: "Flat tops", {hex.Hexes, true}: "Pointy tops", {hex.Squares, false}: "Squares", {hex.None, false}: "No grid"}[g]
}

// askScale asks what two points on the picture are. The GM fills in one row or the other.
func (w *window) askScale(from, to orb.Point) {
	const width = 620
	d, f := w.desk(), newSheetForm(w)
	c := d.Campaign()
	sheet := c.Sheet()
	grid := printedGrid{sheet.Grid.Shape, sheet.Grid.Pointy}
	if grid.shape == hex.None {
		grid.shape = hex.Squares
	}
	s := mapedit.Scale{From: from, To: to, Unit: sheet.Unit}
	var distance, cells, size float64
	number := func(placeholder, text string, value *float64) *field {
		return f.text(placeholder, text, func(text string) (err error) {
			*value, err = parseNumber(text)
			return err
		})
	}
	f.row("They are", atLeast(150, 0, number("a distance", "", &distance)), choose(&s.Unit, units(), unitLabel), widget.NewLabel("apart"))
	f.row("Or they are", atLeast(150, 0, number("how many steps", "", &cells)), widget.NewLabel("printed cells apart, each"),
		atLeast(60, 0, number("", phrase.Figure(sheet.Grid.Size, 4), &size)), widget.NewLabel("across"))
	f.row("Their shape", choose(&grid, printedGrids()[:3], printedGrid.String))
	printed := ""
	if sheet.Grid.Numbers.Chosen {
		printed, s.OddShifted = sheet.Grid.Number(sheet.Grid.At(from)).String(), sheet.Grid.Numbers.OddShifted
	}
	f.row("The first cell is", f.text("its printed number, if it has one, like 1313", printed, func(text string) error {
		s.Number = nil
		if text = strings.TrimSpace(text); text == "" {
			return nil
		}
		number, err := hex.ParseNumber(text)
		s.Number = &number
		return err
	}))
	f.row("", f.check(oddShiftedLabel, &s.OddShifted))
	// A picture that does not fill the frame was put behind a map that has a scale already.
	if s.PictureAlone = c.Backdrop().Bound != sheet.Public().Frame; c.Atlas().Len() > 1 || s.PictureAlone || !c.Backdrop().PlayedOn() && c.Atlas().Len() > 0 {
		f.row("", f.check("Fit the picture to the map, and leave what is drawn as it is", &s.PictureAlone))
	}
	f.ask(setScale, width, answer{setScale, f.whenRead(func() error {
		switch s.Distance, s.Cells = distance, 0; {
		case (distance == 0) == (cells == 0):
			return errors.New("give a number above zero for the distance, or for the cells, but not for both")
		case cells != math.Trunc(cells) || cells < 0 || cells > atlas.MaxCoordinate:
			return errors.New("count whole steps, from the middle of one cell to the middle of the other")
		case s.Number != nil && printed == "" && (cells == 0 || s.PictureAlone):
			return errors.New("a number needs the grid laid on the printed cells: count them, and let the map fit the picture. Or leave it blank")
		case cells > 0:
			s.Distance, s.Cells, s.Shape, s.Pointy = size, int(cells), grid.shape, grid.pointy
		}
		if !d.Do("set the scale", func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.WithScale(c, s) }) {
			return w.refusal()
		}
		w.scaled(s)
		return nil
	})})
}

// scaled says what the scale came to, and takes up the next tool.
func (w *window) scaled(s mapedit.Scale) {
	d := w.desk()
	b, next := d.Campaign().Backdrop(), "Now mask any secrets that are printed on it, and place the party."
	if w.tools().Options.PictureAction, w.hexes = tool.Masking, w.hexes || s.Cells > 0; !b.PlayedOn() {
		w.startDrawing()
		next = "Now trace over it."
	}
	d.Tell(fmt.Sprintf("The picture is %s %s wide. %s", phrase.Figure(b.Bound.Max[0]-b.Bound.Min[0], 1), d.Campaign().Sheet().Unit, next))
}
