package ways

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A builder adds paths to a job's map, and keeps its network in step.
type builder struct {
	*finder
	job  *job.Job
	dice *rand.Rand
	// model is what each new path is, but for its line.
	model atlas.Feature
	built []atlas.Feature
}

func newBuilder(j *job.Job, purpose string, model atlas.Feature) *builder {
	s, dice := j.Survey(), j.Dice(purpose)
	n := newNetwork(s, j.Atlas(), groundOf(j, s, dice))
	// A node that has been moved on to a way or a site may have come into the scope, or left it.
	for i := range n.nodes {
		switch here := &n.nodes[i]; {
		case !here.isAnchor() || s.Cells[i].Barrier:
		case j.Scope.Holds(here.at):
			here.going = max(here.going, 1)
		default:
			here.going = 0
		}
	}
	return &builder{finder: newFinder(n), job: j, dice: dice, model: model}
}

// sites returns, in the order of their ids, those wanted of the true sites that stand on dry land.
func (b *builder) sites(wanted func(atlas.Feature) bool) []atlas.Feature {
	a := b.job.Atlas()
	return slices.DeleteFunc(a.SitesWithin(a.Sheet().Frame), func(f atlas.Feature) bool {
		return f.False || !wanted(f) || b.At(f.Point).Wet() && route.GroundAt(a, f.Point).Wet()
	})
}

// unreached returns those of some sites that are in the scope and on no path.
func (b *builder) unreached(sites []atlas.Feature) []atlas.Feature {
	return slices.DeleteFunc(slices.Clone(sites), func(f atlas.Feature) bool {
		return !b.job.Scope.Holds(f.Point) || touches(b.job.Atlas(), f, func(path atlas.Feature) bool { return f.Secret || !path.Secret })
	})
}

// waysOut counts the roads, trails and ferries by which a site can be left.
func (b *builder) waysOut(site atlas.Feature) (count int) {
	join := b.job.Atlas().Sheet().Ranges.Join
	for _, f := range pathsNear(b.job.Atlas(), site.Point, join, isHighway) {
		for _, end := range [2]orb.Point{f.Line.Start(), f.Line.End()} {
			if geo.Distance(end, site.Point) > join {
				count++
			}
		}
	}
	return count
}

// follows reports whether a new way may go on by a link. A road that went on by a trail would have a gap on the players' map.
func (b *builder) follows(l link) bool { return b.model.Tier != atlas.Major || l.tier == atlas.Major }

// cheaply prices a link for a new way that would rather use it than be built.
func (b *builder) cheaply(_ int, l link) float64 {
	switch {
	case !b.follows(l):
		return math.Inf(1)
	case l.ferry:
		return l.hexes
	default:
		return onWays * l.hexes
	}
}

func (b *builder) addSite(kind atlas.Kind, at orb.Point) {
	if site := b.job.Add(atlas.Feature{Kind: kind, Tier: atlas.Local, Point: at})[0]; site.ID != 0 {
		b.network.addSite(b.job.Atlas(), site)
	}
}

func (b *builder) pathAlong(line *geo.Line, ferry bool) atlas.Feature {
	f := b.model
	f.Line, f.Ferry = line, ferry
	return f
}

func (b *builder) addPath(line *geo.Line, ferry bool) {
	f := b.job.Add(b.pathAlong(line, ferry))[0]
	if f.ID == 0 {
		return // its layer is locked
	}
	b.built = append(b.built, f)
	b.network.addPath(f)
	for _, end := range [2]orb.Point{line.Start(), line.End()} {
		if ferry && !hasSiteWithin(b.job.Atlas(), end, 0.8) {
			b.addSite(atlas.Ferry, end)
		}
	}
}

func hasSiteWithin(a *atlas.Atlas, p orb.Point, hexes float64) bool {
	reach := hexes * a.Sheet().Grid.Size
	return slices.ContainsFunc(a.SitesWithin(p.Bound().Pad(reach)), func(f atlas.Feature) bool { return geo.Distance(f.Point, p) < reach })
}

// build draws whatever of a query's route is not a way already, and reports whether there was a route that could be drawn.
// Finish, if it is set, may change the ends of the route's last new stretch.
func (b *builder) build(q query, finish func(*course)) bool {
	const tries, flawToll = 5, 2.5
	q.builds = true
	for try := 1; try <= tries; try++ {
		found := b.find(q)
		if found == nil {
			return false
		}
		courses := b.coursesOf(b.job.Atlas(), found)
		if finish != nil && len(courses) > 0 {
			finish(&courses[len(courses)-1])
		}
		var lines []*geo.Line
		for _, c := range courses {
			line, fault := b.draw(c)
			// After some other routes have been tried, one that is only ugly will do.
			if fault.gravity == unsound || fault.gravity == ugly && try < tries-1 {
				b.within(fault.at, 1.2*b.PlotWidth(), func(near *node, _ float64) { near.toll += flawToll })
				break
			}
			lines = append(lines, line)
		}
		if len(lines) == len(courses) {
			for k, line := range lines {
				b.addPath(line, courses[k].ferry)
			}
			return true
		}
	}
	return false
}

// draw returns the most winding curve along a course that has no flaw, or else the one with the least.
func (b *builder) draw(c course) (best *geo.Line, least flaw) {
	p := pen{network: b.network, atlas: b.job.Atlas(), tier: b.model.Tier, seed: b.dice.Uint64()}
	for _, freedom := range []float64{1, 0.5, 0.2, 0} {
		line := p.curve(c, freedom)
		fault := flawOf(b.job, b.pathAlong(line, c.ferry))
		if freedom == 0 && fault.gravity == none {
			fault = flaw{ugly, line.At(line.Length() / 2)}
		}
		if best == nil || fault.gravity < least.gravity {
			best, least = line, fault
		}
		if fault.gravity == none {
			break
		}
	}
	return best, least
}
