package land

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A RiverFault is a place where a river does what water would not.
type RiverFault struct {
	River atlas.ID
	At    orb.Point
	// Text says what it does, such as "ends on dry land".
	Text string
}

// RiverFaults finds the rivers that end on dry land, cross a river, or run on through a lake or the sea.
func RiverFaults(a *atlas.Atlas) (faults []RiverFault) {
	for f := range a.All() {
		if f.Kind == atlas.River {
			faults = append(faults, faultsOf(a, f)...)
		}
	}
	return faults
}

func faultsOf(a *atlas.Atlas, river atlas.Feature) (faults []RiverFault) {
	line, join := river.Line, a.Sheet().Ranges.Join
	if !hasMouth(a, river) {
		faults = append(faults, RiverFault{river.ID, line.End(), "ends on dry land"})
	}
	midway := func(l *geo.Line, along float64) bool { return along > join && along < l.Length()-join }
	for _, c := range line.Crossings(line) {
		if c.AlongOther-c.Along > join {
			faults = append(faults, RiverFault{river.ID, line.At(c.Along), "crosses itself"})
		}
	}
	for _, other := range a.Within(line.Bound(), atlas.River, atlas.Lake, atlas.Land) {
		if other.Kind == atlas.River {
			for _, c := range line.Crossings(other.Line) {
				if other.ID != river.ID && midway(line, c.Along) && midway(other.Line, c.AlongOther) {
					faults = append(faults, RiverFault{river.ID, line.At(c.Along), "crosses another river"})
				}
			}
			continue
		}
		for _, ring := range other.Area.Rings() {
			for _, c := range line.Crossings(ring) {
				if at := line.At(c.Along); midway(line, c.Along) && a.Sheet().Frame.Contains(at) && (other.Kind == atlas.Lake || isCoast(a, other, at)) {
					faults = append(faults, RiverFault{river.ID, at, "runs on over a shore"})
				}
			}
		}
	}
	return faults
}

// hasMouth reports whether a river ends in the sea, a lake, another river or the frame's edge.
func hasMouth(a *atlas.Atlas, river atlas.Feature) bool {
	end, sheet := river.Line.End(), a.Sheet()
	return inset(end, sheet.Frame) <= sheet.Ranges.Join || route.GroundAt(a, end).Wet() ||
		nearestWater(a, end, sheet.Ranges.Join, func(f atlas.Feature) bool { return f.ID != river.ID }).ID != 0
}

// touches reports whether a point is on a river, or in or beside a lake.
func touches(a *atlas.Atlas, f atlas.Feature, at orb.Point) bool {
	return f.Area != nil && f.Area.Covers(at) ||
		nearestWater(a, at, a.Sheet().Ranges.Join, func(other atlas.Feature) bool { return other.ID == f.ID }).ID != 0
}

// upstreamOf lists a river, and all the rivers and lakes that drain into it.
func upstreamOf(a *atlas.Atlas, river atlas.Feature) []atlas.Feature {
	found := []atlas.Feature{river}
	for k := 0; k < len(found); k++ {
		below := found[k]
		for _, f := range a.Within(below.Bound().Pad(a.Sheet().Ranges.Join), atlas.River, atlas.Lake) {
			feeds := f.Line != nil && touches(a, below, f.Line.End()) || f.Area != nil && below.Line != nil && touches(a, f, below.Line.Start())
			if feeds && !slices.ContainsFunc(found, func(other atlas.Feature) bool { return other.ID == f.ID }) {
				found = append(found, f)
			}
		}
	}
	return found
}
