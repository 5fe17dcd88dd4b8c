package campaign

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Find is a peculiarity that was searched out, and is not yet on the map.
type Find struct {
	// Text is a name, and after a colon, a line about it. A mark "(seen: …)" gives the players' name for it.
	Text string
	At   orb.Point
}

// Name is what the GM's map will call the find.
func (f Find) Name() string { return f.site().Name }

// site is the find as a feature. Unless it says what the players see, they know it only as a landmark.
func (f Find) site() atlas.Feature {
	text, seen := splitSeen(f.Text)
	name, about, _ := strings.Cut(text, ":")
	site := atlas.Feature{Kind: atlas.Landmark, Tier: atlas.Spotted, Name: strings.TrimSpace(name), GMNotes: strings.TrimSpace(about), Known: atlas.KnownNo}
	if seen != site.Name {
		site.PlayerName = cmp.Or(seen, string(atlas.Landmark))
	}
	return site
}

// PlaceFind puts the first of the party's finds on both maps, as a tier 3 site in sight of where it was made.
func (c *Campaign) PlaceFind() (*Campaign, atlas.ID, error) {
	party, _ := c.Party()
	if len(party.Finds) == 0 {
		return nil, 0, errors.New("no peculiarity has been found today")
	}
	site := party.Finds[0].site()
	site.Point = c.clearPlaceNear(party.Finds[0].At)
	next, ids, err := c.Add(site)
	if err != nil {
		return nil, 0, err
	}
	next.Parties[next.partyIndex()].Finds = party.Finds[1:]
	if party.Lost == nil {
		// A lost party would put it in the wrong place. It is spotted when their track is corrected.
		next, err = next.Reveal(ids[0])
	}
	return next, ids[0], err
}

// clearPlaceNear is dry ground beside a point, with no site or way on it, or else the point itself.
// It is chosen on the players' map, so that it tells them nothing.
func (c *Campaign) clearPlaceNear(p orb.Point) orb.Point {
	known, step := c.Tracing().Players(), 0.6*c.Sheet().Ranges.Sight
	for _, way := range [][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		at := orb.Point{p[0] + way[0]*step, p[1] + way[1]*step}
		taken := slices.ContainsFunc(known.Within(at.Bound().Pad(step/2)), func(f atlas.Feature) bool {
			return f.Kind.IsSite() || isWayNear(f, at, c.Sheet().Ranges.Join)
		})
		if !taken && known.Sheet().Frame.Contains(at) && !route.GroundAt(known, at).Wet() {
			return at
		}
	}
	return p
}
