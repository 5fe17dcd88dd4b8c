// Package bench times all that needs no window, on the two maps of docs/performance.md.
package bench

import (
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/route"
)

func onBoth(b *testing.B, run func(*testing.B, ct.Ground)) {
	b.Run("large", func(b *testing.B) { run(b, ct.LargeInPlay()) })
	b.Run("huge", func(b *testing.B) { run(b, ct.HugeInPlay()) })
}

func TestHugeIsTenTimesLargeAndOneNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("it travels for 1,000 days")
	}
	l, h := ct.LargeInPlay(), ct.HugeInPlay()
	const roads = 13 // each with its strip of land
	if h.Atlas().Len() != 10*l.Atlas().Len()+2*roads || h.Days != 1000 {
		t.Errorf("%d features against %d, after %d days", h.Atlas().Len(), l.Atlas().Len(), h.Days)
	}
	request := planning.Request{From: route.Coordinates(h.Stops[0]), Route: "to " + route.Coordinates(h.Stops[10])}
	if plan, err := new(planning.Planner).Plan(h.Campaign, request); err != nil || plan.Warning() != "" {
		t.Errorf("there is no dry way from corner to corner: %v", err)
	}
}
