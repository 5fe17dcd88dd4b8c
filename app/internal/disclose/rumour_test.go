package disclose_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// hexSize is the proving ground's, in miles.
const hexSize = 6

// withTomb is the proving ground with a rumour of a tomb, which a function has had its say on.
func withTomb(change func(*atlas.Feature)) (*campaign.Campaign, atlas.Feature) {
	tomb := atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: "Tomb", Point: orb.Point{25, 45}}
	change(&tomb)
	c := ct.With(playtest.QuietRoad(), tomb)
	return ct.Must(disclose.Rumour(c, ct.Named(c, "Tomb").ID)), ct.Named(c, "Tomb")
}

func open(*atlas.Feature)     {}
func secret(f *atlas.Feature) { f.Secret = true }
func untrue(f *atlas.Feature) { f.False = true }

func theirTomb(c *campaign.Campaign) atlas.Feature { return views.Players(c).Atlas.Named("Tomb")[0] }

func TestARumourHoldsItsSiteButIsNeverOnItOrOffTheMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, tomb := withTomb(func(f *atlas.Feature) {
			f.Point = orb.Point{rapid.Float64Range(0, 120).Draw(t, "east"), rapid.Float64Range(0, 90).Draw(t, "north")}
			f.Secret, f.NameShift = rapid.Bool().Draw(t, "secret"), orb.Point{2, 1}
		})
		for range 3 {
			shown := theirTomb(playtest.Reopened(c))
			if off := geo.Distance(shown.Point, tomb.Point); off > shown.Roughly || shown.Roughly != hexSize || !c.Sheet().Frame.Contains(shown.Point) || shown.NameShift != (orb.Point{}) {
				t.Fatalf("the tomb is at %v, and they have %+v", tomb.Point, shown)
			}
			tomb.Point = orb.Point{rapid.Float64Range(0, 120).Draw(t, "east"), rapid.Float64Range(0, 90).Draw(t, "north")}
			c = ct.Must(c.Change(tomb))
		}
	})
}

func TestARumourMayBeOffInAnyDirectionAndIsNeverRight(t *testing.T) {
	c, tomb := withTomb(secret)
	c = ct.Must(c.Delete(tomb.ID))
	quarters := map[[2]bool]int{}
	for seed := range uint64(80) {
		told, ids, _ := c.WithSeed(seed).Add(tomb)
		said := theirTomb(ct.Must(disclose.Rumour(told, ids...))).Point
		if off := geo.Distance(said, tomb.Point); off < 1 {
			t.Errorf("with seed %d it is off by only %v miles", seed, off)
		}
		quarters[[2]bool{said[0] < tomb.Point[0], said[1] < tomb.Point[1]}]++
	}
	for _, quarter := range [][2]bool{{}, {true}, {false, true}, {true, true}} {
		if quarters[quarter] < 8 {
			t.Errorf("of 80 rumours, the quarters have %v", quarters)
		}
	}
}

func TestARumourThatIsToldAgainTellsNoMore(t *testing.T) {
	first, tomb := withTomb(secret)
	c := ct.Must(disclose.Conceal(first, tomb.ID))
	playtest.WantEqual(t, "their tombs once it is concealed", len(views.Players(c).Atlas.Named("Tomb")), 0)
	playtest.WantEqual(t, "the GM's marks then", views.GM(c).Marks.Len(), 0)
	playtest.WantSameForPlayers(t, ct.Must(disclose.Rumour(playtest.Reopened(c).WithSeed(99), tomb.ID)), first)
}

func TestTheGMsMapMarksWhereThePlayersThinkItIs(t *testing.T) {
	c, _ := withTomb(secret)
	marks := views.GM(c).Marks.Within(c.Sheet().Frame, atlas.RoughPlace)
	playtest.WantEqual(t, "the marks", len(marks), 1)
	playtest.WantEqual(t, "the mark's disc", marks[0].Bound(), theirTomb(c).Bound())
	playtest.WantEqual(t, "the players' marks", views.Players(c).Marks.Len(), 0)
}

func TestARumouredSecretIsNotFoundByWalkingOverItAndHasNoDirections(t *testing.T) {
	c, tomb := withTomb(secret)
	path := playtest.Trail("Hidden Way", orb.Point{25, 45}, orb.Point{25, 35})
	path.Secret = true
	walked := ct.Travelled(ct.With(c, path), "@25,50", "straight to @25,40", 0)
	playtest.WantEqual(t, "their tomb", theirTomb(walked), theirTomb(c))
	playtest.WantEqual(t, "whether they know its way", walked.Tracing().Knows(ct.Named(walked, "Hidden Way").ID), false)
	if _, err := disclose.GiveDirections(new(planning.Planner), c, tomb.ID); err == nil {
		t.Error("directions were given to a secret")
	}
	playtest.WantEqual(t, "where it is once revealed", theirTomb(ct.Must(disclose.Reveal(c, tomb.ID))).Bound(), tomb.Point.Bound())
}

