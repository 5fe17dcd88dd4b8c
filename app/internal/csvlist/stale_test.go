package csvlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
)

func play(c *campaign.Campaign, line string, forGM bool) *campaign.Campaign {
	c, _, err := record.MeetPerson(c, line, forGM)
	return ct.Must(c, err)
}

func stow(c *campaign.Campaign, lines ...string) *campaign.Campaign {
	for _, line := range lines {
		next, _, err := record.AddItem(c, line)
		c = ct.Must(next, err)
	}
	return c
}

func edit(t *testing.T, text, old, replacement string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("%q is not in\n%s", old, text)
	}
	return strings.Replace(text, old, replacement, 1)
}

func counts(c *campaign.Campaign) (all string) {
	for _, item := range c.Record.Items {
		all += fmt.Sprintf("%d %s;", item.Count, item.Name)
	}
	return all
}

func TestNoSheetFromAnyEarlierMomentUndoesPlay(t *testing.T) {
	start := ct.LongPlayed(1, 0)
	rapid.Check(t, func(t *rapid.T) {
		c, old, digests := start, map[string]csvlist.List{}, map[csvlist.List][][]byte{}
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			name, line := rapid.SampledFrom([]string{"Ash", "Elm", "Oak"}).Draw(t, "name"), rapid.SampledFrom([]string{"", "wet", "old", "very old"}).Draw(t, "line")
			switch rapid.IntRange(0, 3).Draw(t, "act") {
			case 0:
				c = play(c, name+": "+line, rapid.Bool().Draw(t, "private"))
			case 1:
				c = stow(c, "2 "+name+": "+line)
			case 2:
				place, _ := csvlist.PlaceNamed(c, rapid.SampledFrom([]string{"hex 0407", "Oakford"}).Draw(t, "place"))
				n := keys.Of(c, place)
				n.Marked = true
				n.Notes, n.GMNotes = n.Notes+"\n"+line, n.GMNotes+"\n"+name
				c = ct.Must(keys.Put(c, n))
			case 3:
				if c.Mission() > 0 {
					c = ct.Must(record.EndMission(c))
				}
				c = ct.Must(record.StartMission(c, campaign.Mission{}, false))
			}
			for _, list := range lists {
				forGM := rapid.Bool().Draw(t, "for the GM")
				old[written(t, c, list, forGM)] = list
				digests[list] = append([][]byte{csvlist.Digest(c, list, forGM)}, digests[list]...)
			}
		}
		for text, list := range old {
			next, _ := merged(t, c, list, text)
			next, _ = merged(t, next, list, text)
			next, _, err := csvlist.Merge(next, list, []byte(text), csvlist.PreferNeither, digests[list]...)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(written(t, c, list, true), written(t, next, list, true)); diff != "" {
				t.Fatalf("%s\n%s", text, diff)
			}
		}
	})
}

func TestAnEditToATextIsMergedWithTheLinesOfPlay(t *testing.T) {
	c := play(play(ct.ProvingGround(), "Meg: sells eals", false), "Meg: has a baot", false)
	for cell, want := range map[string]string{
		"sells eals":                         "sells eals\nhas a baot",
		"sells eels":                         "sells eels\nhas a baot",
		"sells eals\nowes us 5":              "sells eals\nowes us 5\nhas a baot",
		"":                                   "has a baot",
		"sells eels\nhas a baot":             "sells eels\nhas a baot",
		"sells eals\nhas a boat":             "sells eals\nhas a boat",
		"sells eals\nhas a baot and a mule":  "sells eals\nhas a baot and a mule",
		"has a baot":                         "has a baot",
		"sells eals\n\nhas a baot\nis a hag": "sells eals\n\nhas a baot\nis a hag",
	} {
		next := c
		for _, time := range []string{"once", "twice"} {
			next, _ = merged(t, next, csvlist.People, "name,notes\nMeg,\""+cell+"\"\n")
			if got := next.Record.People[0].Notes; got != want {
				t.Errorf("%q, merged %s, gives %q, not %q", cell, time, got, want)
			}
		}
	}
}

func TestAnOldSheetsOtherEditsComeInHoweverOftenItIsMerged(t *testing.T) {
	c := stow(ct.ProvingGround(), "3 torches: dmap", "1 rope: frayed", "4 spikes")
	text := strings.NewReplacer("dmap", "damp", "frayed", "", "spikes,4", "spikes,9").Replace(written(t, c, csvlist.Inventory, false)) + "chalk,2\n"
	c = stow(c, "2 torches")
	for range 2 {
		var summary string
		c, summary = merged(t, c, csvlist.Inventory, text)
		if items := c.Record.Items; counts(c) != "5 torches;1 rope;9 spikes;2 chalk;" || items[0].Notes != "damp" || items[1].Notes != "" {
			t.Errorf("the items are %+v", items)
		}
		if !strings.Contains(summary, "Line 2, torches: kept what play has changed in count.") {
			t.Error(summary)
		}
	}
}

func TestRowsTypedIntoAnOldSheetDoNotMakeItSeemNew(t *testing.T) {
	c := stow(ct.ProvingGround(), "3 torches")
	text := written(t, c, csvlist.Inventory, false) + "rope,1\nchalk,1\nflint,1\n"
	if next, _ := merged(t, stow(c, "2 torches", "rope", "chalk", "flint"), csvlist.Inventory, text); counts(next) != "5 torches;1 rope;1 chalk;1 flint;" {
		t.Error(counts(next))
	}
}

