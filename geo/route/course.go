package route

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A turn is a corner of a course.
type turn struct {
	at orb.Point
	// by is the move from the turn before.
	by move
	// way is set if the turn is at a position on one.
	way   *way
	along float64
	// tangent runs along the outline that the turn was put on, if it was.
	tangent orb.Point
}

// A course is what an open search found, before it is shortened. Its turns may move off the lattice.
type course struct {
	*country
	turns []turn
}

func (c *country) courseTo(last *waypoint) *course {
	var turns []turn
	for m := last; m != nil; m = m.before {
		t := turn{at: m.At, by: m.by}
		switch {
		case m.Line != nil && m.Ring == 0:
			t.way, t.along = c.wayByID(m.ID), m.Along
		case m.by == byRail:
			shore := m.Line.Slice(m.Along, m.before.Along).Points()
			for _, p := range shore[:len(shore)-1] {
				turns = append(turns, turn{at: p})
			}
			continue
		}
		turns = append(turns, t)
	}
	slices.Reverse(turns)
	return &course{c, turns}
}

func (c *course) days(from, to turn) float64 {
	switch to.by {
	case byRail:
		return c.rideDays(to.way, from.along, to.along)
	case byStep:
		return 0
	default:
		return openGroundPenalty * c.walker.Days(from.at, to.at)
	}
}

// tighten takes out the turns that save nothing, bends the course at each change
// of ground by Snell's law, and moves each turn to where it saves most.
func (c *course) tighten() {
	size := c.walker.Size()
	for round, step := range []float64{size, size / 2, size / 4} {
		c.straighten()
		c.subdivide(round == 1)
		for ; step > size/40; step /= 3 {
			for i := 1; i < len(c.turns)-1; i++ {
				c.nudgeTurn(i, step)
			}
		}
	}
	c.straighten()
}

func (c *course) straighten() {
	// worth is the share of its time that a turn must save.
	const worth = 1e-6
	for before := 0; before != len(c.turns); {
		before = len(c.turns)
		// At most every other turn is removed in one pass, so that the segments to be timed stay short.
		for i := 1; i < len(c.turns)-1; i++ {
			a, b, next := c.turns[i-1], c.turns[i], c.turns[i+1]
			if b.by == byStep || next.by == byStep {
				continue
			}
			if b.by != next.by {
				next.by = byGround
			}
			if c.days(a, next) <= (c.days(a, b)+c.days(b, c.turns[i+1]))*(1+worth)-c.savingToLeaveWay(b, c.turns[i+1]) {
				c.turns = slices.Replace(c.turns, i, i+2, next)
			}
		}
	}
}

// savingToLeaveWay is the days that a course must save to give up a stretch of a way.
func (c *course) savingToLeaveWay(b, next turn) float64 {
	if b.by == next.by {
		return 0
	}
	return c.quickest * c.sheet.Ranges.Join / 100
}

// subdivide adds a turn at each change of ground, and if asked, two beside each turn, to round it.
func (c *course) subdivide(corners bool) {
	turns := []turn{c.turns[0]}
	for i, t := range c.turns[1:] {
		if from := c.turns[i].at; t.by == byGround {
			length := geo.Distance(from, t.at)
			changes := c.walker.Changes(from, t.at)
			for _, change := range changes {
				if near := c.walker.Size() / 40; geo.Distance(change.At, t.at) < near {
					t.tangent = change.Tangent
				} else if last := &turns[len(turns)-1]; geo.Distance(change.At, last.at) < near {
					last.tangent = change.Tangent
				} else {
					turns = append(turns, turn{at: change.At, tangent: change.Tangent})
				}
			}
			if share := min(0.3, c.walker.Size()/length); corners && changes == nil && length > c.walker.Size()/4 {
				turns = append(turns, turn{at: geo.Between(from, t.at, share)}, turn{at: geo.Between(t.at, from, share)})
			}
		}
		turns = append(turns, t)
	}
	c.turns = turns
}

// nudgeTurn moves a turn by steps of one length while that saves time.
func (c *course) nudgeTurn(i int, step float64) {
	const mostSteps = 6
	a, t, b := c.turns[i-1], &c.turns[i], c.turns[i+1]
	if t.by == byStep || b.by == byStep {
		return
	}
	least := c.days(a, *t) + c.days(*t, b)
	try := func(moved func(turn) turn) (better bool) {
		for range mostSteps {
			next := moved(*t)
			days := c.days(a, next) + c.days(next, b)
			if !(days < least*(1-1e-9)) {
				break
			}
			*t, least, better = next, days, true
		}
		return better
	}
	if t.by == byRail || b.by == byRail {
		for _, by := range [2]float64{step, -step} {
			try(func(t turn) turn {
				t.along = min(t.way.line.Length(), max(0, t.along+by))
				t.at = t.way.line.At(t.along)
				return t
			})
		}
		return
	}
	// Going toward a neighbour slides a turn past a cape that stops it going inward.
	chord := toward(a.at, b.at)
	for _, d := range [4]orb.Point{t.tangent, {-chord[1], chord[0]}, toward(t.at, a.at), toward(t.at, b.at)} {
		for _, by := range [2]float64{step, -step} {
			if d == (orb.Point{}) || try(func(t turn) turn { t.at, t.way = ahead(t.at, d, by), nil; return t }) {
				break
			}
		}
	}
}

// toward is a unit from one point to another, or zero if they are the same.
func toward(from, to orb.Point) orb.Point {
	length := math.Max(geo.Epsilon, geo.Distance(from, to))
	return orb.Point{(to[0] - from[0]) / length, (to[1] - from[1]) / length}
}

func (c *course) stretches() []stretch {
	var all []stretch
	for i, t := range c.turns[1:] {
		switch from := c.turns[i]; {
		case t.by == byRail:
			all = append(all, t.way.between(from.along, t.along))
		case t.by == byGround:
			all = append(all, stretch{line: geo.NewLine(from.at, t.at), way: OffTrail})
		case from.way != nil:
			all = append(all, from.way.stepOff(from.along, t.at))
		default:
			all = append(all, reversed([]stretch{t.way.stepOff(t.along, from.at)})...)
		}
	}
	return all
}
