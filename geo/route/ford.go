package route

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route/internal/lattice"
)

// A crossing is a place where a route passes from one side of a river to the other.
type crossing struct {
	along float64
	name  string
	// by is the bridge, ford or ferry that is used, if any.
	by crossingPlace
	// waded marks a major river with no crossing, road or trail to get over it by.
	waded bool
	// minor marks a river that anyone off the paths wades for nothing, even beside a ford.
	minor bool
}

// riversCrossed finds, in order, where a line comes to a river on one side and
// leaves it on the other, with or without a walk along the bank between. A line that starts
// on a river crosses it only by a bridge, a ford or a ferry, and if the party came from the other bank.
func (p *planner) riversCrossed(line *geo.Line) []crossing {
	join := p.sheet.Ranges.Join
	var found []crossing
	for _, w := range p.waysNear(line.Bound().Pad(join)) {
		if w.Kind != atlas.River {
			continue
		}
		for _, c := range line.Contacts(w.line, join) {
			if c.To > line.Length()-sliver || !p.changesSide(line, c.Span, w) {
				continue
			}
			next := crossing{along: c.Closest[len(c.Closest)-1].To, name: nameOr(w.Feature, "a river"), minor: !w.needsFord()}
			if w.needsFord() || len(p.crossingsOn(w)) > 0 {
				by, bridged := p.meansOver(w, line, c)
				next.by, next.waded = by, w.needsFord() && !bridged && by.means == ""
			}
			if next.by.means != "" {
				along, _ := line.Slice(c.Closest[0].From, next.along).Nearest(next.by.foot)
				next.along = c.Closest[0].From + along
			} else if c.From < sliver {
				continue
			}
			found = append(found, next)
		}
	}
	slices.SortStableFunc(found, func(a, b crossing) int { return cmp.Compare(a.along, b.along) })
	for i := len(found) - 1; i > 0; i-- {
		// One crossing at a confluence carries the party over both rivers.
		if a, b := &found[i-1], &found[i]; b.by.ID != 0 && a.by.ID == b.by.ID && b.along-a.along <= 2*join {
			a.minor, b.by = a.minor && b.minor, crossingPlace{}
		}
	}
	return found
}

// hasLeg reports whether a crossing is a leg of its own, for a walker who comes to it on some way.
func (c crossing) hasLeg(on Way) bool {
	return c.waded || c.by.means != "" && (!c.minor || on != OffTrail)
}

func (p *planner) changesSide(line *geo.Line, contact geo.Span, river *way) bool {
	came := p.bankAt(line.Start(), river)
	if contact.From >= sliver {
		came = sideOf(river.line, line.At(contact.From))
	}
	return came != eitherSide && came != sideOf(river.line, line.At(contact.To)) && !passesEnd(line, contact, river.line, p.sheet.Ranges.Join)
}

// passesEnd reports whether a stretch of a line goes by a river's spring or its
// mouth, which is not crossing it.
func passesEnd(line *geo.Line, contact geo.Span, river *geo.Line, join float64) bool {
	part := line.Slice(contact.From, contact.To)
	_, spring := part.Nearest(river.Start())
	_, mouth := part.Nearest(river.End())
	return min(spring, mouth) <= join+sliver
}

// roadsMeeting returns the pieces of a part of a route that a road, a trail or a ferry meets.
func (p *planner) roadsMeeting(part *geo.Line) (pieces []*geo.Line) {
	join := p.sheet.Ranges.Join
	for _, w := range p.waysNear(part.Bound().Pad(join)) {
		if w.bridges() && p.usable(w) {
			for _, span := range part.Near(w.line, join) {
				pieces = append(pieces, part.Slice(span.From, span.To))
			}
		}
	}
	return pieces
}

func (w *way) needsFord() bool { return w.kind == Bank && w.Tier == atlas.Major }

// A side is the bank of a river that a walker is on.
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

// A footing is the side from which a walker has come to a river, and the least days that getting over has cost at any place since.
// The zero footing is that of a walker who may leave on either side for nothing.
type footing struct {
	side side
	toll float64
}

// orCheaper is the footing after passing a place where getting over costs some days.
func (f footing) orCheaper(toll float64) footing {
	if toll == 0 {
		return footing{}
	}
	return footing{f.side, min(f.toll, toll)}
}

