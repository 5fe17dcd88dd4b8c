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

// reshape gives a feature a new line, or a new ring in place of one of its area's.
func (d *Desk) reshape(f atlas.Feature, ring int, line *geo.Line, p Pointer) {
	spared := d.spared(p)
	d.doAside("reshape "+f.Title(), Preview{Stroke: line.Points()}, func(c *campaign.Campaign) (next *campaign.Campaign, ids []atlas.ID, err error) {
		if f.Line != nil {
			f.Line = line
		} else if f.Area, err = f.Area.WithRing(ring, line); f.Area == nil {
			return nil, nil, errors.Join(err, errors.New("that would leave nothing of the "+f.Word()))
		}
		next, err = mapedit.Reshape(c, f, spared)
		return next, []atlas.ID{f.ID}, err
	})
}

// The reshaper redraws the part of a line or outline that a stroke is drawn over.
type reshaper struct {
	trail stroke
	at    Pointer
}

// reshapeMargin is how near, in pixels, a stroke must start or end to take hold.
const reshapeMargin = 16

func (r *reshaper) busy() bool { return r.trail.points != nil }

func (r *reshaper) press(d *Desk, p Pointer) {
	r.trail.leash = d.Options.Steadying
	r.move(d, p, true)
}

func (r *reshaper) move(_ *Desk, p Pointer, down bool) {
	if r.at = p; down {
		r.trail.add(p)
	}
}

func (r *reshaper) release(d *Desk, p Pointer) {
	trail := r.trail
	*r = reshaper{}
	if !trail.dragged {
		d.SelectOnly()
		if f, ok := d.hit(p); ok {
			d.SelectOnly(f.ID)
		}
		return
	}
	drawn, reach := geo.NewLine(fair(trail.upTo(p.At), p.Pixel)...), reshapeMargin*p.Pixel
	var target atlas.Feature
	var redrawn *geo.Line
	ring, least := 0, math.Inf(1)
	for _, f := range slices.DeleteFunc(d.Campaign().Atlas().Within(drawn.Bound().Pad(reach)), d.frozen) {
		for i, line := range linesOf(f) {
			_, head := line.Nearest(drawn.Start())
			_, tail := line.Nearest(drawn.End())
			// The nearer both ends are, the likelier; what is selected is likeliest; and of
			// a coast and the forest that stops at it, the coast, which was drawn first.
			doubt := min(head, 2*reach) + min(tail, 2*reach)
			if slices.Contains(d.selection, f.ID) {
				doubt -= reach
			}
			if doubt >= least-p.Pixel/100 {
				continue
			}
			next := line.Redraw(drawn, reach)
			if f.Area != nil {
				next = line.RedrawRing(drawn, reach)
			}
			if next != nil && (f.Area != nil || min(head, tail) <= reach) {
				target, ring, redrawn, least = f, i, next, doubt
			}
		}
	}
	if redrawn == nil {
		d.Refuse(errors.New("start and end the stroke on the line or outline that it should change"))
		return
	}
	d.reshape(target, ring, redrawn, p)
}

func (r *reshaper) preview() Preview {
	if !r.trail.dragged {
		return Preview{}
	}
	return Preview{Stroke: r.trail.upTo(r.at.At)}
}

func (r *reshaper) hint(*Desk) string {
	return "Draw over part of a line or outline, starting and ending on it. To drag its points, use Select."
}

// The knife splits a path or a river where it is clicked.
type knife struct {
	idle
	cue snap
}

func (k *knife) move(d *Desk, p Pointer, _ bool) {
	p.Free = false
	k.cue = d.snap(p, func(f atlas.Feature) bool { return isWay(f) && !d.frozen(f) })
	// Where one way ends on another, it is the other that can be split.
	if way := k.cue.to; k.cue.snapped() && (k.cue.at == way.Line.Start() || k.cue.at == way.Line.End()) {
		p.At = k.cue.at
		if other := d.snap(p, func(f atlas.Feature) bool { return isWay(f) && !d.frozen(f) && f.ID != way.ID }); other.snapped() {
			k.cue = other
		}
	}
}

func (k *knife) release(d *Desk, _ Pointer) {
	if !k.cue.snapped() {
		d.Refuse(errors.New("click on a path or a river to split it"))
		return
	}
	var ids []atlas.ID
	if d.Do("split "+k.cue.to.Title(), func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, ids, err = mapedit.Split(c, k.cue.to.ID, k.cue.at)
		return next, err
	}) {
		d.SelectOnly(ids[1])
	}
}

func (k *knife) preview() Preview { return Preview{Snaps: k.cue.cue()} }

func (k *knife) hint(*Desk) string {
	return "Click a path or a river to split it there. To join two, select both and press Join."
}
