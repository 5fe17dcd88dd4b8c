package atlas

import (
	"cmp"
	"math"

	"github.com/paulmach/orb"
)

// Margins are distances in cell sizes, on each side of a frame.
type Margins struct{ West, South, East, North float64 }

// Public is the sheet without any widening for secrets past its edge. It is the one that the players start from.
func (s Sheet) Public() Sheet {
	s.Name, s.PlayerName = cmp.Or(s.PlayerName, s.Name), ""
	s.Furniture = s.Furniture.public()
	if s.PublicFrame != (orb.Bound{}) {
		s.Frame, s.PublicFrame = s.PublicFrame, orb.Bound{}
	}
	return s
}

// WithFrames gives the sheet a public frame, and a GM's frame that holds both it and another box.
func (s Sheet) WithFrames(public, gm orb.Bound) Sheet {
	s.Frame, s.PublicFrame = gm.Union(public), public
	if s.Frame == public {
		s.PublicFrame = orb.Bound{}
	}
	return s
}

// Grown adds margins to both frames. Each is rounded up to a whole cell size.
func (s Sheet) Grown(by Margins) Sheet {
	return s.WithFrames(s.widen(s.Public().Frame, by), s.widen(s.Frame, by))
}

// GrownToHold grows the frames on those sides where a box passes the GM's. The other
// sides of the box may be those of the GM's frame, which the players must not learn.
func (s Sheet) GrownToHold(box orb.Bound) Sheet {
	public := s.Public().Frame
	hold := public
	for axis := range 2 {
		if box.Min[axis] < s.Frame.Min[axis] {
			hold.Min[axis] = box.Min[axis]
		}
		if box.Max[axis] > s.Frame.Max[axis] {
			hold.Max[axis] = box.Max[axis]
		}
	}
	return s.WithFrames(s.widen(public, s.shortfall(public, hold)), s.Frame)
}

// Around is the public frame, grown on each side that a box passes until there is a cell's room beyond the box.
func (s Sheet) Around(box orb.Bound) orb.Bound {
	public := s.Public().Frame
	short := s.shortfall(public, box)
	for _, side := range []*float64{&short.West, &short.South, &short.East, &short.North} {
		// A track that ends on the edge is rounded, and may pass it very slightly.
		const hair = 1e-3
		if *side*s.Grid.Size > hair {
			*side++
		} else {
			*side = 0
		}
	}
	return s.widen(public, short)
}

// Reaching widens the GM's frame alone, if a feature is a secret past its edge, so that it can be seen and travelled to.
// It reports false, and changes nothing, if the secret is so far off that the map would be too large.
func (s Sheet) Reaching(f Feature) (Sheet, bool) {
	if !f.Secret || Holds(s.Frame, f) {
		return s, true
	}
	wider := s.WithFrames(s.Public().Frame, s.Frame.Union(s.Around(f.Bound())))
	if wider.Check() != nil {
		return s, false
	}
	return wider, true
}

// FrameHolding is the public frame if a point is in that, and otherwise the GM's.
func (s Sheet) FrameHolding(p orb.Point) orb.Bound {
	if public := s.Public().Frame; public.Contains(p) {
		return public
	}
	return s.Frame
}

// Holds reports whether a frame shows a feature. Ground, rivers, realms and barriers may run off the edge, and all else must be wholly inside.
func Holds(frame orb.Bound, f Feature) bool {
	f.Roughly, f.Symbol = 0, nil // a rumour's rough place and an ornament's picture may run off the edge too
	box := f.Bound()
	if f.IsGround() || f.Kind == River || f.Kind == Realm || f.Kind.IsBarrier() {
		return frame.Intersects(box)
	}
	return frame.Contains(box.Min) && frame.Contains(box.Max)
}

// shortfall is how far a box passes each side of a frame. It is below zero where the box is inside.
func (s Sheet) shortfall(frame, box orb.Bound) Margins {
	size := s.Grid.Size
	return Margins{
		West: (frame.Min[0] - box.Min[0]) / size, South: (frame.Min[1] - box.Min[1]) / size,
		East: (box.Max[0] - frame.Max[0]) / size, North: (box.Max[1] - frame.Max[1]) / size,
	}
}

func (s Sheet) widen(frame orb.Bound, by Margins) orb.Bound {
	whole := func(cells float64) float64 { return max(0, math.Ceil(cells-1e-9)) * s.Grid.Size }
	return orb.Bound{
		Min: orb.Point{frame.Min[0] - whole(by.West), frame.Min[1] - whole(by.South)},
		Max: orb.Point{frame.Max[0] + whole(by.East), frame.Max[1] + whole(by.North)},
	}
}
