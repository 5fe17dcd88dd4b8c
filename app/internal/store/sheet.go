package store

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

type fileSheet struct {
	Name    string        `json:"name"`
	Setting atlas.Setting `json:"setting,omitempty"`
	Unknown bool          `json:"unknown,omitempty"`
	Unit    atlas.Unit    `json:"unit"`
	Frame   corners       `json:"frame"`
	Grid    struct {
		Shape    hex.Shape `json:"shape,omitempty"`
		Size     float64   `json:"size"`
		Origin   point     `json:"origin"`
		Pointy   bool      `json:"pointy,omitempty"`
		FromZero bool      `json:"from_zero,omitempty"`
	} `json:"grid"`
	Ranges fileRanges `json:"ranges"`
	Seed   uint32     `json:"seed"`
	Globe  *point     `json:"globe,omitempty"`
	LastID atlas.ID   `json:"last_id"`
}

type fileRanges struct {
	Join  float64 `json:"join"`
	Sight float64 `json:"sight"`
	Peaks float64 `json:"peaks"`
	Stub  float64 `json:"stub"`
}

func sheetToFile(m campaign.Map) fileSheet {
	s := m.Tracing.GM().Sheet()
	sheet := fileSheet{
		Name: s.Name, Setting: s.Setting, Unknown: m.Unknown, Unit: s.Unit, Ranges: fileRanges(s.Ranges), Seed: s.Seed, LastID: m.LastID,
		Frame: cornersOf(s.Frame),
	}
	sheet.Grid.Shape, sheet.Grid.Size, sheet.Grid.Origin, sheet.Grid.Pointy = s.Grid.Shape, s.Grid.Size, point(s.Grid.Origin), s.Grid.Pointy
	sheet.Grid.FromZero = s.Grid.FromZero
	if s.Globe.Set {
		sheet.Globe = &point{s.Globe.Lon, s.Globe.Lat}
	}
	return sheet
}

func (f fileSheet) build() (atlas.Sheet, error) {
	sheet := atlas.Sheet{
		Name: f.Name, Setting: f.Setting, Unit: f.Unit, Ranges: atlas.Ranges(f.Ranges), Seed: f.Seed,
		Frame: boundOf(f.Frame),
		Grid:  hex.Grid{Shape: f.Grid.Shape, Size: f.Grid.Size, Origin: orb.Point(f.Grid.Origin), Pointy: f.Grid.Pointy, FromZero: f.Grid.FromZero},
	}
	if f.Globe != nil {
		sheet.Globe = atlas.Globe{Set: true, Lon: f.Globe[0], Lat: f.Globe[1]}
	}
	return sheet, sheet.Check()
}
