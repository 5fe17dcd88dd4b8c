package realms

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/app/internal/generate/survey"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A borderer turns the steps between cells into borders.
type borderer struct {
	atlas  *atlas.Atlas
	ground *survey.Survey
	seed   uint64
}

// A lead is a stretch of a river or a barrier that a border follows, in place of its own points from first to last.
type lead struct {
	guide       *geo.Line
	first, last int
	from, to    float64
}

// draw makes one stretch of border, and keeps its ends.
func (b borderer) draw(steps orb.LineString) orb.LineString {
	frame := b.atlas.Sheet().Frame
	if !slices.ContainsFunc(steps, frame.Contains) {
		return geo.NewLine(steps...).Plain().Points()
	}
	var parts []*geo.Line
	start, next := steps[0], 1
	for _, l := range b.leads(steps) {
		followed := l.guide.Slice(l.from, l.to)
		parts = append(parts, b.wander(start, steps[min(next, l.first):l.first], followed.Start()), followed)
		start, next = followed.End(), l.last+1
	}
	last := len(steps) - 1
	return geo.Chain(append(parts, b.wander(start, steps[min(next, last):last], steps[last]))...).Points()
}

// wander is a border across open country, from one point to another by way of some steps.
func (b borderer) wander(from orb.Point, steps []orb.Point, to orb.Point) *geo.Line {
	points := slices.Concat([]orb.Point{from}, steps, []orb.Point{to})
	const smoothings = 20
	for range smoothings {
		before := from
		for i := 1; i < len(points)-1; i++ {
			before, points[i] = points[i], geo.Round(geo.Between(points[i], geo.Between(before, points[i+1], 0.5), 0.5))
		}
	}
	line := geo.NewLine(points...)
	bend := max(b.ground.Hex, 2*b.ground.Step)
	if line.Length() < bend/2 {
		return line
	}
	wound := line.Meander(3.3*bend, 0.5, b.seed).Meander(1.1*bend, 0.25, b.seed+7)
	return geo.NewLine(simplify.DouglasPeucker(bend / 120).LineString(wound.Points())...)
}

// leads finds, in order, where the steps run along a river or a barrier.
func (b borderer) leads(steps orb.LineString) (leads []lead) {
	// A border may stray from its guide for a few steps, and is left some at each end in which to turn.
	const stray, turn = 5, 2
	reach := max(0.45*b.ground.Hex, 1.2*b.ground.Step)
	for i := turn; i < len(steps)-turn; i++ {
		var best lead
		for _, f := range b.atlas.Within(steps[i].Bound().Pad(reach), atlas.River, atlas.Cliff, atlas.Canyon, atlas.GreatWall) {
			from, off := f.Line.Nearest(steps[i])
			if off > 0.7*reach {
				continue
			}
			l := lead{f.Line, i, i, from, from}
			for k := i + 1; k < len(steps)-turn && k <= l.last+stray; k++ {
				if along, off := f.Line.Nearest(steps[k]); off <= reach && along != l.to {
					l.last, l.to = k, along
				}
			}
			if l.last > best.last && geo.Distance(f.Line.At(l.from), f.Line.At(l.to)) > 3*reach {
				best = l
			}
		}
		if best.guide != nil {
			leads, i = append(leads, best), best.last
		}
	}
	return leads
}
