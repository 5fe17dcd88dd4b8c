package naming

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A thing is the features that share one name, such as the pieces of a river.
type thing []atlas.Feature

// name is one that a piece has already. A secret piece does not lend its own.
func (t thing) name() string {
	for _, f := range t {
		if f.Name != "" && !f.Secret && f.PlayerName == "" {
			return f.Name
		}
	}
	return ""
}

// hexes is a thing's length in hexes, or its surface in squares of a hex's size.
func (t thing) hexes(a *atlas.Atlas) (size float64) {
	hex := a.Sheet().Grid.Size
	for _, f := range t {
		if f.Area != nil {
			size += f.Area.Size() / hex / hex
		} else if f.Line != nil {
			size += f.Line.Length() / hex
		}
	}
	return size
}

func frameHexes(a *atlas.Atlas) float64 {
	frame, hex := a.Sheet().Frame, a.Sheet().Grid.Size
	return (frame.Right() - frame.Left()) * (frame.Top() - frame.Bottom()) / hex / hex
}

// heart is a point in or on a feature.
func heart(f atlas.Feature) orb.Point {
	if f.Area != nil {
		return f.Area.Heart()
	}
	return f.Middle()
}

// largest keeps the things of at least a size, but no more than one for every so many hexes of the map, so that it is not crowded.
// Those with names count too, so that filling a map again names no more.
func largest(a *atlas.Atlas, things []thing, least, hexesForEach float64) []thing {
	const alwaysRoomFor = 4
	sizes := map[atlas.ID]float64{}
	for _, t := range things {
		sizes[t[0].ID] = t.hexes(a)
	}
	things = slices.DeleteFunc(things, func(t thing) bool { return sizes[t[0].ID] < least })
	slices.SortStableFunc(things, func(s, t thing) int { return cmp.Compare(sizes[t[0].ID], sizes[s[0].ID]) })
	return things[:min(len(things), max(alwaysRoomFor, int(frameHexes(a)/hexesForEach)))]
}

// gather makes things of the features that are wanted. Each takes in those that next gives for any of its pieces.
func gather(a *atlas.Atlas, wanted func(atlas.Feature) bool, next func(*atlas.Atlas, atlas.Feature) []atlas.Feature) (things []thing) {
	seen := map[atlas.ID]bool{}
	for f := range a.All() {
		if seen[f.ID] || !wanted(f) {
			continue
		}
		seen[f.ID] = true
		t := thing{f}
		for i := 0; i < len(t); i++ {
			for _, other := range next(a, t[i]) {
				if !seen[other.ID] && wanted(other) {
					seen[other.ID] = true
					t = append(t, other)
				}
			}
		}
		things = append(things, t)
	}
	return things
}

func ofKind(kind atlas.Kind) func(atlas.Feature) bool {
	return func(f atlas.Feature) bool { return f.Kind == kind }
}

func alone(*atlas.Atlas, atlas.Feature) []atlas.Feature { return nil }

// touching lists the areas of a feature's kind that touch it.
func touching(a *atlas.Atlas, f atlas.Feature) []atlas.Feature {
	return slices.DeleteFunc(a.Within(f.Bound(), f.Kind), func(other atlas.Feature) bool { return other.ID == f.ID || !f.Area.Touches(other.Area) })
}

// continuing lists the lines that carry a line on from its ends: those that are its straightest way on, and it theirs.
// A way ends at a major site.
func continuing(a *atlas.Atlas, f atlas.Feature) (next []atlas.Feature) {
	for _, end := range []orb.Point{f.Line.Start(), f.Line.End()} {
		near := end.Bound().Pad(a.Sheet().Ranges.Join)
		if f.Kind == atlas.Path && slices.ContainsFunc(a.SitesWithin(near), func(site atlas.Feature) bool { return site.Tier == atlas.Major }) {
			continue
		}
		if other, ok := straightestOn(a, f, end); ok {
			if back, _ := straightestOn(a, other, end); back.ID == f.ID {
				next = append(next, other)
			}
		}
	}
	return next
}

