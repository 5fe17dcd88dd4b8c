package planning_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestASeaRouteIsTracedAsFarAsItIsSailedAndThePartyKeepsItsBoat(t *testing.T) {
	lane := func(name string, points ...orb.Point) atlas.Feature {
		return atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Boat: true, Name: name, Line: geo.NewLine(points...)}
	}
	c := ct.With(ct.ProvingGround(), lane("Packet", orb.Point{108, 16}, orb.Point{114, 16}, orb.Point{114, 80}), lane("Other", orb.Point{110, 25}, orb.Point{119, 25}))
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{From: "@108,16", Route: "to @114,80", Boat: true})
	if err != nil {
		t.Fatal(err)
	}
	c, _, err = play.Travel(ct.Must(play.SetOut(&planner, c, plan)), 1, false)
	if err != nil {
		t.Fatal(err)
	}
	if shown := c.Tracing().Shown(ct.Named(c, "Packet").ID); len(shown) != 1 || math.Abs(shown[0].Line.Length()-24) > 0.01 {
		t.Errorf("after a day at 24 miles the players have %+v", shown)
	}
	if c.Tracing().Knows(ct.Named(c, "Other").ID) {
		t.Error("a sea route that was only crossed is traced")
	}
	if plan, err = planner.Plan(c, planning.Request{Route: "west until coast"}); err != nil || !plan.Walkable() || math.Abs(plan.Days-0.25) > 1e-6 {
		t.Errorf("six miles to the coast take %v days: %v", plan.Days, err)
	}
}
