package geo

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// The lengths that decide what an outline follows, as multiples of the reach.
const (
	// shortestLead is the least that a guide must run along an outline. One that only crosses it is shorter.
	shortestLead = 2
	// longestDetour is how far a guide may run out of reach, as round a meander, and still be followed.
	longestDetour = 6
	// cornerRoom is how much of a corner between two guides an outline may cut.
	cornerRoom = 4
)

// Follow returns the area with each stretch of its outline that runs along a guide, within reach
// of it, replaced by that guide's own points. The reach is lessened for an area so thin that it would vanish.
func (a *Area) Follow(guides []*Line, reach float64) (*Area, error) {
	var outline float64
	for _, ring := range a.Rings() {
		outline += ring.Length()
	}
	reach = min(reach, 0.8*a.Size()/outline)
	if !(reach > 0) {
		return a, nil
	}
	polygons := make(orb.MultiPolygon, len(a.polygons))
	for i, rings := range a.polygons {
		for _, ring := range rings {
			polygons[i] = append(polygons[i], orb.Ring(follower{ring, reach}.follow(guides).points))
		}
	}
	followed, err := Repair(polygons...)
	if followed == nil && err == nil {
		return a, nil
	}
	return followed, err
}

// A follower fits one closed line to guides.
type follower struct {
	ring  *Line
	reach float64
}

// A lead is a stretch of a guide that takes the place of an arc of the ring.
type lead struct {
	guide *Line
	// from and to are positions on the guide, in the ring's direction.
	from, to float64
	// arc may run on past the ring's length, and so round its start.
	arc Span
}

func (f follower) follow(guides []*Line) *Line {
	var leads []lead
	for _, guide := range guides {
		leads = append(leads, f.leadsOn(guide)...)
	}
	if len(leads) == 0 {
		return f.ring
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.arc.Length(), a.arc.Length()) })
	start := leads[0].arc.From
	f.ring = f.ring.StartingAt(start)
	return f.join(f.shareOut(leads, start))
}

// leadsOn finds the stretches of a guide that run along the ring.
func (f follower) leadsOn(guide *Line) (leads []lead) {
	near := MergeSpans(guide.Near(f.ring, f.reach), longestDetour*f.reach)
	if len(near) > 1 && guide.Start() == guide.End() {
		// A closed guide is started afresh out of reach, so that its seam cuts no stretch in two.
		guide = guide.StartingAt((near[0].To + near[1].From) / 2)
		near = MergeSpans(guide.Near(f.ring, f.reach), longestDetour*f.reach)
	}
	for _, s := range near {
		leads = append(leads, f.leadsIn(guide, Span{f.closeIn(guide, s.From, s.Middle()), f.closeIn(guide, s.To, s.Middle())})...)
	}
	return leads
}

// closeIn moves the end of a stretch a little way toward its middle, for as long as that brings it nearer to the ring.
// An end of the guide itself stays.
func (f follower) closeIn(guide *Line, end, middle float64) float64 {
	const steps, stepsPerReach = 6, 4
	if end < Epsilon || end > guide.Length()-Epsilon {
		return end
	}
	step := math.Copysign(min(f.reach/stepsPerReach, math.Abs(middle-end)/steps), middle-end)
	_, gap := f.ring.Nearest(guide.At(end))
	for range steps {
		_, next := f.ring.Nearest(guide.At(end + step))
		if next >= gap {
			break
		}
		end, gap = end+step, next
	}
	return end
}

// leadsIn makes a lead of a stretch of a guide, or of its halves if no one arc of the ring keeps near to it.
func (f follower) leadsIn(guide *Line, s Span) []lead {
	stretch := guide.Slice(s.From, s.To)
	if Distance(stretch.Bound().Min, stretch.Bound().Max) < shortestLead*f.reach {
		return nil
	}
	round := f.ring.Length()
	first, _ := f.ring.Nearest(stretch.Start())
	middle, _ := f.ring.Nearest(guide.At(s.Middle()))
	last, _ := f.ring.Nearest(stretch.End())
	ahead := func(from, to float64) float64 { return math.Mod(to-from+round, round) }
	l := lead{guide, s.From, s.To, Span{first, first + ahead(first, last)}}
	if ahead(first, middle) > ahead(first, last) {
		l = lead{guide, s.To, s.From, Span{last, last + ahead(last, first)}}
	}
	arc := Chain(f.ring.Slice(l.arc.From, min(l.arc.To, round)))
	if l.arc.To > round {
		arc = Chain(arc, f.ring.Slice(0, l.arc.To-round))
	}
	astray := SubtractSpans([]Span{{To: arc.Length() - Epsilon}}, arc.Near(stretch, cornerRoom*f.reach))
	if len(astray) == 0 && l.arc.Length() > f.reach && Distance(stretch.Start(), stretch.End()) > f.reach {
		return []lead{l}
	}
	return append(f.leadsIn(guide, Span{s.From, s.Middle()}), f.leadsIn(guide, Span{s.Middle(), s.To})...)
}

