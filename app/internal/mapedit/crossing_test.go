package mapedit_test

import (
	"image/color"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// overTheWend has a path along y = 50, which a function has had its say on, over a river that runs down x = 50.
func overTheWend(change func(*atlas.Feature)) *campaign.Campaign {
	path := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "Way", Line: geo.NewLine(orb.Point{20, 50}, orb.Point{80, 50})}
	change(&path)
	return island(path, atlas.Feature{Kind: atlas.River, Name: "Wend", Line: geo.NewLine(orb.Point{50, 90}, orb.Point{50, 10})}).
		WithRules(playtest.QuietRoad().Rules)
}

func asRoad(*atlas.Feature)    {}
func asTrail(f *atlas.Feature) { f.Tier = atlas.Local }

func firstMeeting(c *campaign.Campaign) mapedit.Meeting {
	return mapedit.Meetings(c, ct.Named(c, "Way"))[0]
}

func crossedBy(c *campaign.Campaign, kind atlas.Kind) (*campaign.Campaign, atlas.Feature) {
	c = ct.Must(mapedit.SetCrossing(c, firstMeeting(c), kind))
	site, _ := firstMeeting(c).Crossing(c)
	return c, site
}

func TestAPathMeetsEachRiverAndBarrierThatItGoesOverAndNoneThatItOnlyEndsAt(t *testing.T) {
	c := ct.With(overTheWend(asRoad),
		atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{60, 40}, orb.Point{65, 60}, orb.Point{70, 40})},
		atlas.Feature{Kind: atlas.Canyon, Line: geo.NewLine(orb.Point{30, 40}, orb.Point{30, 60})},
		atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{80, 40}, orb.Point{80, 60})})
	easts := func(c *campaign.Campaign) (all []float64) {
		for _, m := range mapedit.Meetings(c, ct.Named(c, "Way")) {
			all = append(all, m.At[0])
		}
		return all
	}
	playtest.WantClose(t, "the meetings", easts(c), []float64{30, 50, 62.5, 67.5})
	c = ct.With(c, playtest.Trail("Onward", orb.Point{80, 50}, orb.Point{88, 50}))
	playtest.WantClose(t, "with a trail that goes on", easts(c), []float64{30, 50, 62.5, 67.5, 80})
}

func TestACrossingIsMadeAtTheMeetingChangedWithItsNameAndTakenAway(t *testing.T) {
	c, ford := crossedBy(overTheWend(asTrail), atlas.Ford)
	playtest.WantEqual(t, "the ford", ford, atlas.Feature{ID: ford.ID, Kind: atlas.Ford, Tier: atlas.Local, Point: orb.Point{50, 50}})
	ford.Name = "Stepping Stones"
	c = ct.Must(c.Change(ford))
	if again, _ := crossedBy(c, atlas.Ford); again != c {
		t.Error("choosing the same crossing changed the campaign")
	}
	c, ferry := crossedBy(c, atlas.Ferry)
	playtest.WantEqual(t, "the ferry", ferry, ford.As(atlas.Ferry))
	c, _ = crossedBy(c, "")
	playtest.WantEqual(t, "the features left", c.Atlas().Len(), 3)
}

func TestThePlayersGetANewCrossingOnlyIfTheyHaveThatPartOfItsPath(t *testing.T) {
	road, trail := overTheWend(asRoad), overTheWend(asTrail)
	hidden := overTheWend(func(f *atlas.Feature) { f.Secret = true })
	way := ct.Named(road, "Way").ID
	for name, test := range map[string]struct {
		c     *campaign.Campaign
		known bool
	}{
		"a road":                   {road, true},
		"a road in play":           {ct.Travelled(road, "@20,20", "east 5 miles", 0), true},
		"a concealed road":         {ct.Must(disclose.Conceal(road, way)), false},
		"a trail":                  {trail, false},
		"a trail walked part way":  {ct.Travelled(trail, "@20,50", "east 10 miles", 0), false},
		"a trail walked all along": {ct.Travelled(trail, "@20,50", "to @80,50", 0), true},
		"a secret road":            {hidden, false},
		"a revealed secret":        {ct.Must(disclose.Reveal(hidden, way)), true},
	} {
		c, bridge := crossedBy(test.c, atlas.Bridge)
		playtest.WantEqual(t, "known on "+name, playtest.Reopened(c).Tracing().Knows(bridge.ID), test.known)
		playtest.WantEqual(t, "secret on "+name, bridge.Secret, ct.Named(c, "Way").Secret)
		if !test.known {
			playtest.WantSameForPlayers(t, c, test.c)
		}
	}
}

