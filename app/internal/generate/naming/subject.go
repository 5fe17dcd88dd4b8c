package naming

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// subjectOf describes a thing and its surroundings. Nothing secret counts, since a name would give it away.
func subjectOf(a *atlas.Atlas, t thing) names.Subject {
	// The least sizes, in hexes, of a river, a lake and an island that are not small.
	const river, lake, island = 7, 1, 3
	f := t[0]
	s := names.Subject{Kind: builtIn(a, f.Kind), Tier: f.Tier, Secret: f.Secret, Ferry: f.Ferry, Boat: f.Boat, Street: a.Sheet().Setting != atlas.RegionMap}
	switch {
	case f.IsSite():
		s.Ground = groundAt(a, f.Point)
		s.Coastal, s.Lakeside = looksOn(a, f.Point, isSea), looksOn(a, f.Point, isLake)
		noteRiver(&s, a, f.Point)
	case f.Kind == atlas.Path:
		s.Ground = groundAt(a, f.Middle())
		s.Coastal = looksOn(a, f.Middle(), isSea)
		s.Near = destination(a, t)
	case f.Kind == atlas.River:
		s.Small = f.Tier != atlas.Major && t.hexes(a) < river
	case f.Kind == atlas.Lake:
		s.Small = t.hexes(a) < lake
	case f.Kind == atlas.Land:
		s.Small = t.hexes(a) < island
	case f.Kind == atlas.Realm:
		s.Near = chiefTown(a, f.Bound(), f.Area.Covers)
	case f.Kind == atlas.Label && isSea(a, f.Point):
		s.Kind = atlas.Sea
	case f.IsTerrain():
		s.Ground = s.Kind
	}
	return s
}

// builtIn is a kind, or the one that it is like if it is the GM's own.
func builtIn(a *atlas.Atlas, kind atlas.Kind) atlas.Kind {
	if own, ok := a.Kinds().OwnKind(kind); ok {
		return own.Like
	}
	return kind
}

// openly lists the features of some kinds near a point, less the secret ones.
func openly(a *atlas.Atlas, p orb.Point, reach float64, kinds ...atlas.Kind) []atlas.Feature {
	return slices.DeleteFunc(a.Within(p.Bound().Pad(reach), kinds...), func(f atlas.Feature) bool { return f.Secret })
}

// groundAt is the roughest terrain at a point, or empty.
func groundAt(a *atlas.Atlas, p orb.Point) (ground atlas.Kind) {
	for _, f := range openly(a, p, 0) {
		if f.IsTerrain() && f.Area.Covers(p) && a.Kinds().Row(f.Kind).Roughness > a.Kinds().Row(ground).Roughness {
			ground = f.Kind
		}
	}
	return builtIn(a, ground)
}

func isSea(a *atlas.Atlas, p orb.Point) bool {
	return a.HasLand() && !slices.ContainsFunc(a.Within(p.Bound(), atlas.Land), func(f atlas.Feature) bool { return f.Area.Covers(p) })
}

// looksOn reports whether there is water at a point, or at any of some points close round it on the map.
func looksOn(a *atlas.Atlas, p orb.Point, isWater func(*atlas.Atlas, orb.Point) bool) bool {
	const bearings = 8
	reach := 0.6 * a.Sheet().Grid.Size
	for i := range bearings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / bearings)
		if near := (orb.Point{p[0] + reach*cos, p[1] + reach*sin}); a.Sheet().Frame.Contains(near) && isWater(a, near) {
			return true
		}
	}
	return isWater(a, p)
}

func isLake(a *atlas.Atlas, p orb.Point) bool {
	return slices.ContainsFunc(openly(a, p, 0, atlas.Lake), func(f atlas.Feature) bool { return f.Area.Covers(p) })
}

// noteRiver finds the nearest river that a site stands on, and whether it is at the mouth or at a crossing.
func noteRiver(s *names.Subject, a *atlas.Atlas, p orb.Point) {
	hex := a.Sheet().Grid.Size
	var river atlas.Feature
	nearest := hex / 2
	for _, f := range openly(a, p, nearest, atlas.River) {
		if _, distance := f.Line.Nearest(p); distance <= nearest {
			river, nearest = f, distance
		}
	}
	if river.Line == nil {
		return
	}
	s.River = river.PublicName()
	end := river.Line.End()
	s.Mouth = s.Coastal && geo.Distance(p, end) <= hex && looksOn(a, end, isSea)
	along, _ := river.Line.Nearest(p)
	reach := river.Line.Slice(max(0, along-hex/2), min(river.Line.Length(), along+hex/2))
	s.Crossing = slices.ContainsFunc(openly(a, p, hex, atlas.Path), func(way atlas.Feature) bool {
		return way.Tier != atlas.Spotted && !way.Boat && len(reach.Crossings(way.Line)) > 0
	})
}

// destination is the name of the chief town at the ends of a way's pieces.
func destination(a *atlas.Atlas, t thing) string {
	reach := a.Sheet().Grid.Size / 2
	var ends orb.MultiPoint
	for _, f := range t {
		ends = append(ends, f.Line.Start(), f.Line.End())
	}
	return chiefTown(a, ends.Bound().Pad(reach), func(p orb.Point) bool {
		return slices.ContainsFunc(ends, func(end orb.Point) bool { return geo.Distance(p, end) <= reach })
	})
}

// chiefTown is the name of a city, or else a town, that stands where it is wanted in a box. It is one that the players know from the start.
func chiefTown(a *atlas.Atlas, box orb.Bound, wanted func(orb.Point) bool) (name string) {
	for _, f := range a.SitesWithin(box) {
		if !a.Kinds().Row(f.Kind).Settlement || !f.KnownFromStart() || f.False || !wanted(f.Point) {
			continue
		}
		if a.Kinds().IsLike(f.Kind, atlas.City) {
			return f.PublicName()
		}
		name = f.PublicName()
	}
	return name
}
