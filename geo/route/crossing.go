package route

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route/internal/lattice"
)

// A crossingPlace is a bridge, a ford or a ferry on a river: a site, or a ferry path that passes over it.
type crossingPlace struct {
	atlas.Feature
	// means is atlas.Bridge, atlas.Ford or atlas.Ferry.
	means atlas.Kind
	// along and foot are its position and its point on the river's bank.
	along float64
	foot  orb.Point
}

func (n *Network) hasCrossings() bool { return n.ferries+n.crossingSites > 0 }

// crossingsOn returns the crossings of a river, in the order of their ids. A boat's channel has none.
func (n *Network) crossingsOn(river *way) []crossingPlace {
	if river.crossings != nil || river.kind != Bank || !n.hasCrossings() {
		return river.crossings
	}
	river.crossings = []crossingPlace{}
	join := n.atlas.Sheet().Ranges.Join
	for _, f := range n.atlas.Within(river.line.Bound().Pad(join + sliver)) {
		switch {
		case f.Ferry:
			for _, c := range river.line.Contacts(f.Line, join) {
				// Where a bank goes round a lake, the ferry is over the lake and not the river.
				if along := c.Closest[0].From; river.drawnAt(river.line.At(along)) {
					river.crossings = append(river.crossings, crossingPlace{f, atlas.Ferry, along, river.line.At(along)})
				}
			}
		case IsCrossing(n.atlas, f):
			if along, off := river.line.Nearest(f.Point); off <= join+geo.Epsilon {
				river.crossings = append(river.crossings, crossingPlace{f, n.atlas.Kinds().Row(f.Kind).Crossing, along, river.line.At(along)})
			}
		}
	}
	return river.crossings
}

// IsCrossing reports whether a feature is a site that would carry travellers over a river that it stood on.
func IsCrossing(a *atlas.Atlas, f atlas.Feature) bool {
	return f.IsSite() && !f.False && f.Roughly == 0 && a.Kinds().Row(f.Kind).Crossing != ""
}

// within reports whether a line comes within reach of the crossing.
func (c crossingPlace) within(line *geo.Line, reach float64) bool {
	_, off := line.Nearest(c.foot)
	if off > reach && c.IsSite() {
		_, off = line.Nearest(c.Point)
	}
	return off <= reach+sliver
}

// crossingsNear returns those of a river's crossings that are within reach of a line.
func (n *Network) crossingsNear(river *way, line *geo.Line, reach float64) (near []crossingPlace) {
	for _, c := range n.crossingsOn(river) {
		if c.within(line, reach) {
			near = append(near, c)
		}
	}
	return near
}

// quickestCrossing picks, among some crossings, the quickest that the party can use.
func (p *planner) quickestCrossing(places []crossingPlace) (quickest crossingPlace, found bool) {
	for _, c := range places {
		if !c.Closed && p.visible(c.Feature) && (!found || p.daysAt(c.means) < p.daysAt(quickest.means)) {
			quickest, found = c, true
		}
	}
	return quickest, found
}

// daysAt is the time lost at a bridge, a ford or a ferry, or with none, in fording a major river.
func (o Options) daysAt(means atlas.Kind) float64 {
	switch means {
	case atlas.Bridge:
		return 0
	case atlas.Ford:
		return o.KnownFord
	case atlas.Ferry:
		return o.Ferry
	default:
		return o.Ford
	}
}

// daysOverRiver is the time lost at the quickest of some crossings, or if none can be used, the time that it otherwise takes.
func (p *planner) daysOverRiver(places []crossingPlace, otherwise float64) float64 {
	if c, found := p.quickestCrossing(places); found {
		return p.daysAt(c.means)
	}
	return otherwise
}

// atCrossing is how near a road or trail must meet a river to a crossing, in join distances, to go by that and have no bridge of its own.
const atCrossing = 3

// daysOverAt is the time in which a walker at a junction could get over the river there: infinite if nothing helps.
func (p *planner) daysOverAt(w *way, j junction) float64 {
	other, join := p.wayByID(j.to), p.sheet.Ranges.Join
	if other == w && w.kind == Bank {
		return p.daysOverRiver(p.crossingsNear(w, geo.NewLine(w.line.At(j.along)), sliver), math.Inf(1))
	}
	if !other.bridges() || !p.usable(other) {
		return math.Inf(1)
	}
	if !p.hasCrossings() {
		return 0
	}
	p.analyse(other)
	for _, g := range other.gates {
		if g.From-join <= j.toAlong && j.toAlong <= g.To+join {
			return p.daysOverRiver(g.crossings, 0)
		}
	}
	return 0
}

// overRiver marks, in place of a ring's number, the rail that leads over a river at a crossing site.
const overRiver = math.MaxInt32

// railsOver returns a short rail over a major river at each of its crossing sites, by which a search across country finds them.
func (n *Network) railsOver(river *way) (rails []lattice.Rail) {
	if !river.needsFord() {
		return nil
	}
	join := n.atlas.Sheet().Ranges.Join
	for _, c := range n.crossingsOn(river) {
		if c.IsSite() {
			flow := toward(river.line.At(c.along-join), river.line.At(c.along+join))
			left := orb.Point{-flow[1], flow[0]}
			rails = append(rails, lattice.Rail{ID: c.ID, Ring: overRiver, Line: geo.NewLine(ahead(c.foot, left, 1.5*join), ahead(c.foot, left, -1.5*join))})
		}
	}
	return rails
}

// meansOver decides how a line gets over a river, on a stretch that is near it. It is by the quickest crossing that the stretch
// passes, unless a road or trail bridges the river at some other place where the line is on it.
func (p *planner) meansOver(river *way, line *geo.Line, c geo.Contact) (by crossingPlace, bridged bool) {
	join := p.sheet.Ranges.Join
	onRiver := line.Slice(c.Closest[0].From, c.Closest[len(c.Closest)-1].To)
	by, found := p.quickestCrossing(p.crossingsNear(river, line.Slice(c.From, c.To), join))
	if found && (by.means == atlas.Bridge || onRiver.Length() <= 2*join) {
		return by, false
	}
	bridged = slices.ContainsFunc(p.roadsMeeting(onRiver), func(meeting *geo.Line) bool {
		_, replaced := p.quickestCrossing(p.crossingsNear(river, meeting, atCrossing*join))
		return !found || !replaced
	})
	if bridged {
		return crossingPlace{}, true
	}
	return by, false
}
