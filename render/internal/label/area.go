package label

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

func (l *Layout) areaClaim(f atlas.Feature) *claim {
	s, words := l.stage, tidy(f.Name)
	box := s.Zoom.ToBox(f.Bound()).Intersect(l.room)
	least := 28 * s.Type
	if f.Kind == atlas.Lake || f.Kind == atlas.Land {
		least = (30 - 18*plane.Ramp(s.Hex, 4, 24)) * s.Type
	}
	if words == "" || min(box.Size().X, box.Size().Y) <= 0 || box.Size().Len() < least {
		return nil
	}
	class, face, colour := terrainName, letter.Bold, s.Palette.Ink.Mix(s.Palette.Roof, 0.22)
	switch f.Kind {
	case atlas.Lake:
		class, face, colour = lakeName, letter.Italic, s.Palette.WaterInk
	case atlas.Land:
		class, face = landName, letter.Roman
	case atlas.Forest, atlas.Jungle, atlas.Swamp:
		colour = s.Palette.ForestInk.Mix(ink.Colour(0), 0.15)
	default:
	}
	c := &claim{
		rank:  rank{class, -box.Size().Len() / s.Zoom.Scale, stage.Lot(f.Bound().Min)},
		words: words, pen: l.pen(f, colour), shyness: 0.22, extent: box.Pad(reach * s.Type),
	}
	switch f.Kind {
	case atlas.Lake:
		c.pen.Halo = s.Palette.Deeps.Mix(s.Palette.Halo, 0.5)
	case atlas.Forest, atlas.Jungle:
		c.pen.Halo, c.pen.Mist = s.Palette.Halo.Mix(s.Palette.Leaves[2], 0.22), 0.72
	case atlas.Mountains:
		c.pen.Halo, c.pen.Mist = s.Palette.Halo.Mix(s.Palette.Rock, 0.6), 0.72
	default:
	}
	c.choices = func(survey *stage.Survey) []choice {
		g := measureGround(survey, f, box)
		choices := l.across(g, strings.ToUpper(words), face, f.Kind == atlas.Lake || f.Kind == atlas.Land)
		// A small area is named from beside it, like a site, lest its name hide it.
		switch {
		case box.Size().Len() > 170*s.Type:
		case class != terrainName:
			choices = append(choices, l.round(box, l.paragraphs(words, letter.Italic, 11.5*s.Type, 0.04), 9)...)
		case s.Hex >= 20 && g.breadth > 17*s.Type:
			choices = append(choices, l.round(box, l.paragraphs(strings.ToUpper(words), face, 9.5*s.Type, 0.1), 11)...)
		}
		return choices
	}
	return c
}

// A ground is the part of an area that shows, measured coarsely.
type ground struct {
	depth *field.Field
	spots []plane.Point
	// centre is the mean of the spots, span about their greatest spread, and
	// breadth the side of a square as large.
	centre                 plane.Point
	span, breadth, deepest float64
	// drop is how far below the spine a name lies, so that a range keeps its highest peaks.
	drop float64
}

