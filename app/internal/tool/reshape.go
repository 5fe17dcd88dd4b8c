package tool

import (
	"errors"
	"math"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Reshape redraws the part of a line or outline that a stroke is drawn over.
const Reshape Name = "Reshape"

func reshapeSpec() Spec {
	return Spec{
		Name: Reshape, Key: "W", StartsGroup: true,
		icon:       `<path d="M3 17h18" stroke="#94836d" stroke-dasharray="2 3"/><path d="M4 17c4 0 3-11 8-11s4 11 8 11" stroke="#cf5a2a" stroke-width="2.2"/>`,
		hint:       "Draw over part of a line or outline, starting and ending on it. To drag its points, use Select.",
		Controls:   SteadySlider,
		newGesture: func() gesture { return &reshapeGesture{} },
	}
}

// A reshapeGesture is a stroke over a line, or a click that selects the line to prefer.
type reshapeGesture struct {
	drag stroke
	at   Pointer
}

// reshapeMargin is how near to a line, in pixels, a stroke must start or end.
const reshapeMargin = 16

func (r *reshapeGesture) busy() bool { return r.drag.points != nil }

func (r *reshapeGesture) press(tb *Toolbox, p Pointer) {
	r.drag.lag = tb.Options.Steadying
	r.move(tb, p, true)
}

func (r *reshapeGesture) move(_ *Toolbox, p Pointer, down bool) {
	r.at = p
	if down {
		r.drag.add(p)
	}
}

func (r *reshapeGesture) release(tb *Toolbox, p Pointer) {
	drag := r.drag
	*r = reshapeGesture{}
	if !drag.dragged {
		tb.Desk.Selection.Clear()
		if f, ok := tb.finder().hit(p); ok {
			tb.Desk.Selection.Select(f.ID)
		}
		return
	}
	drawn, reach := geo.NewLine(smoothed(drag.upTo(p.At), p.Pixel)...), reshapeMargin*p.Pixel
	var target atlas.Feature
	var redrawn *geo.Line
	ring, least := 0, math.Inf(1)
	for _, f := range slices.DeleteFunc(tb.Desk.Campaign().Atlas().Within(drawn.Bound().Pad(reach)), tb.Desk.Layers.Frozen) {
		for i, line := range linesOf(f) {
			_, head := line.Nearest(drawn.Start())
			_, tail := line.Nearest(drawn.End())
			// The lowest score wins: the line nearest to both ends, with a bonus if it is selected.
			// A tie goes to the older feature, such as a coast before the forest that stops at it.
			score := min(head, 2*reach) + min(tail, 2*reach)
			if tb.Desk.Selection.Has(f.ID) {
				score -= reach
			}
			if score >= least-p.Pixel/100 {
				continue
			}
			next := line.Redraw(drawn, reach)
			if f.Area != nil {
				next = line.RedrawRing(drawn, reach)
			}
			if next != nil && (f.Area != nil || min(head, tail) <= reach) {
				target, ring, redrawn, least = f, i, next, score
			}
		}
	}
	if redrawn == nil {
		tb.Desk.Refuse(errors.New("start and end the stroke on the line or outline that it should change"))
		return
	}
	reshape(tb, target, ring, redrawn, p)
}

func (r *reshapeGesture) preview() Preview {
	if !r.drag.dragged {
		return Preview{}
	}
	return Preview{Stroke: r.drag.upTo(r.at.At)}
}

// reshape gives a feature a new line, or a new ring in place of one of its area's.
func reshape(tb *Toolbox, f atlas.Feature, ring int, line *geo.Line, p Pointer) {
	fixed := fixedWays(tb.Desk.Layers, p)
	tb.doInBackground("reshape "+f.Title(), Preview{Stroke: line.Points()}, func(c *campaign.Campaign) (next *campaign.Campaign, ids []atlas.ID, err error) {
		if f.Line != nil {
			f.Line = line
		} else if f.Area, err = f.Area.WithRing(ring, line); f.Area == nil {
			return nil, nil, errors.Join(err, errors.New("that would leave nothing of the "+f.Word()))
		}
		next, err = mapedit.Reshape(c, f, fixed)
		return next, []atlas.ID{f.ID}, err
	})
}
