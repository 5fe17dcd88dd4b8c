package judge

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func judgeRivers(a *atlas.Atlas, v *Verdict) {
	for f := range a.All() {
		if f.Kind == atlas.River && !drains(a, f, nil) {
			v.fault(Drained, "%s ends on dry land, at %s", f.Title(), route.Coordinates(f.Line.End()))
		}
	}
}

// drains reports whether a river ends at the frame, in water, or on a river that drains and is not one of those above it.
func drains(a *atlas.Atlas, river atlas.Feature, above []atlas.ID) bool {
	end, join := river.Line.End(), a.Sheet().Ranges.Join
	if !a.Sheet().Frame.Pad(-join).Contains(end) || route.GroundAt(a, end).Wet() {
		return true
	}
	above = append(slices.Clip(above), river.ID)
	touches := func(line *geo.Line) bool {
		_, off := line.Nearest(end)
		return off <= join
	}
	return slices.ContainsFunc(a.Within(end.Bound().Pad(join), atlas.Land, atlas.Lake, atlas.River), func(f atlas.Feature) bool {
		if f.Area != nil {
			return slices.ContainsFunc(f.Area.Rings(), touches)
		}
		return !slices.Contains(above, f.ID) && touches(f.Line) && drains(a, f, above)
	})
}
