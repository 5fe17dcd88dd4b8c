package campaign

import (
	"math"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Lost is a party's wandering. Its journey goes on in the players' minds, while
// it truly walks the same line turned aside. Nothing goes into the saved tracing until it is found.
type Lost struct {
	// Veer is degrees to the left.
	Veer     float64
	Believed orb.Point
	Strays   []Stray
	// Noticed lists the features that the report has told of on the way, so that none is told of twice.
	Noticed []atlas.ID

	// drawn remembers the last marks for the players, and for the GM, so that a view that is asked for again is the same value.
	drawn [2]atomic.Pointer[drawnMarks]
	// sketched does the same for the players' tracing.
	sketched atomic.Pointer[sketch]
}

// A Stray is a stretch that a lost party walked, or with Camp, a night's camp.
type Stray struct {
	Day            int
	Believed, True *geo.Line
	Camp           bool
}

type drawnMarks struct{ under, marks *atlas.Atlas }

// Believed is where the party thinks that it is, and so where its routes start.
func (p Party) Believed() orb.Point {
	if p.Lost != nil {
		return p.Lost.Believed
	}
	return p.At
}

// with adds a stray. One day's march is one stray, as it would be one piece of track.
func (l *Lost) with(s Stray) *Lost {
	strays := slices.Clone(l.Strays)
	if last := len(strays) - 1; last >= 0 && !s.Camp && !strays[last].Camp {
		s.Believed, s.True = geo.Chain(strays[last].Believed, s.Believed), geo.Chain(strays[last].True, s.True)
		strays = strays[:last]
	}
	return &Lost{Veer: l.Veer, Believed: s.Believed.End(), Strays: append(strays, s), Noticed: l.Noticed}
}

// veered is what a party that stands at a point truly walks, when it means to walk a line.
func (l *Lost) veered(meant *geo.Line, from orb.Point) *geo.Line {
	return meant.Map(func(p orb.Point) orb.Point { return turned(p, meant.Start(), from, l.Veer) })
}

// marks adds the wandering to a track: the true one, or the one that the players believe in.
func (l *Lost) marks(under *atlas.Atlas, truly bool) *atlas.Atlas {
	memory := &l.drawn[0]
	if truly {
		memory = &l.drawn[1]
	}
	if last := memory.Load(); last != nil && last.under == under {
		return last.marks
	}
	var id atlas.ID
	for f := range under.All() {
		id = max(id, f.ID)
	}
	var marks []atlas.Feature
	for _, s := range l.Strays {
		line := s.Believed
		if id++; truly {
			line = s.True
		}
		if line = line.Plain().Map(geo.Round); s.Camp {
			marks = append(marks, atlas.Feature{ID: id, Kind: atlas.Camp, Point: line.Start(), Name: strconv.Itoa(s.Day)})
		} else if line.Length() > 0 {
			marks = append(marks, atlas.Feature{ID: id, Kind: atlas.Track, Line: line})
		}
	}
	drawn := &drawnMarks{under, under.Put(marks...)}
	memory.Store(drawn)
	return drawn.marks
}

// landfall finds how far a lost party's strides go before they truly meet a way, a site,
// water or the frame's edge, or before the party looks for water to launch its boat on.
func (d *dayInPlay) landfall(strides []stride) (along float64, met bool) {
	join := d.Sheet().Ranges.Join
	line := d.party.Lost.veered(lineOf(strides), d.party.At)
	first := math.Inf(1)
	if i := slices.IndexFunc(strides, func(s stride) bool { return s.leg.Way == route.Boat }); i == 0 {
		first = 0
	} else if i > 0 {
		first = lineOf(strides[:i]).Length()
	}
	stopShortOf := func(edges ...*geo.Line) {
		for _, edge := range edges {
			for _, c := range line.Crossings(edge) {
				first = min(first, max(0, c.Along-join/2))
			}
		}
	}
	stopShortOf(geo.NewLine(d.Sheet().Frame.ToRing()...))
	for _, f := range d.Atlas().Within(line.Bound().Pad(join)) {
		switch {
		case f.Kind.HasShore():
			stopShortOf(f.Area.Edge()...)
		case d.Tracing().Withholds(f) || f.False:
		case f.Kind.IsSite():
			if along, off := line.Nearest(f.Point); off <= join && along > join {
				first = min(first, along)
			}
		case f.Kind.IsWay():
			for _, c := range line.Contacts(f.Line, join) {
				if first = min(first, c.Closest[0].From); f.Kind == atlas.River && f.Tier == atlas.Major {
					// From mid-stream, the way on would have no ford to cross.
					first = min(first, max(0, c.From-join/2))
				}
			}
		}
	}
	return first, !math.IsInf(first, 1)
}

// reorient corrects a lost party's track, traces what it passed, and sets it
// on a new way to where it was going, if there is one.
func (d *dayInPlay) reorient() error {
	lost := d.party.Lost
	d.party.Lost, d.here = nil, nil
	wandered := wandering{lost, d.party.Name, d.party.Map}
	d.Log = wandered.correctedLog(d.Log)
	wandered.correct(d.report.Events)
	e := d.event(Reoriented, Everyone)
	e.Distance = geo.Distance(lost.Believed, d.party.At)
	d.note(e)
	for _, s := range lost.Strays {
		if !s.Camp {
			if err := d.traceLine(s.True, s.Day, lost.Noticed, func(float64) float64 { return d.party.Today.Clock }); err != nil {
				return err
			}
			continue
		}
		t, err := d.Tracing().Camp(s.True.Start(), s.Day)
		if err != nil {
			return err
		}
		d.Maps[d.Open].Tracing = t
	}
	if old := d.party.Journey; old != nil {
		d.party.Journey = d.resumed(*old)
	}
	return nil
}

// resumed is a journey from where the party is to the end of another, or nil if there is no way.
func (c *Campaign) resumed(old Journey) *Journey {
	var planner Planner
	planned := old.planned()
	goal := route.Coordinates(planned[len(planned)-1].Line.End())
	for _, known := range []bool{true, false} {
		if p, err := planner.Plan(c, Request{Route: "across to " + goal, Known: known, Boat: old.hasBoat()}); err == nil {
			if p = planner.onTrueGround(c, p); p.Walkable() && len(p.Legs) > 0 {
				return c.taking(old, p)
			}
		}
	}
	return nil
}
