package ways

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/quadtree"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A pair is two sites that are neighbours.
type pair struct{ from, to orb.Point }

func (p pair) length() float64 { return geo.Distance(p.from, p.to) }

// neighbours pairs each site with those near it, less the longest side of each triangle. The closest pairs come first.
func neighbours(sites []atlas.Feature, frame orb.Bound) (pairs []pair) {
	const nearest = 9
	tree := quadtree.New(frame)
	sites = slices.DeleteFunc(slices.Clone(sites), func(f atlas.Feature) bool { return tree.Add(f.Point) != nil })
	listed := map[pair]bool{}
	for _, site := range sites {
		near := tree.KNearest(nil, site.Point, nearest)
		for _, other := range near {
			p := pair{site.Point, other.Point()}
			longest := slices.ContainsFunc(near, func(third orb.Pointer) bool {
				return max(geo.Distance(p.from, third.Point()), geo.Distance(p.to, third.Point())) < p.length()
			})
			if !longest && p.from != p.to && !listed[pair{p.to, p.from}] {
				listed[p] = true
				pairs = append(pairs, p)
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.length(), b.length()) })
	return pairs
}

// joinNeighbours builds a way between each pair of neighbours, unless the map had one already, however long.
func (b *builder) joinNeighbours(sites []atlas.Feature) {
	pairs := slices.DeleteFunc(neighbours(sites, b.job.Atlas().Sheet().Frame), func(p pair) bool {
		return b.part(b.Index(p.from)) == b.part(b.Index(p.to)) || !b.job.Scope.Holds(p.from) && !b.job.Scope.Holds(p.to)
	})
	for _, p := range pairs {
		q := b.between(p)
		q.sails = true
		b.build(q, nil)
	}
}

// closeLoops builds a way between each pair of neighbours, one of them fresh, who would otherwise have a long way round.
func (b *builder) closeLoops(sites, fresh []atlas.Feature) {
	const longest, detour = 9, 0.85
	isFresh := map[orb.Point]bool{}
	for _, site := range fresh {
		isFresh[site.Point] = true
	}
	for _, p := range neighbours(sites, b.job.Atlas().Sheet().Frame) {
		if (isFresh[p.from] || isFresh[p.to]) && p.length() < longest*b.Hex {
			q := b.between(p)
			q.byLink = func(_ int, l link) float64 { return detour * l.hexes }
			b.build(q, nil)
		}
	}
}

// between asks for a route on land from one of a pair to the other, unless it is very dear.
func (b *builder) between(p pair) query {
	if !b.job.Scope.Holds(p.from) {
		p.from, p.to = p.to, p.from
	}
	goal := b.Index(p.to)
	return query{
		from: b.Index(p.from), isGoal: func(i int) bool { return i == goal }, toward: &b.nodes[goal],
		limit: 15 + 4*p.length()/b.Hex, byLink: cheaply,
	}
}

// joinAll builds ways until all of some sites that can be joined are joined, to each other and to the ways that there are.
func (b *builder) joinAll(sites []atlas.Feature) {
	isWanted := map[int]bool{}
	for _, site := range sites {
		isWanted[b.Index(site.Point)] = true
	}
	sites = slices.DeleteFunc(slices.Clone(sites), func(f atlas.Feature) bool { return !b.job.Scope.Holds(f.Point) })
	// The short ways are built first, so that the long ones can make use of them.
	for _, limit := range []float64{5, 9, 16, 30, 0, 0, 0} {
		tried := map[int]bool{}
		largest := b.largestPart(isWanted)
		for _, site := range sites {
			from := b.Index(site.Point)
			own := b.part(from)
			if tried[own] || own == b.part(largest) {
				continue
			}
			isOther := func(i int) bool {
				n := &b.nodes[i]
				return (n.onWay() && !n.aboard || n.site && isWanted[i]) && b.part(i) != own
			}
			b.build(query{from: from, isGoal: isOther, limit: limit, byLink: cheaply, sails: true}, nil)
			tried[own] = true
		}
	}
	for _, site := range b.unreached(sites) {
		b.drawStraightTo(site, 2*b.pace())
	}
}

