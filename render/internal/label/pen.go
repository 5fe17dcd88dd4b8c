package label

import (
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

func (l *Layout) pen(f atlas.Feature, c ink.Colour) letter.Pen {
	palette := l.stage.Palette
	pen := letter.Pen{
		Colour: palette.InkFor(f.Secret || f.False, c), Halo: palette.Halo, Mist: 0.5, Opacity: 1,
		HaloWidth: max(1, int(math.Round(1.6*l.stage.Type))), Solid: palette.Stark,
	}
	if f.Standing == atlas.Rumoured && !palette.Stark {
		pen.Opacity = 0.62
	}
	return pen
}

// waterInk is darker than a river's own line, so that small italics hold up over trees and waves.
func (l *Layout) waterInk() ink.Colour { return l.stage.Palette.WaterInk.Mix(0, 0.18) }

// grounded tints a name's halo to suit what lies under it, so that it reads as a
// clearing. A halo of paper on open water would look like an island.
func grounded(s *stage.Survey, pen letter.Pen, name *Name) letter.Pen {
	palette := s.Palette
	under := kindsAt(s, name.Middle)
	own, _ := s.Atlas.Get(name.Feature)
	switch {
	case name.Ringed:
		return pen
	case palette.Stark:
		pen.Mist = 1
	case s.OnPicture():
	case s.IsStreet(own):
		pen.Halo, pen.Mist = palette.Street, 0
	case slices.Contains(under, atlas.Building):
	case wet(s, under) || s.ChannelWidth(own) > name.Lines[0][0].Size():
		pen.Halo, pen.Mist = palette.Deeps.Mix(palette.Shallows, 0.15), 0
		if palette.Pencil {
			pen.Halo = palette.Deeps.Mix(palette.Paper, 0.75)
		}
	case slices.ContainsFunc(under, atlas.Kind.IsFloor):
		pen.Halo, pen.Mist = palette.Floor, 0.75
	case s.Underground():
		pen.Mist = 0.95
		if !palette.Pencil {
			pen.Halo = palette.Straw.Mix(palette.Stone, 0.3)
		}
	case slices.Contains(under, atlas.Mountains):
		pen.Halo, pen.Mist = palette.Halo.Mix(palette.Rock, 0.6), 0.84
	case slices.Contains(under, atlas.Forest) || slices.Contains(under, atlas.Jungle):
		pen.Halo, pen.Mist = palette.Halo.Mix(palette.Leaves[2], 0.2), 0.9
	case slices.Contains(under, atlas.Hills):
		pen.Halo, pen.Mist = palette.Halo.Mix(palette.Hills, 0.3), 0.7
	case slices.Contains(under, atlas.Swamp):
		pen.Halo, pen.Mist = palette.Halo.Mix(palette.Swamp, 0.4), 0.7
	case slices.Contains(under, atlas.Desert):
		pen.Halo = palette.Halo.Mix(palette.Desert, 0.6)
	case slices.Contains(under, atlas.Tundra):
		pen.Halo = palette.Halo.Mix(palette.Tundra, 0.8)
	}
	if large := name.Lines[0][0].Size() / s.Type; large > 13 && !palette.Stark {
		// Large letters stand up by themselves, and a band of mist as wide would look like tape.
		pen.HaloWidth, pen.Mist = int(math.Round(large*s.Type/8)), pen.Mist*(1-0.3*plane.Ramp(large, 13, 20))
	}
	return pen
}

// kindsAt lists the kinds of the areas over a point.
func kindsAt(s *stage.Survey, p plane.Point) (kinds []atlas.Kind) {
	at := s.Zoom.FromPixel(p)
	for _, f := range s.Within(plane.Around(p).Pad(1)) {
		if f.Area != nil && f.Area.Covers(at) {
			kinds = append(kinds, f.Kind)
		}
	}
	return kinds
}

// wet reports whether a place under some kinds of area is on a lake or the sea.
func wet(s *stage.Survey, kinds []atlas.Kind) bool {
	return slices.Contains(kinds, atlas.Lake) || s.HasSea() && !slices.Contains(kinds, atlas.Land)
}
