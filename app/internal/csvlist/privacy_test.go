package csvlist_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/record"
)

func TestARowThatAnyColumnMarksSecretNeverReachesThePlayers(t *testing.T) {
	c := ct.ProvingGround()
	for cells, titles := range map[[2]string][]string{
		{"yes", "no"}: {
			"secret", "Secret?", "hidden", "Private", "GM only", "DM-only", "gm_only", "isHidden", "GM's eyes only", "secrets", "spoiler",
			"hide from players", "not for players", "secert", "sekret", "secrt", "hiden", "Geheim", "Caché", "Hidden (Y/N)",
		},
		{"x", ""}:            {"hidden", "GM"},
		{"FALSE", "TRUE"}:    {"visible", "Public", "known", "known to players", "revealed", "player visible", "players know", "met", "not secret", "Share", "shared", "PC-facing"},
		{"", "x"}:            {"visible", "shown"},
		{"hidden", "public"}: {"visibility", "access", "secret"},
	} {
		for _, title := range titles {
			sheet := func(secret, open string) string {
				return "name,notes," + title + "\n" + secret + ",the killer," + cells[0] + "\n" + open + ",harmless," + cells[1] + "\n"
			}
			for list, text := range map[csvlist.List]string{csvlist.People: sheet("Villain", "Tam"), csvlist.Notes: sheet("hex 0407", "hex 0408")} {
				next, _ := merged(t, c, list, text)
				theirs, mine := written(t, next, list, false), written(t, next, list, true)
				if strings.Count(theirs, "\n") != 2 || !strings.Contains(theirs, "harmless") || !strings.Contains(mine, "the killer") {
					t.Errorf("after\n%sthe players have\n%sand the GM\n%s", text, theirs, mine)
				}
			}
			cause := `line 2, column name, "dagger": the row is marked secret`
			if title == "Share" {
				cause = "that is not a share"
			}
			wantRefused(t, c, csvlist.Inventory, sheet("dagger", "rope"), cause)
		}
	}
}

func TestAColumnThatMayMarkSecretsIsRefusedIfItIsNotPlain(t *testing.T) {
	for _, text := range []string{
		"name,hidden\nTam,until May", "name,visible\nTam,later", "name,status\nTam,secret", "name,secret villain\nTam,yes", "name,\nTam,GM only",
	} {
		wantRefused(t, ct.ProvingGround(), csvlist.People, text, "yes or no")
	}
}

func TestAnOrdinaryColumnHidesNobody(t *testing.T) {
	c, _ := merged(t, ct.ProvingGround(), csvlist.People, "name,known for,met,player,pirate,street,rank,player notes\nTam,eels,at the inn,Ann,yes,High,Private,kind\n")
	if len(chronicle.Cards(c, false)) != 1 {
		t.Errorf("the people are %+v", c.Record.People)
	}
}

func TestPrivateNotesUnderAnyHeadingAreKeptAndLeaveASecretCardSecret(t *testing.T) {
	c := play(ct.ProvingGround(), "Sable: a vampire", true)
	for _, title := range []string{"DM notes", "private_notes", "Secrets", "Notes (GM)", "secretNotes", "Keeper's notes", "GM info"} {
		next, _ := merged(t, c, csvlist.People, "name,notes,"+title+"\nSable,a pedlar,\nTam,a boy,a spy\n")
		if cards := chronicle.Cards(next, false); len(cards) != 1 || cards[0].Notes != "a boy" || next.Record.People[1].GMNotes != "a spy" {
			t.Errorf("with %s, the people are %+v", title, next.Record.People)
		}
	}
}

func TestANoteThatIsMarkedHiddenIsTakenFromThePlayers(t *testing.T) {
	c, _ := merged(t, ct.ProvingGround(), csvlist.Notes, "name,notes,gm_notes\nhex 0407,a pit,deep\n")
	c, _ = merged(t, c, csvlist.Notes, "name,notes,hidden\nhex 0407,a pit,yes\n")
	if n := c.Record.Keys[0]; n.Notes != "" || n.GMNotes != "deep\na pit" {
		t.Errorf("the note is %+v", n)
	}
}

func withSable(t *testing.T) *campaign.Campaign {
	c, _ := merged(t, ct.LongPlayed(2, 0), csvlist.People, "name,notes,secret,day,missions,where\nSable,really a vampire,yes,77,1,Wyrm Lair\n")
	return c
}

