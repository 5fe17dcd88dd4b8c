package symbol

import (
	"image"
	"math"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A Species is a sort of tree.
type Species uint8

// The species. A Thicket is the crown of a jungle, and a Banyan the broad one of a hot country's woods.
const (
	Oak Species = iota
	Birch
	Banyan
	Thicket
	Thorn
	Bush
	Fir
	Spruce
	Cypress
	Palm
)

// Massed reports whether the species' crowns run together into one canopy.
func (s Species) Massed() bool { return s == Oak || s == Banyan || s == Thicket }

func (s Species) pointed() bool { return s == Fir || s == Spruce || s == Cypress }

// A TreePart is one of the sprites that a wood is built from: first every Trunk, then every Rim, and then the crowns,
// so that the rims show only round the outside of the mass.
type TreePart uint8

// The parts. A Trunk has the tree's shadow. A Sign is the mark in a surveyor's pattern.
const (
	Crown TreePart = iota
	Trunk
	Rim
	Sign
)

// A Stature is how tall a tree has grown.
type Stature int8

// The statures, whose zero is that of most trees in a wood.
const (
	Sapling Stature = iota - 2
	Young
	_
	Ancient
)

// A Light is how much sun reaches a tree, from -Brightest to Brightest.
type Light int8

// Brightest is the light on a slope that faces the sun.
const Brightest Light = 2

// TreeShapes is how many different drawings each species has.
const TreeShapes = 4

// A Tree picks one drawing of a part of a tree, which stands about 7 units below the sprite's (0,0).
type Tree struct {
	Species Species
	Part    TreePart
	Stature Stature
	Light   Light
	// Shape is less than TreeShapes. Tone picks one of the style's leaves.
	Shape, Tone uint8
	// Sketch leaves out the colour, for the edge of what has been seen.
	Sketch bool
	Paint  theme.Paint
}

// Tree returns a drawing of a part of a tree, in the hand of the style's plants.
func (c *Cache) Tree(t Tree) *image.RGBA {
	// Drawings that would be the same share one sprite.
	if !t.Paint.Dyes {
		t.Paint = theme.Paint{}
	}
	if t.Part != Crown || c.style.Plants.Hand == theme.Surveyed {
		t.Tone, t.Light = 0, 0
	}
	// The rarer trees come in fewer varieties, since each takes time to draw.
	if t.Stature != 0 || t.Species.pointed() {
		t.Shape %= 2
	}
	if t.Species.pointed() {
		t.Tone &^= 1
	}
	return c.trees.get(t, c.drawTree)
}

func (c *Cache) drawTree(t Tree) *image.RGBA {
	size := [...]float64{0.62, 0.8, 1, 1.3}[t.Stature-Sapling]
	p := newPen(c.style.ForTerrain(t.Paint), c.unit*size, plane.Box{Min: plane.XY(-10, -14), Max: plane.XY(12, 11)})
	p.sketch, p.random = t.Sketch, plane.Random(t.Shape).With(int(t.Species))
	d := treeDrawing{pen: p, Tree: t, nib: 1 / math.Sqrt(size)}
	d.shape = d.silhouette()
	switch p.Plants.Hand {
	case theme.Painted:
		paintedTree{d}.draw()
	case theme.Engraved:
		d.engrave()
	case theme.Brushed:
		d.brush()
	case theme.Cut:
		d.cut()
	case theme.Surveyed:
		d.survey()
	}
	return p.sprite()
}

// A treeDrawing is a tree being drawn.
type treeDrawing struct {
	*pen
	Tree
	// shape is the crown's outline. It runs clockwise: from the tip if it has one, and otherwise from the right.
	shape path
	// nib multiplies the widths of lines, so that a small tree's are not too faint.
	nib float64
}

// treeFoot is the height at which a tree meets the ground.
const treeFoot = 7.4

func (d treeDrawing) silhouette() path {
	switch d.Species {
	case Birch:
		return lobed(d.random).stretched(0.84, 1.1).moved(0, -1.8)
	case Banyan:
		return lobed(d.random).stretched(1.28, 1.04)
	case Thorn:
		return lobed(d.random).stretched(1.2, 0.58).moved(0, -0.8)
	case Bush:
		return lobed(d.random).stretched(0.66, 0.54).moved(0, 5)
	case Fir:
		return d.boughs(3, d.jitter(12.5, 1.5), d.jitter(4.1, 0.4))
	case Spruce:
		return d.boughs(4, d.jitter(14.5, 3), d.jitter(4.3, 0.5))
	case Cypress:
		top, half := d.jitter(-8.5, 1.6), d.jitter(2.7, 0.3)
		return polyline(0, top, 0.6*half, top+4, half, 2, 0.6*half, 6, -0.6*half, 6, -half, 2, -0.6*half, top+4, 0, top).smooth()
	case Oak, Thicket, Palm:
	}
	return lobed(d.random)
}

// lobed is a round crown's outline, clockwise from the right.
func lobed(random plane.Random) path {
	const points = 42
	radius, lobes, phase := random.Between(4.2, 5.3), float64(5+random.Pick(3)), random.Between(0, math.Pi)
	shape := make(path, points)
	for i := range shape {
		angle := 2 * math.Pi * float64(i) / points
		at := plane.Polar(radius*(0.84+0.2*math.Abs(math.Sin(angle*lobes/2+phase))), angle)
		shape[i] = plane.XY(at.X, at.Y*0.9)
	}
	return shape
}

// boughs is a conifer's outline.
func (d treeDrawing) boughs(tiers, height, half float64) path {
	tip := plane.XY(d.jitter(0, 0.35), 5-height)
	side := func(sign float64) path {
		edge := path{tip}
		for i := 1.0; i <= tiers; i++ {
			y, out := tip.Y+height*i/tiers+d.jitter(0, 0.4), sign*half*(0.25+0.75*i/tiers)*d.jitter(1, 0.1)
			edge = append(edge, plane.XY(out, y), plane.XY(out*0.48, y-0.4))
		}
		return edge
	}
	return slices.Concat(side(1), side(-1).reversed())
}

// fronds are the ribs of a palm's leaves, the farthest first.
func (d treeDrawing) fronds() (all []path) {
	for _, turn := range []float64{0.68, 0.82, 0.57, 0.93, 0.45, 0.05, 0.33, 0.17} {
		reach := plane.Polar(d.jitter(6, 0.9), 2*math.Pi*d.jitter(turn, 0.025))
		all = append(all, polyline(0, 0, reach.X*0.6, reach.Y*0.55-1.7, reach.X, reach.Y*0.75+0.9).smooth().moved(0, -2.5))
	}
	return all
}

// stem draws the trunk, whose width is multiplied by a weight.
func (d treeDrawing) stem(c ink.Colour, weight float64) {
	switch d.Species {
	case Bush:
	case Palm:
		d.taperedLine(polyline(0, -2, 0.9, 2, 0.3, treeFoot).smooth(), c, 1, 0.7*weight, 1.2*weight)
	case Thorn:
		d.taperedLine(polyline(-3, 0, -0.4, 3.6, 0.3, treeFoot).smooth(), c, 1, 0.4*weight, 0.8*weight, 1.1*weight)
		d.taperedLine(polyline(3, 0, 1.4, 3, 0, 5).smooth(), c, 1, 0.4*weight, 0.7*weight)
	case Oak, Birch, Banyan, Thicket, Fir, Spruce, Cypress:
		d.taperedLine(polyline(0, 2, d.jitter(0, 0.3), 5.5, d.jitter(0, 0.3), treeFoot), c, 1, 1.1*weight, weight, 1.4*weight)
	}
}

// leaf is the colour of the crown, in the light that falls on it.
func (d treeDrawing) leaf() ink.Colour {
	leaf, tone := d.Plants.Leaves[d.Tone], float64(d.Tone)
	switch d.Species {
	case Oak:
	case Birch:
		leaf = leaf.Mix(d.Plants.Leaves[3], 0.5).Mix(d.Buildings.Gold, 0.04*tone).Mix(d.Paper, 0.15)
	case Banyan:
		leaf = leaf.Mix(d.Plants.Fronds, 0.25)
	case Thicket, Palm:
		leaf = d.Plants.Fronds.Mix(leaf, 0.1+0.1*tone)
	case Thorn, Bush:
		leaf = leaf.Mix(d.Relief.TurfShade, 0.22)
	case Fir, Cypress:
		leaf = d.Plants.Needles.Mix(leaf, 0.25)
	case Spruce:
		leaf = d.Plants.Needles.Mix(leaf, 0.1+0.14*tone).Mix(d.Water.Shallows, 0.16)
	}
	if sun := float64(d.Light); sun > 0 {
		leaf = leaf.Mix(d.Plants.Leaves[3], 0.2*sun).Mix(d.Ground.Straw, 0.09*sun)
	} else {
		leaf = leaf.Mix(d.Plants.Shade, -0.17*sun)
	}
	return d.faded(leaf)
}

func (p path) stretched(x, y float64) path {
	scaled := make(path, len(p))
	for i, at := range p {
		scaled[i] = plane.XY(x*at.X, y*at.Y)
	}
	return scaled
}

func (p path) closed() path { return append(slices.Clone(p), p[0]) }
