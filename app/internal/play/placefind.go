package play

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// PlaceFind puts the first of the party's finds on both maps, as a tier 3 site in sight of where it was made.
func PlaceFind(c *campaign.Campaign) (*campaign.Campaign, atlas.ID, error) {
	party, _ := c.Party()
	if len(party.Finds) == 0 {
		return nil, 0, errors.New("no peculiarity has been found today")
	}
	site := party.Finds[0].Site()
	site.Point = clearPlaceNear(c, party.Finds[0].At)
	next, ids, err := c.Add(site)
	if err != nil {
		return nil, 0, err
	}
	next.Parties[next.PartyIndex()].Finds = party.Finds[1:]
	if party.Lost == nil {
		// A lost party would put it in the wrong place. It is spotted when their track is corrected.
		next, err = disclose.Reveal(next, ids[0])
	}
	return next, ids[0], err
}

// clearPlaceNear is dry ground beside a point, with no site or way on it, or else the point itself.
// It is chosen on the players' map, so that it tells them nothing.
func clearPlaceNear(c *campaign.Campaign, p orb.Point) orb.Point {
	known, step := c.Tracing().Players(), 0.6*c.Sheet().Ranges.Sight
	for _, way := range [][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		at := orb.Point{p[0] + way[0]*step, p[1] + way[1]*step}
		taken := slices.ContainsFunc(known.Within(at.Bound().Pad(step/2)), func(f atlas.Feature) bool {
			return f.IsSite() || campaign.IsWayNear(f, at, c.Sheet().Ranges.Join)
		})
		if !taken && known.Sheet().Frame.Contains(at) && !route.GroundAt(known, at).Wet() {
			return at
		}
	}
	return p
}
