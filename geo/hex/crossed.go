package hex

import (
	"math"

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
// hex size or ends in it, unless it is the hex counted just before.
func (g Grid) Crossed(line *geo.Line) []Stay {
	stays := g.stays(line)
	var counted []Stay
	previous := stays[0].Cell
	for i, s := range stays {
		long := s.Length() >= g.Size*(0.5-10*nudge)
		if s.Cell != previous && (long || i == len(stays)-1) {
			counted = append(counted, s)
			previous = s.Cell
		}
	}
	return counted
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
