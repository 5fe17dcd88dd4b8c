package route

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// take follows one step from the end of the lines so far. The goal is the site that it names, if any.
func (p *planner) take(s step, soFar []*geo.Line) (stretches []stretch, goal atlas.ID, err error) {
	from := soFar[len(soFar)-1].End()
	switch s.verb {
	case goFollow:
		stretches, err = p.follow(from, s)
		return stretches, 0, err
	case goBack:
		return p.back(geo.Chain(soFar...), s.target)
	case goFor:
		distance := s.amount * p.sheet.Grid.Size
		if s.unit != "" {
			distance = s.unit.To(p.sheet.Unit, s.amount)
		}
		shore := p.ashore(from)
		end := ahead(shore, s.heading, distance)
		return offTrail(from, shore, end, end), 0, nil
	case goUntil:
		shore := p.ashore(from)
		end, err := p.until(shore, s)
		return offTrail(from, shore, end.Point, end.Point), end.Site, err
	case goSketch:
		n := int(s.amount)
		if n < 1 || n > len(p.Sketches) {
			return nil, 0, fmt.Errorf("there is no sketch %d: drag on the map to draw one", n)
		}
		sketch := p.Sketches[n-1]
		return append(p.straight(from, sketch.Start()), stretch{line: sketch, way: OffTrail}), 0, nil
	default:
	}
	to, err := Locate(p.atlas, s.target)
	if err != nil {
		return nil, 0, err
	}
	if err := p.checkFrame(geo.NewLine(from, to.Point)); err != nil {
		return nil, 0, err
	}
	if p.RoughPlace != nil {
		if rough, rumoured := p.RoughPlace(to.Site); rumoured {
			return p.toRumour(from, to, rough, s)
		}
	}
	stretches, err = p.toPoint(from, to.Point, s)
	return stretches, to.Site, err
}

// toPoint goes from one point to another in the manner of a step.
func (p *planner) toPoint(from, to orb.Point, s step) ([]stretch, error) {
	switch {
	case p.sheet.Setting == atlas.DungeonMap && (s.verb == goTo || s.verb == goAcross):
		return p.indoors(from, to, s.target)
	case s.verb == goStraight:
		return p.straight(from, to), nil
	case s.verb == goAcross:
		return p.choosing().across(from, to, s.target)
	case s.verb == goTo:
		return p.choosing().quickest(from, to, s.target)
	default:
		return p.byRiver(from, to, s.verb == goDownstream, s.target)
	}
}

func ahead(from, heading orb.Point, distance float64) orb.Point {
	return orb.Point{from[0] + heading[0]*distance, from[1] + heading[1]*distance}
}

// until finds where a bearing first meets what a step names.
func (p *planner) until(from orb.Point, s step) (Place, error) {
	if err := p.checkFrame(geo.NewLine(from)); err != nil {
		return Place{}, err
	}
	toEdge := math.Inf(1)
	for axis, rate := range s.heading {
		if rate != 0 {
			toEdge = min(toEdge, max((p.sheet.Frame.Min[axis]-from[axis])/rate, (p.sheet.Frame.Max[axis]-from[axis])/rate))
		}
	}
	ray := geo.NewLine(from, ahead(from, s.heading, max(0, toEdge)))
	stoppers, byName, err := p.untilTargets(s.target, ray.Bound().Pad(p.sheet.Ranges.Join))
	if err != nil {
		return Place{}, err
	}
	// Areas of one kind that overlap or touch are one, and have no outline between them.
	// Leaving one counts only if it was named, or if its outline is the coast.
	atEdge := func(along float64) bool {
		covered := func(step float64) bool {
			at := ahead(from, s.heading, along+step)
			return slices.ContainsFunc(stoppers, func(f atlas.Feature) bool { return f.Area != nil && f.Area.Covers(at) })
		}
		before, after := covered(-10*sliver), covered(10*sliver)
		return !before || !after && (byName || stoppers[0].Kind == atlas.Land)
	}
	first, site := math.Inf(1), atlas.ID(0)
	for _, f := range stoppers {
		if along := p.firstMeeting(ray, f, byName, atEdge); along < first {
			first, site = along, 0
			if f.IsSite() {
				site = f.ID
			}
		}
	}
	if math.IsInf(first, 1) {
		return Place{}, fmt.Errorf("going that way from %s reaches the edge of the map and meets no %s: try another bearing, or a distance",
			Coordinates(from), s.target)
	}
	return Place{ray.At(first), site}, nil
}

// untilTargets returns the features that a word or a name stands for.
func (p *planner) untilTargets(target string, b orb.Bound) (features []atlas.Feature, byName bool, err error) {
	word := strings.ToLower(target)
	for _, article := range []string{"the ", "a "} {
		word = strings.TrimPrefix(word, article)
	}
	if word == "coast" || word == "sea" {
		word = string(atlas.Land)
	}
	kind, _ := p.atlas.Kinds().Named(word)
	// A hill called Moor is meant before the terrain, but no name hides a basic kind.
	isGround := p.atlas.Kinds().IsGround(kind) && (p.atlas.Kinds().Base(kind) == kind || len(p.atlas.Named(word)) == 0)
	if isGround || kind.IsWay() || word == "road" || word == "trail" || word == "sea route" {
		return slices.DeleteFunc(p.atlas.Within(b), func(f atlas.Feature) bool {
			return (f.Kind != kind || f.Boat) && f.Word() != word || !p.visible(f)
		}), false, nil
	}
	features = p.atlas.Named(word)
	if len(features) == 0 {
		if features, err = p.atlas.Find(target); err != nil {
			return nil, true, err
		}
	}
	// Where a town and a river share a name, the river is meant.
	atPoint := func(f atlas.Feature) bool { return f.Line == nil && f.Area == nil }
	if others := slices.DeleteFunc(slices.Clone(features), atPoint); len(others) > 0 {
		features = others
	}
	return features, true, nil
}

// firstMeeting is the position at which a ray first meets a feature, or infinity.
// A way that the ray starts on counts only if it was named, and then farther on.
// An outline counts only at the positions that atEdge accepts.
func (p *planner) firstMeeting(ray *geo.Line, f atlas.Feature, byName bool, atEdge func(float64) bool) float64 {
	join := p.sheet.Ranges.Join
	first := math.Inf(1)
	switch {
	case f.Area != nil:
		for _, ring := range f.Area.Edge() {
			for _, c := range ray.Crossings(ring) {
				// An outline just ahead is still to be met: it may be the last dry ground.
				if c.Along > sliver && atEdge(c.Along) {
					first = min(first, c.Along)
				}
			}
		}
	case f.Line != nil:
		for _, c := range ray.Contacts(f.Line, join) {
			if c.From >= sliver {
				return c.Closest[0].From
			}
			if !byName {
				break
			}
		}
	default:
		if along, d := ray.Nearest(f.Point); d <= join && along > sliver {
			first = along
		}
	}
	return first
}