// shareOut gives each part of the ring to the first lead that wants it, and returns the leads in order round the ring.
// Their arcs were measured before the ring's start was moved to the position given.
func (f follower) shareOut(leads []lead, start float64) (kept []lead) {
	round := f.ring.Length()
	var taken []Span
	for _, l := range leads {
		from := math.Mod(l.arc.From-start+round, round)
		to := from + l.arc.Length()
		stretch := l.guide.Slice(l.from, l.to)
		onGuide := func(onRing float64) float64 {
			along, _ := stretch.Nearest(f.ring.At(onRing))
			return l.from + math.Copysign(along, l.to-l.from)
		}
		for _, arc := range SubtractSpans([]Span{{from, min(to, round)}}, taken) {
			if arc.Length() < f.reach {
				continue
			}
			part := lead{l.guide, l.from, l.to, arc}
			if arc.From != from {
				part.from = onGuide(arc.From)
			}
			if arc.To != to {
				part.to = onGuide(arc.To)
			}
			kept, taken = append(kept, part), append(taken, arc)
		}
	}
	slices.SortFunc(kept, func(a, b lead) int { return cmp.Compare(a.arc.From, b.arc.From) })
	return kept
}

// join chains leads into a ring, with what lies between them as it was drawn.
func (f follower) join(leads []lead) *Line {
	between := make([]*Line, len(leads))
	for i := range leads {
		l, next := &leads[i], &leads[(i+1)%len(leads)]
		free := Span{l.arc.To, next.arc.From}
		if i == len(leads)-1 {
			free.To = f.ring.Length()
		}
		if free.Length() < cornerRoom*f.reach && f.meet(l, next) {
			continue
		}
		// The outline leaves a guide at a slant, and not by a step.
		free.From += 2 * Distance(l.guide.At(l.to), f.ring.At(free.From))
		free.To -= 2 * Distance(next.guide.At(next.from), f.ring.At(free.To))
		if free.Length() > 0 {
			between[i] = f.ring.Slice(free.From, free.To)
		}
	}
	var parts []*Line
	for i, l := range leads {
		parts = append(parts, l.guide.Slice(l.from, l.to))
		if between[i] != nil {
			parts = append(parts, between[i])
		}
	}
	return Chain(parts...)
}

// meet runs one lead's end and the next one's start to where their guides meet, and reports whether they do nearby.
func (f follower) meet(l, next *lead) bool {
	room := cornerRoom * f.reach
	tailFrom, headFrom := max(0, l.to-room), max(0, next.from-room)
	tail := l.guide.Slice(tailFrom, min(l.to+room, l.guide.Length()))
	head := next.guide.Slice(headFrom, min(next.from+room, next.guide.Length()))
	var places []Crossing
	for _, contact := range tail.Contacts(head, f.reach/2) {
		for _, closest := range contact.Closest {
			along := min(max(l.to-tailFrom, closest.From), closest.To)
			other, _ := head.Nearest(tail.At(along))
			places = append(places, Crossing{along, other})
		}
	}
	if len(places) == 0 {
		return false
	}
	shift := func(c Crossing) float64 {
		return math.Abs(tailFrom+c.Along-l.to) + math.Abs(headFrom+c.AlongOther-next.from)
	}
	best := slices.MinFunc(places, func(a, b Crossing) int { return cmp.Compare(shift(a), shift(b)) })
	l.to, next.from = tailFrom+best.Along, headFrom+best.AlongOther
	return true
}
