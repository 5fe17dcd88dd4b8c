package tool

import (
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// In pixels: the least distance between handles on a curve, and how near a press must come to one.
const (
	handleGap    = 44
	handleMargin = 7
)

// linesOf is a feature's line, or the rings of its area.
func linesOf(f atlas.Feature) []*geo.Line {
	switch {
	case f.Line != nil:
		return []*geo.Line{f.Line}
	case f.Area != nil:
		return f.Area.Rings()
	default:
		return nil
	}
}

// handleCache holds the positions of the handles on each of a feature's lines, at one zoom.
type handleCache struct {
	feature atlas.Feature
	pixel   float64
	lines   []*geo.Line
	alongs  [][]float64
}

// currentHandles are those of the one selected feature, if the Select tool is in hand.
func currentHandles(tb *Toolbox, pixel float64) handleCache {
	if !tb.Has(Selects) || len(tb.Desk.Selection.IDs()) != 1 {
		return handleCache{}
	}
	selected := tb.Desk.Selection.Features()
	if len(selected) == 0 {
		return handleCache{}
	}
	if f := selected[0]; tb.handles.feature != f || tb.handles.pixel != pixel {
		tb.handles = handleCache{feature: f, pixel: pixel, lines: linesOf(f)}
		for _, line := range tb.handles.lines {
			tb.handles.alongs = append(tb.handles.alongs, handlesOf(line, handleGap*pixel))
		}
	}
	return tb.handles
}

// handlesOf picks a line's ends, its corners, enough other points to steer its
// curves by, and the middle of each long straight.
func handlesOf(line *geo.Line, gap float64) []float64 {
	alongs := []float64{0}
	afterStraight := false
	for s := range line.Segments(line.Bound()) {
		straight := s.To-s.From >= gap
		sinceLast := s.From - alongs[len(alongs)-1]
		if (sinceLast >= gap || sinceLast >= gap/3 && (straight || afterStraight)) && line.Length()-s.From >= gap/3 {
			alongs = append(alongs, s.From)
		}
		afterStraight = straight
		if s.To-s.From >= 2*gap {
			alongs = append(alongs, (s.From+s.To)/2)
		}
	}
	return append(alongs, line.Length())
}

// Handles returns the points that can be dragged, in a part of the map.
func (tb *Toolbox) Handles(view orb.Bound, pixel float64) []orb.Point {
	if tb.pressed && tb.Preview().Ghosts != nil {
		return nil
	}
	h := currentHandles(tb, pixel)
	points := turnHandles(h.feature, pixel)
	for i, line := range h.lines {
		for _, along := range h.alongs[i] {
			if p := line.At(along); view.Contains(p) {
				points = append(points, p)
			}
		}
	}
	return points
}

// A grip is a handle that is being dragged. The line between its neighbours follows it.
type grip struct {
	feature atlas.Feature
	ring    int
	line    *geo.Line
	along   float64
	span    geo.Span
}

func gripAt(tb *Toolbox, p Pointer) *grip {
	h := currentHandles(tb, p.Pixel)
	var best *grip
	least := handleMargin * p.Pixel
	if _, onName := tb.finder().nameAt(p); onName {
		// A line's name lies close by its handles, so a press on the name takes a handle only if it is right on it.
		least /= 2
	}
	for ring, line := range h.lines {
		alongs := h.alongs[ring]
		last := len(alongs) - 1
		for i, along := range alongs {
			if gap := geo.Distance(line.At(along), p.At); gap < least && !p.Shift {
				best, least = &grip{h.feature, ring, line, along, geo.Span{From: alongs[max(0, i-1)], To: alongs[min(last, i+1)]}}, gap
				if (h.feature.Area != nil || isBarrier(h.feature) && isClosed(line)) && (i == 0 || i == last) {
					best.openRingAt(alongs[last-1], alongs[1])
				}
			}
		}
	}
	return best
}

// openRingAt restarts a ring whose first point is gripped, so that the grip has a neighbour on each side.
func (g *grip) openRingAt(before, after float64) {
	g.along = g.line.Length() - before
	g.line, g.span = g.line.StartingAt(before), geo.Span{To: math.Min(g.line.Length(), g.along+after)}
}

// snap snaps the end of a path, a river or a barrier, as when it was drawn.
func (g *grip) snap(tb *Toolbox, p Pointer) snap {
	if g.feature.Line != nil && (g.along == 0 || g.along == g.line.Length()) {
		if other := g.line.At(g.line.Length() - g.along); closesRing(g.feature.Kind, other, g.line.Bound(), p) {
			return snap{other, g.feature}
		}
		return tb.finder().snapEnd(g.feature.Kind, p, g.feature.ID)
	}
	return snap{at: geo.Round(p.At)}
}

func (g *grip) pulled(to orb.Point) *geo.Line { return g.line.Pull(g.along, g.span, to) }
