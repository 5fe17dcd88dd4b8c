package route

import (
	"fmt"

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
