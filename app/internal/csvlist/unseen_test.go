package csvlist_test

import (
	"fmt"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
)

func TestThePlayersSheetNeitherShowsNorErasesAHiddenLink(t *testing.T) {
	const notes = "Smoke rises from [[Wyrm Lair]].\nAsk at [[Old Mill|the mill]]."
	c := ct.ProvingGround()
	town := campaign.FeaturePlace(0, ct.Named(c, "Oakford").ID)
	c = ct.Must(keys.Put(c, campaign.Key{Place: town, Notes: notes}))
	sheet := written(t, c, csvlist.Notes, false)
	if strings.Contains(sheet, "Wyrm") || strings.Contains(sheet, "Old Mill") {
		t.Fatalf("their sheet is %s", sheet)
	}
	back := func(c *campaign.Campaign, text string) [2]string {
		next, _ := merged(t, c, csvlist.Notes, text)
		return [2]string{keys.Of(next, town).Notes, keys.Of(next, town).GMNotes}
	}
	playtest.WantEqual(t, "unchanged", back(c, sheet), [2]string{notes, ""})
	playtest.WantEqual(t, "once they know the lair", back(ct.Must(disclose.Reveal(c, ct.Named(c, "Wyrm Lair").ID)), sheet), [2]string{notes, ""})
	playtest.WantEqual(t, "with a line added", back(c, strings.Replace(sheet, "mill.", "mill.\nGood ale.", 1)), [2]string{notes + "\nGood ale.", ""})
	playtest.WantEqual(t, "with a line reworded", back(c, strings.Replace(sheet, "Smoke", "Steam", 1)),
		[2]string{"Steam rises from (unknown).\nAsk at [[Old Mill|the mill]].", "Smoke rises from [[Wyrm Lair]]."})
}

func TestALinkOnACardAnItemOrALineOfTheReportIsHiddenAndKeptToo(t *testing.T) {
	const line = "fears [[Wyrm Lair|the cave]]"
	c := ct.Must(record.AddEntry(stow(play(ct.ProvingGround(), "Meg: "+line, false), "1 map: "+line), line, false))
	if theirs := fmt.Sprintf("%+v", chronicle.Of(c, false)); strings.Contains(theirs, "Wyrm") || strings.Count(theirs, "fears the cave") < 3 {
		t.Errorf("their chronicle is %s", theirs)
	}
	for _, list := range []csvlist.List{csvlist.People, csvlist.Inventory} {
		next, _ := merged(t, c, list, written(t, c, list, false))
		playtest.WantEqual(t, "after their sheet", written(t, next, list, true), written(t, c, list, true))
	}
}

func TestALinkInAChangedLineGoesByThePlayersRoomNumbers(t *testing.T) {
	c := ct.WithCrypt(ct.ProvingGround())
	hall, ossuary := ct.Named(c, "Hall"), ct.Named(c, "Ossuary")
	ossuary.PlayerName = ""
	c = ct.Must(disclose.Reveal(ct.Must(disclose.Reveal(ct.Must(c.Change(ossuary)), hall.ID)), ossuary.ID))
	place := campaign.FeaturePlace(c.Open, hall.ID)
	c = ct.Must(keys.Put(c, campaign.Key{Place: place, Notes: "Steps to [[room 4]]."}))
	next, _ := merged(t, c, csvlist.Notes, strings.Replace(written(t, c, csvlist.Notes, false), "Steps to [[room 2]]", "Stairs to [[room 2]]", 1))
	playtest.WantEqual(t, "the key", keys.Of(next, place).Notes, "Stairs to [[Ossuary]].")
}
