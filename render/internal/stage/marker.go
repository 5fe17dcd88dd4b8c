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

// compareMarkers orders markers by priority, the highest first. It ignores the order of the scene's list, so
// reordering that changes no picture.
func compareMarkers(a, b Marker) int {
	if a.GMOnly != b.GMOnly {
		if a.GMOnly {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(len(a.Mark), len(b.Mark)), cmp.Compare(a.Mark, b.Mark), slices.Compare(a.At[:], b.At[:]))
}

// A Badge is a marker as it is drawn: a small dog-eared piece of paper beside its place.
type Badge struct {
	Marker
	// Index is its place in the scene's list.
	Index int
	Box   plane.Box
}

// A placements is the places that a badge could take, and the part of the plane in which an edit could change them.
type placements struct {
	// options has the best first, and is never empty.
	options []placement
	seen    plane.Box
}

type placement struct {
	box  plane.Box
	cost float64
}

// badgeReach is an upper bound, in pixels, on how far a badge spreads from its marker's point.
func (s *Stage) badgeReach() float64 { return siteReach*s.Unit + 44*s.TypeUnit }

// Badges returns the markers that reach into a box, from back to front.
func (s *Query) Badges(b plane.Box) []Badge {
	badges := slices.Collect(s.BadgesFromFront(b))
	slices.Reverse(badges)
	return badges
}

// BadgesFromFront yields the markers that reach into a box, from front to back. It places each only when it is asked
// for.
func (s *Query) BadgesFromFront(b plane.Box) iter.Seq[Badge] {
	return func(yield func(Badge) bool) {
		near := s.markersNear(b)
		slices.SortFunc(near, func(i, k int) int { return compareMarkers(s.Markers[i], s.Markers[k]) })
		for _, i := range near {
			own := s.placements(i)
			s.Searched = s.Searched.Union(own.seen)
			if !slices.ContainsFunc(own.options, func(option placement) bool { return option.box.Overlaps(b) }) {
				continue
			}
			taken := s.placed.Get(i, func() placements { return s.finalPlacement(i) })
			s.Searched = s.Searched.Union(taken.seen)
			if box := taken.options[0].box; box.Overlaps(b) && !yield(Badge{s.Markers[i], i, box}) {
				return
			}
		}
	}
}

// markersNear lists the markers whose badges might reach into a box.
func (s *Query) markersNear(b plane.Box) (indices []int) {
	near := b.Pad(s.badgeReach())
	s.Searched = s.Searched.Union(near)
	bound := s.Zoom.FromBox(near)
	for i, m := range s.Markers {
		if bound.Contains(m.At) {
			indices = append(indices, i)
		}
	}
	return indices
}

// finalPlacement moves a badge off those of higher priority. It looks only at their first choices, so a change cannot
// travel along a chain of neighbours.
func (s *Stage) finalPlacement(i int) placements {
	own := s.placements(i)
	survey, around := s.Query(own.seen), own.options[0].box
	for _, option := range own.options {
		around = around.Union(option.box)
	}
	// In a crowd there is no free place to move to.
	const throng = 80
	near := survey.markersNear(around)
	if len(near) > throng {
		return placements{own.options[:1], survey.Searched}
	}
	var rivals []plane.Box
	ahead := 0
	for _, k := range near {
		if k == i {
			continue
		}
		other := s.placements(k)
		survey.Searched = survey.Searched.Union(other.seen)
		if box := other.options[0].box; box.Overlaps(around) {
			rivals = append(rivals, box.Pad(s.TypeUnit))
			if covered(own.options[0].box, box) > 0 && compareMarkers(s.Markers[k], s.Markers[i]) < 0 {
				ahead++
			}
		}
	}
	// Each badge that is ahead, but for the first, will have stepped aside already.
	const mostSteps = 4
	best := own.options[0]
	for range min(ahead, mostSteps) {
		least := math.Inf(1)
		for _, option := range own.options {
			if cost := option.cost + hidingCost*covered(option.box, rivals...); cost < least {
				best, least = option, cost
			}
		}
		rivals = append(rivals, best.box.Pad(s.TypeUnit))
	}
	return placements{[]placement{best}, survey.Searched}
}
