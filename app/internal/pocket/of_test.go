package pocket_test

import (
	"bytes"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

func onShow(c *pocket.Copy) pocket.Map {
	m, _ := c.Map(c.Shown)
	return m
}

func placeCalled(t *testing.T, c *pocket.Copy, title string) pocket.Place {
	t.Helper()
	for _, m := range c.Maps {
		if i := slices.IndexFunc(m.Places, func(p pocket.Place) bool { return p.Title == title }); i >= 0 {
			return m.Places[i]
		}
	}
	t.Fatalf("no place is called %s", title)
	return pocket.Place{}
}

func paragraph(spans ...pocket.Span) []pocket.Block {
	return []pocket.Block{{Kind: "paragraph", Spans: spans}}
}

func withKey(c *campaign.Campaign, name, notes string) *campaign.Campaign {
	return pockettest.WithKey(c, campaign.FeaturePlace(c.Open, ct.Named(c, name).ID), notes)
}

func TestAKeyLinksOnlyToThePlacesAndPeopleThatThePlayersKnow(t *testing.T) {
	c, _, err := record.MeetPerson(ct.ProvingGround(), "Old Meg", false)
	made := pocket.Of(withKey(ct.Must(c, err), "Oakford", "**Walled.** [[Highkeep|The keep]], [[Old Meg]], [[Wyrm Lair]]"), false)
	playtest.WantEqual(t, "the key", placeCalled(t, made, "Oakford").Key, paragraph(
		pocket.Span{Text: "Walled.", Bold: true}, pocket.Span{Text: " "}, pocket.Span{Text: "The keep", Place: placeCalled(t, made, "Highkeep").ID},
		pocket.Span{Text: ", "}, pocket.Span{Text: "Old Meg", Person: "Old Meg"}, pocket.Span{Text: ", "}, pocket.Span{Text: "(unknown)"},
	))
}

func TestOnlyThePicturesOfKeysThatThePlayersHaveCanBeFetched(t *testing.T) {
	white, black := ct.Picture(func(int, int) color.Color { return color.White }), ct.Picture(func(int, int) color.Color { return color.Black })
	c := keys.AddPicture(keys.AddPicture(ct.ProvingGround(), white), black)
	made := pocket.Of(withKey(withKey(c, "Oakford", markup.PictureMark(white.Hash())), "Wyrm Lair", markup.PictureMark(black.Hash())), false)
	if got, _ := made.Picture(placeCalled(t, made, "Oakford").Key[0].Picture); got.MediaType != "image/png" || !bytes.Equal(got.Data, white.Data()) {
		t.Errorf("Oakford's picture is %d bytes of %q", len(got.Data), got.MediaType)
	}
	if _, found := made.Picture(black.Hash()[:markup.PictureIDLength]); found {
		t.Error("the lair's picture can be fetched")
	}
}

func TestPlacesAndMapsKeepTheirIdsAsThePlayersLearnMore(t *testing.T) {
	const words = "to @44,70; straight to @58,66; to @88,61"
	early := ct.Travelled(ct.ProvingGround(), "Oakford", words, 4)
	late := ct.Must(disclose.Reveal(ct.Travelled(early, "", "straight to @70,69", 0), ct.Named(early, "Mirk").ID))
	before, after := onShow(pocket.Of(early, false)), onShow(pocket.Of(late, false))
	if before.ID != after.ID || before.Edition == after.Edition {
		t.Errorf("the map went from %s, edition %s, to %s, edition %s", before.ID, before.Edition, after.ID, after.Edition)
	}
	for _, p := range before.Places {
		if !slices.ContainsFunc(after.Places, func(later pocket.Place) bool { return later.ID == p.ID }) {
			t.Errorf("%s has lost its id", p.Title)
		}
	}
}

func TestTheEditionFollowsThePictureAndNotTheWords(t *testing.T) {
	c := withKey(ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1), "Oakford", "Walled.")
	edition := func(c *campaign.Campaign) string { return onShow(pocket.Of(c, false)).Edition }
	renamed, moved := ct.Named(c, "Oakford"), c.Draft()
	renamed.Name, moved.Parties[0].At = "Ashford", orb.Point{39, 61}
	for what, other := range map[string]string{
		"a name": edition(ct.Must(c.Change(renamed))), "a flag": edition(moved), "a theme": edition(c.WithTheme("woodcut")),
		"a slip":  edition(pockettest.WithKey(c, keys.CellAt(c, campaign.Spot{At: orb.Point{50, 30}}), "A cairn.")),
		"a camp":  edition(c.WithTracing(must(c.Tracing().Camp(orb.Point{20, 20}, 1)))),
		"hexes":   onShow(pocket.Of(c, true)).Edition,
		"climate": edition(ct.Must(c.WithClimate(atlas.Climates()[2]))),
	} {
		if other == edition(c) {
			t.Errorf("%s leaves the edition as it was", what)
		}
	}
	playtest.WantEqual(t, "with a key reworded", edition(withKey(c, "Oakford", "Unwalled.")), edition(c))
	playtest.WantEqual(t, "with a new key", edition(withKey(c, "Highkeep", "Grim.")), edition(c))
	playtest.WantEqual(t, "once reopened", edition(playtest.Reopened(c)), edition(c))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAPlaceLeadsToAnotherMapOnceThePlayersHaveGoneThroughIt(t *testing.T) {
	c := ct.InCrypt()
	back := ct.Named(c.WithOpen(0), "Highkeep")
	back.LeadsTo = c.Sheet().Name
	made := pocket.Of(ct.Must(c.WithOpen(0).Change(back)).WithOpen(c.Open), false)
	var doors []orb.Point
	for _, p := range made.Maps[0].Places {
		if p.LeadsTo == made.Shown {
			doors = append(doors, p.At)
		}
	}
	playtest.WantEqual(t, "the ways in", doors, []orb.Point{c.Parties[0].Doorsteps[0].At})
	if own, found := pocket.MapIn(c, made.Shown); !found || own != c.Open || len(made.Maps) != 2 {
		t.Errorf("of %d maps, the one on show is found as %d, %v", len(made.Maps), own, found)
	}
}

func TestAMakerThatIsKeptGivesWhatAFreshOneDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var maker pocket.Maker
		c := pockettest.InPlay(t)
		for range 4 {
			playtest.WantEqual(t, "the copy", pockettest.Text(t, maker.Of(c, true)), text(t, c))
			c = ct.Change(t, c)
		}
	})
}