func TestARouteToARumouredSecretStopsWhereItIsSaidToBeAndASecondFindsIt(t *testing.T) {
	c, tomb := withTomb(secret)
	there := ct.Travelled(c, "Oakford", "across to Tomb", 0)
	if at := playtest.PartyOf(there).At; geo.Distance(at, theirTomb(c).Point) > 1e-6 || theirTomb(there) != theirTomb(c) {
		t.Errorf("the party is at %v, and has %+v", at, theirTomb(there))
	}
	if status := play.Status(there); !strings.Contains(status, "Tomb is rumoured here") {
		t.Errorf("the GM reads %q", status)
	}
	found := theirTomb(ct.Travelled(there, "", "across to Tomb", 0))
	playtest.WantEqual(t, "their tomb's place", found.Bound(), tomb.Point.Bound())
	playtest.WantEqual(t, "its standing", found.Standing, atlas.Visited)
}

func TestTheWayToARumourIsTheSameWhetherItIsOpenSecretOrFalse(t *testing.T) {
	after := func(days int, change func(*atlas.Feature)) *campaign.Campaign {
		c, _ := withTomb(change)
		return ct.Travelled(c, "Highkeep", "across to Tomb", days)
	}
	playtest.WantSameForPlayers(t, after(1, open), after(1, secret))
	playtest.WantSameForPlayers(t, after(0, untrue), after(0, secret))
	playtest.WantEqual(t, "their report", playtest.Told(after(0, untrue), false), playtest.Told(after(0, secret), false))
	playtest.WantEqual(t, "the open one at the journey's end", theirTomb(after(0, open)).Standing, atlas.Visited)
}

func TestARumourSnapsToItsSiteOnceThatIsSeenOrDirectionsAreGiven(t *testing.T) {
	c, tomb := withTomb(open)
	for how, next := range map[string]*campaign.Campaign{
		"seen":       ct.Travelled(c, "@27,55", "straight to @27,40", 0),
		"directions": ct.Must(disclose.GiveDirections(new(planning.Planner), c, tomb.ID)),
	} {
		playtest.WantEqual(t, how, theirTomb(next).Bound(), tomb.Point.Bound())
		playtest.WantEqual(t, "the GM's marks of it", len(views.GM(next).Marks.Within(c.Sheet().Frame, atlas.RoughPlace)), 0)
	}
}

func TestTheBrushTakesARumourOffWhereItIsDrawnAndNotWhereItsSiteIs(t *testing.T) {
	c, tomb := withTomb(open)
	playtest.WantEqual(t, "known after a dab on the site", ct.Must(disclose.Brush(c, geo.NewLine(tomb.Point), 0.5, false)).Tracing().Knows(tomb.ID), true)
	said := geo.NewLine(theirTomb(c).Point)
	out := ct.Must(disclose.Brush(c, said, 0.5, false))
	playtest.WantEqual(t, "known after a dab on the rumour", out.Tracing().Knows(tomb.ID), false)
	playtest.WantEqual(t, "brushed in again", theirTomb(ct.Must(disclose.Brush(out, said, 0.5, true))), theirTomb(c))
}

func TestARumourStaysOnShowWhileItsSecretIsEdited(t *testing.T) {
	c, tomb := withTomb(secret)
	moved := ct.Must(mapedit.Move(c, []atlas.ID{tomb.ID}, 0.1, 0, nil))
	shown, err := c.Tracing().TakeBack(c.Tracing(), moved.Tracing())
	if err != nil || shown != c.Tracing() {
		t.Errorf("the edit took something back, or gave %v", err)
	}
}

func TestARumourWithNoWindowStaysAtItsVerySpot(t *testing.T) {
	c := ct.ProvingGround()
	mill := ct.Named(c, "Old Mill")
	old, err := tracing.New(c.Atlas(), tracing.Piece{How: tracing.Rumoured, Source: mill.ID})
	if err != nil {
		t.Fatal(err)
	}
	c = ct.Must(disclose.Rumour(playtest.Reopened(c.WithTracing(old)), mill.ID))
	playtest.WantEqual(t, "their mill", c.Tracing().Shown(mill.ID)[0].Bound(), mill.Point.Bound())
}
