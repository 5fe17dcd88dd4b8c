package stage

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// hiding is the cost of a seat that lies wholly on something else.
const hiding = 60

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

// seating weighs a slip's places against all but other slips.
func (s *Stage) seating(i int) seating {
	return s.seatings.Get(i, func() seating {
		m := s.Markers[i]
		at, room := s.Zoom.ToPixel(m.At), symbol.SlipRoom(m.Mark)
		room = plane.Box{Min: room.Min.Mul(s.Type), Max: room.Max.Mul(s.Type)}
		survey := s.Survey(plane.Around(at))
		middles, floor := survey.slipMiddles(m.At, room.Size())
		things := survey.standing(plane.Around(middles...).Pad(room.Max.X + s.Type))
		var seats []seat
		for k, middle := range middles {
			option := seat{room.Moved(plane.Of(middle.Add(plane.XY(0.5, 0.5)).Pixel())), 0.2 * float64(k)}
			option.cost += hiding * covered(option.box, things...)
			if floor.Area != nil && !floor.Area.Covers(s.Zoom.FromPixel(middle)) {
				option.cost += 2
			}
			if s.Frame.Holds(at) {
				option.cost += hiding * (1 - covered(option.box, s.Frame))
			}
			if plane.Around(at).Pad(s.slipReach()).Covers(option.box) {
				seats = append(seats, option)
			}
		}
		// With nowhere else in reach, it lies on its point.
		seats = append(seats, seat{room.Moved(plane.Of(at.Pixel())), 100 * hiding})
		slices.SortStableFunc(seats, func(a, b seat) int { return cmp.Compare(a.cost, b.cost) })
		return seating{seats, survey.Seen}
	})
}

// slipMiddles lists, in order of liking, where a slip of some size could lie, and the floor that
// it is about, if any. The first places are those that pennants, camps, links and names like least.
func (s *Survey) slipMiddles(p orb.Point, size plane.Point) (middles []plane.Point, floor atlas.Feature) {
	at := s.Zoom.ToPixel(p)
	ring := func(b plane.Box, ways ...plane.Point) {
		apart := b.Size().Add(size).Mul(0.5).Add(plane.XY(2, 2).Mul(s.Type))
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
		if s.whole(f); spot.Holds(s.Spot(f)) {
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

// standing returns the room taken in a box by all that a slip must not hide.
func (s *Survey) standing(b plane.Box) (boxes []plane.Box) {
	for _, site := range s.Sites(b) {
		boxes = append(boxes, site.Box)
	}
	for _, token := range slices.Concat(s.Camps(b), s.Pennants(b), s.Links(b)) {
		boxes = append(boxes, token.Box)
	}
	for _, f := range s.Within(b) {
		if n, ok := s.Number(f); ok {
			s.whole(f)
			boxes = append(boxes, n.Box)
		}
	}
	return boxes
}
