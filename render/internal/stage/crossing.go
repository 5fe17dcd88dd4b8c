package stage

import (
	"cmp"
	"math"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A Meeting is where a way passes over a river or a barrier, as the two are drawn.
type Meeting struct {
	// Heading is the way's direction, and Course that of what it crosses.
	At, Heading, Course plane.Point
}

// Slant multiplies the width of what is crossed, to give the length of the way over it.
func (m Meeting) Slant() float64 {
	const most = 1.5
	return min(1/math.Abs(m.Heading.Dot(m.Course.Perpendicular())), most)
}

// MeetingAt finds where a way is seen to cross a line that is drawn with a wobble, which the way itself has not.
func (s *Stage) MeetingAt(way, line *geo.Line, crossing geo.Crossing, wobble plane.Wobble) Meeting {
	along, reach := crossing.Along*s.Zoom.Scale, 5*s.Unit
	m := Meeting{s.Zoom.Along(way, along), s.Zoom.Heading(way, along, reach), s.Zoom.Heading(line, crossing.AlongOther*s.Zoom.Scale, reach)}
	across := m.Course.Perpendicular()
	aside := wobble.Shift(m.At).Sub(m.At).Dot(across)
	m.At = m.At.Add(m.Heading.Mul(aside * math.Copysign(m.Slant(), m.Heading.Dot(across))))
	return m
}

// A Crossing is a bridge, a ford or a ferry where it lies over a river, or a bridge over a canyon.
type Crossing struct {
	Meeting
	// Kind is Bridge, Ford or Ferry. It is empty in the Crossing of a site that stands on no river.
	Kind atlas.Kind
	// Width is the pixels from bank to bank. A river broadens to it at a ford or a ferry.
	Width float64
}

// CrossingSize is the pixels to one unit of a crossing's mark. It follows the rivers and the ways, and not a site's tier.
func (s *Stage) CrossingSize() float64 {
	return s.Unit * (0.8 + 0.45*plane.Ramp(s.Hex, 4, 30) + 0.1*plane.Ramp(s.Hex, 50, 260))
}

// NewCrossing makes a crossing of a river that is so many pixels wide.
func (s *Stage) NewCrossing(kind atlas.Kind, at Meeting, river float64) Crossing {
	switch size := s.CrossingSize(); kind {
	case atlas.Ford:
		river = max(1.3*river, 12*size)
	case atlas.Ferry:
		river = max(1.3*river, 16*size)
	default:
		river = max(river, 5*size)
	}
	return Crossing{at, kind, river}
}

// Mark picks the crossing's drawing, at some pixels to a unit. Its measures are rounded, so that crossings share sprites.
func (c Crossing) Mark(size float64) symbol.Crossing {
	const steps, longest = 72, 28
	turns := math.Round(math.Atan2(c.Heading.Y, c.Heading.X)/(2*math.Pi)*steps) / steps
	// A mark is the same whichever way its path was drawn.
	return symbol.Crossing{Span: min(math.Round(c.Width*c.Slant()/size), longest), Turns: math.Mod(turns+1, 0.5)}
}

// crossingReach is the most pixels by which a crossing's mark lies from its site's point, but for the wobble.
func (s *Stage) crossingReach() float64 { return min(2*s.Sheet.Ranges.Join*s.Zoom.Scale, 200*s.Unit) }

// crossingOf finds the river that a site stands on, and how the way lies over it. In a town or a dungeon no site is drawn as a crossing.
func (s *Stage) crossingOf(site atlas.Feature, look theme.Site) Crossing {
	if look.Crossing == "" || site.Roughly > 0 || s.Sheet.Setting != atlas.RegionMap {
		return Crossing{}
	}
	reach := s.crossingReach() / s.Zoom.Scale
	near := s.Features(site.Point.Bound().Pad(reach), atlas.River, atlas.Canyon, atlas.Path)
	var found []candidateCrossing
	for _, f := range near {
		if f.Kind == atlas.Path || f.Kind == atlas.River && !s.ShowsLine(f) || f.Kind == atlas.Canyon && look.Crossing != atlas.Bridge {
			continue
		}
		if along, distance := f.Line.Nearest(site.Point); distance <= min(s.Sheet.Ranges.Join, reach) {
			meeting, width := s.meetingNear(site, f.Line, along, near), s.RiverWidth(f, along*s.Zoom.Scale)
			if f.Kind == atlas.Canyon {
				// The bridge spans the canyon, and not only the river in it.
				left, right := s.BarrierReach(f)
				width, distance = 0.85*(left+right), -1
			}
			found = append(found, candidateCrossing{s.NewCrossing(look.Crossing, meeting, width), distance})
		}
	}
	return nearestOf(found)
}

// A candidateCrossing is one that a site might stand for, and how far off it is.
type candidateCrossing struct {
	Crossing
	distance float64
}

// nearestOf picks a crossing, whatever their order. It returns the zero Crossing if there are none.
func nearestOf(found []candidateCrossing) Crossing {
	if len(found) == 0 {
		return Crossing{}
	}
	return slices.MinFunc(found, func(a, b candidateCrossing) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(b.Width, a.Width), cmp.Compare(a.Heading.X, b.Heading.X),
			cmp.Compare(a.Heading.Y, b.Heading.Y), cmp.Compare(a.Course.X, b.Course.X))
	}).Crossing
}

// meetingNear is where the nearest of some paths crosses a line by a site, or else a way square to the line at a position on it.
func (s *Stage) meetingNear(site atlas.Feature, line *geo.Line, along float64, near []atlas.Feature) Meeting {
	course, reach := s.Zoom.Heading(line, along*s.Zoom.Scale, 5*s.Unit), s.crossingReach()/s.Zoom.Scale
	square := Meeting{s.RiverWobble().Shift(s.Zoom.ToPixel(line.At(along))), course.Perpendicular(), course}
	found := []candidateCrossing{{Crossing{Meeting: square}, reach}}
	for _, way := range near {
		if way.Kind != atlas.Path || way.Boat {
			continue
		}
		for _, crossing := range way.Line.Crossings(line) {
			found = append(found, candidateCrossing{
				Crossing{Meeting: s.MeetingAt(way.Line, line, crossing, s.RiverWobble())}, geo.Distance(way.Line.At(crossing.Along), site.Point),
			})
		}
	}
	return nearestOf(found).Meeting
}
