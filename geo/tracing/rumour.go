package tracing

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A rumour is a Rumoured piece with a window: a disc that holds the site. The players' atlas gets the disc, and never
// the site's own point. A Rumoured piece with no window is directions to the very spot.

// Rumour puts a site, secret or not, on the players' map as lying within a radius of a point. If they have had a rumour of it
// before that still holds, they get that one again, since two discs would tell more than one.
func (t *Tracing) Rumour(site atlas.ID, about orb.Point, radius float64, day int) (*Tracing, error) {
	f, _ := t.gm.Get(site)
	s := t.source(site)
	if len(s.shown) > 0 && !s.has(Seen) || s.has(Rumoured) || s.has(Visited) || s.whole(f) {
		return t, nil
	}
	p := Piece{Day: day, How: Rumoured, Source: site, Along: geo.NewLine(geo.Round(about)), Reach: radius}
	for _, n := range s.serials {
		if old := t.pieces.Get(n); old.isRough() && old.holds(f.Point) {
			p.Along, p.Reach = old.Along, old.Reach
		}
	}
	if !p.holds(f.Point) {
		return nil, fmt.Errorf("%s lies outside the place where it is rumoured to be", f.Title())
	}
	return t.with(p)
}

// RoughPlace is where the players think that a site is, if they have only a rumour of it: a mark with a Point and Roughly.
func (t *Tracing) RoughPlace(site atlas.ID) (place atlas.Feature, rumoured bool) {
	return t.gmMarks.Get(roughMarkID(site))
}

// GMMarks holds the Marks, and the rough place of each rumour, for the GM's map.
func (t *Tracing) GMMarks() *atlas.Atlas { return t.gmMarks }

// roughMarkID is clear of the ids of the track and the camps, which count from 1.
func roughMarkID(site atlas.ID) atlas.ID { return site | 1<<62 }

func (p Piece) isRough() bool { return p.How == Rumoured && p.Along != nil }

func (p Piece) holds(at orb.Point) bool { return geo.Distance(p.Along.Start(), at) <= p.Reach }

// rumour is the latest rumour of a site, unless the players have learnt exactly where it is. It may be brushed out.
func (s source) rumour(f atlas.Feature) (p Piece, rough bool) {
	if f.KnownFromStart() && !s.concealed {
		return p, false
	}
	for _, c := range s.live {
		if c.isRough() {
			p, rough = c.Piece, true
		} else if slices.Contains([]How{Rumoured, Seen, Visited, Revealed}, c.How) {
			return p, false
		}
	}
	return p, rough
}

// markRoughPlace brings the GM's mark for one site up to date.
func (e *edit) markRoughPlace(id atlas.ID) {
	f, _ := e.gm.Get(id)
	if p, rough := e.source(id).rumour(f); rough && e.Knows(id) {
		e.gmMarks = e.gmMarks.Put(atlas.Feature{ID: roughMarkID(id), Kind: atlas.RoughPlace, Point: p.Along.Start(), Roughly: p.Reach})
	} else if _, marked := e.RoughPlace(id); marked {
		e.gmMarks = e.gmMarks.Delete(roughMarkID(id))
	}
}

// moveRumour takes a rumour along with a site that has been moved out of it. It keeps its offset from the site,
// so the move tells no more of where in the disc that lies.
func (e *edit) moveRumour(old, moved atlas.Feature, day int) {
	s := e.source(moved.ID)
	p, rough := s.rumour(moved)
	if !rough || p.holds(moved.Point) {
		return
	}
	about, frame := p.Along.Start(), e.gm.Sheet().FrameHolding(moved.Point)
	for axis := range about {
		about[axis] = min(max(about[axis]+moved.Point[axis]-old.Point[axis], frame.Min[axis]), frame.Max[axis])
	}
	p.Day, p.Along = day, geo.NewLine(geo.Round(about))
	if !p.holds(moved.Point) {
		// The site is now far off the map, where no rumour can be drawn.
		e.add(Piece{Day: day, How: Concealed, Source: moved.ID})
		return
	}
	e.add(p)
	if s.isBrushedOut() {
		e.add(Piece{Day: day, How: BrushedOut, Source: moved.ID})
	}
}

// underBrush returns the features that a stroke may touch. A rumoured site is where the players think that it is.
func (t *Tracing) underBrush(stroke *geo.Line, reach float64) (touched []atlas.Feature) {
	sheet := t.gm.Sheet()
	for _, f := range t.gm.Within(stroke.Bound().Pad(reach + sheet.RumourRadius())) {
		at := f.Point
		if p, rough := t.source(f.ID).rumour(f); rough {
			at = p.Along.Start()
		}
		if _, d := stroke.Nearest(at); isPoint(f) && d <= reach || !isPoint(f) && f.Bound().Intersects(stroke.Bound().Pad(reach)) {
			touched = append(touched, f)
		}
	}
	return touched
}
