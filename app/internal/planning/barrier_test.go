package planning_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAComparisonTellsTheGMOfABarrierThatThePlayersDoNotKnow(t *testing.T) {
	// Round the short one is twice the hypotenuse of 24 and 18: 60 miles.
	for tip, ends := range map[string][2]float64{"Grimscarp bars their way: going round takes 2.5 days": {82, 118}, "Grimscarp bars their way": {0, 300}} {
		cliff := atlas.Feature{Kind: atlas.Cliff, Name: "Grimscarp", Line: geo.NewLine(orb.Point{124, ends[0]}, orb.Point{124, ends[1]})}
		c := playtest.Prairie(playtest.NoEncounters("pathcrawl"), cliff)
		for _, words := range []string{"across to @148,100", "east 48 miles"} {
			all, err := new(planning.Planner).Compare(c, planning.Request{From: "@100,100", Route: words, Known: true})
			if err != nil || all.Tip != tip {
				t.Errorf("%s: the tip is %q (%v), want %q", words, all.Tip, err, tip)
			}
		}
	}
}
