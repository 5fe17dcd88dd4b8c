package ways

import (
	"math"
	"slices"
)

// A query asks for the cheapest route from a node to any goal.
type query struct {
	from   int
	isGoal func(i int) bool
	// toward, if it is set, is the only goal, and steers the search.
	toward *node
	// limit, if it is not zero, is the most that the route may cost.
	limit float64
	// byLink, if it is set, prices a link from a node. An infinite price forbids it.
	byLink func(from int, l link) float64
	// builds lets the route leave the ways, and sails lets it do so by water too.
	builds, sails bool
}

// onWays is the share of a new way's cost that an old one has, which is what makes junctions.
const onWays = 0.62

// usualCost is the guess at each hex that is still to go. It is more than an old way costs, since a route that is nearly the cheapest will do.
const usualCost = 1

// A finder searches a network. It keeps its tables from one search to the next.
type finder struct {
	*network
	marks []mark
	round int32
	open  frontier
}

// A mark is how the search of some round came to a node.
type mark struct {
	cost         float64
	before       int32
	round        int32
	built, final bool
}

// A step is a node of a route. It is built if it is come to by a new way.
type step struct {
	node  int
	built bool
}

func newFinder(n *network) *finder { return &finder{network: n, marks: make([]mark, len(n.nodes))} }

// costTo is what the last search found a node to cost, which is infinite if it did not get there.
func (f *finder) costTo(i int) float64 {
	if f.marks[i].round != f.round {
		return math.Inf(1)
	}
	return f.marks[i].cost
}

// find returns the route, or nil if there is none.
func (f *finder) find(q query) []step {
	start := &f.nodes[q.from]
	f.round++
	f.open = f.open[:0]
	f.offer(&q, q.from, q.from, 0, false)
	for len(f.open) > 0 {
		i := f.open.take()
		m := &f.marks[i]
		if m.final {
			continue
		}
		m.final = true
		if i != q.from && q.isGoal != nil && q.isGoal(i) {
			return f.routeTo(i)
		}
		here := &f.nodes[i]
		if q.byLink != nil {
			for _, l := range here.links {
				f.offer(&q, i, l.to, m.cost+q.byLink(i, l), false)
			}
		}
		// A search that cannot use the ways cannot cross them either.
		if !q.builds || here.aboard || i != q.from && (here.going == 0 || q.byLink == nil && here.isAnchor()) {
			continue
		}
		for k, hexes := range f.Around(i) {
			if next := &f.nodes[k]; next.going > 0 && !next.aboard && (q.sails || !next.wet) {
				f.offer(&q, i, k, m.cost+buildingCost(here, next, hexes)+f.forkingCost(here, start)+f.forkingCost(next, start), true)
			}
		}
	}
	return nil
}

func (f *finder) offer(q *query, from, to int, cost float64, built bool) {
	if m := &f.marks[to]; cost >= f.costTo(to) || m.final && m.round == f.round || q.limit > 0 && cost > q.limit {
		return
	}
	f.marks[to] = mark{cost: cost, before: int32(from), round: f.round, built: built}
	if q.toward != nil {
		cost += usualCost * f.hexesBetween(f.nodes[to].at, q.toward.at)
	}
	f.open.add(candidate{to, cost})
}

func (f *finder) routeTo(i int) (route []step) {
	for {
		route = append(route, step{i, f.marks[i].built})
		if int(f.marks[i].before) == i {
			slices.Reverse(route)
			return route
		}
		i = int(f.marks[i].before)
	}
}

// buildingCost prices a new way between neighbours. Ground beside a way is dear, so that no two run side by side.
func buildingCost(from, to *node, hexes float64) float64 {
	const crowding, landing, harbour = 2, 4.5, 1.5
	cost := hexes*float64(to.going+crowding*(elbowRoom-to.toBuilt)) + float64(to.toll)
	switch {
	case from.wet == to.wet:
		return cost
	case from.wet && to.nearSite, to.wet && from.nearSite:
		return cost + harbour
	default:
		return cost + landing
	}
}

// forkingCost prices a junction at a node. Ways are to meet at a site, or else well clear of it,
// but one that starts close to a way goes straight to it.
func (f *finder) forkingCost(n, start *node) float64 {
	switch {
	case n.site || !n.onWay():
		return 0
	case n.nearSite && (start.onWay() || f.hexesBetween(n.at, start.at) > 1):
		return 2.5
	default:
		return 0.6
	}
}

type candidate struct {
	node  int
	guess float64
}

// A frontier is a heap of the nodes that a search has yet to go on from.
type frontier []candidate

func (f *frontier) add(c candidate) {
	heap := append(*f, c)
	for i := len(heap) - 1; i > 0 && heap[i].guess < heap[(i-1)/2].guess; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) take() int {
	heap, last := *f, len(*f)-1
	best := heap[0].node
	heap[0] = heap[last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].guess < heap[child].guess {
			child++
		}
		if heap[i].guess <= heap[child].guess {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap[:last]
	return best
}
