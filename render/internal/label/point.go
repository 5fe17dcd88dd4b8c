package label

import (
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// widest is the most units of type that a name beside something may take.
const widest = reach - 20

func (l *Layout) siteClaim(site stage.Site) *claim {
	s, words := l.stage, tidy(site.Name)
	class, face, size, leastHex := majorSite, letter.Bold, 13.5, 0.0
	switch {
	case site.Tier == atlas.Local:
		class, face, size, leastHex = localSite, letter.Roman, 12.5, 5
	case site.Tier == atlas.Spotted:
		class, face, size, leastHex = spottedSite, letter.Italic, 11.5, 14
	case site.Kind == atlas.City:
		size = 15.5
	}
	if words == "" || s.Hex < leastHex {
		return nil
	}
	forms := l.paragraphs(words, face, size*s.Type, 0.01)
	return &claim{
		rank:  rank{class, float64(slices.Index(atlas.Sites(), site.Kind)), stage.Lot(site.Point)},
		words: words, pen: l.pen(site.Feature, s.Palette.Ink), shyness: 0.55,
		extent:  l.beside(site.Box, forms),
		choices: func(*stage.Survey) []choice { return l.round(site.Box, forms, 0) },
	}
}

// beside is the box that holds every choice round another.
func (l *Layout) beside(b plane.Box, forms []paragraph) plane.Box {
	unit := l.stage.Type
	pad := plane.XY(min(forms[0].size().X, widest*unit)+12*unit, forms[len(forms)-1].size().Y+12*unit)
	return plane.Box{Min: b.Min.Sub(pad), Max: b.Max.Add(pad)}
}

// round lists the places round a box, in a mapmaker's order of liking.
func (l *Layout) round(b plane.Box, forms []paragraph, cost float64) []choice {
	unit := l.stage.Type
	var choices []choice
	for i, form := range forms {
		formCost := cost + 1.2*float64(i) + max(0, form.size().X/unit-85)/14
		form = form.narrowed(widest * unit)
		size := form.size()
		for _, gap := range []float64{1.5, 8} {
			apart := b.Size().Add(size).Mul(0.5).Add(plane.XY(gap+1, gap).Mul(unit))
			slide := size.X / 2 / apart.X
			for k, way := range []plane.Point{
				{X: 0, Y: 1}, {X: 1, Y: 0.15}, {X: -1, Y: 0.15}, {X: 0, Y: -1},
				{X: slide, Y: 1}, {X: -slide, Y: 1}, {X: 1, Y: -0.6}, {X: 1, Y: 0.75}, {X: -1, Y: -0.6}, {X: -1, Y: 0.75},
				{X: slide, Y: -1}, {X: -slide, Y: -1},
			} {
				centre := b.Middle().Add(plane.XY(way.X*apart.X, way.Y*apart.Y))
				choices = append(choices, choice{formCost + 0.16*float64(k) + 0.4*(gap-1.5), func() []letter.Lettering {
					return form.level(centre, float64(int(way.X)))
				}})
			}
		}
	}
	return choices
}

// labelClaim is for a name that stands alone, such as a sea's or a kingdom's.
func (l *Layout) labelClaim(f atlas.Feature) *claim {
	s, words := l.stage, tidy(f.Name)
	at := s.Zoom.ToPixel(f.Point)
	if words == "" || !s.Frame.Holds(at) {
		return nil
	}
	size, spacing := 16.0, 0.3
	if f.Tier > atlas.Major {
		size, spacing = 12, 0.16
	}
	c := &claim{
		rank:  rank{freeLabel, float64(f.Tier), stage.Lot(f.Point)},
		words: words, pen: l.pen(f, s.Palette.Ink.Mix(s.Palette.Roof, 0.35)), shyness: 0.7,
		extent: plane.Around(at).Pad(reach * s.Type),
	}
	c.choices = func(survey *stage.Survey) []choice {
		face := letter.Roman
		if afloat(survey, f.Point) {
			face, c.pen = letter.Italic, l.waterPen(f)
		}
		var choices []choice
		capitals := strings.ToUpper(words)
		full, small := l.paragraphs(capitals, face, size*s.Type, spacing), l.paragraphs(capitals, face, 0.72*size*s.Type, 0.6*spacing)
		for i, form := range slices.Concat(full, small) {
			cost := 2*float64(len(form)-1) + 1.5*float64(i/len(full)) + max(0, form.size().X/s.Type-240)/20
			form = form.narrowed(2 * widest * s.Type)
			half := form.size().Mul(0.5).Add(plane.XY(s.Type, s.Type))
			for _, nudge := range []plane.Point{
				{}, {Y: 7}, {Y: -7}, {Y: 16}, {Y: -16}, {X: 20}, {X: -20}, {X: 45}, {X: -45}, {Y: 30}, {Y: -30}, {Y: 55}, {Y: -55},
			} {
				centre := at.Add(nudge.Mul(s.Type))
				centre.X = min(max(centre.X, l.room.Min.X+half.X+4*s.Type), l.room.Max.X-half.X-4*s.Type)
				centre.Y = min(max(centre.Y, l.room.Min.Y+half.Y), l.room.Max.Y-half.Y)
				choices = append(choices, choice{cost + centre.Sub(at).Len()/s.Type/12, func() []letter.Lettering { return form.level(centre, 0) }})
			}
		}
		return choices
	}
	return c
}

// waterPen is for names on open water, where a halo of paper would look like an island.
func (l *Layout) waterPen(f atlas.Feature) letter.Pen {
	palette := l.stage.Palette
	pen := l.pen(f, palette.WaterInk)
	pen.Halo, pen.Mist = palette.Deeps.Mix(palette.Paper, 0.15), 0
	if palette.Pencil {
		pen.Halo = palette.Deeps.Mix(palette.Paper, 0.75)
	}
	return pen
}

// afloat reports whether a point is on a lake or the sea.
func afloat(s *stage.Survey, p orb.Point) bool {
	near := s.Within(plane.Around(s.Zoom.ToPixel(p)).Pad(1))
	on := func(kind atlas.Kind) bool {
		return slices.ContainsFunc(near, func(f atlas.Feature) bool { return f.Kind == kind && f.Area.Covers(p) })
	}
	return on(atlas.Lake) || s.HasSea() && !on(atlas.Land)
}
