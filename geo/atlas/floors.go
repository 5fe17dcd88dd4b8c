package atlas

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// FloorAt is the room, corridor or building that holds a point.
func (a *Atlas) FloorAt(p orb.Point) (Feature, bool) {
	for _, f := range a.Within(p.Bound()) {
		if f.Kind.IsFloor() && f.Area.Covers(p) {
			return f, true
		}
	}
	return Feature{}, false
}

// FloorsOf returns the floors that a feature is a fitting of.
func (a *Atlas) FloorsOf(fitting Feature) []Feature {
	return slices.DeleteFunc(a.Within(fitting.Bound().Pad(a.sheet.Ranges.Join)), func(f Feature) bool {
		return !f.Kind.IsFloor() || !a.fits(fitting, f)
	})
}

// Fittings returns what belongs to a floor: the doorways in its walls, the stairs
// that reach it, and the sites, labels, pools and strokes that lie in it.
func (a *Atlas) Fittings(floor Feature) []Feature {
	return slices.DeleteFunc(a.Within(floor.Bound().Pad(a.sheet.Ranges.Join)), func(f Feature) bool { return !a.fits(f, floor) })
}

func (a *Atlas) fits(f, floor Feature) bool {
	reaches := func(p orb.Point) bool {
		return floor.Area.Covers(p) || geo.Distance(floor.Area.NearestEdge(p), p) <= a.sheet.Ranges.Join
	}
	switch {
	case f.Kind.IsDoorway():
		return reaches(f.Middle())
	case f.Kind == Stairs:
		// Stairs that only end at a wall belong to the floor beyond it if they lie on no other.
		if under, ok := a.FloorAt(f.Middle()); ok {
			return under.ID == floor.ID
		}
		return reaches(f.Line.Start()) || reaches(f.Line.End())
	case f.Kind == Lake:
		return floor.Area.Covers(f.Area.Heart())
	case f.Line != nil:
		return !slices.ContainsFunc(f.Line.Points(), func(p orb.Point) bool { return !reaches(p) })
	default:
		return f.Area == nil && floor.Area.Covers(f.Point)
	}
}
