package route

import (
	"cmp"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A crossing is a place where a route passes from one side of a river to the other.
type crossing struct {
	along float64
	name  string
	// ford marks a major river with no road or trail to cross it by.
	ford bool
}

// riversCrossed finds, in order, where a line comes to a river on one side and
// leaves it on the other, with or without a walk along the bank between.
func (p *planner) riversCrossed(line *geo.Line) []crossing {
	join := p.sheet.Ranges.Join
	var found []crossing
	for _, w := range p.waysNear(line.Bound().Pad(join)) {
		if w.kind != Bank {
			continue
		}
		for _, c := range line.Contacts(w.line, join) {
			if c.From < sliver || c.To > line.Length()-sliver || !p.changesSide(line, c.Span, w.line) {
				continue
			}
			found = append(found, crossing{
				along: c.Closest[len(c.Closest)-1].To,
				name:  nameOr(w.Feature, "a river"),
				ford:  w.Tier == atlas.Major && !p.bridged(line.Slice(c.Closest[0].From, c.Closest[len(c.Closest)-1].To)),
			})
		}
	}
	slices.SortStableFunc(found, func(a, b crossing) int { return cmp.Compare(a.along, b.along) })
	return found
}

func (p *planner) changesSide(line *geo.Line, contact geo.Span, river *geo.Line) bool {
	before, after := line.At(contact.From), line.At(contact.To)
	margin := 2 * p.sheet.Ranges.Join
	first, _ := river.Nearest(before)
	second, _ := river.Nearest(after)
	// Passing a spring, or a tributary's mouth, is not crossing it.
	if min(first, second) < margin || max(first, second) > river.Length()-margin {
		return false
	}
	return river.LeftOf(before) != river.LeftOf(after)
}

// bridged reports whether a road or trail meets a part of a route.
func (p *planner) bridged(part *geo.Line) bool {
	join := p.sheet.Ranges.Join
	return slices.ContainsFunc(p.waysNear(part.Bound().Pad(join)), func(w *way) bool {
		return w.carries() && p.usable(w) && len(part.Near(w.line, join)) > 0
	})
}
