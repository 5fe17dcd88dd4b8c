package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func whereIs(c *campaign.Campaign) string {
	party := c.Parties[c.Active]
	return fmt.Sprint(c.MapName(party.Map), party.At, len(party.Doorsteps))
}

func TestThePartyGoesInAndOutByThePlaceThatLeadsThere(t *testing.T) {
	t.Parallel()
	c := ct.InCrypt()
	region := c.MapName(0)
	playtest.WantEqual(t, "in", whereIs(c), "The Crypt[90 125] 1")
	c = playtest.WalkTo(c, "Well")
	c = ct.Must(mapedit.AddMapAt(c, ct.Named(c, "Well").ID, campaign.NewSheet("The Deep", atlas.DungeonMap, atlas.Metres)))
	c = ct.Must(mapedit.AddStairsTo(c, 1)).WithOpen(1)
	c = ct.Must(play.GoIn(c, play.Entrances(c)[0].ID))
	playtest.WantEqual(t, "down the well", whereIs(c), fmt.Sprint("The Deep", play.Entrances(c)[0].Spot(), 2))
	playtest.WantEqual(t, "up by the stairs", whereIs(ct.Must(play.GoIn(c, play.Entrances(c)[0].ID))), "The Crypt[220 180] 1")
	c = ct.Must(play.GoOut(ct.Must(play.GoOut(c))))
	playtest.WantEqual(t, "out", whereIs(c), region+"[44 61] 0")
	playtest.WantEqual(t, "parties", len(c.Parties), 1)
	if _, err := play.GoOut(c); err == nil {
		t.Error("it went out of the region")
	}
}

func TestPlacingThePartyOnAnotherMapBringsItThereAndItCanStillGoOut(t *testing.T) {
	t.Parallel()
	c := ct.WithCrypt(ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1))
	c = ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{220, 180}}))
	playtest.WantEqual(t, "parties", len(c.Parties), 1)
	playtest.WantEqual(t, "rooms", playtest.KnownRooms(c), []string{"1 Well"})
	playtest.WantEqual(t, "out", whereIs(ct.Must(play.GoOut(c))), c.MapName(0)+"[44 61] 0")
}

func TestThePlayersKnowOfAMapOnlyOnceTheyGoThereOrAreShownSomeOfIt(t *testing.T) {
	t.Parallel()
	c := ct.WithCrypt(ct.ProvingGround())
	region := c.MapName(0)
	playtest.WantEqual(t, "their map", views.Players(c).Atlas.Sheet().Name, region)
	playtest.WantEqual(t, "their list", c.KnownMapNames(), []string{region})
	playtest.WantEqual(t, "after concealing", ct.Must(disclose.Conceal(c, ct.Named(c, "Hall").ID)).KnownMapNames(), []string{region})
	playtest.WantEqual(t, "after a reveal", views.Players(ct.Must(disclose.Reveal(c, ct.Named(c, "Hall").ID))).Atlas.Sheet().Name, "The Crypt")
	for f := range views.Players(c.WithOpen(0)).Atlas.All() {
		playtest.WantEqual(t, "where "+f.Title()+" leads", f.LeadsTo, "")
	}

	var s present.Showing
	s.Show(c.WithOpen(0))
	if err := s.Follow(c); err != nil || s.Waiting() {
		t.Errorf("looking at an unknown map left something to show (%v)", err)
	}
}

func TestWhatIsConcealedOnTheMapOnShowGoesAtOnceWhicheverMapIsOpen(t *testing.T) {
	t.Parallel()
	c := ct.InCrypt()
	var s present.Showing
	s.Show(c)
	c = ct.Must(disclose.Conceal(c, ct.Named(c, "Hall").ID)).WithOpen(0)
	if err := s.Follow(c); err != nil || len(s.View().Atlas.Named("Hall")) > 0 || s.View().Atlas.Sheet().Name != "The Crypt" {
		t.Errorf("the hall is still on show, or the map is not (%v)", err)
	}
}

func TestRenamingOrDeletingAMapRepairsWhatReferredToIt(t *testing.T) {
	t.Parallel()
	c := ct.InCrypt()
	sheet := c.Sheet()
	sheet.Name = "The Cellars"
	c = ct.Must(c.WithSheet(sheet))
	playtest.WantEqual(t, "the inn", ct.Named(c.WithOpen(0), "Wayside Inn").LeadsTo, "The Cellars")
	sheet.Name = strings.ToUpper(c.MapName(0))
	if _, err := c.WithSheet(sheet); err == nil {
		t.Error("two maps have one name")
	}
	if _, err := c.DeleteMap(); err == nil {
		t.Error("the map was deleted from under the party")
	}

	c = ct.Must(c.AddMap(campaign.NewSheet("Attic", atlas.DungeonMap, "")))
	c = ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{5, 5}}))
	events := len(c.Log.Events())
	c = ct.Must(c.WithOpen(1).DeleteMap())
	playtest.WantEqual(t, "the party", whereIs(c), "Attic[5 5] 0")
	playtest.WantEqual(t, "the inn", ct.Named(c.WithOpen(0), "Wayside Inn").LeadsTo, "")
	playtest.WantEqual(t, "events", len(c.Log.Events()), events)
	data, _ := store.Encode(c)
	if _, err := store.Decode(data); err != nil {
		t.Error(err)
	}
}

