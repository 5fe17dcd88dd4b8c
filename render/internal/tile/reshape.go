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
	case !withoutShape(old).Equal(withoutShape(now)):
		return nil, false
	case now.Kind == atlas.Realm || now.Ferry:
		// A realm's name may pick its tint, and its length decides whose dashes a shared border has. A ferry's boat lies half way.
		return nil, false
	case old.Area != nil && now.Area != nil:
		places = changedGround(old.Area, now.Area)
		if now.Secret || old.Area.Partial() || now.Area.Partial() {
			// The true edge is more than the rings tell, or is drawn in dashes.
			places = append(places, changedSegments(old.Area.Edge(), now.Area.Edge(), now.Secret)...)
		}
		return places, true
	case old.Line == nil || now.Line == nil || s.ShowsLine(old) != s.ShowsLine(now) || s.IsStub(old) || s.IsStub(now):
		return nil, false
	default:
		evenRoad := now.Kind == atlas.Path && now.Tier == atlas.Major && !now.CutStart && !now.CutEnd
		return changedSegments([]*geo.Line{old.Line}, []*geo.Line{now.Line}, !evenRoad), true
	}
}

// withoutShape is a feature with its shape cleared, along with the fields that affect only names or nothing drawn.
func withoutShape(f atlas.Feature) atlas.Feature {
	f.Line, f.Area = nil, nil
	f.Name, f.PlayerName, f.Notes, f.GMNotes, f.Hexes, f.NameShift = "", "", "", "", 0, orb.Point{}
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

// changedSegments returns the bounds of the segments that two sets of lines do not share.
// Where marks are counted from a line's start, as dashes and a river's width are,
// a segment is shared only if it is just as far along.
func changedSegments(old, now []*geo.Line, counted bool) (places []orb.Bound) {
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

// changedGround returns boxes that hold all ground that one area has and the other lacks.
// The segments that they do not share close into loops, and that ground is inside those.
func changedGround(old, now *geo.Area) []orb.Bound {
	if old == now {
		return nil
	}
	var gone, come []filledRing
	after := filledRings(now)
	for bound, rings := range filledRings(old) {
		for _, r := range rings {
			if i := slices.IndexFunc(after[bound], r.equal); i >= 0 {
				after[bound] = slices.Delete(after[bound], i, i+1)
			} else {
				gone = append(gone, r)
			}
		}
	}
	for _, rings := range after {
		come = append(come, rings...)
	}
	longestFirst := func(a, b filledRing) int { return len(b.points) - len(a.points) }
	slices.SortFunc(gone, longestFirst)
	slices.SortFunc(come, longestFirst)
	if len(gone) > 0 && len(come) > 0 {
		skipShared(&gone[0], &come[0])
	}
	t := tally{}
	for _, r := range gone {
		r.count(t, 1)
	}
	for _, r := range come {
		r.count(t, -1)
	}
	return t.loops()
}

// skipShared finds a run of segments that two rings share, wherever each starts.
// It spares the window's thread a tally of a whole coast for one stroke.
func skipShared(a, b *filledRing) {
	if a.side() != b.side() {
		return
	}
	// A ring's last point repeats its first.
	p, q := a.points[1:], b.points[1:]
	i := len(p) / 2
	j := slices.Index(q, p[i])
	if j < 0 {
		return
	}
	same := func(step int) bool { return p[(i+step+len(p))%len(p)] == q[(j+step+len(q))%len(q)] }
	back, on, most := 0, 0, min(len(p), len(q))
	for on < most && same(on+1) {
		on++
	}
	for back+on < most && same(-back-1) {
		back++
	}
	a.resume, a.skipped = i+1+on, back+on
	b.resume, b.skipped = j+1+on, back+on
}

// A filledRing is an outline or a hole.
type filledRing struct {
	points orb.Ring
	hole   bool
	// The skipped segments before the point at resume need no counting.
	resume, skipped int
}

// filledRings files an area's rings by their bounds, so that an untouched one is found at once.
func filledRings(a *geo.Area) map[orb.Bound][]filledRing {
	rings := map[orb.Bound][]filledRing{}
	for _, polygon := range a.Polygons() {
		for i, ring := range polygon {
			bound := ring.Bound()
			rings[bound] = append(rings[bound], filledRing{points: ring, hole: i > 0})
		}
	}
	return rings
}

func (r filledRing) equal(other filledRing) bool {
	return r.hole == other.hole && r.points.Equal(other.points)
}

// side is 1 if the area lies to the ring's left, and -1 if to its right.
func (r filledRing) side() float64 {
	if r.hole {
		return -float64(r.points.Orientation())
	}
	return float64(r.points.Orientation())
}

func (r filledRing) count(t tally, by int) {
	t.begin(r.points[0], by)
	side, segments := r.side(), len(r.points)-1
	for n := range segments - r.skipped {
		i := (r.resume + n) % segments
		t.add(stroke{r.points[i], r.points[i+1], side}, by)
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
