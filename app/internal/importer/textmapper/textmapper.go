// Package textmapper is the import format of hex maps written for Text Mapper. The file is a list of
// hexes; what comes out is curves. The package knows nothing of campaigns, and opens no file or address.
package textmapper

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A drawnMap is a file's features in the map's unit, before they have a sheet.
type drawnMap struct {
	// Frame is empty for a map that was drawn onto another. Otherwise its zero is at the bottom left,
	// and Origin is the centre of a hex on its edge, which the file numbers OriginNumber.
	Frame        orb.Bound
	Origin       orb.Point
	OriginNumber cell
	// Sea is set only for a map that was drawn onto another.
	Sea []*geo.Area
	// Features have no ids yet.
	Features []atlas.Feature
	// Remarks are whole sentences on what was taken, guessed and left out.
	Remarks []string
}

// A drawing is the state of drawing a file. Its distances are in hexes, as those of cell.centre are.
type drawing struct {
	*mapFile
	field field
	// steps is how many straight lines stand for one side of a hex.
	steps int
	// frame, if set, is where the map ends, and top is its first row.
	frame *orb.Bound
	top   int
	// place takes a point to the map's unit.
	place func(orb.Point) orb.Point
}

// drawAlone makes a map of its own, whose hexes are of a size from flat to flat. Its frame starts at
// 0101 or 0000, or at the file's first column and row if those are below zero.
func (f *mapFile) drawAlone(size float64) (drawnMap, error) {
	// A frame any wider than this margin, or any higher, would take in a column or a row before 0101.
	const margin = 0.28
	shown := f.shown()
	corner, start := f.layout.numberOf(shown.first), 1
	if min(corner.col, corner.row) == 0 {
		shown.first, start = f.layout.cellOf(cell{}), 0
	} else if shown.first.col%2 == 0 && !f.layout.oddShifted {
		shown.first.col--
	}
	if cols, rows := shown.size(); max(cols, rows) > maxAcross {
		return drawnMap{}, f.tooWide(shown)
	}
	// The grid is counted from the first hex of a column that is not a lower one.
	first, west := cell{shown.first.col | 1, shown.first.row}.centre(), shown.first.centre()[0]-margin
	bottom := cell{2, shown.last.row}.centre()[1]
	// With 99 rows, a half row more would give every number six digits.
	if _, rows := shown.size(); rows-1+start != 99 {
		bottom -= 0.5
	}
	frame := orb.Bound{Min: orb.Point{west, bottom}, Max: orb.Point{shown.last.centre()[0] + margin, first[1]}}
	origin := geo.Round(orb.Point{(first[0] - west) * size, (first[1] - bottom) * size})
	// The last row must not gain another by rounding.
	placed := orb.Bound{Min: orb.Point{0, math.Max(0, origin[1]-(first[1]-bottom)*size)}, Max: layout{}.placing(first, origin, size)(frame.Max)}
	if f.layout.pointy {
		// The top edge becomes the west one, and the west edge the top.
		origin = geo.Round(orb.Point{0, placed.Max[0] - origin[0]})
		placed = orb.Bound{Max: orb.Point{placed.Max[1] - placed.Min[1], placed.Max[0]}}
	}
	d := drawing{mapFile: f, field: f.fieldAllOver(shown), frame: &frame, top: shown.first.row, place: f.layout.placing(first, origin, size)}
	m, err := d.draw()
	m.Origin, m.Frame, m.OriginNumber = origin, placed, f.layout.numberOf(cell{shown.first.col | 1, shown.first.row})
	return m, err
}

// drawOnto lays the hexes on those of a map that exists, given the centre of its hex 0101. It draws nothing where the file has no hex.
func (f *mapFile) drawOnto(origin orb.Point, size float64) (drawnMap, error) {
	if cols, rows := f.listed.size(); max(cols, rows) > maxAcross {
		return drawnMap{}, f.tooWide(f.listed)
	}
	d := drawing{mapFile: f, field: f.field(f.listed), top: 1, place: f.layout.placing(f.layout.cellOf(cell{1, 1}).centre(), origin, size)}
	m, err := d.draw()
	if err == nil {
		m.Sea, err = d.sea()
	}
	return m, err
}

func (f *mapFile) tooWide(b block) error {
	return fmt.Errorf("its hexes would run from %s to %s, and a map of Text Mapper's may be at most %d each way: "+
		"look for a mistyped number, or number the hexes from 0101", f.layout.numberOf(b.first), f.layout.numberOf(b.last), maxAcross)
}

// shown is the block that the frame holds: 0101, the hexes, and any way that lies wholly apart from them.
// A way that only runs off the map is cut at its edge.
func (f *mapFile) shown() block {
	first := f.layout.cellOf(cell{1, 1})
	b := block{first, first}
	if len(f.hexes) > 0 {
		b = b.with(f.listed.first).with(f.listed.last)
	}
	hexes := b
	for _, line := range f.lines {
		if len(f.hexes) == 0 || !slices.ContainsFunc(line.cells, hexes.holds) {
			for _, c := range line.cells {
				b = b.with(c)
			}
		}
	}
	return b
}

func (d *drawing) draw() (drawnMap, error) {
	d.steps = d.field.stepsToASide()
	regions, err := d.regions()
	if err != nil {
		return drawnMap{}, err
	}
	sites := d.sites()
	m := drawnMap{Features: slices.Concat(regions, d.ways(), sites), Remarks: d.notes.sentences()}
	if slices.ContainsFunc(sites, func(f atlas.Feature) bool { return f.Secret }) {
		m.Remarks = append(m.Remarks, "A label in a hex with no word for a site is taken as the GM's key: it is secret until you reveal it.")
	}
	if slices.ContainsFunc(regions, atlas.Feature.KnownFromStart) {
		m.Remarks = append(m.Remarks, "The players start with the coast and the largest regions: conceal any that they should not know.")
	}
	return m, nil
}

// countHexes is how many hexes the file has, and how many of them have a label.
func (f *mapFile) countHexes() (hexes, labelled int) {
	for _, e := range f.hexes {
		if e.name != "" {
			labelled++
		}
	}
	return len(f.hexes), labelled
}

// station is where a hex's site stands and its ways meet: the centre, but for a hex whose centre is on the frame's top edge.
func (d *drawing) station(c cell) orb.Point {
	const inset = 0.22
	p := c.centre()
	if c.row == d.top && c.col&1 == 1 {
		p[1] -= inset
	}
	return p
}
