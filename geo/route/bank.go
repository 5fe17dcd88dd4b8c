package route

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// bankOf returns the line that a walker follows down a river: its dry reaches,
// joined by the shores of the lakes between them. A river that ends in a lake
// goes on round it to the river that drains it. It is nil if no reach is dry.
func bankOf(a *atlas.Atlas, river atlas.Feature) *geo.Line {
	reaches := dryReaches(a, river.Line)
	if len(reaches) == 0 {
		return nil
	}
	parts := []*geo.Line{river.Line.Slice(reaches[0].From, reaches[0].To)}
	for i, reach := range reaches[1:] {
		wet := river.Line.Slice(reaches[i].To, reach.From)
		if shore := shoreBetween(a, wet.Start(), wet.End()); shore != nil {
			wet = shore
		}
		parts = append(parts, wet, river.Line.Slice(reach.From, reach.To))
	}
	if shore := shoreToOutlet(a, river, parts[len(parts)-1].End()); shore != nil {
		parts = append(parts, shore)
	}
	return geo.Chain(parts...)
}

func dryReaches(a *atlas.Atlas, line *geo.Line) []geo.Span {
	var dry []geo.Span
	for _, p := range patchesOf(a, line) {
		if !p.Wet() {
			dry = append(dry, p.Span)
		}
	}
	return geo.MergeSpans(dry, 0)
}

// lakesAt returns the lakes whose shore is within the join distance of p.
func lakesAt(a *atlas.Atlas, p orb.Point) []atlas.Feature {
	join := a.Sheet().Ranges.Join
	return slices.DeleteFunc(a.Within(p.Bound().Pad(join)), func(f atlas.Feature) bool {
		return f.Kind != atlas.Lake || !slices.ContainsFunc(f.Area.Rings(), func(ring *geo.Line) bool {
			_, d := ring.Nearest(p)
			return d <= join
		})
	})
}

// shoreBetween returns the shorter way round a lake between two points on its
// shore, or nil if they share no shore.
func shoreBetween(a *atlas.Atlas, from, to orb.Point) *geo.Line {
	join := a.Sheet().Ranges.Join
	for _, lake := range lakesAt(a, from) {
		for _, ring := range lake.Area.Rings() {
			start, offStart := ring.Nearest(from)
			end, offEnd := ring.Nearest(to)
			switch length := ring.Length(); {
			case max(offStart, offEnd) > join:
			case math.Abs(end-start) <= length/2:
				return ring.Slice(start, end)
			case start < end:
				return geo.Chain(ring.Slice(start, 0), ring.Slice(length, end))
			default:
				return geo.Chain(ring.Slice(start, length), ring.Slice(0, end))
			}
		}
	}
	return nil
}

func shoreToOutlet(a *atlas.Atlas, river atlas.Feature, mouth orb.Point) *geo.Line {
	var shortest *geo.Line
	for _, lake := range lakesAt(a, mouth) {
		for _, other := range a.Within(lake.Bound().Pad(a.Sheet().Ranges.Join)) {
			if other.Kind != atlas.River || other.ID == river.ID || other.Secret {
				continue
			}
			// The last reach that starts on the shore is the one that leaves for good.
			for _, reach := range slices.Backward(dryReaches(a, other.Line)) {
				if shore := shoreBetween(a, mouth, other.Line.At(reach.From)); shore != nil {
					if shortest == nil || shore.Length() < shortest.Length() {
						shortest = shore
					}
					break
				}
			}
		}
	}
	return shortest
}
