package hex

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A Stay is an unbroken stretch of a line in one cell.
type Stay struct {
	Cell Cell
	geo.Span
}

// Crossed returns, in order, the stays that a GM would count along a line. The
// first hex does not count. A later one counts if the line stays in it for half a
// hex size or ends in it, unless it is the hex counted just before. The counted
// hexes are a chain of neighbours: where two are not, the shorter stays that link them count too.
func (g Grid) Crossed(line *geo.Line) []Stay {
	stays := g.stays(line)
	var counted []Stay
	previous := 0
	for i, s := range stays {
		long := s.Length() >= g.Size*(0.5-10*nudge)
		if s.Cell != stays[previous].Cell && (long || i == len(stays)-1) {
			counted = append(counted, g.shortestChain(stays[previous:i+1])...)
			previous = i
		}
	}
	return counted
}

// Entered returns, in order, every stay of a line but its first, however short. Only a corner that it passes through is left out.
// So the stays of a line that is cut in two are those of the whole.
func (g Grid) Entered(line *geo.Line) (entered []Stay) {
	stays := g.stays(line)
	last := stays[0].Cell
	for i, s := range stays {
		if s.Cell != last && (s.Length() > 100*nudge*g.Size || i == len(stays)-1) {
			entered, last = append(entered, s), s.Cell
		}
	}
	return entered
}

// A chain is some stays, in order, each in a neighbour of the one before.
type chain struct {
	last   Stay
	before *chain
	count  int
	length float64
}

func (c *chain) beats(other *chain) bool {
	return other == nil || c.count < other.count || c.count == other.count && c.length > other.length
}

// shortestChain picks the fewest stays that lead from the first to the last through neighbours, and of
// such chains the one with the longest stays. It returns the last stay with them, but not the first.
func (g Grid) shortestChain(stays []Stay) []Stay {
	// best holds the best chain so far to each cell that has been passed through.
	best := []*chain{{last: stays[0]}}
	var latest *chain
	for _, s := range stays[1:] {
		latest = nil
		for _, c := range best {
			longer := &chain{last: s, before: c, count: c.count + 1, length: c.length + s.Length()}
			if g.adjacent(c.last.Cell, s.Cell) && longer.beats(latest) {
				latest = longer
			}
		}
		if i := slices.IndexFunc(best, func(c *chain) bool { return c.last.Cell == s.Cell }); i < 0 {
			best = append(best, latest)
		} else if latest.beats(best[i]) {
			best[i] = latest
		}
	}
	var picked []Stay
	for c := latest; c.before != nil; c = c.before {
		picked = append(picked, c.last)
	}
	slices.Reverse(picked)
	return picked
}

// adjacent reports whether two cells are one step apart. Squares that meet at a corner are.
func (g Grid) adjacent(a, b Cell) bool {
	// The origin is left out, since one that is far off would only add rounding.
	g.Origin = orb.Point{}
	return math.Round(g.Steps(g.Centre(a), g.Centre(b))) == 1
}

// nudge, in hex sizes, shifts a line off any edge or corner that it runs
// through exactly, always to the same side.
const nudge = 1e-7

func (g Grid) stays(line *geo.Line) []Stay {
	shift := func(p orb.Point) orb.Point {
		return orb.Point{p[0] + nudge*g.Size, p[1] - 0.7*nudge*g.Size}
	}
	stays := []Stay{{Cell: g.At(shift(line.Start()))}}
	for s := range line.Segments(line.Bound()) {
		a, b := shift(s.A), shift(s.B)
		for {
			now := &stays[len(stays)-1]
			t, next := g.exit(now.Cell, a, b)
			if t >= 1 {
				now.To = s.To
				break
			}
			now.To = max(now.From, s.From+t*(s.To-s.From))
			stays = append(stays, Stay{next, geo.Span{From: now.To, To: now.To}})
		}
	}
	return stays
}

// exit returns the share of the way from a to b at which that line leaves a
// cell, and the neighbour that it enters.
func (g Grid) exit(c Cell, a, b orb.Point) (t float64, next Cell) {
	x, y := g.laneCentre(c)
	ax, ay := g.toLanes(a)
	bx, by := g.toLanes(b)
	t = math.Inf(1)
	for _, n := range g.neighbours() {
		rate := (bx-ax)*n[0] + (by-ay)*n[1]
		if rate <= 1e-12 {
			continue
		}
		if at := (0.5 - (ax-x)*n[0] - (ay-y)*n[1]) / rate; at < t {
			t, next = at, g.At(g.fromLanes(x+n[0], y+n[1]))
		}
	}
	return t, next
}
