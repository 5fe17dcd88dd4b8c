package views_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func paintForest(c *campaign.Campaign, area *geo.Area, start orb.Point) *campaign.Campaign {
	c, _, err := mapedit.Paint(c, atlas.Feature{Kind: atlas.Forest, Area: area}, start)
	return ct.Must(c, err)
}

func TestRedrawingWhatThePlayersDoNotKnowLeavesTheirAtlasTheSame(t *testing.T) {
	starts := []*campaign.Campaign{
		playtest.AlongTheRoad(ct.ProvingGround()),
		ct.Travelled(ct.ProvingGround(), "Wayside Inn", "south until river; downstream to @76,22", 0),
		ct.Travelled(ct.ProvingGround(), "Oakford", "to @44,70; straight to @58,66; to @88,61", 0),
	}
	rapid.Check(t, func(t *rapid.T) {
		first := starts[rapid.IntRange(0, len(starts)-1).Draw(t, "journey")]
		c := first
		for range rapid.IntRange(0, 6).Draw(t, "features") {
			f := ct.Feature(t)
			f.Known = atlas.KnownNo
			c = ct.With(c, f)
		}
		for range rapid.IntRange(1, 20).Draw(t, "changes") {
			c = ct.RedrawUnknown(t, c)
		}
		playtest.WantSameForPlayers(t, c, first)
		playtest.WantSameForPlayers(t, playtest.Reopened(c), first)
	})
}

func TestTheWalkedPartOfATrailSurvivesASplitAndAJoin(t *testing.T) {
	first := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to @44,70", 0)
	c, ids, err := mapedit.Split(first, ct.Named(first, "Mill Trail").ID, orb.Point{44, 65})
	c = playtest.Reopened(ct.Must(c, err))
	known := func(c *campaign.Campaign) (lengths []float64) {
		for _, id := range ids {
			for _, run := range c.Tracing().Shown(id) {
				lengths = append(lengths, run.Line.Length())
			}
		}
		return lengths
	}
	playtest.WantClose(t, "known after the split", known(c), []float64{4, 5})
	playtest.WantClose(t, "known after the join", known(ct.Must(mapedit.Join(c, ids[1], ids[0]))), []float64{9})
}

func TestAKnownTrailCanBeJoinedToItsOwnUnknownPart(t *testing.T) {
	first := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to @44,70", 0)
	c, ids, err := mapedit.Split(first, ct.Named(first, "Mill Trail").ID, orb.Point{44, 75})
	c = ct.Must(mapedit.Join(playtest.Reopened(ct.Must(c, err)), ids[1], ids[0]))
	playtest.WantSameForPlayers(t, c, first)
	playtest.WantClose(t, "its length", []float64{ct.Named(c, "Mill Trail").Line.Length()}, []float64{18})
}

func TestAJoinThatWouldTellThePlayersAnythingIsRefused(t *testing.T) {
	secret, known := playtest.Trail("Other", orb.Point{20, 30}, orb.Point{20, 20}), playtest.Trail("Other", orb.Point{20, 30}, orb.Point{20, 20})
	secret.Secret, known.Known = true, atlas.KnownYes
	for name, c := range map[string]struct {
		walkedTo string
		other    atlas.Feature
	}{
		"a secret":               {"@20,40", secret},
		"one known whole":        {"@20,40", known},
		"a name":                 {"@20,40", playtest.Trail("Other", orb.Point{20, 30}, orb.Point{20, 20})},
		"that the trail goes on": {"@20,30", playtest.Trail("", orb.Point{20, 30}, orb.Point{20, 20})},
		"ground once walked":     {"@20,40", playtest.Trail("", orb.Point{20, 30}, orb.Point{25, 45}, orb.Point{15, 45})},
	} {
		start, walked, _ := ct.ProvingGround().Add(playtest.Trail("", orb.Point{20, 50}, orb.Point{20, 30}))
		next, other, _ := ct.Travelled(start, "@20,50", "to "+c.walkedTo, 0).Add(c.other)
		if _, err := mapedit.Join(next, other[0], walked[0]); err == nil || !strings.Contains(err.Error(), "tell the players") {
			t.Errorf("%s: the join gave %v", name, err)
		}
	}
}

func TestAMergerShowsNoUnknownOrSecretForest(t *testing.T) {
	for name, other := range map[string]atlas.Feature{
		"one drawn later by the road": {Area: ct.Box(62, 45, 68, 70)},
		"a secret":                    {Area: ct.Box(62, 45, 68, 52), Secret: true},
		"its notes":                   {Area: ct.Box(62, 45, 68, 52), Notes: "Witches"},
	} {
		t.Run(name, func(t *testing.T) {
			other.Kind = atlas.Forest
			before := ct.With(playtest.AlongTheRoad(ct.ProvingGround()), other)
			for _, start := range []orb.Point{{59, 50}, {61, 50}, {63, 50}} {
				playtest.WantSameForPlayers(t, paintForest(before, ct.Box(58, 49, 64, 51), start), before)
			}
		})
	}
}

func TestInPlayAStrokeThatOnlyBrushesAKnownForestStartsUnknown(t *testing.T) {
	before := playtest.AlongTheRoad(ct.ProvingGround())
	playtest.WantSameForPlayers(t, paintForest(before, ct.Box(20, 55, 32, 66), orb.Point{21, 56}), before)
}

func TestWhatWasSeenOfTwoForestsSurvivesTheirMerger(t *testing.T) {
	c := playtest.AlongTheRoad(ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Forest, Area: ct.Box(75, 45, 90, 70)}))
	c = playtest.Reopened(paintForest(c, ct.Box(58, 49, 76, 51), orb.Point{59, 50}))
	mirk := ct.Named(c, "Mirk")
	shown := c.Tracing().Shown(mirk.ID)[0].Area
	for p, seen := range map[orb.Point]bool{{45, 62}: true, {85, 62}: true, {85, 68}: false, {70, 50}: false} {
		if !mirk.Area.Covers(p) || shown.Covers(p) != seen {
			t.Errorf("at %v there is forest: %v, and the players have it: %v", p, mirk.Area.Covers(p), shown.Covers(p))
		}
	}
}

func TestAKnownRoadDoesNotFollowTheUnknownPartOfARiver(t *testing.T) {
	road := playtest.Trail("Ferry Road", orb.Point{30, 10}, orb.Point{30, 28})
	road.Tier = atlas.Major
	before := ct.Travelled(ct.With(ct.ProvingGround(), road), "@4,70", "downstream to @4,50", 0)
	river := ct.Named(before, "Silverrun")
	along, _ := river.Line.Nearest(orb.Point{30, 28})
	river.Line = river.Line.Pull(along, geo.Span{From: along - 5, To: along + 5}, orb.Point{30, 33})
	playtest.WantSameForPlayers(t, ct.Must(mapedit.Reshape(before, river, nil)), before)
}

func TestASplitSharesAWrittenHexCountAndAJoinAddsItUp(t *testing.T) {
	c := ct.ProvingGround()
	road := ct.Named(c, "King's Road")
	road.Hexes = 20
	c, ids, err := mapedit.Split(ct.Must(c.Change(road)), road.ID, orb.Point{35, 61})
	halves := ct.Must(c, err).Features(ids)
	playtest.WantClose(t, "hexes", []float64{halves[0].Hexes, halves[1].Hexes, ct.Named(ct.Must(mapedit.Join(c, ids...)), "King's Road").Hexes}, []float64{5, 15, 20})
}
