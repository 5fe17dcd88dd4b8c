package disclose

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// Rumour puts sites on the players' map as lying somewhere in a rough place. A secret one stays secret in every other way.
func Rumour(c *campaign.Campaign, sites ...atlas.ID) (*campaign.Campaign, error) {
	return tellPlayers(c, campaign.Directions, sites, func(t *tracing.Tracing, id atlas.ID, day int) (*tracing.Tracing, error) {
		site, _ := t.GM().Get(id)
		if !site.IsSite() {
			return nil, fmt.Errorf("%s is a %s, and a rumour can be only of a site: reveal it instead", site.Title(), site.Word())
		}
		// Each site has dice of its own, so that a rumour uses up none of the GM's, and one that is undone and told again is the same.
		seed, _ := c.Dice.GM.State()
		const rumourDice = 1 << 63
		own := dice.Resume(seed^rumourDice, uint64(c.Open)<<48^uint64(id)<<16)
		return t.Rumour(id, roughMiddle(t, site.Point, own), t.GM().Sheet().RumourRadius(), day)
	})
}

// AddFalseRumour puts a site that is not there on the players' map. It is placed, traced and logged just as a true rumour is.
func AddFalseRumour(c *campaign.Campaign, site atlas.Feature) (*campaign.Campaign, atlas.ID, error) {
	if !c.Sheet().Frame.Contains(site.Point) {
		return nil, 0, errors.New("that is outside the map's frame, where the players would not see it: put the rumour inside it")
	}
	site.False, site.Known, site.Secret = true, atlas.KnownNo, false
	next, ids, err := c.Add(site)
	if err != nil {
		return nil, 0, err
	}
	next, err = Rumour(next, ids...)
	return next, ids[0], err
}

// roughMiddle rolls for the point where a site is said to be. It is inside the frame, and if the dice can find such a place,
// on dry ground and clear of the sites that the players have.
func roughMiddle(t *tracing.Tracing, site orb.Point, s dice.Stream) orb.Point {
	// The shares of the radius that the point is off by: never so little that it is the spot, or so much that the site is on the rim.
	const least, most, tries, sides = 0.2, 0.9, 64, 1 << 20
	share := func() float64 {
		var roll int
		roll, s = s.Roll(sides)
		return float64(roll) / sides
	}
	sheet := t.GM().Sheet()
	radius, frame := sheet.RumourRadius(), sheet.FrameHolding(site)
	best, fewest := site, math.MaxInt
	for range tries {
		// The square root spreads the points evenly over the area.
		off := radius * math.Sqrt(least*least+share()*(most*most-least*least))
		sin, cos := math.Sincos(2 * math.Pi * share())
		at := orb.Point{site[0] + off*cos, site[1] + off*sin}
		faults := 0
		if route.GroundAt(t.GM(), at).Wet() {
			faults += 2
		}
		if slices.ContainsFunc(t.Players().Within(at.Bound().Pad(radius/2)), func(f atlas.Feature) bool {
			return f.IsSite() && geo.Distance(f.Point, at) < radius/2
		}) {
			faults++
		}
		if frame.Contains(at) && faults < fewest {
			best, fewest = at, faults
		}
	}
	return best
}
