// Package bench times all that needs no window, on the two maps of docs/performance.md.
package bench

import (
	"sync"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo/route"
)

// A ground is a map whose party is on a journey over new ground.
type ground struct {
	*campaign.Campaign
	// untravelled is the same map before the first day.
	untravelled *campaign.Campaign
	stops       []orb.Point
}

func (g ground) here() orb.Point {
	party, _ := g.Party()
	return party.At
}

var (
	large = sync.OnceValue(func() ground {
		c := ct.Large()
		sites := ct.Mainland(c)
		stops := []orb.Point{sites[0], sites[len(sites)-1]}
		return ground{ct.Toured(c, stops, 9), c, stops}
	})
	huge = sync.OnceValue(func() ground {
		c, stops := ct.Huge(large().untravelled)
		return ground{ct.Toured(c, stops, 1000), c, stops}
	})
)

func onBoth(b *testing.B, run func(*testing.B, ground)) {
	b.Run("large", func(b *testing.B) { run(b, large()) })
	b.Run("huge", func(b *testing.B) { run(b, huge()) })
}

func TestHugeIsTenTimesLargeAndOneNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("it travels for 1,000 days")
	}
	l, h := large(), huge()
	const roads = 13
	if h.Atlas().Len() != 10*l.Atlas().Len()+roads || h.Days != 1000 {
		t.Errorf("%d features against %d, after %d days", h.Atlas().Len(), l.Atlas().Len(), h.Days)
	}
	request := campaign.Request{From: route.Coordinates(h.stops[0]), Route: "to " + route.Coordinates(h.stops[10])}
	if plan, err := new(campaign.Planner).Plan(h.Campaign, request); err != nil || plan.Warning() != "" {
		t.Errorf("there is no dry way from corner to corner: %v", err)
	}
}
