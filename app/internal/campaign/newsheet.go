package campaign

import (
	"cmp"
	"fmt"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// NewSheet is the sheet of a new map, with the grid and the ranges that suit its setting.
// With no unit it takes the usual one.
func NewSheet(name string, setting atlas.Setting, unit atlas.Unit) atlas.Sheet {
	unit = cmp.Or(unit, UsualUnit(setting))
	size, cells := UsualCell(setting, unit), orb.Point{25, 17.5}
	switch setting {
	case atlas.TownMap:
		cells = orb.Point{30, 21}
	case atlas.DungeonMap:
		cells = orb.Point{40, 28}
	case atlas.RegionMap:
	}
	return SheetFor(name, setting, unit, orb.Bound{Max: orb.Point{cells[0] * size, cells[1] * size}}, size)
}

// SheetFor is NewSheet with a frame and a size of cell.
func SheetFor(name string, setting atlas.Setting, unit atlas.Unit, frame orb.Bound, size float64) atlas.Sheet {
	sheet := atlas.NewSheet(phrase.OneLine(name), unit, frame, size)
	sheet.Setting = setting
	switch setting {
	case atlas.TownMap:
		// In a town the party can see some way down a street.
		sheet.Ranges.Sight = 3 * size
		return sheet.WithShape(hex.None)
	case atlas.DungeonMap:
		return sheet.WithShape(hex.Squares)
	default:
		return sheet
	}
}

// SheetOfSize is SheetFor with a width and a height that the GM has given, which it checks.
func SheetOfSize(name string, setting atlas.Setting, unit atlas.Unit, width, height, cell float64) (atlas.Sheet, error) {
	if min(width, height) < cell {
		return atlas.Sheet{}, fmt.Errorf("the map is smaller than one cell of %v %s: make it larger, or use smaller cells", cell, unit)
	}
	sheet := SheetFor(name, setting, unit, orb.Bound{Max: orb.Point{width, height}}, cell)
	return sheet, sheet.Check()
}

// UsualUnit is miles for a region, and otherwise feet.
func UsualUnit(setting atlas.Setting) atlas.Unit {
	if setting == atlas.RegionMap {
		return atlas.Miles
	}
	return atlas.Feet
}

// UnitFor is the usual unit for a setting, or its metric twin beside a unit that is metric.
func UnitFor(setting atlas.Setting, beside atlas.Unit) atlas.Unit {
	usual := UsualUnit(setting)
	if beside == atlas.Kilometres || beside == atlas.Metres {
		return map[atlas.Unit]atlas.Unit{atlas.Miles: atlas.Kilometres, atlas.Feet: atlas.Metres}[usual]
	}
	return usual
}

// UsualCell is the size of a cell in a unit: about 6 miles, 50 feet or 10 feet.
func UsualCell(setting atlas.Setting, unit atlas.Unit) float64 {
	sizes := map[atlas.Setting][2]float64{atlas.RegionMap: {31680, 10000}, atlas.TownMap: {50, 15}, atlas.DungeonMap: {10, 3}}[setting]
	if unit == atlas.Kilometres || unit == atlas.Metres {
		return geo.Round(orb.Point{atlas.Metres.To(unit, sizes[1])})[0]
	}
	return geo.Round(orb.Point{atlas.Feet.To(unit, sizes[0])})[0]
}

// BlankSheet is the sheet of a new map: 25 hexes by 17½, for any hex size.
func BlankSheet(name string, unit atlas.Unit, hexSize float64) atlas.Sheet {
	return atlas.NewSheet(name, unit, orb.Bound{Max: orb.Point{25 * hexSize, 17.5 * hexSize}}, hexSize)
}
