package route

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// An Arrival is how a party came to the river or the ferry where it stands. With it, a route that goes on from there pays
// for the crossing as it would if the party had never stopped. The zero Arrival is that of a party with nothing to pay.
type Arrival struct {
	// At is where the party stands.
	At orb.Point
	// From is the last point of its way that was off the river, and so tells its bank. It is At if the party may leave by either.
	From orb.Point
	// Waited is the share of a crossing's time that it has spent there already.
	Waited float64
}

// IsAt reports whether the arrival holds for a party at a point.
func (r Arrival) IsAt(p orb.Point, ranges atlas.Ranges) bool {
	return r != Arrival{} && geo.Distance(r.At, p) <= ranges.Join+sliver
}

// After is the arrival of a party that has gone on along a line, on foot and over no crossing.
func (r Arrival) After(a *atlas.Atlas, walk *geo.Line) Arrival {
	ranges, end := a.Sheet().Ranges, walk.End()
	came, onRiver := walk.Length(), false
	for _, river := range a.Within(end.Bound().Pad(ranges.Join), atlas.River) {
		if near := walk.Near(river.Line, ranges.Join); len(near) > 0 && near[len(near)-1].To > walk.Length()-sliver {
			came, onRiver = min(came, near[len(near)-1].From), true
		}
	}
	switch {
	case onRiver && came >= sliver:
		return Arrival{At: end, From: walk.At(came)}
	case onRiver && r.IsAt(walk.Start(), ranges) && r.From != r.At:
		return Arrival{At: end, From: r.From}
	default:
		return Arrival{}
	}
}

// Waiting is the arrival of a party that has spent a share of the leg for a crossing.
func (r Arrival) Waiting(leg Leg, share float64) Arrival {
	if r == (Arrival{}) {
		r.At, r.From = leg.Line.End(), leg.Line.End()
	}
	r.Waited = leg.Waited + share*(1-leg.Waited)
	return r
}

// bankAt is the side from which the party came to a river, for a line that starts on it at a point.
func (p *planner) bankAt(start orb.Point, river *way) side {
	if !p.Arrival.IsAt(start, p.sheet.Ranges) || len(p.crossingsOn(river)) == 0 {
		return eitherSide
	}
	if _, off := river.line.Nearest(p.Arrival.From); p.Arrival.From == p.Arrival.At || off < p.sheet.Ranges.Join/2 {
		return eitherSide
	}
	return sideOf(river.line, p.Arrival.From)
}

// footingOnArrival is that of a party which sets out from a point, where it may have a crossing still to pay for.
func (p *planner) footingOnArrival(start orb.Point) footing {
	if !p.Arrival.IsAt(start, p.sheet.Ranges) {
		return footing{}
	}
	join := p.sheet.Ranges.Join
	for _, river := range p.waysNear(start.Bound().Pad(join)) {
		if bank := p.bankAt(start, river); bank != eitherSide {
			if c, found := p.quickestCrossing(p.crossingsNear(river, geo.NewLine(start), join)); found {
				return footing{bank, barredDays}.orCheaper(p.daysAt(c.means) * (1 - p.Arrival.Waited))
			}
		}
	}
	return footing{}
}

// creditWait takes the time that the party has waited off the crossing at which a line starts.
func (p *planner) creditWait(legs []placedLeg, line *geo.Line) {
	if p.Arrival.Waited == 0 || !p.Arrival.IsAt(line.Start(), p.sheet.Ranges) {
		return
	}
	for i, leg := range legs {
		if leg.Crossing != "" && leg.From <= 2*p.sheet.Ranges.Join {
			legs[i].Waited = p.Arrival.Waited
			return
		}
	}
}
