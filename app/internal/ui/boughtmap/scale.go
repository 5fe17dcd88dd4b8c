package boughtmap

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
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapsetup"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// AskScale asks what two points on the picture are. The GM fills in one row or the other.
func AskScale(shell kit.Shell, from, to orb.Point) {
	const width = 620
	d, f := shell.Desk(), kit.NewForm(shell)
	c := d.Campaign()
	sheet := c.Sheet()
	grid := mapsetup.GridShape{Shape: sheet.Grid.Shape, Pointy: sheet.Grid.Pointy}
	if grid.Shape == hex.None {
		grid.Shape = hex.Squares
	}
	s := mapedit.Scale{From: from, To: to, Unit: sheet.Unit}
	var distance, cells, size float64
	number := func(placeholder, text string, value *float64) *kit.Field {
		return f.Text(placeholder, text, func(text string) (err error) {
			*value, err = kit.ParseNumber(text)
			return err
		})
	}
	f.AddRow("They are", kit.AtLeast(150, 0, number("a distance", "", &distance)), kit.ButtonsFor(&s.Unit, mapsetup.Units(), mapsetup.UnitLabel), widget.NewLabel("apart"))
	f.AddRow("Or they are", kit.AtLeast(150, 0, number("how many steps", "", &cells)), widget.NewLabel("printed cells apart, each"),
		kit.AtLeast(60, 0, number("", phrase.Figure(sheet.Grid.Size, 4), &size)), widget.NewLabel("across"))
	f.AddRow("Their shape", kit.ButtonsFor(&grid, mapsetup.GridShapes()[:3], mapsetup.GridShape.String))
	printed := ""
	if sheet.Grid.Numbers.Chosen {
		printed, s.OddShifted = sheet.Grid.Number(sheet.Grid.At(from)).String(), sheet.Grid.Numbers.OddShifted
	}
	f.AddRow("The first cell is", f.Text("its printed number, if it has one, like 1313", printed, func(text string) error {
		s.Number = nil
		text = strings.TrimSpace(text)
		if text == "" {
			return nil
		}
		number, err := hex.ParseNumber(text)
		s.Number = &number
		return err
	}))
	f.AddRow("", f.Check(mapsetup.OddShiftedLabel, &s.OddShifted))
	// A picture that does not fill the frame was put behind a map that has a scale already.
	s.PictureAlone = c.Backdrop().Bound != sheet.Public().Frame
	if c.Atlas().Len() > 1 || s.PictureAlone || !c.Backdrop().PlayedOn() && c.Atlas().Len() > 0 {
		f.AddRow("", f.Check("Fit the picture to the map, and leave what is drawn as it is", &s.PictureAlone))
	}
	f.Ask(menus.SetScale, width, kit.Answer{Label: menus.SetScale, Do: f.IfValid(func() error {
		s.Distance, s.Cells = distance, 0
		switch {
		case (distance == 0) == (cells == 0):
			return errors.New("give a number above zero for the distance, or for the cells, but not for both")
		case cells != math.Trunc(cells) || cells < 0 || cells > atlas.MaxCoordinate:
			return errors.New("count whole steps, from the middle of one cell to the middle of the other")
		case s.Number != nil && printed == "" && (cells == 0 || s.PictureAlone):
			return errors.New("a number needs the grid laid on the printed cells: count them, and let the map fit the picture. Or leave it blank")
		case cells > 0:
			s.Distance, s.Cells, s.Shape, s.Pointy = size, int(cells), grid.Shape, grid.Pointy
		}
		if !d.Do("set the scale", func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.WithScale(c, s) }) {
			return kit.Refusal(shell)
		}
		scaled(shell, s)
		return nil
	})})
}

// scaled reports the picture's new width, and picks the next tool.
func scaled(shell kit.Shell, s mapedit.Scale) {
	d := shell.Desk()
	b, next := d.Campaign().Backdrop(), "Now mask any secrets that are printed on it, and place the party."
	shell.Tools().Options.PictureAction, shell.Display().Hexes = tool.Masking, shell.Display().Hexes || s.Cells > 0
	if !b.PlayedOn() {
		mapsetup.StartDrawing(shell)
		next = "Now trace over it."
	}
	d.Tell(fmt.Sprintf("The picture is %s %s wide. %s", phrase.Figure(b.Bound.Max[0]-b.Bound.Min[0], 1), d.Campaign().Sheet().Unit, next))
}
