package campaign

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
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
	cells := c.Cells(p.Hexes, 1)
	if c.Counting() == route.Crossed && len(p.Crossed) > 0 {
		cells = c.Cells(float64(len(p.Crossed)), 0) + " crossed"
	}
	days := "needs a boat"
	if p.Walkable() {
		days = c.TimeOf(p)
	}
	return strings.TrimPrefix(fmt.Sprintf("%s · %s %s · %s", cells, Figure(p.Distance(), 1), c.Sheet().Unit, days), " · ")
}

// Cells writes a count of the open map's hexes or squares. It is empty if the map has no grid.
func (c *Campaign) Cells(count float64, decimals int) string {
	if shape := c.Sheet().Grid.Shape; shape != hex.None {
		one, many := shape.Words()
		return Counted(count, decimals, one, many)
	}
	return ""
}

// TimeOf is how long a plan takes: in days, or in a town in minutes, or in a dungeon in turns.
func (c *Campaign) TimeOf(p Plan) string {
	const minutesADay = 8 * 60 // of marching
	switch c.Sheet().Setting {
	case atlas.TownMap:
		return Counted(math.Ceil(p.Days*minutesADay), 0, "minute", "minutes")
	case atlas.DungeonMap:
		return Counted(float64(c.Turns(p)), 0, "turn", "turns")
	default:
		return inDays(p.Days)
	}
}

// OtherCount is a plan's hex figure by the count that is not in use. It is empty if the map has only one.
func (c *Campaign) OtherCount(p Plan) string {
	switch {
	case c.Sheet().Setting != atlas.RegionMap || c.Sheet().Grid.Shape == hex.None:
		return ""
	case c.Count == route.Crossed:
		return c.Cells(p.Hexes, 1) + " measured"
	default:
		return c.Cells(float64(len(p.Crossed)), 0) + " crossed"
	}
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
	indoors := c.Sheet().Setting != atlas.RegionMap
	if indoors {
		days = c.TimeOf(Plan{Days: p.LegDays[i]})
	}
	switch {
	case indoors && !leg.Ford && leg.Way != route.Boat:
		return cmp.Or(leg.Name, "on foot"), distance, days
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
	if c.assumes(leg) {
		return way + ", terrain assumed", distance, days
	}
	return way + ", " + string(leg.Terrain), distance, days
}

// describe names the site or the floor at a point, or else its hex.
func (c *Campaign) describe(p orb.Point) string {
	sheet := c.Sheet()
	place := cmp.Or(sheet.CellName(p), route.Coordinates(p))
	if floor, ok := c.Atlas().FloorAt(p); ok {
		place = cmp.Or(floor.Name, floor.Key(), "a "+floor.Word())
	}
	for _, f := range c.Atlas().Within(p.Bound().Pad(sheet.Ranges.Join)) {
		switch {
		case f.False:
			place += " (" + f.Title() + " is a false rumour: nothing is there)"
		case f.Kind.IsSite():
			return f.Title()
		case f.Kind == atlas.Stairs:
			place = cmp.Or(f.Name, "the stairs")
		}
	}
	return place
}

// OneLine puts a name that has line breaks on one line.
func OneLine(name string) string { return strings.Join(strings.Fields(name), " ") }

// Listed writes "a, b and c".
func Listed(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}