func TestACrossingTurnsSecretWithItsPathUnlessAnotherUsesIt(t *testing.T) {
	c, bridge := crossedBy(overTheWend(asRoad), atlas.Bridge)
	way := ct.Named(c, "Way")
	way.Secret = true
	playtest.WantEqual(t, "known alone", ct.Must(mapedit.ChangeWithCrossings(c, way)).Tracing().Knows(bridge.ID), false)
	c = ct.With(c, playtest.Trail("Other", orb.Point{40, 40}, orb.Point{60, 60}))
	playtest.WantEqual(t, "known when shared", ct.Must(mapedit.ChangeWithCrossings(c, way)).Tracing().Knows(bridge.ID), true)
}

func TestACrossingKeepsToItsMeetingUnlessThatWouldTellThePlayersOfAChange(t *testing.T) {
	c, ford := crossedBy(overTheWend(asRoad), atlas.Ford)
	placeIn := func(c *campaign.Campaign, err error) orb.Point {
		return ct.Must(c, err).Features([]atlas.ID{ford.ID})[0].Point
	}
	way, river := ct.Named(c, "Way"), ct.Named(c, "Wend")
	way.Line = geo.NewLine(orb.Point{20, 50}, orb.Point{80, 62})
	playtest.WantClose(t, "after a reshape", placeIn(mapedit.Reshape(c, way, nil)), orb.Point{50, 56})
	playtest.WantClose(t, "when spared", placeIn(mapedit.Reshape(c, way, atlas.Feature.IsSite)), orb.Point{50, 50})
	playtest.WantClose(t, "after a move of the river", placeIn(mapedit.Move(c, []atlas.ID{river.ID}, 4, 0, nil)), orb.Point{54, 50})
	playtest.WantClose(t, "with no meeting left", placeIn(mapedit.Move(c, []atlas.ID{river.ID}, 35, 0, nil)), orb.Point{50, 50})

	played := ct.Travelled(c, "@20,20", "east 5 miles", 0)
	playtest.WantSameForPlayers(t, ct.Must(mapedit.Move(played, []atlas.ID{river.ID}, 4, 0, nil)), played)
}

func TestAFerryIsKeptThroughASplitAndJoinsOnlyAnotherFerry(t *testing.T) {
	c := overTheWend(func(f *atlas.Feature) { f.Ferry = true })
	c, ids, _ := mapedit.Split(c, ct.Named(c, "Way").ID, orb.Point{40, 50})
	halves := c.Features(ids)
	playtest.WantEqual(t, "the halves", [2]bool{halves[0].Ferry, halves[1].Ferry}, [2]bool{true, true})
	playtest.WantEqual(t, "the whole", ct.Named(ct.Must(mapedit.Join(c, ids...)), "Way").Ferry, true)
	halves[1].Ferry = false
	if _, err := mapedit.Join(ct.Must(c.Change(halves[1])), ids...); err == nil {
		t.Error("a ferry was joined to a road")
	}
}

func TestAnOrnamentGrowsWithTheScaleOfItsMap(t *testing.T) {
	c := ct.With(playtest.Bought(), atlas.Feature{
		Kind: atlas.Ornament, Name: "Whale", Point: orb.Point{10, 20}, Style: atlas.Style{Symbol: ct.Symbol(color.NRGBA{A: 255}), Width: 4},
	})
	c = ct.Must(mapedit.WithScale(c, mapedit.Scale{To: orb.Point{10, 0}, Distance: 30, Unit: c.Sheet().Unit}))
	playtest.WantClose(t, "its middle and width", []float64{ct.Named(c, "Whale").Point[1], ct.Named(c, "Whale").Width}, []float64{60, 12})
}
