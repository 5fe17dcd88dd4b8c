package tool_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAClickOnASiteBeyondABarrierGoesRoundIt(t *testing.T) {
	cliff := atlas.Feature{Kind: atlas.Cliff, Line: geo.NewLine(orb.Point{35, 60}, orb.Point{100, 60})}
	h := newHand(t, playtest.Prairie(ct.Rules("pathcrawl"), cliff, playtest.RuinAt("Eyrie", atlas.Major, 50, 80)), tool.Measure)
	h.click(50, 40)
	h.click(50, 80)
	want(t, "the route", h.Route.Draft().Route, "across to Eyrie")
	plan, _ := h.Route.Plan()
	wantNear(t, "its length", plan.Distance(), 2*math.Hypot(15, 20), 0.2)
}
