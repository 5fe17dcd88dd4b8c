package generate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Choices are what the GM asks of a new region. Those that are left out are rolled.
type Choices struct {
	Seed   uint64
	Land   land.Shape
	People names.People
}

// Rolled is the choices with those that were left out rolled from the seed, to suit a climate.
func (c Choices) Rolled(climate atlas.Climate) Choices {
	shapes := []land.Shape{land.Coast, land.Coast, land.Coast, land.Island, land.Island, land.Isles, land.Inland, land.Inland}
	c.Land = cmp.Or(c.Land, pick(c.Seed, "shape of land", shapes))
	c.People = cmp.Or(c.People, pick(c.Seed, "people", names.Suiting(climate)))
	return c
}

func (c Choices) check() error {
	switch {
	case !slices.Contains(land.Shapes(), c.Land):
		return fmt.Errorf("%q is not a shape of land: use one of %v", c.Land, land.Shapes())
	case !slices.Contains(names.Peoples(), c.People):
		return fmt.Errorf("%q is not a set of names: use one of %v", c.People, names.Peoples())
	}
	return nil
}

// RollClimate rolls the climate of a region whose GM has not chosen one.
func RollClimate(seed uint64) atlas.Climate {
	return pick(seed, "climate", append(atlas.Climates(), atlas.Temperate, atlas.Temperate))
}

// ShortSeed turns a random number into a seed that is easy to note down.
func ShortSeed(random uint64) uint64 { return 1 + random%999_999 }

func pick[T any](seed uint64, purpose string, from []T) T {
	return from[job.Dice(seed, purpose).IntN(len(from))]
}

// UsualSheet is the sheet of a default region: 200 by 140 with hexes of 6, and as many hexes of any other size.
func UsualSheet(name string, unit atlas.Unit, hexSize float64) atlas.Sheet {
	far := geo.Round(orb.Point{200 * hexSize / 6, 140 * hexSize / 6})
	return campaign.SheetFor(name, atlas.RegionMap, unit, orb.Bound{Max: far}, hexSize)
}

// The sizes that can be generated, in hexes.
const (
	leastAcross = 10
	mostAcross  = 1000
	mostHexes   = 500_000
)

// CheckSheet says why a region cannot be generated on a sheet, or returns nil.
func CheckSheet(sheet atlas.Sheet) error {
	if sheet.Setting != atlas.RegionMap {
		return fmt.Errorf("only a region can be generated, and this map is a %s", sheet.Setting.Word())
	}
	if across, down := hexesOf(sheet.Frame, sheet); min(across, down) < leastAcross {
		return fmt.Errorf("a region of %s by %s hexes is too small to generate: make it at least %d hexes each way, or use smaller hexes",
			phrase.Figure(across, 1), phrase.Figure(down, 1), leastAcross)
	}
	return checkNotVast(sheet.Frame, sheet)
}

func checkNotVast(box orb.Bound, sheet atlas.Sheet) error {
	if across, down := hexesOf(box, sheet); max(across, down) > mostAcross || across*down > mostHexes {
		return fmt.Errorf("%s by %s hexes is too much to generate at once: the most is %d hexes each way and %s in all, so ask for less, or use larger hexes",
			phrase.Figure(across, 0), phrase.Figure(down, 0), mostAcross, phrase.Figure(mostHexes, 0))
	}
	return nil
}

func hexesOf(box orb.Bound, sheet atlas.Sheet) (across, down float64) {
	return (box.Max[0] - box.Min[0]) / sheet.Grid.Size, (box.Max[1] - box.Min[1]) / sheet.Grid.Size
}