func TestASheetThatShowsLaterPlayMayChangeAnything(t *testing.T) {
	c := stow(ct.ProvingGround(), "3 torches", "2 torches: damp", "rope", "rope", "chalk")
	for row, want := range map[string]string{"torches,7,,group,,damp": "7 damp", "torches,3,,group,,damp": "3 damp", "torches,5,,group,,": "5 "} {
		next, _ := merged(t, c, csvlist.Inventory, edit(t, written(t, c, csvlist.Inventory, false), "torches,5,,group,,damp", row))
		if item := next.Record.Items[0]; fmt.Sprint(item.Count, " ", item.Notes) != want {
			t.Errorf("%s gives %+v", row, item)
		}
	}
}

func TestACountThatBothChangedIsRefusedUntilASideIsChosen(t *testing.T) {
	c, text := stow(ct.ProvingGround(), "3 torches", "2 torches"), "name,count\ntorches,10\nrope,1\n"
	wantRefused(t, c, csvlist.Inventory, text, `line 2, column count, "10": play has changed this to "5"`)
	for prefer, want := range map[csvlist.Preference]string{csvlist.PreferSheet: "10 torches;1 rope;", csvlist.PreferCampaign: "5 torches;1 rope;"} {
		if next, _, err := csvlist.Merge(c, csvlist.Inventory, []byte(text), prefer); err != nil || counts(next) != want {
			t.Errorf("preferring the %s gives %v: %v", prefer, next, err)
		}
	}
	told, _ := merged(t, c, csvlist.Inventory, "name,count\ntorches,3\n")
	wantRefused(t, told, csvlist.Inventory, "name,count\ntorches,2\n", `play has changed this to "5"`)
}

func TestALineThatPlayTookOutDoesNotComeBack(t *testing.T) {
	c := play(ct.ProvingGround(), "Sable: a pedlar, and a vampire", false)
	c = ct.Must(record.ChangePerson(c, 0, func(p *campaign.Person) { p.Notes = "a pedlar" }))
	next, _ := merged(t, c, csvlist.People, "name,notes\nSable,\"a pedlar, and a vampire\nsells pins\"\n")
	if got := next.Record.People[0].Notes; got != "sells pins\na pedlar" {
		t.Errorf("the notes are %q", got)
	}
	wantRefused(t, c, csvlist.People, "name,notes\nSable,\"a pedlar, and an old vampire\"\n", "play has changed this")
}

func TestARowOfRationsFeedsThePartyOnce(t *testing.T) {
	const text = "name,count\nIron rations,30\nrations,10\nwater,6\n"
	wantRefused(t, ct.ProvingGround(), csvlist.Inventory, text, "there is no party yet")
	c := ct.LongPlayed(0, 0)
	rations, water := chronicle.Supplies(c)
	for _, name := range []string{fmt.Sprint(rations, " rations"), fmt.Sprint(water, " water")} {
		if name[0] != '0' {
			c = stow(c, "-"+name)
		}
	}
	c, _ = merged(t, c, csvlist.Inventory, text)
	c, _ = merged(t, stow(c, "-15 rations", "-6 water"), csvlist.Inventory, text)
	if rations, water := chronicle.Supplies(c); rations != 25 || water != 0 || len(c.Record.Items) > 0 {
		t.Errorf("the party has %d rations, %d water and %+v", rations, water, c.Record.Items)
	}
	wantRefused(t, c, csvlist.Inventory, "name,count\nrations,7\n", "the party has 25 already")
}

func TestThePlayersDigestIsTheSameWhateverTheGMHasHidden(t *testing.T) {
	plain := stow(play(ct.ProvingGround(), "Meg: sells eels", false), "3 torches")
	hidden := play(play(plain, "Meg: a hag", true), "Sable: a vampire", true)
	hidden, _ = merged(t, hidden, csvlist.Inventory, "name,gm_notes\ntorches,cursed\n")
	hidden, _ = merged(t, hidden, csvlist.Notes, "name,gm_notes\nhex 0407,a pit\n")
	for _, list := range lists {
		if diff := cmp.Diff(csvlist.Digest(plain, list, false), csvlist.Digest(hidden, list, false)); diff != "" {
			t.Error(list, diff)
		}
	}
}

func TestALowerCountNeedsTheGMsWordWhereNothingDatesTheSheet(t *testing.T) {
	c := ct.Must(stow(ct.ProvingGround(), "15 torches").ChangeRecord(func(r *campaign.Record) error {
		r.Revisions = []campaign.Revision{{Subject: r.Items[0].Subject(), Field: campaign.CountField, Inferred: true}}
		return nil
	}))
	wantRefused(t, c, csvlist.Inventory, "name,count\ntorches,5\n", `the campaign has "15"`)
	if next, _ := merged(t, c, csvlist.Inventory, "name,count\ntorches,20\n"); counts(next) != "20 torches;" {
		t.Errorf("a higher count gives %s", counts(next))
	}
	next, _, err := csvlist.Merge(c, csvlist.Inventory, []byte("name,count\ntorches,5\n"), csvlist.PreferNeither, csvlist.Digest(c, csvlist.Inventory, false))
	if counts(ct.Must(next, err)) != "5 torches;" {
		t.Errorf("a fresh export gives %s", counts(next))
	}
}