func TestAnEmptyCopyHasListsAndNoNulls(t *testing.T) {
	if got := pockettest.Text(t, pocket.Empty()); strings.Contains(got, "null") || !strings.Contains(got, `"maps": []`) {
		t.Error(got)
	}
}

func TestEachOpenRollIsWantedUnderAnIdOfItsOwnAndASecretOneNever(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		c, ids := ct.Expedition(t, ct.ProvingGround()), map[string]bool{}
		for range 25 {
			manner := play.Manner{Table: play.AllDice, Pause: true}
			dice, waiting := play.Wanted(c)
			wanted := pocket.WantedIn(c)
			if (wanted != nil) != (waiting && !dice.Secret) || wanted != nil && ids[wanted.ID] {
				t.Fatalf("the day waits for %#v, and the players are asked for %+v, after %v", dice, wanted, ids)
			}
			if wanted != nil {
				ids[wanted.ID] = true
			}
			var err error
			if c, _, err = play.Play(c, play.Order{}, manner); err != nil {
				return
			}
		}
	})
}

func TestAnOfferIsOnlyItsOwnCharactersAndIsTakenOnce(t *testing.T) {
	bo := playtest.Seeker()
	bo.Name = "Bo"
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("isla-grande")), 60, playtest.Seeker(), bo)
	c, _ = playtest.Played(t, c, play.Order{}, play.Manner{Pause: true})
	offer := pocket.Of(c, false).Today.Mornings[0].Offers[0]
	choice, open := pocket.ChoiceIn(c, "Ann", offer.ID)
	if _, his := pocket.ChoiceIn(c, "Bo", offer.ID); !open || his || choice.Who != "Ann" || choice.String() != offer.Words {
		t.Fatalf("Ann's offer %+v stands for %+v, and Bo can take it: %v", offer, choice, his)
	}
	c, _ = playtest.Played(t, c, play.Order{Do: play.Buy, Choice: choice}, play.Manner{Pause: true})
	if _, again := pocket.ChoiceIn(c, "Ann", offer.ID); again {
		t.Error("it can be taken again")
	}
}

func TestTheRecordHasTheMissionTheRolesAndTheLivingInTheirOrder(t *testing.T) {
	c := ct.Must(play.PlaceParty(ct.ProvingGround(), must(route.Locate(ct.ProvingGround().Atlas(), "Oakford"))))
	c = ct.Must(roster.WithCompany(c, rules.Company{Members: []rules.Member{
		{Name: "Mule", Role: rules.Animal}, {Name: "Cy", Role: rules.Character, Dead: true}, {Name: "Ann", Role: rules.Character, Watch: 2},
	}}))
	c = ct.Must(record.StartMission(c, campaign.Mission{Title: "To [[Highkeep]]", Came: []string{"Jo"}, Roles: [4]string{2: "Jo"}}, false))
	r := pocket.Of(ct.Must(record.AddEntry(c, "It rained on [[Oakford|the town]].", false)), false).Record
	playtest.WantEqual(t, "the mission", r.Mission, "Mission 1: To Highkeep")
	playtest.WantEqual(t, "the roles", r.Roles, map[string]string{"cartographer": "Jo"})
	playtest.WantEqual(t, "the order", r.Order, []pocket.Member{{Name: "Mule"}, {Name: "Ann", Character: true, Watch: 2}})
	playtest.WantEqual(t, "its chapter", r.Report[len(r.Report)-1].Entries, []pocket.Entry{{When: "At first", Text: "It rained on the town."}})
}
