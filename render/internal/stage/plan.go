package stage

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// Underground reports whether the map is a dungeon, where everything but the floors is rock.
func (s *Scene) Underground() bool { return s.Atlas.Sheet().Setting == atlas.DungeonMap }

// InTown reports whether paths are streets.
func (s *Scene) InTown() bool { return s.Atlas.Sheet().Setting == atlas.TownMap }

// Cell is the size of a cell of the grid, in pixels.
func (s *Stage) Cell() float64 { return s.Hex * s.Zoom.Ink }

// Metres is a true length in pixels.
func (s *Stage) Metres(m float64) float64 { return m / s.Sheet.Unit.Metres() * s.Zoom.Scale }

// PassageWidth is the breadth of a passage, in pixels, by which walls, doors and stairs are sized.
// It is a cell, except where cells are larger than rooms.
func (s *Stage) PassageWidth() float64 {
	if s.Underground() {
		return s.Cell()
	}
	return min(s.Cell(), max(s.Metres(3), 9*s.Zoom.Ink))
}

// WallWidth is the weight of a floor's wall, in pixels.
func (s *Stage) WallWidth() float64 {
	stride := s.PassageWidth() / s.Zoom.Ink
	return s.Zoom.Ink * min(0.8+0.062*stride, 2.2+0.025*stride, 7)
}

// SlightWobble is the slight wobble of a line that is meant to be straight.
func (s *Stage) SlightWobble() plane.Wobble {
	return plane.Wobble{Random: s.Random.With(-3), Size: 2.6 * s.Unit, Calm: 0.82}
}

// IsStreet reports whether a feature is a path that is drawn at its true breadth.
func (s *Stage) IsStreet(f atlas.Feature) bool {
	return f.Kind == atlas.Path && !f.Boat && f.Tier <= atlas.Local && s.InTown() && !s.OnPicture() && !s.IsStub(f)
}

// StreetWidth is the breadth of a street or a lane, in pixels.
func (s *Stage) StreetWidth(tier atlas.Tier) float64 {
	if tier == atlas.Major {
		return max(s.Metres(7.5), 3.4*s.Unit)
	}
	return max(s.Metres(4), 2.2*s.Unit)
}

// RampartWidth is the thickness of a town's wall, in pixels.
func (s *Stage) RampartWidth() float64 { return max(s.Metres(4), 3*s.Unit) }

// leastChannel is the units of breadth from which a river is drawn as a lake is.
const leastChannel = 6

// breadth is the true width of a river in a town or a dungeon, in pixels.
func (s *Stage) breadth(river atlas.Feature) float64 {
	switch major := river.Tier == atlas.Major; {
	case s.Underground() && major:
		return 1.6 * s.Cell()
	case s.Underground():
		return 0.6 * s.Cell()
	case major:
		return s.Metres(26)
	default:
		return s.Metres(7)
	}
}

// Reach is how many pixels the broadest line of a town or a dungeon spreads to each side.
func (s *Stage) Reach() float64 {
	if s.Sheet.Setting == atlas.RegionMap {
		return s.PassageWidth()
	}
	return max(s.PassageWidth(), s.breadth(atlas.Feature{Tier: atlas.Major})/2)
}

// ChannelWidth is the breadth of a river that is drawn as still water, in pixels. For any other feature it is zero.
func (s *Stage) ChannelWidth(f atlas.Feature) float64 {
	if f.Kind != atlas.River || s.Sheet.Setting == atlas.RegionMap || s.OnPicture() || s.breadth(f) < leastChannel*s.Unit {
		return 0
	}
	return s.breadth(f)
}

// Channel is the water of a river that is drawn as still water, or else nil. It has no bank across a cut end.
func (s *Stage) Channel(f atlas.Feature) *geo.Area {
	radius := s.ChannelWidth(f) / 2 / s.Zoom.Scale
	if radius == 0 {
		return nil
	}
	return s.channels.Get(f.ID, func() *geo.Area {
		line := f.Line
		if f.CutStart {
			line = extended(line.Reverse(), 2*radius).Reverse()
		}
		if f.CutEnd {
			line = extended(line, 2*radius)
		}
		// A river that cannot be widened is drawn as a line.
		water, _ := line.Widen(radius)
		if water != nil && line != f.Line {
			water, _ = water.Cut(f.Line, 1.2*radius)
		}
		return water
	})
}

// extended is a line made longer, straight on from its end.
func extended(line *geo.Line, by float64) *geo.Line {
	back := line.At(line.Length() - min(by/4, line.Length()/2))
	step := geo.Distance(back, line.End())
	if step == 0 {
		return line
	}
	return geo.NewLine(append(line.Points(), geo.Between(back, line.End(), 1+by/step))...)
}
