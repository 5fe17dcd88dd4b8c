package stage

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// hidingCost is the cost of a place that wholly covers something else.
const hidingCost = 60

// covered adds up the shares of a box that lie on others.
func covered(b plane.Box, others ...plane.Box) (share float64) {
	for _, other := range others {
		if b.Overlaps(other) {
			both := b.Intersect(other).Size()
			share += both.X * both.Y / (b.Size().X * b.Size().Y)
		}
	}
	return share
}

// placements scores a badge's possible places against everything except other badges.
func (s *Stage) placements(i int) placements {
	return s.candidates.Get(i, func() placements {
		m := s.Markers[i]
		at, room := s.Zoom.ToPixel(m.At), symbol.BadgeRoom(m.Mark)
		room = plane.Box{Min: room.Min.Mul(s.TypeUnit), Max: room.Max.Mul(s.TypeUnit)}
		survey := s.Query(plane.Around(at))
		middles, floor := survey.badgeMiddles(m.At, room.Size())
		things := survey.obstacles(plane.Around(middles...).Pad(room.Max.X + s.TypeUnit))
		var seats []placement
		for k, middle := range middles {
			option := placement{room.Moved(plane.PointOf(middle.Add(plane.XY(0.5, 0.5)).Pixel())), 0.2 * float64(k)}
			option.cost += hidingCost * covered(option.box, things...)
			if floor.Area != nil && !floor.Area.Covers(s.Zoom.FromPixel(middle)) {
				option.cost += 2
			}
			if s.Frame.Contains(at) {
				option.cost += hidingCost * (1 - covered(option.box, s.Frame))
			}
			if plane.Around(at).Pad(s.badgeReach()).Covers(option.box) {
				seats = append(seats, option)
			}
		}
		// With nowhere else in reach, it lies on its point.
		seats = append(seats, placement{room.Moved(plane.PointOf(at.Pixel())), 100 * hidingCost})
		slices.SortStableFunc(seats, func(a, b placement) int { return cmp.Compare(a.cost, b.cost) })
		return placements{seats, survey.Searched}
	})
}

// badgeMiddles lists, in order of liking, where a badge of some size could lie, and the floor that
// it is about, if any. The first places are those that pennants, camps, links and names like least.
func (s *Query) badgeMiddles(p orb.Point, size plane.Point) (middles []plane.Point, floor atlas.Feature) {
	at := s.Zoom.ToPixel(p)
	ring := func(b plane.Box, ways ...plane.Point) {
		apart := b.Size().Add(size).Mul(0.5).Add(plane.XY(2, 2).Mul(s.TypeUnit))
		for _, way := range ways {
			middles = append(middles, b.Middle().Add(plane.XY(way.X*apart.X, way.Y*apart.Y)))
		}
	}
	ways := []plane.Point{{Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {Y: 1}, {X: -1, Y: 1}, {X: 1, Y: 1}}
	spot := plane.Around(at).Pad(1)
	for _, site := range s.Sites(spot) {
		if site.Point == p {
			ring(site.Box, plane.XY(-1, 0), plane.XY(1, 0), plane.XY(-1, -0.6), plane.XY(1, 0.75))
			ring(site.Box, ways...)
			return middles, floor
		}
	}
	core := plane.Around(at).Pad(s.CampRadius())
	for _, f := range s.Within(spot) {
		if !f.Kind.IsFloor() {
			continue
		}
		if s.dependOnWhole(f); spot.Contains(s.Spot(f)) {
			floor = f
		}
	}
	if n, ok := s.Number(floor); ok {
		core = n.Box
	} else if floor.Name == "" {
		middles = append(middles, at)
	}
	ring(core, ways...)
	ring(core.Pad(size.Y*0.7), ways...)
	return middles, floor
}

// obstacles returns the boxes, within a box, of everything that a badge must not hide.
func (s *Query) obstacles(b plane.Box) (boxes []plane.Box) {
	for _, site := range s.Sites(b) {
		boxes = append(boxes, site.Box)
	}
	for _, token := range slices.Concat(s.Camps(b), s.Pennants(b), s.Links(b)) {
		boxes = append(boxes, token.Box)
	}
	for _, f := range s.Within(b) {
		if n, ok := s.Number(f); ok {
			s.dependOnWhole(f)
			boxes = append(boxes, n.Box)
		}
	}
	return boxes
}
