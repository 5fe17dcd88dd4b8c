package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// In pixels: the width of the largest bays of a rough coast, and how near the frame
// a lasso must come to be taken as running off the map.
const (
	bayWidth  = 110
	edgeSlack = 14
)

// An areaStroke marks out an area: what a lasso goes round, or what a brush goes over.
// It is all of a gesture but the release.
type areaStroke struct {
	drag stroke
	at   Pointer
	// width is the brush's, in map units. It is zero for the lasso.
	width float64
}

func (s *areaStroke) busy() bool { return s.drag.points != nil }

func (s *areaStroke) press(tb *Toolbox, p Pointer) { s.move(tb, p, true) }

func (s *areaStroke) move(tb *Toolbox, p Pointer, down bool) {
	s.at, s.width = p, 0
	if tb.Options.Brush {
		s.width = tb.Options.BrushSize * p.Pixel
	}
	if down {
		s.drag.add(p)
	}
}

// take returns the finished stroke, and gets ready for the next.
func (s *areaStroke) take() areaStroke {
	finished := *s
	s.drag = stroke{}
	return finished
}

func (s *areaStroke) area(sheet atlas.Sheet, kind atlas.Kind, roughness float64) (area *geo.Area, err error) {
	pixel := s.at.Pixel
	points, bays := smoothed(s.drag.upTo(s.at.At), pixel), bayWidth*pixel
	if s.width > 0 {
		bays = min(bays, s.width)
		area, err = geo.NewLine(points...).Widen(s.width / 2)
	} else if s.drag.dragged {
		beyond := bayWidth * pixel
		if kind == atlas.Land {
			// The land goes on a long way, so that growing the frame finds no coast that was never drawn.
			beyond = geo.Distance(sheet.Frame.Min, sheet.Frame.Max)
		}
		area, err = geo.Repair(orb.Polygon{offTheEdge(points, sheet.Frame.Pad(-edgeSlack*pixel), sheet.Frame.Pad(beyond))})
	}
	if area != nil && roughness > 0 {
		area, err = area.Roughen(bays, roughness, uint64(sheet.Seed))
	}
	if area == nil && err == nil {
		err = errors.New("that encloses nothing: hold the button down and draw round the area, or use the brush")
	}
	return area, err
}

// offTheEdge pushes the points that are outside an inner box out to an outer one, so that
// an area drawn to the frame leaves no thin strip there, even when it is roughened.
func offTheEdge(points []orb.Point, inner, outer orb.Bound) orb.Ring {
	ring := slices.Clone(points)
	for i := range ring {
		for axis, value := range ring[i] {
			if value < inner.Min[axis] {
				ring[i][axis] = min(value, outer.Min[axis])
			} else if value > inner.Max[axis] {
				ring[i][axis] = max(value, outer.Max[axis])
			}
		}
	}
	return ring
}

func (s *areaStroke) preview() Preview {
	switch {
	case s.width > 0:
		return Preview{Stroke: s.drag.upTo(s.at.At), Width: s.width}
	case s.drag.dragged:
		return Preview{Stroke: s.drag.upTo(s.drag.points[0])}
	default:
		return Preview{}
	}
}

// howToMarkArea is the start of a hint.
func howToMarkArea(o Options) string {
	if o.Brush {
		return "Brush over"
	}
	return "Hold the button down and draw round"
}