func measureGround(s *stage.Survey, f atlas.Feature, box plane.Box) ground {
	const nodes, reachSteps = 40, 7
	step := max(max(box.Size().X, box.Size().Y)/nodes, 3*s.Type)
	grid := field.Over(box.Pad(3*step), step)
	measure := func(areas ...*geo.Area) *field.Region {
		return grid.Cover(areas, s.Zoom, plane.Wobble{}, 2*step).Measure(reachSteps * step)
	}
	var lands, others []*geo.Area
	for _, other := range s.Within(grid.Box().Pad(6 * step)) {
		switch {
		case other.Kind == atlas.Land && f.Kind.IsTerrain():
			lands = append(lands, other.Area)
		case other.Kind == atlas.Lake && f.Kind != atlas.Lake, other.Kind == atlas.Mountains && f.Kind != atlas.Mountains && f.Kind != atlas.Lake:
			others = append(others, other.Area)
		}
	}
	own, land, other := measure(f.Area), measure(lands...), measure(others...)
	var g ground
	g.depth = grid.Sample(func(p plane.Point) float64 {
		depth := min(own.Depth(p), p.X-box.Min.X, p.Y-box.Min.Y, box.Max.X-p.X, box.Max.Y-p.Y)
		if len(lands) > 0 {
			depth = min(depth, land.Depth(p))
		}
		// An area that lies wholly under another still has its name.
		if depth = min(depth, max(-other.Depth(p), depth/8)); depth > 0 {
			g.spots, g.deepest = append(g.spots, p), max(g.deepest, depth)
		}
		return depth
	})
	g.centre, g.span, g.breadth = box.Middle(), step, step*math.Sqrt(float64(len(g.spots)))
	for i, p := range g.spots {
		g.centre = g.centre.Toward(p, 1/float64(i+1))
	}
	for _, p := range g.spots {
		g.span = max(g.span, 2*p.Sub(g.centre).Len())
	}
	if f.Kind == atlas.Mountains {
		g.drop = 0.62 * g.deepest
	}
	return g
}

// across lists ways to spread a name over a ground, along its length.
func (l *Layout) across(g ground, words string, face letter.Face, strict bool) []choice {
	const kept, leastSize, mostSize = 200, 10, 17
	unit := l.stage.Type
	size := min(max(g.breadth/11, leastSize*unit), mostSize*unit)
	var all []choice
	for shrunk, size := range []float64{size, max(size*0.75, (leastSize-1)*unit)} {
		for lines, form := range l.paragraphs(words, face, size, 0.1) {
			if slack := g.span*0.6 - form.size().X; shrunk == 0 && slack > 0 {
				for i := range form {
					form[i].Spacing += min(slack/size/float64(len(words)), 0.45)
				}
			}
			if form.size().X > 1.15*g.span || g.breadth < 3*size {
				continue
			}
			choices := g.fit(form, 1.6*float64(shrunk)+1.8*float64(lines), strict)
			slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
			all = append(all, choices[:min(kept, len(choices))]...)
		}
	}
	return all
}

// fit offers the best slant at each of a ground's spots. A strict fit may not overhang.
func (g ground) fit(form paragraph, cost float64, strict bool) (choices []choice) {
	const samples = 7
	size := form.size()
	for i := 0; i < len(g.spots); i += 1 + len(g.spots)/250 {
		centre := g.spots[i]
		best, heading := math.Inf(1), plane.Point{}
		for _, slant := range []float64{0, -0.2, 0.2, -0.45, 0.45, -0.75, 0.75, -1.1, 1.1, -1.4} {
			way := plane.Polar(1, slant)
			misfit := 1.2*math.Abs(slant) + slant*slant
			for k := range samples {
				depth := g.depth.At(centre.Add(way.Mul(size.X * (float64(k)/(samples-1) - 0.5))))
				if strict && depth < size.Y/2 {
					misfit = math.Inf(1)
				}
				misfit += (5*(1-max(depth, 0)/g.deepest) + 5*min(max(0, 0.5-depth/size.Y), 2)) / samples
			}
			if misfit < best {
				best, heading = misfit, way
			}
		}
		if !math.IsInf(best, 1) {
			choices = append(choices, choice{cost + best + 3*centre.Sub(g.centre).Len()/g.span, func() []letter.Lettering {
				return form.bowed(centre.Add(heading.Across().Mul(g.drop)), heading, g.bend(centre, heading, size.X))
			}})
		}
	}
	return choices
}

// bend is a slight bow, toward the deeper ground at a name's ends.
func (g ground) bend(centre, heading plane.Point, width float64) float64 {
	ends := func(down float64) float64 {
		middle := centre.Add(heading.Across().Mul(down * width))
		return g.depth.At(middle.Add(heading.Mul(width/2))) + g.depth.At(middle.Sub(heading.Mul(width/2)))
	}
	if ends(-0.05) > ends(0.05)+0.02*width {
		return -0.3 / width
	}
	return 0.3 / width
}
