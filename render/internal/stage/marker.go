package stage

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/render/internal/plane"
)

// A Marker is a keyed note's number or letters, and the place that it is about.
type Marker struct {
	At     orb.Point
	Mark   string
	GMOnly bool
}

// compareMarkers puts first the marker that has the better right to a place. It
// ignores the order of the scene's list, which therefore changes no picture.
func compareMarkers(a, b Marker) int {
	if a.GMOnly != b.GMOnly {
		if a.GMOnly {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(len(a.Mark), len(b.Mark)), cmp.Compare(a.Mark, b.Mark), slices.Compare(a.At[:], b.At[:]))
}

// A Slip is a marker where it is drawn.
type Slip struct {
	Marker
	// Index is its place in the scene's list.
	Index int
	Box   plane.Box
}

// A seating is the places that a slip could take, and the part of the plane in which an edit could change them.
type seating struct {
	// seats has the best first, and is never empty.
	seats []seat
	seen  plane.Box
}

type seat struct {
	box  plane.Box
	cost float64
}

// slipReach is more pixels than a slip spreads from its marker's point.
func (s *Stage) slipReach() float64 { return siteReach*s.Unit + 44*s.Type }

// Slips returns the markers that reach into a box, from back to front.
func (s *Survey) Slips(b plane.Box) []Slip {
	slips := slices.Collect(s.SlipsFromFront(b))
	slices.Reverse(slips)
	return slips
}

// SlipsFromFront yields the markers that reach into a box, and seats no more than it is asked for.
func (s *Survey) SlipsFromFront(b plane.Box) iter.Seq[Slip] {
	return func(yield func(Slip) bool) {
		near := s.markersNear(b)
		slices.SortFunc(near, func(i, k int) int { return compareMarkers(s.Markers[i], s.Markers[k]) })
		for _, i := range near {
			own := s.seating(i)
			s.Seen = s.Seen.Union(own.seen)
			if !slices.ContainsFunc(own.seats, func(option seat) bool { return option.box.Overlaps(b) }) {
				continue
			}
			taken := s.finalSeats.Get(i, func() seating { return s.finalSeat(i) })
			s.Seen = s.Seen.Union(taken.seen)
			if box := taken.seats[0].box; box.Overlaps(b) && !yield(Slip{s.Markers[i], i, box}) {
				return
			}
		}
	}
}

// markersNear lists the markers whose slips might reach into a box.
func (s *Survey) markersNear(b plane.Box) (indices []int) {
	near := b.Pad(s.slipReach())
	s.Seen = s.Seen.Union(near)
	bound := s.Zoom.FromBox(near)
	for i, m := range s.Markers {
		if bound.Contains(m.At) {
			indices = append(indices, i)
		}
	}
	return indices
}

// finalSeat moves a slip off those that have a better right. It looks only at
// where they would like to be, so no chain of neighbours carries a change afar.
func (s *Stage) finalSeat(i int) seating {
	own := s.seating(i)
	survey, around := s.Survey(own.seen), own.seats[0].box
	for _, option := range own.seats {
		around = around.Union(option.box)
	}
	// In a throng there is nowhere to step to.
	const throng = 80
	near := survey.markersNear(around)
	if len(near) > throng {
		return seating{own.seats[:1], survey.Seen}
	}
	var rivals []plane.Box
	ahead := 0
	for _, k := range near {
		if k == i {
			continue
		}
		other := s.seating(k)
		survey.Seen = survey.Seen.Union(other.seen)
		if box := other.seats[0].box; box.Overlaps(around) {
			rivals = append(rivals, box.Pad(s.Type))
			if covered(own.seats[0].box, box) > 0 && compareMarkers(s.Markers[k], s.Markers[i]) < 0 {
				ahead++
			}
		}
	}
	// Each slip that is ahead, but for the first, will have stepped aside already.
	const mostSteps = 4
	best := own.seats[0]
	for range min(ahead, mostSteps) {
		least := math.Inf(1)
		for _, option := range own.seats {
			if cost := option.cost + hiding*covered(option.box, rivals...); cost < least {
				best, least = option, cost
			}
		}
		rivals = append(rivals, best.box.Pad(s.Type))
	}
	return seating{[]seat{best}, survey.Seen}
}
