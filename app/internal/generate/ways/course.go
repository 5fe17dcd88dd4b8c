package ways

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"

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
func (n *network) coursesOf(a *atlas.Atlas, steps []step) (courses []course) {
	var run []int
	for k := 1; k < len(steps); k++ {
		if !steps[k].built {
			continue
		}
		if len(run) == 0 {
			run = append(run, steps[k-1].node)
		}
		run = append(run, steps[k].node)
		if k == len(steps)-1 || n.nodes[steps[k].node].onWay() {
			courses = append(courses, n.splitAtShores(a, run)...)
			run = nil
		}
	}
	return slices.DeleteFunc(courses, func(c course) bool { return c.points[0] == c.points[len(c.points)-1] })
}

func (n *network) splitAtShores(a *atlas.Atlas, run []int) (courses []course) {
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
		aboard, ashore = n.landing(a, run, aboard, -1), n.landing(a, run, ashore, 1)
		if aboard > 0 {
			courses = append(courses, n.courseBy(run[:aboard+1], false))
		}
		courses = append(courses, n.courseBy(run[aboard:ashore+1], true))
		run = run[ashore:]
	}
	return courses
}

// landing is where in a run a ferry ends, given its shore and which way is inland: at a site or a way close by, or else on the shore.
func (n *network) landing(a *atlas.Atlas, run []int, shore, inland int) int {
	const toSite, toWay = 0.8, 0.4
	for k := shore; 0 <= k && k < len(run) && !n.nodes[run[k]].wet; k += inland {
		here := &n.nodes[run[k]]
		walk := n.hexesBetween(here.at, n.nodes[run[shore]].at)
		if here.site && walk < toSite || (k == 0 || k == len(run)-1) && walk < toWay {
			return k
		}
	}
	here := &n.nodes[run[shore]]
	here.at = watersEdge(a, here.at, n.nodes[run[shore-inland]].at)
	return shore
}

// watersEdge is a dry point just short of the shore, between a dry point and a wet one.
func watersEdge(a *atlas.Atlas, dry, wet orb.Point) orb.Point {
	const steps = 6
	edge := dry
	for k := 1.0; k < steps && !route.GroundAt(a, geo.Between(dry, wet, k/steps)).Wet(); k++ {
		edge = geo.Round(geo.Between(dry, wet, (k-1)/steps))
	}
	return edge
}

func (n *network) courseBy(run []int, ferry bool) course {
	c := course{ferry: ferry}
	for _, i := range run {
		c.points, c.pinned = append(c.points, n.nodes[i].at), append(c.pinned, n.nodes[i].site)
	}
	return c
}