func TestMeetingASecretPersonGivesThePlayersWhatAStrangerWould(t *testing.T) {
	got, want := play(withSable(t), "Sable: a pedlar", false), play(ct.LongPlayed(2, 0), "Sable: a pedlar", false)
	if a, b := written(t, got, csvlist.People, false), written(t, want, csvlist.People, false); a != b {
		t.Errorf("the players have\n%snot\n%s", a, b)
	}
	for _, kept := range []string{"really a vampire", "Placed at @", "Day 77.", "Missions: 1."} {
		if private := got.Record.People[0].GMNotes; !strings.Contains(private, kept) {
			t.Errorf("%q is not in the private notes, %q", kept, private)
		}
	}
}

func TestASheetFromBeforeAMeetingGivesThePlayersNothing(t *testing.T) {
	old, c := written(t, withSable(t), csvlist.People, true), play(withSable(t), "Sable: a pedlar", false)
	for _, text := range []string{old, strings.Replace(old, "a vampire", "an old vampire", 1), "name,notes,hidden,where\nSable,really a vampire,yes,Wyrm Lair\n"} {
		next, _ := merged(t, c, csvlist.People, text)
		if a, b := written(t, next, csvlist.People, false), written(t, c, csvlist.People, false); a != b {
			t.Errorf("after\n%sthe players have\n%s", text, a)
		}
	}
}

func TestASheetFromBeforeACardWasHiddenLeavesItSecret(t *testing.T) {
	open := play(ct.ProvingGround(), "Sable: a pedlar", false)
	byHand := ct.Must(record.ChangePerson(open, 0, func(p *campaign.Person) { p.Secret = true }))
	bySheet, _ := merged(t, open, csvlist.People, "name,hidden\nSable,yes\n")
	for _, c := range []*campaign.Campaign{byHand, bySheet} {
		for _, forGM := range []bool{true, false} {
			if next, summary := merged(t, c, csvlist.People, written(t, open, csvlist.People, forGM)); len(chronicle.Cards(next, false)) > 0 {
				t.Errorf("Sable is known again: %s", summary)
			}
		}
	}
}

func TestARowThatRevealsACardGivesNoPlaceDayOrMissionThatItDoesNotList(t *testing.T) {
	c, _ := merged(t, withSable(t), csvlist.People, "name,notes,secret\nSable,a pedlar,no\n")
	if got := written(t, c, csvlist.People, false); !strings.HasSuffix(got, "\nSable,a pedlar,,,,,\n") || !strings.Contains(c.Record.People[0].GMNotes, "Day 77.") {
		t.Errorf("the players have\n%sand the card is %+v", got, c.Record.People[0])
	}
}

func TestAPlainRowLeavesASecretCardSecretUntilASheetSaysOtherwise(t *testing.T) {
	c := play(ct.ProvingGround(), "Sable: vampire", true)
	for _, prefer := range []csvlist.Preference{csvlist.PreferNeither, csvlist.PreferSheet} {
		next, summary, err := csvlist.Merge(c, csvlist.People, []byte("name,notes\nSable,vampire lord\n"), prefer)
		if err != nil {
			t.Fatal(err)
		}
		if p := next.Record.People[0]; !p.Secret || p.GMNotes != "vampire\nvampire lord" || !strings.Contains(summary, "a column headed secret, with no") {
			t.Errorf("the card is %+v, and the summary %q", p, summary)
		}
		next, _ = merged(t, next, csvlist.People, "name,notes,secret\nSable,a pedlar,no\n")
		if cards := chronicle.Cards(next, false); len(cards) != 1 || cards[0].Notes != "a pedlar" {
			t.Errorf("the players have %+v", cards)
		}
	}
}

func TestASheetThatMarksSecretsByATagOrATitleIsRefused(t *testing.T) {
	for _, text := range []string{
		"name,tags\nTam,\"npc, secret\"", "name,tags\nTam,npc private", "name,kind\nTam,#npc #hidden", "name,Share\nTam,no\nUna,later", "name,OK for players\nTam,no",
		"GM only - do not show\nname,notes\nTam,a spy", "Villains (private),\nname,notes\nTam,a spy", "DM's notes\nname,notes\nTam,a spy",
		"name,notes\nUna,a smith\nSecret NPCs,\nTam,a spy",
	} {
		wantRefused(t, ct.ProvingGround(), csvlist.People, text, "yes or no")
	}
	for _, text := range []string{
		"People of the Hidden Valley\nname,notes,tags\nTam,a boy,\"npc, secretary\"", "GM only\nname,secret\nTam,no\nUna,yes",
	} {
		if c, _ := merged(t, ct.ProvingGround(), csvlist.People, text); len(chronicle.Cards(c, false)) != 1 {
			t.Errorf("%q gives %+v", text, c.Record.People)
		}
	}
}
