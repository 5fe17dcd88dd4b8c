package importer

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/tables"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// addMap puts a file's sea and features on a campaign's open map. It refuses to put in the sea anything that was there.
// The remark is a whole line on what became of the rest of a map that existed, or is empty.
func addMap(before *campaign.Campaign, m format.Map, existed bool) (c *campaign.Campaign, remark string, err error) {
	c = before
	if len(m.Sea) > 0 {
		if c, err = mapedit.Erase(c, geo.Overlay(m.Sea...), atlas.Land); err != nil {
			return nil, "", err
		}
	}
	features := m.Features
	if len(m.Sea) > 0 && !c.Atlas().HasLand() {
		// The sea lies past the frame, where its coast must not make sea of all the map.
		features = slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool { return f.Kind == atlas.Land })
	}
	if c, _, err = c.Add(features...); err != nil {
		return nil, "", err
	}
	var cause, cure string
	switch {
	case !existed || !c.Atlas().HasLand():
		return c, "", nil
	case len(m.Sea) > 0:
		remark = "Its sea covers only its own hexes.\n"
		cause, cure = "the file's sea", "take those hexes out of the file"
	case !before.Atlas().HasLand():
		remark = "It gives this map its first coast, so all that is not land is sea.\n"
		cause, cure = "this map is all land, and the sea round the file's land", "first give this map a coast of its own, by drawing land or erasing some"
	default:
		return c, "", nil
	}
	if names := flooded(before, c); len(names) > 0 {
		return nil, "", fmt.Errorf("%s would cover %s: %s, or import the file as a map of its own", cause, tables.Listed(names), cure)
	}
	return c, remark, nil
}

// flooded names the parties and features of the open map that a change has put in the sea.
func flooded(before, after *campaign.Campaign) (names []string) {
	sunk := func(points ...orb.Point) bool {
		return !slices.ContainsFunc(points, func(p orb.Point) bool {
			return route.GroundAt(after.Atlas(), p).Kind() != atlas.Sea || route.GroundAt(before.Atlas(), p).Kind() == atlas.Sea
		})
	}
	if slices.ContainsFunc(before.Parties, func(p campaign.Party) bool { return p.Map == before.Open && sunk(p.At) }) {
		names = append(names, "the party")
	}
	for f := range before.Atlas().All() {
		atHomeAtSea := f.Kind == atlas.Land || f.Kind == atlas.Label || f.Kind == atlas.Ornament || f.Kind == atlas.Picture || f.Boat || f.Ferry
		if !atHomeAtSea && sunk(samplesOf(f)...) {
			names = append(names, f.Title())
		}
	}
	return names
}

// samplesOf gives a few points that stand for the whole of a feature.
func samplesOf(f atlas.Feature) []orb.Point {
	switch {
	case f.Area != nil:
		return []orb.Point{f.Area.Heart()}
	case f.Line != nil:
		return []orb.Point{f.Line.Start(), f.Line.At(f.Line.Length() / 2), f.Line.End()}
	default:
		return []orb.Point{f.Point}
	}
}
