package stage

import (
	"image"
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/drainage"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// WidestRiver is more units than RiverWidth ever gives.
const WidestRiver = 15

// RiverWidth is a river's width in pixels, so many pixels from its start. It follows all the water that has flowed in above.
func (s *Stage) RiverWidth(f atlas.Feature, along float64) float64 {
	const source = 0.7
	if s.Sheet.Setting != atlas.RegionMap || f.Kind != atlas.River {
		return max(min(s.breadth(f), leastChannel*s.Unit), 1.5*s.Unit)
	}
	// The width grows with a power of the flow, as a real river's does, and levels off for the very greatest.
	free := math.Pow(s.drainage.Flow(f).At(along/s.Zoom.Scale), 0.65)
	most := 7.5 + (WidestRiver-8.5)*plane.Ramp(s.Hex, 30, 110)
	if s.Style.Water.SolidRivers {
		// Solid ink weighs more than a wash.
		most = 7
	}
	grown := free / math.Hypot(1, free/most)
	return (source + grown*(0.2+0.8*plane.Ramp(s.Hex, -4, 48))) * s.Unit
}

// RiverWobble is the wobble of a river's course, which winds more than a coast does.
func (s *Stage) RiverWobble() plane.Wobble {
	wobble := s.Wobble
	if s.Sheet.Setting == atlas.RegionMap {
		wobble.Sweep = max(wobble.Sweep, 3.4*s.Unit*plane.Ramp(s.Hex, 10, 50))
	}
	return wobble
}

// LeastValleyHex is the size of hex above which rivers have valley floors and feeder streams.
const LeastValleyHex = 12

// HasValleys reports whether rivers have valley floors and feeder streams.
func (s *Stage) HasValleys() bool {
	return s.Hex > LeastValleyHex && !s.Bare && s.Sheet.Setting == atlas.RegionMap && !s.OnPicture()
}

// Rills returns the threads of the feeder streams that may cross a box. It records the ground that shaped them, but not
// the search for their rivers: an edit to a river may matter from drainage.FeederReach away.
func (s *Query) Rills(b plane.Box) (rills []drainage.Rill) {
	// Blank paper may be country that the players have not seen.
	country := drainage.Country{Atlas: s.Atlas, Hidden: s.Hidden, OnlyOnTerrain: s.Style.Ground.BareUnknown || !s.Style.HasWashes()}
	for _, terrain := range s.Terrains() {
		if terrain.Symbol == theme.Peaks || terrain.Symbol == theme.Hills {
			country.Steep = append(country.Steep, terrain.Kind)
		} else if slices.Contains([]theme.TerrainSymbol{theme.Dunes, theme.Buttes, theme.Crust, theme.Salt, theme.Crevasses}, terrain.Symbol) {
			country.Dry = append(country.Dry, terrain.Kind)
		}
	}
	bound := s.Zoom.FromBox(b)
	for _, cell := range s.feederCells(b.Pad(drainage.FeederReach * s.Cell())) {
		feeder := s.feeders.Get(cell, func() drainage.Feeder { return country.Feeder(cell.X, cell.Y, s.Random.With(-4)) })
		if feeder.Rooted && feeder.Range.Intersects(bound) {
			s.Searched = s.Searched.Union(s.Zoom.ToBox(feeder.Seen))
			rills = append(rills, feeder.Rills...)
		}
	}
	return rills
}

// feederCells lists the cells of the feeders' lattice that are by a river, in or about a box.
func (s *Query) feederCells(b plane.Box) (cells []image.Point) {
	side, listed := drainage.FeederCell*s.Sheet.Grid.Size, map[image.Point]bool{}
	bound := s.Zoom.FromBox(b)
	for _, river := range s.Features(bound, atlas.River) {
		for along := range s.Zoom.Intervals(river.Line, b, side*s.Zoom.Scale/2) {
			at := river.Line.At(along / s.Zoom.Scale)
			middle := plane.XY(at[0]/side, at[1]/side).Pixel()
			for i := range 9 {
				if cell := middle.Add(image.Pt(i%3-1, i/3-1)); !listed[cell] {
					listed[cell] = true
					cells = append(cells, cell)
				}
			}
		}
	}
	return cells
}
