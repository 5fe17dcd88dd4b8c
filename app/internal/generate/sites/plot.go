package sites

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/survey"
	"pathcrawl/geo/atlas"
)

// A plot is one point of the lattice, as a place to build.
type plot struct {
	*survey.Cell
	country *country
	index   int
}

func (c *country) plot(i int) plot { return plot{&c.ground.Cells[i], c, i} }

func (p plot) point() orb.Point { return p.country.ground.Point(p.index) }

// The distances, in hexes, to a path, to a road and to a site of tier 1.
func (p plot) toPath() float32  { return p.country.toPath[p.index] }
func (p plot) toRoad() float32  { return p.country.toRoad[p.index] }
func (p plot) toMajor() float32 { return float32(p.country.toMajor.hexes[p.index]) }

// foot is the point of the lattice on the path that is nearest to the plot, or the plot's own if there is no path.
func (p plot) foot() int {
	toPath, foot := p.country.toPath, p.index
	for last := -1; foot != last; {
		last = foot
		for next := range p.country.ground.Around(last) {
			if toPath[next] < toPath[foot] {
				foot = next
			}
		}
	}
	return foot
}

// beside reports whether a distance in hexes is no more than to the next point of the lattice.
func (p plot) beside(hexes float32) bool {
	return float64(hexes) < 1.1*p.country.ground.Step/p.country.ground.Hex
}

// is reports whether the ground is one of some kinds, or is like one.
func (p plot) is(kinds ...atlas.Kind) bool {
	return slices.Contains(kinds, p.Kind) || slices.Contains(kinds, p.Base)
}

// shareRound is the share of a circle round the plot, so many hexes off, whose ground passes a test.
func (p plot) shareRound(hexes float64, test func(*survey.Cell) bool) float64 {
	const diagonal = math.Sqrt2 / 2
	ground, at, share := p.country.ground, p.point(), 0.0
	for _, way := range [8]orb.Point{{1, 0}, {diagonal, diagonal}, {0, 1}, {-diagonal, diagonal}, {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}} {
		if test(ground.At(orb.Point{at[0] + way[0]*hexes*ground.Hex, at[1] + way[1]*hexes*ground.Hex})) {
			share += 1.0 / 8
		}
	}
	return share
}

// exposure is about a half on a straight shore, less in a bay and more on a cape.
func (p plot) exposure() float64 {
	return (p.shareRound(1, (*survey.Cell).Wet) + p.shareRound(2, (*survey.Cell).Wet)) / 2
}

// living is how well people can live off the ground, from 0 to 1.
func (p plot) living() float64 {
	living := 1.0
	switch {
	case p.is(atlas.Glacier, atlas.Lava, atlas.SaltFlat, atlas.DeadForest), p.IntoRange > 0.6:
		return 0
	case p.is(atlas.Mountains, atlas.Swamp, atlas.Badlands):
		living = 0.2
	case p.is(atlas.Desert):
		living = 0.12 + 0.5*within(p.ToWater(), 0.5)
	case p.is(atlas.Tundra, atlas.Jungle, atlas.Moor):
		living = 0.4
	case p.is(atlas.Forest, atlas.Hills):
		living = 0.6
	case p.is(atlas.Steppe):
		living = 0.8
	}
	if p.country.climate == atlas.Dry && p.ToWater() > 1 {
		return living / 2
	}
	return living
}

// when is 1 if something holds, and otherwise 0.
func when(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// within is 1 if a distance is no more than some hexes, between if it lies from some to some, and beyond if it is more.
func within(distance, hexes float32) float64     { return when(distance <= hexes) }
func between(distance, from, to float32) float64 { return when(from <= distance && distance <= to) }
func beyond(distance, hexes float32) float64     { return when(distance > hexes) }
