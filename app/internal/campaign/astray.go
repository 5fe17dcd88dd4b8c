package campaign

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// This file keeps a lost party's mistake in the players' map and report, and takes it out when they learn of it.

// A wandering is the way of a lost party on one map.
type wandering struct {
	*Lost
	group    string
	mapIndex int
}

// wanderings lists those of the groups that are lost, or in a view of the past, that were lost then and still are.
func (c *Campaign) wanderings() []wandering {
	all := slices.Clip(c.pastWanderings)
	for _, party := range c.Parties {
		if party.Lost != nil {
			all = append(all, wandering{party.Lost, party.Name, party.Map})
		}
	}
	return all
}

// BelievedTracing is the tracing of the open map, with all that lost parties have seen drawn where they think it is.
// It is only for looking at.
func (c *Campaign) BelievedTracing() *tracing.Tracing {
	t := c.Tracing()
	for _, w := range c.wanderings() {
		if w.mapIndex == c.Open {
			t = w.sketchedOn(t)
		}
	}
	return t
}

type sketch struct{ under, tracing *tracing.Tracing }

// sketchedOn adds to a tracing what the lost party has seen.
func (l *Lost) sketchedOn(under *tracing.Tracing) *tracing.Tracing {
	if last := l.sketched.Load(); last != nil && last.under == under {
		return last.tracing
	}
	var stretches []tracing.Stretch
	for _, s := range l.Strays {
		if !s.Camp {
			stretches = append(stretches, tracing.Stretch{Day: s.Day, Believed: s.Believed, True: s.True})
		}
	}
	t, err := under.Astray(stretches, l.misplace)
	if err != nil {
		// An outline that cannot be cut is reported by the day that walks past it. A view goes on without it.
		return under
	}
	l.sketched.Store(&sketch{under, t})
	return t
}

// misplace is where the party believes a true point to be. It must have strayed already.
func (l *Lost) misplace(p orb.Point) orb.Point {
	first := l.Strays[0]
	return turned(p, first.True.Start(), first.Believed.Start(), -l.Veer)
}

// turned turns a point to the left about one pivot, and carries it to another.
func turned(p, from, to orb.Point, degrees float64) orb.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	x, y := p[0]-from[0], p[1]-from[1]
	return orb.Point{to[0] + x*cos - y*sin, to[1] + x*sin + y*cos}
}

// truePlace is where an event really happened, if the players have it somewhere on this wandering.
func (w wandering) truePlace(e Event) (at orb.Point, mistaken bool) {
	const rounding = 1e-3
	if e.Audience != Everyone || e.Mapless || e.Map != w.mapIndex || e.Party != "" && e.Party != w.group {
		return e.At, false
	}
	for _, s := range slices.Backward(w.Strays) {
		if along, off := s.Believed.Nearest(e.At); s.Day <= e.Day && off <= rounding {
			return s.True.At(along), true
		}
	}
	return e.At, false
}

// correct moves the events of a wandering to where they really happened. It reports whether there were any.
func (w wandering) correct(events []Event) (moved bool) {
	for i, e := range events {
		if at, mistaken := w.truePlace(e); mistaken {
			events[i].At, moved = at, true
		}
	}
	return moved
}

// correctedLog is a log with the events of a wandering where they really happened.
func (w wandering) correctedLog(log Log) Log {
	if len(w.Strays) == 0 {
		return log
	}
	first := log.Len()
	for e := range log.Backward() {
		if e.Party == w.group && e.Day < w.Strays[0].Day {
			break
		}
		first--
	}
	if events := log.Between(first, log.Len()); w.correct(events) {
		return log.upTo(first).With(events...)
	}
	return log
}

// until is as much of a wandering as had happened by an event that places a party.
func (w wandering) until(last Event) wandering {
	_, astray := w.truePlace(last)
	midDay := last.Kind != Camped && (last.Party == "" || last.Party == w.group)
	var strays []Stray
	for _, s := range w.Strays {
		switch {
		case s.Day < last.Day, s.Day == last.Day && !midDay:
			strays = append(strays, s)
		case s.Day == last.Day && astray && !s.Camp:
			along, _ := s.Believed.Nearest(last.At)
			strays = append(strays, Stray{Day: s.Day, Believed: s.Believed.Slice(0, along), True: s.True.Slice(0, along)})
		}
	}
	w.Lost = &Lost{Veer: w.Veer, Strays: strays}
	return w
}

// noticeAstray tells of what a lost party sees from a stretch, at the places where it believes that it is.
func (d *dayInPlay) noticeAstray(stray Stray, clockAt func(along float64) float64) error {
	seen, finds, err := d.Tracing().Walk(stray.True, stray.Day, nil)
	if err != nil {
		return err
	}
	lost, asSeen := d.party.Lost, d.withTracing(seen)
	for _, find := range finds {
		// Coming to a site or a way is told once the party has found itself there.
		f, _ := d.Atlas().Get(find.Source)
		if find.How == tracing.Visited || f.Kind == atlas.Path || slices.Contains(lost.Noticed, f.ID) {
			continue
		}
		if e, worth := asSeen.findEvent(find); worth {
			e.At, e.Clock = stray.Believed.At(find.Along), clockAt(find.Along)
			d.tellOfFind(e, find)
			lost.Noticed = append(slices.Clip(lost.Noticed), f.ID)
		}
	}
	return nil
}
