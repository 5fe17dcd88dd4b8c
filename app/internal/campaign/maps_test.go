package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func whereIs(c *campaign.Campaign) string {
	party := c.Parties[c.Active]
	return fmt.Sprint(c.MapNames()[party.Map], party.At, len(party.Doorsteps))
}

func TestThePartyGoesInAndOutByThePlaceThatLeadsThere(t *testing.T) {
	c := ct.InCrypt()
	region := c.MapNames()[0]
	wantEqual(t, "in", whereIs(c), "The Crypt[90 125] 1")
	c = walkTo(c, "Well")
	c = ct.Must(c.AddMapAt(ct.Named(c, "Well").ID, campaign.NewSheet("The Deep", atlas.DungeonMap, atlas.Metres)))
	c = ct.Must(c.AddStairsTo(1)).WithOpen(1)
	c = ct.Must(c.GoIn(c.Entrances()[0].ID))
	wantEqual(t, "down the well", whereIs(c), fmt.Sprint("The Deep", c.Entrances()[0].Spot(), 2))
	wantEqual(t, "up by the stairs", whereIs(ct.Must(c.GoIn(c.Entrances()[0].ID))), "The Crypt[220 180] 1")
	c = ct.Must(ct.Must(c.GoOut()).GoOut())
	wantEqual(t, "out", whereIs(c), region+"[44 61] 0")
	wantEqual(t, "parties", len(c.Parties), 1)
	if _, err := c.GoOut(); err == nil {
		t.Error("it went out of the region")
	}
}

func TestPlacingThePartyOnAnotherMapBringsItThereAndItCanStillGoOut(t *testing.T) {
	c := ct.WithCrypt(ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1))
	c = ct.Must(c.PlaceParty(route.Place{Point: orb.Point{220, 180}}))
	wantEqual(t, "parties", len(c.Parties), 1)
	wantEqual(t, "rooms", knownRooms(c), []string{"1 Well"})
	wantEqual(t, "out", whereIs(ct.Must(c.GoOut())), c.MapNames()[0]+"[44 61] 0")
}

func TestThePlayersKnowOfAMapOnlyOnceTheyGoThereOrAreShownSomeOfIt(t *testing.T) {
	c := ct.WithCrypt(ct.ProvingGround())
	region := c.MapNames()[0]
	wantEqual(t, "their map", c.PlayersView().Atlas.Sheet().Name, region)
	wantEqual(t, "their list", c.KnownMapNames(), []string{region})
	wantEqual(t, "after concealing", ct.Must(c.Conceal(ct.Named(c, "Hall").ID)).KnownMapNames(), []string{region})
	wantEqual(t, "after a reveal", ct.Must(c.Reveal(ct.Named(c, "Hall").ID)).PlayersView().Atlas.Sheet().Name, "The Crypt")
	for f := range c.WithOpen(0).PlayersView().Atlas.All() {
		wantEqual(t, "where "+f.Title()+" leads", f.LeadsTo, "")
	}

	var s campaign.Showing
	s.Show(c.WithOpen(0))
	if err := s.Follow(c); err != nil || s.Waiting() {
		t.Errorf("looking at an unknown map left something to show (%v)", err)
	}
}

func TestWhatIsConcealedOnTheMapOnShowGoesAtOnceWhicheverMapIsOpen(t *testing.T) {
	c := ct.InCrypt()
	var s campaign.Showing
	s.Show(c)
	c = ct.Must(c.Conceal(ct.Named(c, "Hall").ID)).WithOpen(0)
	if err := s.Follow(c); err != nil || len(s.View().Atlas.Named("Hall")) > 0 || s.View().Atlas.Sheet().Name != "The Crypt" {
		t.Errorf("the hall is still on show, or the map is not (%v)", err)
	}
}

func TestRenamingOrDeletingAMapRepairsWhatReferredToIt(t *testing.T) {
	c := ct.InCrypt()
	sheet := c.Sheet()
	sheet.Name = "The Cellars"
	c = ct.Must(c.WithSheet(sheet))
	wantEqual(t, "the inn", ct.Named(c.WithOpen(0), "Wayside Inn").LeadsTo, "The Cellars")
	sheet.Name = strings.ToUpper(c.MapNames()[0])
	if _, err := c.WithSheet(sheet); err == nil {
		t.Error("two maps have one name")
	}
	if _, err := c.DeleteMap(); err == nil {
		t.Error("the map was deleted from under the party")
	}

	c = ct.Must(c.AddMap(campaign.NewSheet("Attic", atlas.DungeonMap, "")))
	c = ct.Must(c.PlaceParty(route.Place{Point: orb.Point{5, 5}}))
	events := len(c.Log.Events())
	c = ct.Must(c.WithOpen(1).DeleteMap())
	wantEqual(t, "the party", whereIs(c), "Attic[5 5] 0")
	wantEqual(t, "the inn", ct.Named(c.WithOpen(0), "Wayside Inn").LeadsTo, "")
	wantEqual(t, "events", len(c.Log.Events()), events)
	data, _ := store.Encode(c)
	if _, err := store.Decode(data); err != nil {
		t.Error(err)
	}
}
