package ways

import (
	"slices"

	"github.com/paulmach/orb"
)

// A course is the nodes that one new path is to go by.
type course struct {
	points []orb.Point
	// pinned marks the sites on the way, which the path must go through. Its ends never move.
	pinned []bool
	ferry  bool
}

// coursesOf cuts the new stretches of a route into paths and ferries. None crosses an old way: one ends there, and the next begins.
func (n *network) coursesOf(route []step) (courses []course) {
	var run []int
	for k := 1; k < len(route); k++ {
		if !route[k].built {
			continue
		}
		if len(run) == 0 {
			run = append(run, route[k-1].node)
		}
		run = append(run, route[k].node)
		if k == len(route)-1 || n.nodes[route[k].node].onWay() {
			courses = append(courses, n.splitAtShores(run)...)
			run = nil
		}
	}
	return slices.DeleteFunc(courses, func(c course) bool { return c.points[0] == c.points[len(c.points)-1] })
}

func (n *network) splitAtShores(run []int) (courses []course) {
	isWet := func(i int) bool { return n.nodes[i].wet }
	for len(run) > 1 {
		aboard := slices.IndexFunc(run[1:], isWet)
		if aboard < 0 {
			return append(courses, n.courseBy(run, false))
		}
		ashore := aboard + 1
		for ashore < len(run)-1 && isWet(run[ashore]) {
			ashore++
		}
		aboard, ashore = n.landing(run, aboard, -1), n.landing(run, ashore, 1)
		if aboard > 0 {
			courses = append(courses, n.courseBy(run[:aboard+1], false))
		}
		courses = append(courses, n.courseBy(run[aboard:ashore+1], true))
		run = run[ashore:]
	}
	return courses
}

// landing is where in a run a ferry ends, given its shore and which way is inland: at a site or a way close by, or else on the shore.
func (n *network) landing(run []int, shore, inland int) int {
	const toSite, toWay = 1, 0.5
	for k := shore; 0 <= k && k < len(run) && !n.nodes[run[k]].wet; k += inland {
		here := &n.nodes[run[k]]
		walk := n.hexesBetween(here.at, n.nodes[run[shore]].at)
		if here.site && walk < toSite || (k == 0 || k == len(run)-1) && walk < toWay {
			return k
		}
	}
	return shore
}

func (n *network) courseBy(run []int, ferry bool) course {
	c := course{ferry: ferry}
	for _, i := range run {
		c.points, c.pinned = append(c.points, n.nodes[i].at), append(c.pinned, n.nodes[i].site)
	}
	return c
}
