package atlas

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/hex"
)

// A Setting is the sort of place that a map shows.
type Setting string

// On a DungeonMap all that is no floor is rock.
const (
	RegionMap  Setting = ""
	TownMap    Setting = "town"
	DungeonMap Setting = "dungeon"
)

// Settings lists the settings.
func Settings() []Setting { return []Setting{RegionMap, TownMap, DungeonMap} }

// Word is the setting's name.
func (s Setting) Word() string { return cmp.Or(string(s), "region") }

// A Sheet is all of a map but its features. All of it is public: the players'
// atlas has the same sheet as the GM's.
type Sheet struct {
	Name    string
	Setting Setting
	Unit    Unit
	Frame   orb.Bound
	Grid    hex.Grid
	// Ranges are stored, so that resizing the grid changes none of them.
	Ranges Ranges
	// Seed scatters the symbols.
	Seed uint32
	// Globe is set if the map was projected from degrees.
	Globe Globe
}

// Ranges are the distances at which things meet and are seen, in map units.
type Ranges struct {
	// Join is how near two ways must come to join, or a site to be on a way.
	Join float64
	// Sight is how far the party sees, and Peaks how far it sees mountains.
	Sight, Peaks float64
	// Stub is how much of a fork's other branch is traced.
	Stub float64
}

// A Globe ties a map to the Earth: the longitude and latitude of the map's zero.
type Globe struct {
	Set      bool
	Lon, Lat float64
}

// NewSheet makes a sheet with the usual grid, whose hex 0101 is centred on the
// frame's top left corner, and the usual ranges for its hex size.
func NewSheet(name string, unit Unit, frame orb.Bound, hexSize float64) Sheet {
	return Sheet{
		Name: name, Unit: unit, Frame: frame, Seed: 1,
		Grid:   hex.Grid{Size: hexSize, Origin: frame.LeftTop()},
		Ranges: Ranges{Join: hexSize / 20, Sight: hexSize / 2, Peaks: hexSize * 3, Stub: hexSize / 4},
	}
}

// WithShape is the sheet with another shape of grid. Squares start at the frame's top left corner.
func (s Sheet) WithShape(shape hex.Shape) Sheet {
	if (shape == hex.Hexes) != (s.Grid.Shape == hex.Hexes) {
		if s.Grid.Origin, s.Grid.Pointy = s.Frame.LeftTop(), false; shape != hex.Hexes {
			s.Grid.Origin = orb.Point{s.Grid.Origin[0] + s.Grid.Size/2, s.Grid.Origin[1] - s.Grid.Size/2}
		}
	}
	s.Grid.Shape = shape
	return s
}

// CellName names the cell at a point, as in "hex 0407". It is empty if there is no grid.
func (s Sheet) CellName(p orb.Point) string {
	if s.Grid.Shape == hex.None {
		return ""
	}
	one, _ := s.Grid.Shape.Words()
	return one + " " + s.Numbering().Name(s.Grid.At(p))
}

// Numbering numbers the hexes of the sheet's frame.
func (s Sheet) Numbering() hex.Numbering { return s.Grid.Numbering(s.Frame) }

// Check says what is wrong with a sheet, or returns nil.
func (s Sheet) Check() error {
	const mostHexes, leastHex, mostHex = 9000, 0.01, MaxCoordinate / 10
	width, height := s.Frame.Max[0]-s.Frame.Min[0], s.Frame.Max[1]-s.Frame.Min[1]
	r := s.Ranges
	switch {
	case s.Unit.Metres() == 0:
		return fmt.Errorf("%q is not a unit: use mi, km, ft or m", s.Unit)
	case !slices.Contains(Settings(), s.Setting):
		return fmt.Errorf("%q is not a setting: use region, town or dungeon", s.Setting)
	case !slices.Contains([]hex.Shape{hex.Hexes, hex.Squares, hex.None}, s.Grid.Shape):
		return fmt.Errorf("%q is not a shape of grid: use hex, square or none", s.Grid.Shape)
	case !(s.Grid.Size >= leastHex && s.Grid.Size <= mostHex):
		return fmt.Errorf("the hex size is %v, and must be from %v to %.0f", s.Grid.Size, leastHex, mostHex)
	case !(width > 0 && height > 0):
		return errors.New("the frame has no width or no height")
	case !inRange(s.Frame) || !inRange(s.Grid.Origin.Bound()):
		return fmt.Errorf("the frame or the grid lies more than %.0f units from the map's zero", MaxCoordinate)
	case max(width, height)/s.Grid.Size > mostHexes:
		return fmt.Errorf("a hex size of %v makes the map more than %d hexes across: use larger hexes", s.Grid.Size, mostHexes)
	case !(min(r.Join, r.Sight, r.Peaks, r.Stub) > 0):
		return errors.New("the join, sight, peaks and stub ranges must each be more than zero")
	case max(r.Join, r.Sight, r.Peaks, r.Stub) > MaxCoordinate:
		return fmt.Errorf("the join, sight, peaks and stub ranges must each be at most %.0f", MaxCoordinate)
	}
	return nil
}