// mapsAct does one thing to a campaign of several maps, and returns nil if that is refused.
func mapsAct(t *rapid.T, c *campaign.Campaign) (next *campaign.Campaign) {
	frame := c.Sheet().Frame
	at := geo.Round(orb.Point{frame.Max[0] * rapid.Float64Range(0.2, 0.7).Draw(t, "x"), frame.Max[1] * rapid.Float64Range(0.2, 0.7).Draw(t, "y")})
	var place atlas.Feature
	if places := slices.DeleteFunc(slices.Collect(c.Atlas().All()), func(f atlas.Feature) bool { return !f.IsPlace() }); len(places) > 0 {
		place = rapid.SampledFrom(places).Draw(t, "place")
	}
	other := rapid.SampledFrom(c.MapIDs()).Draw(t, "map")
	switch rapid.SampledFrom(strings.Fields("look add link in in out place delete floor walk walk order order split picture scale reveal")).Draw(t, "act") {
	case "look":
		next = c.WithOpen(other)
	case "add":
		next, _ = mapedit.AddMapAt(c, place.ID, campaign.NewSheet(c.FreshMapName("Inner"), rapid.SampledFrom(atlas.Settings()).Draw(t, "setting"), ""))
	case "link":
		next, _ = mapedit.Link(c, place.ID, c.MapName(other))
	case "in":
		next, _ = play.GoIn(c, place.ID)
	case "out":
		next, _ = play.GoOut(c)
	case "place":
		next, _ = play.PlaceParty(c, route.Place{Point: at})
	case "delete":
		next, _ = c.DeleteMap()
	case "floor":
		next, _, _ = mapedit.AddFloor(c, atlas.Feature{Kind: atlas.Room, Area: ct.Box(at[0], at[1], at[0]+30, at[1]+20)}, nil)
	case "walk":
		next, _ = ct.SetOut(c, "", "across to "+route.Coordinates(at))
	case "order":
		order, manner := ct.Order(t, c)
		next, _, _ = play.Play(c, order, manner)
	case "split":
		next, _ = play.SplitGroup(c, fmt.Sprint("Group ", len(c.Parties)), nil, 0, 0)
	case "picture":
		next, _ = mapedit.WithPicture(c, playtest.Bought().Backdrop().Picture, frame, rapid.Bool().Draw(t, "played on"))
	case "scale":
		next, _ = mapedit.WithScale(c, mapedit.Scale{To: orb.Point{10, 0}, Distance: 13, Unit: c.Sheet().Unit, PictureAlone: rapid.Bool().Draw(t, "alone")})
	default:
		next, _ = disclose.Reveal(c, place.ID)
	}
	return next
}

func TestAnySittingAcrossMapsSavesWholeAndNeverShowsAnUnknownMap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		c := ct.InCrypt().WithRules(ct.RuleSet(t))
		var s present.Showing
		for range rapid.IntRange(1, 30).Draw(t, "acts") {
			if next := mapsAct(t, c); next != nil {
				c = next
			}
			if err := s.KeepUp(c); err != nil {
				t.Fatal(err)
			}
			if name := views.Players(c).Atlas.Sheet().Name; !slices.Contains(c.KnownMapNames(), name) {
				t.Fatalf("the players are given %s", name)
			}
			for _, party := range c.Parties {
				if m := c.Map(party.Map); m.Unknown || !m.Tracing.GM().Sheet().Frame.Pad(1e-3).Contains(party.At) {
					t.Fatalf("%s is off its map, or does not know of it: %s", party.Name, play.Status(c))
				}
			}
		}
		data, _ := store.Encode(c)
		reopened, err := store.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		again, _ := store.Encode(reopened)
		playtest.WantEqual(t, "the file", string(again), string(data))
		playtest.WantEqual(t, "the players' features", slices.Collect(views.Players(reopened).Atlas.All()), slices.Collect(views.Players(c).Atlas.All()))
	})
}

func TestTheDayIsTheSameWhicheverMapIsOpen(t *testing.T) {
	t.Parallel()
	c := playtest.WalkTo(ct.InCrypt(), "Well")
	here, there := views.Players(c), views.Players(c.WithOpen(0))
	playtest.WantEqual(t, "the day", [2]int{here.Day, there.Day}, [2]int{1, 1})
	playtest.WantEqual(t, "the dice", there.Dice, here.Dice)
}

func TestACampOnADeletedMapIsToldOfWithNoHex(t *testing.T) {
	t.Parallel()
	c := ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1)
	c = ct.Must(c.AddMap(campaign.BlankSheet("Elsewhere", atlas.Kilometres, 10)))
	c = ct.Must(ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{50, 50}})).WithOpen(0).DeleteMap())
	var told []string
	for _, chapter := range chronicle.Of(c, true).Chapters {
		for _, e := range chapter.Entries {
			told = append(told, e.Text, e.Tally)
		}
	}
	if all := strings.Join(told, " "); !strings.Contains(all, "twenty-four miles.") || strings.Contains(all, "hex") {
		t.Errorf("the report is %q", all)
	}
}
