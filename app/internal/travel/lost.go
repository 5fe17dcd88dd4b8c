package travel

import (
	"math"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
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

// With adds a stray. One day's march is one stray, as it would be one piece of track.
func (l *Lost) With(s Stray) *Lost {
	strays := slices.Clone(l.Strays)
	if last := len(strays) - 1; last >= 0 && !s.Camp && !strays[last].Camp {
		s.Believed, s.True = geo.Chain(strays[last].Believed, s.Believed), geo.Chain(strays[last].True, s.True)
		strays = strays[:last]
	}
	return &Lost{Veer: l.Veer, Believed: s.Believed.End(), Strays: append(strays, s), Noticed: l.Noticed}
}

// Veered is what a party that stands at a point truly walks, when it means to walk a line.
func (l *Lost) Veered(meant *geo.Line, from orb.Point) *geo.Line {
	return meant.Map(func(p orb.Point) orb.Point { return turned(p, meant.Start(), from, l.Veer) })
}

// Marks adds the wandering to a track: the true one, or the one that the players believe in.
func (l *Lost) Marks(under *atlas.Atlas, truly bool) *atlas.Atlas {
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

type sketch struct{ under, tracing *tracing.Tracing }

// SketchedOn adds to a tracing what the lost party has seen.
func (l *Lost) SketchedOn(under *tracing.Tracing) *tracing.Tracing {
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
