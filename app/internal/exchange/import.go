// Package exchange reads and writes maps in the formats of other programs. It
// turns bytes into a sheet and features, and an atlas into bytes. It knows
// nothing of campaigns, of the file system, or of whose atlas it is handed.
package exchange

import (
	"errors"
	"fmt"
	"strings"

	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
)

// A Source is the content of one file.
type Source struct {
	// Name is for messages.
	Name string
	Data []byte
	// Encoding is that of its text, once it is unpacked.
	Encoding textfile.Encoding
}

// Unpacked is the source's data, out of its gzip if it is in one. A map in a well-known format that is not read is refused.
func (s Source) Unpacked() ([]byte, error) {
	data, err := unpack(s.Data)
	if err != nil {
		return nil, err
	}
	return data, foreignFormat(data)
}

// Coordinates says what a file's numbers count.
type Coordinates uint8

const (
	// Detect is Planar if the file says so, and otherwise LonLat.
	Detect Coordinates = iota
	// Planar is map units, x east and y north.
	Planar
	// LonLat is degrees of longitude and latitude.
	LonLat
)

// usualHex is the hex size, in any unit, where nothing suggests another.
const usualHex = 6

// Options are the choices of an import. The zero value is a sound one.
type Options struct {
	Coordinates Coordinates
	// Unit is the map's unit. If empty it is the file's own, or else miles.
	Unit atlas.Unit
	// Hex is the hex size, in Unit. If zero it is the file's own, or else 6, or for a
	// generated map that 6 would not suit, a size that does.
	Hex float64
	// Usual, if set, is a sheet whose unit and size of cell take the place of miles and 6.
	Usual *atlas.Sheet
	// Name is the map's name if the file gives none.
	Name string
	// Onto, if set, is the sheet of the map that the features will be added to.
	// It is kept whole, and Unit, Hex and Name are not used.
	Onto *atlas.Sheet
}

// A Result is what an import took.
type Result struct {
	Sheet atlas.Sheet
	// Features have no ids yet. Each passes its Check.
	Features []atlas.Feature

	report report
}

// Import reads GeoJSON files as one map, or one Full JSON of Azgaar's Fantasy Map
// Generator, or one Text Mapper map. Any may be gzipped. An error names the file, the place in it,
// the cause and what to try.
func Import(sources []Source, o Options) (Result, error) {
	if len(sources) == 0 {
		return Result{}, errors.New("there is nothing to import: name one or more files")
	}
	var r Result
	var surveyed, drafted load
	docs := make([]*document, len(sources))
	for i, source := range sources {
		doc, err := readDocument(source, &surveyed)
		if err != nil {
			return Result{}, fmt.Errorf("%s: %w", source.Name, err)
		}
		if doc.generated != nil || doc.hexes != nil {
			if r, err = importAlone(doc, len(sources), o); err != nil {
				return Result{}, fmt.Errorf("%s: %w", source.Name, err)
			}
			return r, nil
		}
		docs[i] = doc
	}
	layers, work := make([]*layer, len(sources)), &effort{}
	for i, doc := range docs {
		layers[i] = &layer{load: &drafted, work: work}
		if err := layers[i].read(doc, o.Coordinates, &r.report); err != nil {
			return Result{}, fmt.Errorf("%s: %w", doc.file, err)
		}
	}
	guessLand(layers)
	for _, l := range layers {
		if l.isBackwards() {
			l.bbox = nil
		}
	}

	ground, err := chooseGround(layers, o)
	if err != nil {
		return Result{}, err
	}
	for _, l := range layers {
		if err := l.place(ground, &r.report); err != nil {
			return Result{}, fmt.Errorf("%s: %w", l.file, err)
		}
	}
	pieces := allPieces(layers)
	// The export of a blank map still has a sheet to give.
	blank := o.Onto == nil && layers[0].exact && layers[0].bbox != nil && len(r.report.omitted) == 0
	if len(pieces) == 0 && !blank {
		return Result{}, fmt.Errorf("%s: %w", fileNames(layers), r.report.nothingUsable())
	}
	if r.Sheet, err = makeSheet(layers, ground, o); err != nil {
		return Result{}, fmt.Errorf("%s: %w", fileNames(layers), err)
	}
	r.Features = chain(pieces, r.Sheet.Ranges.Join, &r.report)
	r.report.remarkOnGround(layers, r.Sheet)
	if o.Onto != nil {
		r.report.remarkOnUnframed(r.Features, r.Sheet)
	}
	return r, nil
}

// importAlone imports a file that is a whole map by itself, with no degrees.
func importAlone(doc *document, sources int, o Options) (Result, error) {
	what, read := "a map from Azgaar's Fantasy Map Generator", importGenerated
	if doc.hexes != nil {
		what, read = "a Text Mapper map", importHexes
	}
	switch {
	case sources > 1:
		return Result{}, fmt.Errorf("%s is imported by itself: bring in the other files afterwards, with --add", what)
	case o.Coordinates == LonLat:
		return Result{}, fmt.Errorf("%s has its own scale, and no degrees: leave out --lonlat", what)
	case o.Onto != nil:
		o.Unit = o.Onto.Unit
	case o.Unit != "" && o.Unit.Metres() == 0:
		return Result{}, fmt.Errorf("%q is not a unit: use mi, km, ft or m", o.Unit)
	}
	r, err := read(doc, o)
	if err != nil {
		return Result{}, err
	}
	var drawn load
	for _, f := range r.Features {
		if err := f.Check(); err != nil {
			return Result{}, fmt.Errorf("its %s cannot be put on the map, for %w", f.Title(), err)
		}
		if err := drawn.add(1, PointsOf(f)); err != nil {
			return Result{}, fmt.Errorf("when it is drawn, %w", err)
		}
	}
	return r, nil
}

func allPieces(layers []*layer) []piece {
	var all []piece
	for _, l := range layers {
		all = append(all, l.pieces...)
	}
	return all
}

func fileNames(layers []*layer) string {
	names := make([]string, len(layers))
	for i, l := range layers {
		names[i] = l.file
	}
	return strings.Join(names, ", ")
}
