package route

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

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
		if w.Kind != atlas.River {
			continue
		}
		for _, c := range line.Contacts(w.line, join) {
			if c.From < sliver || c.To > line.Length()-sliver || !p.changesSide(line, c.Span, w.line) {
				continue
			}
			found = append(found, crossing{
				along: c.Closest[len(c.Closest)-1].To,
				name:  nameOr(w.Feature, "a river"),
				ford:  w.needsFord() && !p.bridged(line.Slice(c.Closest[0].From, c.Closest[len(c.Closest)-1].To)),
			})
		}
	}
	slices.SortStableFunc(found, func(a, b crossing) int { return cmp.Compare(a.along, b.along) })
	return found
}

func (p *planner) changesSide(line *geo.Line, contact geo.Span, river *geo.Line) bool {
	return !passesEnd(line, contact, river, p.sheet.Ranges.Join) &&
		sideOf(river, line.At(contact.From)) != sideOf(river, line.At(contact.To))
}

// passesEnd reports whether a stretch of a line goes by a river's spring or its
// mouth, which is not crossing it.
func passesEnd(line *geo.Line, contact geo.Span, river *geo.Line, join float64) bool {
	part := line.Slice(contact.From, contact.To)
	_, spring := part.Nearest(river.Start())
	_, mouth := part.Nearest(river.End())
	return min(spring, mouth) <= join+sliver
}

// bridged reports whether a road or trail meets a part of a route.
func (p *planner) bridged(part *geo.Line) bool {
	join := p.sheet.Ranges.Join
	return slices.ContainsFunc(p.waysNear(part.Bound().Pad(join)), func(w *way) bool {
		return w.isRoadOrTrail() && p.usable(w) && len(part.Near(w.line, join)) > 0
	})
}

func (w *way) needsFord() bool { return w.kind == Bank && w.Tier == atlas.Major }

// A side is the bank of a major river that a walker is on.
type side uint8

const (
	eitherSide side = iota
	leftSide
	rightSide
)

func sideOf(river *geo.Line, p orb.Point) side {
	if river.LeftOf(p) {
		return leftSide
	}
	return rightSide
}

func (s side) opposes(other side) bool { return s != eitherSide && other != eitherSide && s != other }

// A gate is where a way with no bridges comes to a major river or leaves it. It
// lets a search predict the fords that riversCrossed will find.
type gate struct {
	along float64
	side  side
	// arrives is set if the way, as drawn, comes to the river here.
	arrives bool
}

func gatesOf(w, river *way, join float64) []gate {
	if w == river || w.isRoadOrTrail() || !river.needsFord() {
		return nil
	}
	var gates []gate
	for _, span := range w.line.Near(river.line, join+geo.Epsilon) {
		if passesEnd(w.line, span, river.line, join) {
			continue
		}
		if span.From > 0 {
			gates = append(gates, gate{span.From, sideOf(river.line, w.line.At(span.From)), true})
		}
		if span.To < w.line.Length()-geo.Epsilon {
			gates = append(gates, gate{span.To, sideOf(river.line, w.line.At(span.To)), false})
		}
	}
	return gates
}

// passGates returns the side that a walker is on after going between two
// positions, and the fords on the way. A walker at a gate is at the river.
func (w *way) passGates(from, to float64, on side) (after side, fords int) {
	gates := slices.All(w.gates)
	if to < from {
		gates = slices.Backward(w.gates)
	}
	for _, g := range gates {
		switch {
		case g.onRiverSide(from) == g.onRiverSide(to):
		case g.onRiverSide(to):
			on = g.side
		case on.opposes(g.side):
			on, fords = eitherSide, fords+1
		default:
			on = eitherSide
		}
	}
	return on, fords
}

func (g gate) onRiverSide(along float64) bool {
	if g.arrives {
		return along >= g.along-sliver
	}
	return along <= g.along+sliver
}
