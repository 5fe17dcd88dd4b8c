package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/exchange/textmapper"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

func readHexes(source Source, data []byte) (*document, error) {
	text, err := source.Encoding.Text(data)
	if err != nil {
		return nil, err
	}
	hexes, err := textmapper.Parse(text)
	return &document{file: source.Name, hexes: hexes}, err
}

// importHexes draws a Text Mapper map, which has no scale, so that the sheet's hexes have the file's numbers.
func importHexes(doc *document, o Options) (Result, error) {
	draw := drawHexes
	if o.Onto != nil {
		draw = addHexes
	}
	sheet, m, err := draw(doc.hexes, o)
	if err != nil {
		return Result{}, err
	}
	hexes, labelled := doc.hexes.Count()
	remarks := []string{fmt.Sprintf("Read as a Text Mapper map. Hexes: %d. With a label: %d.", hexes, labelled)}
	if o.Onto == nil && o.Hex == 0 {
		remarks = append(remarks, fmt.Sprintf("It has no scale, so its hexes are %s %s: for another size, use --hex.", figure(sheet.Grid.Size), sheet.Unit))
	}
	return Result{Sheet: sheet, Features: m.Features, report: report{generated: true, remarks: append(remarks, m.Remarks...)}}, nil
}

func drawHexes(file *textmapper.File, o Options) (sheet atlas.Sheet, m textmapper.Map, err error) {
	unit, size := cmp.Or(o.Unit, atlas.Miles), cmp.Or(o.Hex, usualHex)
	if o.Usual != nil {
		unit = cmp.Or(o.Unit, o.Usual.Unit)
		size = cmp.Or(o.Hex, o.Usual.Unit.To(unit, o.Usual.Grid.Size))
	}
	// The size is checked on a sheet of one hex, before anything is drawn to it.
	if err := atlas.NewSheet(o.Name, unit, orb.Bound{Max: orb.Point{size, size}}, size).Check(); err != nil {
		return sheet, m, fmt.Errorf("%w (check --hex)", err)
	}
	if m, err = file.Draw(size); err != nil {
		return sheet, m, err
	}
	sheet = atlas.NewSheet(o.Name, unit, m.Frame, size)
	sheet.Grid.Origin, sheet.Grid.Numbers = m.Origin, hex.Numbers{Col: m.OriginCol, Row: m.OriginRow}
	sheet.Grid.Numbers.Digits = sheet.Grid.DigitsFor(sheet.Frame)
	if err := sheet.Check(); err != nil {
		return sheet, m, fmt.Errorf("%w (check --hex)", err)
	}
	return sheet, m, nil
}

func addHexes(file *textmapper.File, o Options) (sheet atlas.Sheet, m textmapper.Map, err error) {
	sheet = *o.Onto
	if sheet.Grid.Shape != hex.Hexes || sheet.Grid.Pointy || sheet.Grid.Numbers.OddShifted {
		return sheet, m, errors.New("its hexes have flat tops with the even columns lower, and those of the map that it is added to do not, " +
			"so their numbers cannot agree: import it as a map of its own, with --add and a new name for --map")
	}
	first := sheet.Grid.Numbered(hex.Number{Col: 1, Row: 1})
	if m, err = file.DrawOnto(sheet.Grid.Centre(first), sheet.Grid.Size); err != nil {
		return sheet, m, err
	}
	m.Remarks = append(m.Remarks, "Each hex lies on this map's hex of the same number.")
	if slices.ContainsFunc(m.Features, func(f atlas.Feature) bool { return !f.Secret && !sheet.Public().Frame.Intersects(f.Bound()) }) {
		m.Remarks = append(m.Remarks, "It runs past this map's frame: to see it all, grow the frame, or import it as a map of its own.")
	}
	if slices.ContainsFunc(m.Features, func(f atlas.Feature) bool { return f.Kind == atlas.Land }) {
		m.Remarks = append(m.Remarks, "It has a coast, so all of this map that is not land is now sea.")
	}
	return sheet, m, nil
}
