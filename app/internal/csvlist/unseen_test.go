package csvlist_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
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
