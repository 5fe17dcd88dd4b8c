package job

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Scope is the part of a map where features may be added: the frame or the GM's lasso, less the ground that the players have traced.
// Any number of goroutines may ask it.
type Scope struct {
	// Locked are the layers on which nothing may be added.
	Locked atlas.Layers

	// frame is the map's, and former what it was before it grew for this job. All the new ground is in the scope.
	frame, former orb.Bound
	// lasso is nil if all of the frame is wanted.
	lasso *geo.Area
	// barred is the traced ground. For mountains it is barredToPeaks, and for land barredToLand.
	barred, barredToPeaks, barredToLand *barredGround
	// charted, if it is set, is the only ground that barred can take from the scope of points and lines.
	charted *geo.Area
}

// Whole is the scope of all that lies in a frame.
func Whole(frame orb.Bound) Scope { return Scope{frame: frame, former: frame} }

// Untraced is the scope of a lasso on the open map, or with none of all the map, and of any ground that the map has gained since its frame was the former one.
func Untraced(c *campaign.Campaign, lasso *geo.Area, former orb.Bound) Scope {
	s := Scope{frame: c.Sheet().Frame, former: former, lasso: lasso, barred: newBarredGround(tracedGround(c))}
	if s.barred == nil {
		return s
	}
	inSight := slices.Clone(s.barred.patches)
	for i, p := range inSight {
		if p.trodden {
			inSight[i].reach = max(p.reach, c.Sheet().Ranges.Peaks)
		}
	}
	s.barredToPeaks, s.barredToLand = newBarredGround(inSight), s.barred
	if _, grown := s.Former(); grown {
		// A party that stands on land at the old edge has seen no sea beyond it, and must not find a moat there.
		s.barredToLand = newBarredGround(slices.DeleteFunc(slices.Clone(s.barred.patches), func(p patch) bool { return p.wouldBeMoat(c.Atlas(), former) }))
	}
	return s
}

// wouldBeMoat reports whether a patch is seen from land, and runs past both the edge of a frame and the end of that land.
func (p patch) wouldBeMoat(a *atlas.Atlas, frame orb.Bound) bool {
	if box := p.bound(); frame.Contains(box.Min) && frame.Contains(box.Max) {
		return false
	}
	left, err := p.shape()
	if err == nil && left != nil {
		left, err = left.Difference(geo.NewArea(frame.ToPolygon()))
	}
	ashore := false
	for _, land := range a.Within(p.bound(), atlas.Land) {
		ashore = ashore || p.area != nil && land.Area.Touches(p.area) || p.line != nil && land.Area.Covers(p.line.End())
		if err == nil && left != nil {
			left, err = left.Difference(land.Area)
		}
	}
	return ashore && left != nil
}

// Former is the frame as it was before it grew for this job, if it did. Outside it there is nothing yet, not even sea.
func (s Scope) Former() (frame orb.Bound, grown bool) { return s.former, s.former != s.frame }

// ForPeaks is the scope for what is seen from afar, such as mountains: it keeps further from the party's track.
func (s Scope) ForPeaks() Scope {
	s.barred = s.barredToPeaks
	return s
}

// ForLand is the scope for areas of kind Land, which may go on past the former edge in sight of a party that stands there.
func (s Scope) ForLand() Scope {
	s.barred = s.barredToLand
	return s
}

// ForLeavingWays is the scope for carrying on a way that left the former frame. The players have seen no ground past that edge,
// so all of it is open, up to the very end of the way.
func (s Scope) ForLeavingWays(join float64) Scope {
	s.charted = geo.NewArea(s.former.Pad(-join).ToPolygon())
	return s
}

// Bound is a box round the scope.
func (s Scope) Bound() orb.Bound {
	if s.lasso == nil {
		return s.frame
	}
	box := geo.Overlap(s.lasso.Bound(), s.frame)
	for axis := range 2 {
		if strip := s.frame; strip.Min[axis] < s.former.Min[axis] {
			strip.Max[axis] = s.former.Min[axis]
			box = box.Union(strip)
		}
		if strip := s.frame; strip.Max[axis] > s.former.Max[axis] {
			strip.Min[axis] = s.former.Max[axis]
			box = box.Union(strip)
		}
	}
	return box
}

// HasTraced reports whether traced ground, or a bought map, takes anything from the scope.
func (s Scope) HasTraced() bool { return s.barred.some(s.Bound(), func(patch) bool { return true }) }

// Holds reports whether something may be added at a point. It is quick enough to ask of every point of a lattice.
func (s Scope) Holds(p orb.Point) bool {
	return s.frame.Contains(p) && s.wants(p) &&
		(s.charted != nil && !s.charted.Bound().Contains(p) || !s.barred.some(p.Bound(), func(traced patch) bool { return traced.holds(p) }))
}

// wants reports whether the GM has asked for a point to be filled.
func (s Scope) wants(p orb.Point) bool {
	_, grown := s.Former()
	return s.lasso == nil || grown && !s.former.Contains(p) || s.lasso.Covers(p)
}

// HoldsLine reports whether all of a line may be added. It may run off the frame's edge, as a river does.
func (s Scope) HoldsLine(line *geo.Line) bool {
	if s.lasso != nil {
		unwanted := []geo.Span{{To: line.Length()}}
		if _, grown := s.Former(); grown {
			unwanted = line.Inside(geo.NewArea(s.former.ToPolygon()))
		}
		const rounding = 1e-3
		if slices.ContainsFunc(geo.SubtractSpans(unwanted, line.Inside(s.lasso)), func(out geo.Span) bool { return out.Length() > rounding }) {
			return false
		}
	}
	isBarred := func(part *geo.Line) bool {
		return s.barred.some(part.Bound(), func(traced patch) bool { return traced.meets(part) })
	}
	if s.charted == nil {
		return !isBarred(line)
	}
	return !slices.ContainsFunc(line.Inside(s.charted), func(in geo.Span) bool { return isBarred(line.Slice(in.From, in.To)) })
}

// Cut is the part of an area that lies in the scope, or nil. It may run off the frame's edge.
func (s Scope) Cut(a *geo.Area) (*geo.Area, error) {
	part, err := s.cutToLasso(a)
	if err == nil {
		part, err = s.barred.takeFrom(part)
	}
	if err != nil || part == a || part == nil {
		return part, err
	}
	return part.Map(geo.Round).WithoutSlivers()
}

func (s Scope) cutToLasso(a *geo.Area) (*geo.Area, error) {
	if s.lasso == nil || a == nil {
		return a, nil
	}
	if _, grown := s.Former(); !grown {
		return a.Intersection(s.lasso)
	}
	unwanted, err := geo.NewArea(s.former.ToPolygon()).Difference(s.lasso)
	if err != nil || unwanted == nil || !a.Touches(unwanted) {
		return a, err
	}
	return a.Difference(unwanted)
}

// touches reports whether any of a feature lies in the part of the map that the GM has asked for, traced or not.
func (s Scope) touches(f atlas.Feature) bool {
	switch {
	case s.lasso == nil:
		return f.Bound().Intersects(s.frame)
	case f.Area != nil:
		return f.Area.Touches(s.lasso)
	case f.Line != nil:
		return len(f.Line.Inside(s.lasso)) > 0
	default:
		return s.frame.Contains(f.Point) && s.wants(f.Point)
	}
}
