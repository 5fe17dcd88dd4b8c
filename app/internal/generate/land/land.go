// Package land makes a region's geography: its coast, ranges, rivers, lakes and terrain. It names nothing.
//
// Each stage reads what it needs from the atlas, so a new region is made in the same way as a sketch is finished.
package land

import (
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

// A Shape is how the land and the sea lie. Its value is the word for it in commands.
type Shape string

// The shapes.
const (
	Coast  Shape = "coast"
	Island Shape = "island"
	Isles  Shape = "isles"
	Inland Shape = "inland"
)

// Shapes lists the shapes.
func Shapes() []Shape { return []Shape{Coast, Island, Isles, Inland} }

// Raise makes all the geography of an empty map, in the climate of its sheet.
func Raise(j *job.Job, shape Shape) {
	p := newPlot(j)
	form := p.landform(shape)
	ranges := p.planRanges(form)
	if shape != Inland {
		p.addLand(p.carveCoast(form, ranges, shape))
	}
	g := p.readGround()
	p.addRanges(g, ranges)
	p.clothe(g)
}

// Fill adds the geography that a map lacks, round what it has. A map that is in use and has no coast stays all land.
func Fill(j *job.Job) {
	a := j.Atlas()
	if box := j.Scope.Bound(); a.HasPicture() || a.Sheet().Setting != atlas.RegionMap || !box.Intersects(a.Sheet().Frame) || j.Scope.Locked.Has(atlas.Geography) {
		return
	}
	p := newPlot(j)
	if _, used := extent(a); !used && p.count(func(i int) bool { return !p.allowed.Above(i) }) == 0 && !j.Campaign().InPlay() {
		Raise(j, Shapes()[p.dice.IntN(len(Shapes()))])
		return
	}
	p.extendLand()
	g := p.readGround()
	p.extendTerrain(g)
	p.addRanges(g, p.planRanges(p.roomForRanges(g)))
	p.clothe(g)
}

// clothe adds all that follows from the coast and the ranges.
func (p *plot) clothe(g *ground) {
	crags := field.Depth(p.Lattice, g.mountains.Above)
	p.addHills(g, crags)
	rain := p.rainfall(g, crags)
	p.addWaters(g, crags, rain)
	p.addCovers(g, crags, rain)
}
