package campaign

import (
	"fmt"
	"math"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/route"
)

// Figure writes a number with at most some decimals, and no trailing zeros.
func Figure(value float64, decimals int) string {
	text := fmt.Sprintf("%.*f", decimals, value)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Counted writes a figure with its noun.
func Counted(value float64, decimals int, one, many string) string {
	figure := Figure(value, decimals)
	if figure == "1" {
		return "1 " + one
	}
	return figure + " " + many
}

// dayDecimals is two where one would hide that a further day is begun.
func dayDecimals(days float64) int {
	if days-math.Floor(days) < 0.1 {
		return 2
	}
	return 1
}

// DaysFigure writes a number of days with no noun.
func DaysFigure(days float64) string { return Figure(days, dayDecimals(days)) }

func inDays(days float64) string { return Counted(days, dayDecimals(days), "day", "days") }

// Headline is a plan's cost in a line, led by the hex figure that the rules use.
func (c *Campaign) Headline(p Plan) string {
	hexes := Counted(p.Hexes, 1, "hex", "hexes")
	if c.Count == route.Crossed && len(p.Crossed) > 0 {
		hexes = Counted(float64(len(p.Crossed)), 0, "hex", "hexes") + " crossed"
	}
	days := "needs a boat"
	if p.Walkable() {
		days = inDays(p.Days)
	}
	return fmt.Sprintf("%s · %s %s · %s", hexes, Figure(p.Distance(), 1), c.Sheet().Unit, days)
}

// OtherCount is a plan's hex figure by the count that is not in use.
func (c *Campaign) OtherCount(p Plan) string {
	if c.Count == route.Crossed {
		return Counted(p.Hexes, 1, "hex", "hexes") + " measured"
	}
	return Counted(float64(len(p.Crossed)), 0, "hex", "hexes") + " crossed"
}

// Whole is a plan's whole days in words. It is empty if the route needs a boat.
func (p Plan) Whole() string {
	if !p.Walkable() {
		return ""
	}
	return Counted(float64(p.WholeDays), 0, "whole day", "whole days")
}

// LegRow says what one of a plan's legs is, as in "King's Road, forest", and what it costs.
func (c *Campaign) LegRow(p Plan, i int) (title, distance, days string) {
	leg := p.Legs[i]
	distance, days = Figure(leg.Distance, 1)+" "+string(c.Sheet().Unit), Counted(p.LegDays[i], 2, "day", "days")
	way := map[route.Way]string{route.Sight: "sight line", route.Bank: "river bank"}[leg.Way]
	switch {
	case leg.Ford:
		return "ford " + leg.Name, "", days
	case leg.Blocked:
		return "over " + leg.Name, distance, "boat"
	case leg.Current != "":
		return leg.Name + ", by boat " + string(leg.Current), distance, days
	case leg.Way == route.Boat:
		return leg.Name + ", by boat", distance, days
	case leg.Name != "" && leg.Way == route.Bank:
		way = leg.Name + " bank"
	case leg.Name != "":
		way = leg.Name
	case way == "":
		way = string(leg.Way)
	}
	return way + ", " + string(leg.Terrain), distance, days
}

// describe names the site at a point, or else its hex.
func (c *Campaign) describe(p orb.Point) string {
	sheet := c.Sheet()
	place := "hex " + sheet.Numbering().Name(sheet.Grid.At(p))
	for _, f := range c.Atlas().Within(p.Bound().Pad(sheet.Ranges.Join)) {
		if f.False {
			place += " (" + f.Title() + " is a false rumour: nothing is there)"
		} else if f.Kind.IsSite() {
			return f.Title()
		}
	}
	return place
}

// OneLine puts a name that has line breaks on one line.
func OneLine(name string) string { return strings.Join(strings.Fields(name), " ") }
