package campaign_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export/geojson"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func wantSameForPlayers(t rapid.TB, got, want *campaign.Campaign) {
	t.Helper()
	written := func(c *campaign.Campaign) string {
		var text strings.Builder
		if err := geojson.Write(&text, c.Tracing().Players(), c.Tracing().Marks()); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	if diff := cmp.Diff(written(want), written(got)); diff != "" {
		t.Fatalf("the players' atlas changed:\n%s", diff)
	}
}

func reopened(c *campaign.Campaign) *campaign.Campaign {
	data, _ := store.Encode(c)
	return ct.Must(store.Decode(data))
}

func rectangle(west, south, east, north float64) *geo.Area {
	return geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())
}

func trail(name string, points ...orb.Point) atlas.Feature {
	return atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Name: name, Line: geo.NewLine(points...)}
}

func paintForest(c *campaign.Campaign, area *geo.Area, start orb.Point) *campaign.Campaign {
	c, _, err := mapedit.Paint(c, atlas.Feature{Kind: atlas.Forest, Area: area}, start)
	return ct.Must(c, err)
}

// alongTheRoad is a campaign after the King's Road has been walked, at y = 61, with three miles seen on each side.
func alongTheRoad(c *campaign.Campaign) *campaign.Campaign {
	return ct.Travelled(c, "Oakford", "to Highkeep", 0)
}

func TestRedrawingWhatThePlayersDoNotKnowLeavesTheirAtlasTheSame(t *testing.T) {
	starts := []*campaign.Campaign{
		alongTheRoad(ct.ProvingGround()),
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
		wantSameForPlayers(t, c, first)
		wantSameForPlayers(t, reopened(c), first)
	})
}

func TestTheWalkedPartOfATrailSurvivesASplitAndAJoin(t *testing.T) {
	first := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to @44,70", 0)
	c, ids, err := mapedit.Split(first, ct.Named(first, "Mill Trail").ID, orb.Point{44, 65})
	c = reopened(ct.Must(c, err))
	known := func(c *campaign.Campaign) (lengths []float64) {
		for _, id := range ids {
			for _, run := range c.Tracing().Shown(id) {
				lengths = append(lengths, run.Line.Length())
			}
		}
		return lengths
	}
	wantClose(t, "known after the split", known(c), []float64{4, 5})
	wantClose(t, "known after the join", known(ct.Must(mapedit.Join(c, ids[1], ids[0]))), []float64{9})
}

func TestAKnownTrailCanBeJoinedToItsOwnUnknownPart(t *testing.T) {
	first := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to @44,70", 0)
	c, ids, err := mapedit.Split(first, ct.Named(first, "Mill Trail").ID, orb.Point{44, 75})
	c = ct.Must(mapedit.Join(reopened(ct.Must(c, err)), ids[1], ids[0]))
	wantSameForPlayers(t, c, first)
	wantClose(t, "its length", []float64{ct.Named(c, "Mill Trail").Line.Length()}, []float64{18})
}

func TestAJoinThatWouldTellThePlayersAnythingIsRefused(t *testing.T) {
	secret, known := trail("Other", orb.Point{20, 30}, orb.Point{20, 20}), trail("Other", orb.Point{20, 30}, orb.Point{20, 20})
	secret.Secret, known.Known = true, atlas.KnownYes
	for name, c := range map[string]struct {
		walkedTo string
		other    atlas.Feature
	}{
		"a secret":               {"@20,40", secret},
		"one known whole":        {"@20,40", known},
		"a name":                 {"@20,40", trail("Other", orb.Point{20, 30}, orb.Point{20, 20})},
		"that the trail goes on": {"@20,30", trail("", orb.Point{20, 30}, orb.Point{20, 20})},
		"ground once walked":     {"@20,40", trail("", orb.Point{20, 30}, orb.Point{25, 45}, orb.Point{15, 45})},
	} {
		start, walked, _ := ct.ProvingGround().Add(trail("", orb.Point{20, 50}, orb.Point{20, 30}))
		next, other, _ := ct.Travelled(start, "@20,50", "to "+c.walkedTo, 0).Add(c.other)
		if _, err := mapedit.Join(next, other[0], walked[0]); err == nil || !strings.Contains(err.Error(), "tell the players") {
			t.Errorf("%s: the join gave %v", name, err)
		}
	}
}

func TestAMergerShowsNoUnknownOrSecretForest(t *testing.T) {
	for name, other := range map[string]atlas.Feature{
		"one drawn later by the road": {Area: rectangle(62, 45, 68, 70)},
		"a secret":                    {Area: rectangle(62, 45, 68, 52), Secret: true},
		"its notes":                   {Area: rectangle(62, 45, 68, 52), Notes: "Witches"},
	} {
		t.Run(name, func(t *testing.T) {
			other.Kind = atlas.Forest
			before := ct.With(alongTheRoad(ct.ProvingGround()), other)
			for _, start := range []orb.Point{{59, 50}, {61, 50}, {63, 50}} {
				wantSameForPlayers(t, paintForest(before, rectangle(58, 49, 64, 51), start), before)
			}
		})
	}
}

func TestInPlayAStrokeThatOnlyBrushesAKnownForestStartsUnknown(t *testing.T) {
	before := alongTheRoad(ct.ProvingGround())
	wantSameForPlayers(t, paintForest(before, rectangle(20, 55, 32, 66), orb.Point{21, 56}), before)
}

func TestWhatWasSeenOfTwoForestsSurvivesTheirMerger(t *testing.T) {
	c := alongTheRoad(ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Forest, Area: rectangle(75, 45, 90, 70)}))
	c = reopened(paintForest(c, rectangle(58, 49, 76, 51), orb.Point{59, 50}))
	mirk := ct.Named(c, "Mirk")
	shown := c.Tracing().Shown(mirk.ID)[0].Area
	for p, seen := range map[orb.Point]bool{{45, 62}: true, {85, 62}: true, {85, 68}: false, {70, 50}: false} {
		if !mirk.Area.Covers(p) || shown.Covers(p) != seen {
			t.Errorf("at %v there is forest: %v, and the players have it: %v", p, mirk.Area.Covers(p), shown.Covers(p))
		}
	}
}

func TestAKnownRoadDoesNotFollowTheUnknownPartOfARiver(t *testing.T) {
	road := trail("Ferry Road", orb.Point{30, 10}, orb.Point{30, 28})
	road.Tier = atlas.Major
	before := ct.Travelled(ct.With(ct.ProvingGround(), road), "@4,70", "downstream to @4,50", 0)
	river := ct.Named(before, "Silverrun")
	along, _ := river.Line.Nearest(orb.Point{30, 28})
	river.Line = river.Line.Pull(along, geo.Span{From: along - 5, To: along + 5}, orb.Point{30, 33})
	wantSameForPlayers(t, ct.Must(mapedit.Reshape(before, river, nil)), before)
}

func TestASplitSharesAWrittenHexCountAndAJoinAddsItUp(t *testing.T) {
	c := ct.ProvingGround()
	road := ct.Named(c, "King's Road")
	road.Hexes = 20
	c, ids, err := mapedit.Split(ct.Must(c.Change(road)), road.ID, orb.Point{35, 61})
	halves := ct.Must(c, err).Features(ids)
	wantClose(t, "hexes", []float64{halves[0].Hexes, halves[1].Hexes, ct.Named(ct.Must(mapedit.Join(c, ids...)), "King's Road").Hexes}, []float64{5, 15, 20})
}