// largestPart is the one of some nodes that is joined to the most others.
func (b *builder) largestPart(among map[int]bool) int {
	if len(among) == 0 {
		return 0
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(among)), func(i, k int) int { return cmp.Compare(b.sizes[b.part(i)], b.sizes[b.part(k)]) })
}

// drawStraightTo draws a straight path to a site from the nearest point of a road or trail within some hexes, if it would be sound.
func (b *builder) drawStraightTo(site atlas.Feature, hexes float64) {
	foot, found := nearestHighway(b.job.Atlas(), site.Point, hexes*b.Hex)
	if !found {
		return
	}
	line := geo.NewLine(foot, site.Point)
	if flawOf(b.job, b.pathAlong(line, false)).gravity != unsound {
		b.addPath(line, false)
	}
}

// loopFrom gives a place another way out, if one that costs no more than a limit would save a long way round.
func (b *builder) loopFrom(at orb.Point, limit float64) bool {
	const saving, leastSaved = 1.6, 4
	from := b.Index(at)
	byWays := map[int]float64{}
	b.find(query{from: from, limit: saving*limit + leastSaved, byLink: func(_ int, l link) float64 { return l.hexes }, isGoal: func(i int) bool {
		byWays[i] = b.costTo(i)
		return false
	}})
	return b.build(query{from: from, limit: limit, sails: !b.model.Secret, isGoal: func(i int) bool {
		round, reached := byWays[i]
		return b.nodes[i].onWay() && (!reached || round > saving*b.hexesBetween(at, b.nodes[i].at)+leastSaved)
	}}, nil)
}

// carryOn leads on each of the GM's roads that stops in open country, as one does at the edge of a frame that has since grown.
func (b *builder) carryOn() {
	const limit = 25
	a := b.job.Atlas()
	inner := a.Sheet().Frame.Pad(-b.Hex)
	for _, road := range a.Within(b.job.Scope.Bound(), atlas.Path) {
		if road.Tier != atlas.Major || !isHighway(road) || b.job.Made(road.ID) {
			continue
		}
		for _, end := range [2]orb.Point{road.Line.Start(), road.Line.End()} {
			if n := &b.nodes[b.Index(end)]; len(n.links) == 1 && !n.nearSite && inner.Contains(end) && b.job.Scope.Holds(end) {
				b.loopFrom(end, limit)
			}
		}
	}
}

// leaveByTheEdges leads a road off up to three sides of a mainland that have none, each from the nearest of some towns.
func (b *builder) leaveByTheEdges(towns []atlas.Feature) {
	const most, leastMainland, limit = 3, 60, 30
	frame := b.job.Atlas().Sheet().Frame
	towns = slices.DeleteFunc(slices.Clone(towns), func(f atlas.Feature) bool {
		body := b.Bodies[b.At(f.Point).Body]
		return body.Kind == atlas.Land && body.Size < leastMainland
	})
	roads := slices.DeleteFunc(b.job.Atlas().Within(frame, atlas.Path), func(f atlas.Feature) bool { return !isHighway(f) })
	left := 0
	for _, k := range b.dice.Perm(4) {
		s := side{axis: k % 2, at: [2]orb.Point{frame.Min, frame.Max}[k/2][k%2]}
		if slices.ContainsFunc(roads, func(f atlas.Feature) bool { return min(s.from(f.Line.Start()), s.from(f.Line.End())) < b.Hex/2 }) {
			left++
			continue
		}
		slices.SortStableFunc(towns, func(x, y atlas.Feature) int { return cmp.Compare(s.from(x.Point), s.from(y.Point)) })
		atEdge := func(i int) bool { return s.from(b.nodes[i].at) < b.Step && b.nodes[i].toBuilt == elbowRoom }
		for _, town := range towns[:min(2, len(towns))] {
			if left < most && b.build(query{from: b.Index(town.Point), isGoal: atEdge, limit: limit}, s.reach) {
				left++
				break
			}
		}
	}
}

// A side is one edge of the frame: where one of the two coordinates has some value.
type side struct {
	axis int
	at   float64
}

func (s side) from(p orb.Point) float64 { return math.Abs(p[s.axis] - s.at) }

// reach moves a course's end on to the side.
func (s side) reach(c *course) { c.points[len(c.points)-1][s.axis] = s.at }