// daysToLeave is what it costs to leave the river as another walker would come to it.
func (f footing) daysToLeave(by footing) float64 {
	if f.side == by.side {
		return 0
	}
	return min(f.toll, by.toll)
}

// A gate is where a way comes to a river or leaves it, if getting over there may take time. It
// lets a search predict the legs that riversCrossed will find.
type gate struct {
	// Span is the stretch of the way that is at the river.
	geo.Span
	river *geo.Line
	side  side
	// arrives is set if the way, as drawn, comes to the river here.
	arrives bool
	// crossings are those on that stretch. Wades is set if, without one, the river must be forded.
	crossings []crossingPlace
	wades     bool
}

func (g gate) along() float64 {
	if g.arrives {
		return g.From
	}
	return g.To
}

func (n *Network) gatesAt(w, river *way) (gates []gate) {
	wades, join := river.needsFord() && !w.bridges(), n.atlas.Sheet().Ranges.Join
	if w == river || !wades && (w.Kind != atlas.Path || len(n.crossingsOn(river)) == 0) {
		return nil
	}
	for _, span := range w.line.Near(river.line, join+geo.Epsilon) {
		part := w.line.Slice(span.From, span.To)
		g := gate{Span: span, river: river.Line, crossings: n.crossingsNear(river, part, join), wades: wades}
		if passesEnd(w.line, span, river.line, join) || !wades && g.crossings == nil {
			continue
		}
		if span.From > 0 {
			g.side, g.arrives = sideOf(river.line, part.Start()), true
			gates = append(gates, g)
		}
		if span.To < w.line.Length()-geo.Epsilon {
			g.side, g.arrives = sideOf(river.line, part.End()), false
			gates = append(gates, g)
		}
	}
	return gates
}

// footingAt is that of a walker who comes to a river by a gate.
func (p *planner) footingAt(g gate) footing {
	var otherwise float64
	if g.wades {
		otherwise = p.Ford
	}
	return footing{g.side, barredDays}.orCheaper(p.daysOverRiver(g.crossings, otherwise))
}

// passGates returns a walker's footing after going between two positions on a way, and
// the days lost in getting over rivers. A walker at a gate is at the river.
func (p *planner) passGates(w *way, from, to float64, on footing) (after footing, days float64) {
	gates := slices.All(w.gates)
	if to < from {
		gates = slices.Backward(w.gates)
	}
	for _, g := range gates {
		switch {
		case g.onRiverSide(from) == g.onRiverSide(to):
		case g.onRiverSide(to):
			on = p.footingAt(g)
		default:
			on, days = footing{}, days+on.daysToLeave(p.footingAt(g))
		}
	}
	return on, days
}

func (g gate) onRiverSide(along float64) bool {
	if g.arrives {
		return along >= g.From-sliver
	}
	return along <= g.To+sliver
}

// tollsAlong predicts the days lost at rivers between two positions on a way, for a search that keeps no footing.
// With no crossing, they fall where the way leaves a major river for its left side, or comes from there.
func (p *planner) tollsAlong(w *way, lo, hi float64) (days float64) {
	for i, g := range w.gates {
		switch {
		case g.crossings == nil:
			if g.side == leftSide && lo < g.along() && g.along() <= hi {
				days += p.Ford
			}
		case lo <= g.To && g.From <= hi && w.gateAt(g.Middle()) == &w.gates[i]:
			days += p.tollOver(g, w.line.Slice(max(lo, g.From), min(hi, g.To)).Points()...)
		}
	}
	return days
}

// gateAt returns the first gate with a crossing whose stretch holds a position, or nil.
func (w *way) gateAt(along float64) *gate {
	for i, g := range w.gates {
		if g.crossings != nil && g.From <= along && along <= g.To {
			return &w.gates[i]
		}
	}
	return nil
}

// tollOver is a gate's toll if a walk through some points changes sides of its river. It takes sides exactly as
// the lattice does, so that a search cannot dodge the toll by leaving the way in mid-stream.
func (p *planner) tollOver(g gate, points ...orb.Point) float64 {
	if lattice.ChangesSide(points, g.river) {
		return p.footingAt(g).toll
	}
	return 0
}