// straightestOn is the line of the same sort that ends where one does, and turns least from it. Rivers must flow one into the other.
func straightestOn(a *atlas.Atlas, f atlas.Feature, end orb.Point) (best atlas.Feature, found bool) {
	join, hex := a.Sheet().Ranges.Join, a.Sheet().Grid.Size
	// inward is a point a little way along a line from its end at the meeting.
	inward := func(l *geo.Line) (p orb.Point, starts bool) {
		if geo.Distance(l.Start(), end) <= geo.Distance(l.End(), end) {
			return l.At(hex / 2), true
		}
		return l.At(l.Length() - hex/2), false
	}
	from, starts := inward(f.Line)
	widest := 0.0
	for _, other := range a.Within(end.Bound().Pad(join), f.Kind) {
		meets := min(geo.Distance(other.Line.Start(), end), geo.Distance(other.Line.End(), end)) <= join
		if other.ID == f.ID || !meets || other.Word() != f.Word() || other.Secret != f.Secret {
			continue
		}
		to, otherStarts := inward(other.Line)
		if span := geo.Distance(from, to); span > widest && (f.Kind != atlas.River || starts != otherStarts) {
			best, found, widest = other, true, span
		}
	}
	return best, found
}

func rivers(a *atlas.Atlas) []thing {
	return largest(a, gather(a, ofKind(atlas.River), continuing), 2, 60)
}

func lakes(a *atlas.Atlas) []thing {
	return largest(a, gather(a, ofKind(atlas.Lake), touching), 0.25, 130)
}

// terrains leaves out fields, which would crowd their town's name, and keeps any one kind from taking all the names.
func terrains(a *atlas.Atlas) []thing {
	var candidates []thing
	all := gather(a, atlas.Feature.IsTerrain, touching)
	for _, kind := range a.Kinds().Terrains() {
		if !a.Kinds().IsLike(kind, atlas.Farmland) {
			alike := slices.DeleteFunc(slices.Clone(all), func(t thing) bool { return t[0].Kind != kind })
			candidates = append(candidates, largest(a, alike, 1.5, 180)...)
		}
	}
	return largest(a, candidates, 0, 45)
}

// islands leaves out the mainland, which the map's title names.
func islands(a *atlas.Atlas) []thing {
	inner := a.Sheet().Frame.Pad(-a.Sheet().Ranges.Join)
	isMainland := func(t thing) bool {
		runsOff := slices.ContainsFunc(t, func(f atlas.Feature) bool { return !inner.Contains(f.Bound().Min) || !inner.Contains(f.Bound().Max) })
		return runsOff || t.hexes(a) > frameHexes(a)/5
	}
	return largest(a, slices.DeleteFunc(gather(a, ofKind(atlas.Land), touching), isMainland), 0.4, 110)
}

func barriers(a *atlas.Atlas) []thing {
	return largest(a, gather(a, func(f atlas.Feature) bool { return f.Kind.IsBarrier() }, continuing), 1.5, 150)
}

func realms(a *atlas.Atlas) []thing { return gather(a, ofKind(atlas.Realm), alone) }

// sites puts the major ones first, so that they have the pick of the names.
func sites(a *atlas.Atlas) []thing {
	all := gather(a, atlas.Feature.IsSite, alone)
	slices.SortStableFunc(all, func(s, t thing) int { return cmp.Compare(s[0].Tier, t[0].Tier) })
	return all
}

func isRoad(f atlas.Feature) bool {
	return f.Kind == atlas.Path && (f.Tier == atlas.Major || f.Boat || f.Ferry)
}

// roads has the ferries and sea routes too.
func roads(a *atlas.Atlas) []thing { return largest(a, gather(a, isRoad, continuing), 1.5, 80) }

func trails(a *atlas.Atlas) []thing {
	isTrail := func(f atlas.Feature) bool { return f.Kind == atlas.Path && f.Tier == atlas.Local && !isRoad(f) }
	return largest(a, gather(a, isTrail, continuing), 2.5, 90)
}

// indoors lists what is named in a town or a dungeon: the rooms, the main streets and the largest buildings.
func indoors(a *atlas.Atlas) []thing {
	const notable = 10
	buildings := largest(a, gather(a, ofKind(atlas.Building), alone), 0, frameHexes(a)/notable)
	return slices.Concat(gather(a, ofKind(atlas.Room), alone), gather(a, isRoad, continuing), buildings)
}
