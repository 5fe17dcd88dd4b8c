package exchange

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// exportVersion marks a file that WriteGeoJSON wrote, and the form of its header.
const exportVersion = 1

// A header is the collection's "pathcrawl" member: all of a sheet but its frame,
// which is the bbox. A file that a person wrote may have any part of it.
type header struct {
	Version int           `json:"version"`
	Planar  bool          `json:"planar"`
	Name    *string       `json:"name"`
	Setting atlas.Setting `json:"setting,omitempty"`
	Unit    atlas.Unit    `json:"unit"`
	Hex     float64       `json:"hex"`
	Grid    *headerGrid   `json:"grid"`
	Ranges  *headerRanges `json:"ranges"`
	Seed    *uint32       `json:"seed"`
	Globe   *headerGlobe  `json:"globe,omitempty"`
}

type headerGrid struct {
	Shape    hex.Shape  `json:"shape,omitempty"`
	Origin   *orb.Point `json:"origin"`
	Pointy   bool       `json:"pointy"`
	FromZero bool       `json:"from_zero,omitempty"`
	// Without Numbers they start at the top left of the file's bbox: from 0101, or with FromZero from 0000.
	Numbers *headerNumbers `json:"numbers"`
}

type headerNumbers struct {
	Col        int  `json:"column"`
	Row        int  `json:"row"`
	Digits     int  `json:"digits"`
	OddShifted bool `json:"odd_shifted,omitempty"`
	Chosen     bool `json:"chosen,omitempty"`
}

type headerRanges struct {
	Join  float64 `json:"join"`
	Sight float64 `json:"sight"`
	Peaks float64 `json:"peaks"`
	Stub  float64 `json:"stub"`
}

type headerGlobe struct {
	Lon float64 `json:"lon"`
	Lat float64 `json:"lat"`
}

func headerOf(s atlas.Sheet) header {
	ranges := headerRanges(s.Ranges)
	h := header{
		Version: exportVersion, Planar: true, Name: &s.Name, Setting: s.Setting, Unit: s.Unit, Hex: s.Grid.Size,
		Grid:   &headerGrid{Shape: s.Grid.Shape, Origin: &s.Grid.Origin, Pointy: s.Grid.Pointy, Numbers: new(headerNumbers(s.Grid.Numbers))},
		Ranges: &ranges, Seed: &s.Seed,
	}
	if start, ok := s.NumberedFromCorner(); ok {
		h.Grid.FromZero = start == 0
	}
	if s.Globe.Set {
		h.Globe = &headerGlobe{s.Globe.Lon, s.Globe.Lat}
	}
	return h
}

func readHeader(v value) (*header, error) {
	var h header
	if err := json.Unmarshal(v, &h); err != nil {
		return nil, fmt.Errorf(`its "pathcrawl" member cannot be read (%w): `+
			"export the map again, or take the member out and use --planar", err)
	}
	h.Unit = atlas.Unit(plainWord(string(h.Unit)))
	if h.Setting = atlas.Setting(plainWord(string(h.Setting))); string(h.Setting) == atlas.RegionMap.Word() {
		h.Setting = atlas.RegionMap
	}
	if h.Grid != nil {
		if h.Grid.Shape = hex.Shape(plainWord(string(h.Grid.Shape))); h.Grid.Shape == "hex" {
			h.Grid.Shape = hex.Hexes
		}
	}
	switch {
	case h.Version > exportVersion:
		return nil, fmt.Errorf("a newer Pathcrawl wrote it (export version %d): update this program", h.Version)
	case h.Unit != "" && h.Unit.Metres() == 0:
		return nil, fmt.Errorf(`the unit in its "pathcrawl" member is %q: use mi, km, ft or m`, h.Unit)
	case h.Globe != nil && !isDegrees(orb.Point{h.Globe.Lon, h.Globe.Lat}, 180):
		return nil, fmt.Errorf(`the globe in its "pathcrawl" member is %v: give a longitude and a latitude`, *h.Globe)
	}
	return &h, nil
}

func (h *header) globe() atlas.Globe {
	if h == nil || h.Globe == nil {
		return atlas.Globe{}
	}
	return atlas.Globe{Set: true, Lon: h.Globe.Lon, Lat: h.Globe.Lat}
}

// applyTo sets what the header says of a sheet's setting, grid, ranges and seed.
// ownFrame is the frame of the header's file, which other files may have widened into the sheet's.
func (h *header) applyTo(s atlas.Sheet, t transform, ownFrame orb.Bound) atlas.Sheet {
	s.Setting = h.Setting
	if g := h.Grid; g != nil {
		if s = s.WithShape(g.Shape); g.Origin != nil {
			s.Grid.Origin = t.point(*g.Origin)
		}
		s.Grid.Pointy = g.Pointy
		// Cells of another size are other cells, so the file's numbers do not fit them.
		resized := h.Hex != 0 && math.Abs(t.length(h.Hex)/s.Grid.Size-1) > 1e-3
		switch {
		case g.Numbers != nil && !resized:
			s.Grid.Numbers = hex.Numbers(*g.Numbers)
		case g.FromZero:
			s.Grid.Numbers = s.Grid.CornerNumbers(ownFrame, 0)
		default:
			s.Grid.Numbers = s.Grid.CornerNumbers(ownFrame, 1)
		}
	}
	if r := h.Ranges; r != nil {
		s.Ranges = atlas.Ranges{Join: t.length(r.Join), Sight: t.length(r.Sight), Peaks: t.length(r.Peaks), Stub: t.length(r.Stub)}
	}
	if h.Seed != nil {
		s.Seed = *h.Seed
	}
	return s
}
