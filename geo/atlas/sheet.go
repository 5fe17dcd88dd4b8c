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

// On a DungeonMap, everything outside the floors is rock.
const (
	RegionMap  Setting = ""
	TownMap    Setting = "town"
	DungeonMap Setting = "dungeon"
)

// Settings lists the settings.
func Settings() []Setting { return []Setting{RegionMap, TownMap, DungeonMap} }

// Word is the setting's name.
func (s Setting) Word() string { return cmp.Or(string(s), "region") }

// A Sheet is a map's name, frame, grid and unit. All of it is public except the GM's
// Frame, which may be wider than the players' in order to hold a secret, and a Name that a PlayerName hides.
type Sheet struct {
	Name string
	// PlayerName, if set, is the name that the players get.
	PlayerName string
	Setting    Setting
	Climate    Climate
	Unit       Unit
	Frame      orb.Bound
	// PublicFrame is zero, unless Frame has been widened to reach a secret. Then it is the frame without that.
	PublicFrame orb.Bound
	Grid        hex.Grid
	// Ranges are stored, so that resizing the grid changes none of them.
	Ranges Ranges
	// Seed is the random seed for scattering symbols.
	Seed uint32
	// Globe is set if the map was projected from degrees.
	Globe Globe
	// Furniture says where the title, the legend, the scale and the compass stand.
	Furniture Furniture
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

// RumourRadius is how far from where it is said to be a rumoured site may lie: a hex, or four cells of a town or a dungeon.
func (s Sheet) RumourRadius() float64 {
	if s.Setting == RegionMap {
		return s.Grid.Size
	}
	return 4 * s.Grid.Size
}

// A Globe ties a map to the Earth: the longitude and latitude of the map's zero.
type Globe struct {
	Set      bool
	Lon, Lat float64
}

// NewSheet makes a sheet with the usual grid, whose hex 0101 is centred on the
// frame's top left corner, and the usual ranges for its hex size.
func NewSheet(name string, unit Unit, frame orb.Bound, hexSize float64) Sheet {
	grid := hex.Grid{Size: hexSize, Origin: frame.LeftTop()}
	grid.Numbers = grid.CornerNumbers(frame, 1)
	return Sheet{
		Name: name, Unit: unit, Frame: frame, Grid: grid, Seed: 1,
		Ranges: Ranges{Join: hexSize / 20, Sight: hexSize / 2, Peaks: hexSize * 3, Stub: hexSize / 4},
	}
}

// WithShape is the sheet with another shape of grid. The first square has its top left corner
// where the first hex has its centre, so changing the shape and changing it back moves nothing.
func (s Sheet) WithShape(shape hex.Shape) Sheet {
	grid := s.Grid
	grid.Shape = shape
	if (shape == hex.Hexes) != (s.Grid.Shape == hex.Hexes) {
		half := grid.Size / 2
		if shape == hex.Hexes {
			half = -half
		}
		grid.Origin, grid.Pointy = orb.Point{grid.Origin[0] + half, grid.Origin[1] - half}, false
	}
	return s.WithCells(grid)
}

// WithCells is the sheet with a grid whose cells are of another size or shape. Numbers that started at the
// frame's corner still do, unless the GM chose them. Otherwise the cell at the origin keeps its number.
func (s Sheet) WithCells(grid hex.Grid) Sheet {
	if start, ok := s.NumberedFromCorner(); ok {
		grid.Numbers = grid.CornerNumbers(s.Public().Frame, start)
	}
	s.Grid = grid
	return s
}

// NumberedFromCorner reports whether the numbers simply start at the public frame's top left, and whether from 1 or from 0.
func (s Sheet) NumberedFromCorner() (start int, ok bool) {
	for _, start := range []int{1, 0} {
		if s.Grid.Numbers == s.Grid.CornerNumbers(s.Public().Frame, start) {
			return start, true
		}
	}
	return 0, false
}

// WithNumber is the sheet on which the cell at a point has a number of the GM's choice. For oddShifted, see hex.Numbers.
func (s Sheet) WithNumber(at orb.Point, number hex.Number, oddShifted bool) (Sheet, error) {
	if s.Grid.Shape == hex.None {
		return s, errors.New("this map has no grid to number: give it hexes or squares first")
	}
	s.Grid = s.Grid.WithNumber(s.Grid.At(at), number, oddShifted && s.Grid.Shape == hex.Hexes)
	s.Grid.Numbers.Chosen = true
	return s, nil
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
	r, public := s.Ranges, s.Public().Frame
	switch {
	case s.Unit.Metres() == 0:
		return fmt.Errorf("%q is not a unit: use mi, km, ft or m", s.Unit)
	case !slices.Contains(Settings(), s.Setting):
		return fmt.Errorf("%q is not a setting: use region, town or dungeon", s.Setting)
	case !slices.Contains(Climates(), s.Climate):
		return fmt.Errorf("%q is not a climate: use cold, temperate, hot or dry", s.Climate)
	case !slices.Contains([]hex.Shape{hex.Hexes, hex.Squares, hex.None}, s.Grid.Shape):
		return fmt.Errorf("%q is not a shape of grid: use hex, square or none", s.Grid.Shape)
	case !(s.Grid.Size >= leastHex && s.Grid.Size <= mostHex):
		return fmt.Errorf("the hex size is %v, and must be from %v to %.0f", s.Grid.Size, leastHex, mostHex)
	case !(public.Max[0] > public.Min[0] && public.Max[1] > public.Min[1]):
		return errors.New("the frame has no width or no height")
	case !inRange(s.Frame) || !inRange(s.Grid.Origin.Bound()):
		return fmt.Errorf("the frame or the grid lies more than %.0f units from the map's zero", MaxCoordinate)
	case max(width, height)/s.Grid.Size > mostHexes:
		return fmt.Errorf("a hex size of %v makes the map more than %d hexes across: use larger hexes", s.Grid.Size, mostHexes)
	case s.Grid.Numbers.Digits < 0 || s.Grid.Numbers.Digits > hex.MostDigits:
		return fmt.Errorf("a hex's column and row are written with %d digits, and may have at most %d", s.Grid.Numbers.Digits, hex.MostDigits)
	case !(min(r.Join, r.Sight, r.Peaks, r.Stub) > 0):
		return errors.New("the join, sight, peaks and stub ranges must each be more than zero")
	case max(r.Join, r.Sight, r.Peaks, r.Stub) > MaxCoordinate:
		return fmt.Errorf("the join, sight, peaks and stub ranges must each be at most %.0f", MaxCoordinate)
	}
	return s.Furniture.check()
}
