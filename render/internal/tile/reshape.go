package tile

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/stage"
)

// reshaped returns the places where the ground differs between two versions of a
// line or an area, if they differ in shape and lettering alone. What a changed
// segment does to its neighbours, such as a fading end or a short river's one
// arrowhead, stays within the margin that every picture looks into.
func reshaped(s *stage.Stage, old, now atlas.Feature) (places []orb.Bound, ok bool) {
	switch {
	case !manner(old).Equal(manner(now)):
		return nil, false
	case old.Area != nil && now.Area != nil:
		places = swept(old.Area, now.Area)
		if now.Secret || old.Area.Partial() || now.Area.Partial() {
			// The true edge is more than the rings tell, or is drawn in dashes.
			places = append(places, strayed(old.Area.Edge(), now.Area.Edge(), now.Secret)...)
		}
		return places, true
	case old.Line == nil || now.Line == nil || s.ShowsLine(old) != s.ShowsLine(now) || s.IsStub(old) || s.IsStub(now):
		return nil, false
	default:
		evenRoad := now.Kind == atlas.Path && now.Tier == atlas.Major && !now.CutStart && !now.CutEnd
		return strayed([]*geo.Line{old.Line}, []*geo.Line{now.Line}, !evenRoad), true
	}
}

// manner is a feature less its shape, and less what only names show or nothing does.
func manner(f atlas.Feature) atlas.Feature {
	f.Line, f.Area = nil, nil
	f.Name, f.PlayerName, f.Notes, f.GMNotes, f.Hexes = "", "", "", "", 0
	return f
}

// A stroke is a segment, and whatever else decides how it is drawn.
type stroke struct {
	a, b orb.Point
	// phase is the distance along a line whose marks are counted from its start,
	// or the side of a ring that is filled.
	phase float64
}

// A tally counts strokes up for one shape and down for the other, so that those left differ.
type tally map[stroke]int

func (t tally) add(s stroke, by int) {
	if t[s] += by; t[s] == 0 {
		delete(t, s)
	}
}

// begin counts a line's start, which matters because short segments are joined from there on.
func (t tally) begin(p orb.Point, by int) { t.add(stroke{a: p, b: p}, by) }

// strayed returns the bounds of the segments that two sets of lines do not share.
// Where marks are counted from a line's start, as dashes and a river's width are,
// a segment is shared only if it is just as far along.
func strayed(old, now []*geo.Line, counted bool) (places []orb.Bound) {
	t := tally{}
	count := func(lines []*geo.Line, by int) {
		for _, line := range lines {
			t.begin(line.Start(), by)
			for s := range line.Segments(line.Bound()) {
				if !counted {
					s.From = 0
				}
				t.add(stroke{s.A, s.B, s.From}, by)
			}
		}
	}
	count(old, 1)
	count(now, -1)
	for s := range t {
		places = append(places, s.a.Bound().Extend(s.b))
	}
	return places
}

// swept returns boxes that hold all ground that one area has and the other lacks.
// The segments that they do not share close into loops, and that ground is inside those.
func swept(old, now *geo.Area) []orb.Bound {
	if old == now {
		return nil
	}
	before, after := filledRings(old), filledRings(now)
	t := tally{}
	for bound, rings := range before {
		for _, r := range rings {
			if i := slices.IndexFunc(after[bound], r.equal); i >= 0 {
				after[bound] = slices.Delete(after[bound], i, i+1)
			} else {
				r.count(t, 1)
			}
		}
	}
	for _, rings := range after {
		for _, r := range rings {
			r.count(t, -1)
		}
	}
	return t.loops()
}

// A filledRing is an outline or a hole.
type filledRing struct {
	points orb.Ring
	hole   bool
}

// filledRings files an area's rings by their bounds, so that an untouched one is found at once.
func filledRings(a *geo.Area) map[orb.Bound][]filledRing {
	rings := map[orb.Bound][]filledRing{}
	for _, polygon := range a.Polygons() {
		for i, ring := range polygon {
			bound := ring.Bound()
			rings[bound] = append(rings[bound], filledRing{ring, i > 0})
		}
	}
	return rings
}

func (r filledRing) equal(other filledRing) bool {
	return r.hole == other.hole && r.points.Equal(other.points)
}

func (r filledRing) count(t tally, by int) {
	side := float64(r.points.Orientation())
	if r.hole {
		side = -side
	}
	t.begin(r.points[0], by)
	for i, p := range r.points[1:] {
		t.add(stroke{r.points[i], p, side}, by)
	}
}

// loops returns the bound of each set of strokes that touch end to end.
func (t tally) loops() (bounds []orb.Bound) {
	joined := map[orb.Point][]orb.Point{}
	for s := range t {
		joined[s.a], joined[s.b] = append(joined[s.a], s.b), append(joined[s.b], s.a)
	}
	for start := range joined {
		bound := start.Bound()
		for todo := []orb.Point{start}; len(todo) > 0; {
			p := todo[len(todo)-1]
			bound, todo = bound.Extend(p), append(todo[:len(todo)-1], joined[p]...)
			delete(joined, p)
		}
		bounds = append(bounds, bound)
	}
	return bounds
}
