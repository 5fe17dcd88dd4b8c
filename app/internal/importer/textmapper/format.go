package textmapper

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// Format declares the format.
func Format() format.Format {
	return format.Format{
		Name: "a Text Mapper map", Holds: format.HoldsMap, Extensions: []string{".txt"}, Read: read,
		Detect: func(s format.Source) bool { return !s.LooksLikeJSON() && resembles(s.Head(format.LongHead)) },
	}
}

// read draws a Text Mapper map, which has no scale, so that the sheet's hexes have the file's numbers.
func read(s format.Source, o format.Options) (format.Content, error) {
	text, err := s.Encoding.Text(s.Data)
	if err != nil {
		return format.Content{}, err
	}
	file, err := parse(text)
	if err != nil {
		return format.Content{}, err
	}
	draw := drawHexes
	if o.Onto != nil {
		draw = addHexes
	}
	sheet, m, err := draw(file, o)
	if err != nil {
		return format.Content{}, err
	}
	hexes, labelled := file.countHexes()
	remarks := []string{fmt.Sprintf("Read as a Text Mapper map. Hexes: %d. With a label: %d.", hexes, labelled)}
	if o.Onto == nil && o.Hex == 0 {
		remarks = append(remarks, fmt.Sprintf("It has no scale, so its hexes are %s %s: for another size, use --hex.", phrase.Figure(sheet.Grid.Size, 2), sheet.Unit))
	}
	return format.Content{Map: format.Map{Sheet: sheet, Features: m.Features, Sea: m.Sea, Remarks: append(remarks, m.Remarks...)}}, nil
}

func drawHexes(file *mapFile, o format.Options) (sheet atlas.Sheet, m drawnMap, err error) {
	unit, size := cmp.Or(o.Unit, atlas.Miles), cmp.Or(o.Hex, format.DefaultHex)
	if o.Defaults != nil {
		unit = cmp.Or(o.Unit, o.Defaults.Unit)
		size = cmp.Or(o.Hex, o.Defaults.Unit.To(unit, o.Defaults.Grid.Size))
	}
	// The size is checked on a sheet of one hex, before anything is drawn to it.
	if err := atlas.NewSheet(o.Name, unit, orb.Bound{Max: orb.Point{size, size}}, size).Check(); err != nil {
		return sheet, m, fmt.Errorf("%w (check --hex)", err)
	}
	if m, err = file.drawAlone(size); err != nil {
		return sheet, m, err
	}
	sheet = atlas.NewSheet(o.Name, unit, m.Frame, size)
	sheet.Grid.Origin, sheet.Grid.Pointy = m.Origin, file.layout.pointy
	sheet.Grid.Numbers = hex.Numbers{Col: m.OriginNumber.col, Row: m.OriginNumber.row, OddShifted: file.layout.oddShifted}
	sheet.Grid.Numbers.Digits = sheet.Grid.DigitsFor(sheet.Frame)
	if err := sheet.Check(); err != nil {
		return sheet, m, fmt.Errorf("%w (check --hex)", err)
	}
	return sheet, m, nil
}

func addHexes(file *mapFile, o format.Options) (sheet atlas.Sheet, m drawnMap, err error) {
	sheet = *o.Onto
	if sheet.Grid.Shape != hex.Hexes || file.layout != (layout{pointy: sheet.Grid.Pointy, oddShifted: sheet.Grid.Numbers.OddShifted}) {
		return sheet, m, fmt.Errorf("its hexes have %s, and those of the map that it is added to do not, "+
			"so their numbers cannot agree: import it as a map of its own, with --add and a new name for --map", file.layout)
	}
	first := sheet.Grid.Numbered(hex.Number{Col: 1, Row: 1})
	if m, err = file.drawOnto(sheet.Grid.Centre(first), sheet.Grid.Size); err != nil {
		return sheet, m, err
	}
	m.Remarks = append(m.Remarks, "Each hex lies on this map's hex of the same number.")
	if slices.ContainsFunc(m.Features, func(f atlas.Feature) bool { return !f.Secret && !sheet.Public().Frame.Intersects(f.Bound()) }) {
		m.Remarks = append(m.Remarks, format.PastTheFrame)
	}
	return sheet, m, nil
}
