package csvlist_test

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

var lists = []csvlist.List{csvlist.People, csvlist.Inventory, csvlist.Notes}

func written(t rapid.TB, c *campaign.Campaign, list csvlist.List, forGM bool) string {
	t.Helper()
	var out strings.Builder
	if err := csvlist.Write(&out, c, list, forGM); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func merged(t rapid.TB, c *campaign.Campaign, list csvlist.List, text string) (*campaign.Campaign, string) {
	t.Helper()
	next, summary, err := csvlist.Merge(c, list, []byte(text), csvlist.PreferNeither)
	if err != nil {
		t.Fatalf("%v, in\n%s", err, text)
	}
	return next, summary
}

func wantRefused(t *testing.T, c *campaign.Campaign, list csvlist.List, text, want string) {
	t.Helper()
	if next, _, err := csvlist.Merge(c, list, []byte(text), csvlist.PreferNeither); next != nil || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q gave %v, not %q", text, err, want)
	}
}

func awkward(t *rapid.T) string {
	pieces := []string{"'", "'", "=", "+", "-", "@", "\t", "\r", "\n", " ", `"`, ",", ";", "|", "1", "0", "/", "e", "May", "TRUE", "<b>", "é", "京都", "name", "notes"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5).Draw(t, "text"), "")
}

func TestEveryNameSurvivesAndNoCellIsAFormula(t *testing.T) {
	empty, formula := ct.ProvingGround(), regexp.MustCompile(`^[=+\-@\t\r]`)
	rapid.Check(t, func(t *rapid.T) {
		name, notes := phrase.OneLine(awkward(t)), strings.TrimSpace(strings.ReplaceAll(awkward(t), "\r", ""))
		if name == "" {
			t.Skip()
		}
		c := ct.Must(empty.ChangeRecord(func(r *campaign.Record) error {
			r.People = []campaign.Person{{Name: name, Notes: notes, GMNotes: name}}
			r.Items = []campaign.Item{{Name: name, Count: 1200, Carrier: name, Share: campaign.ToSell, GMNotes: notes}}
			return nil
		}))
		back := empty
		for _, list := range lists {
			text := written(t, c, list, true)
			rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
			if err != nil || slices.ContainsFunc(slices.Concat(rows...), formula.MatchString) || !strings.HasPrefix(text, "\ufeffname,") {
				t.Fatalf("%v: %q", err, text)
			}
			back, _ = merged(t, back, list, text)
		}
		if diff := cmp.Diff(c.Record, back.Record); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestOnlyWhatASpreadsheetWouldChangeIsGuarded(t *testing.T) {
	for guard, texts := range map[string][]string{
		"\u200b": {"?=1", "=1+1", "-", "\tx", "007", "1/2", "3-4", "1e5", "May 5", "5 pm", "$5", "50%", "true", "'=1"},
		"":       {"", "'Tis", "3 torches", "May", "hex 0407", "a=b", "<b>Bob</b>", "2d6"},
	} {
		for _, text := range texts {
			if got := csvlist.AsText(text); got != guard+text {
				t.Errorf("%q is written %q", text, got)
			}
		}
	}
}

func TestAGuardIsTakenOffHoweverItWasSaved(t *testing.T) {
	for cell, want := range map[string]string{"\u200b=1+1": "=1+1", "'=1+1": "=1+1", "?=1+1": "=1+1", "?5": "?5", "'Tis": "'Tis"} {
		c, _ := merged(t, ct.ProvingGround(), csvlist.People, "name,notes\n"+cell+",x\n")
		if got := c.Record.People[0].Name; got != want {
			t.Errorf("%q is read as %q", cell, got)
		}
	}
}

func TestAnExportComesBackAsNoChange(t *testing.T) {
	start := ct.WithCrypt(ct.LongPlayed(2, 12))
	rapid.Check(t, func(t *rapid.T) {
		c := start.WithOpen(0)
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			at := ct.Point(t)
			if all := slices.Collect(c.Atlas().All()); rapid.Bool().Draw(t, "on a feature") {
				at = rapid.SampledFrom(all).Draw(t, "feature").Spot()
			}
			note := keys.Of(c, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: at}))
			note.Marked = true
			note.Notes, note.GMNotes = awkward(t), awkward(t)
			c = ct.Must(record.ChangePerson(ct.Must(keys.Put(c, note)), rapid.IntRange(0, 11).Draw(t, "card"), func(p *campaign.Person) {
				p.Notes, p.Stats, p.Secret = awkward(t), awkward(t), rapid.Bool().Draw(t, "secret")
				p.Met, p.Placed = campaign.Spot{Map: rapid.SampledFrom([]campaign.MapID{0, 1}).Draw(t, "map"), At: at}, true
			}))
			c = ct.Change(t, c).WithOpen(0)
		}
		for _, list := range lists {
			for _, forGM := range []bool{true, false} {
				text := written(t, c, list, forGM)
				if next, summary := merged(t, c, list, text); next != c || !strings.HasPrefix(summary, "0 added, 0 changed") {
					t.Fatalf("%s\n%s\n%s", summary, text, cmp.Diff(c.Record, next.Record))
				}
			}
		}
	})
}

func TestAMergeChangesOnlyWhatTheSheetSays(t *testing.T) {
	c, _ := merged(t, ct.LongPlayed(2, 0), csvlist.People,
		"name,notes,gm_notes,stats,missions,day,where\nÉamon,a smith,a spy,STR 9,\"2, 1\",3,at Oakford\nTam,a boy,,,,,\n")
	c, summary := merged(t, c, csvlist.People, "name,notes,gm_notes,stats,mood\n éamon ,an armourer,,,sour\nUna,,,,\n")
	want := []campaign.Person{
		{
			Name: "Éamon", Notes: "an armourer", GMNotes: "a spy", Stats: "STR 9", Missions: []int{1, 2}, Day: 3,
			Met: campaign.Spot{At: ct.Named(c, "Oakford").Point}, Placed: true,
		},
		{Name: "Tam", Notes: "a boy"}, {Name: "Una"},
	}
	if diff := cmp.Diff(want, c.Record.People); diff != "" || summary != "1 added, 1 changed, 0 unchanged.\nColumns that were not read: \"mood\"." {
		t.Error(summary, diff)
	}
}

func TestThePlayersSheetsAreTheSameWhateverTheGMHasHidden(t *testing.T) {
	plain := ct.LongPlayed(1, 0)
	hidden, _ := merged(t, ct.WithCrypt(plain).WithOpen(0), csvlist.People,
		"name,notes,gm_notes,secret,where,day,missions\nTHE STRANGER,the lost king,lies,yes,Wyrm Lair,2,1\nOther,x,,yes,,,\n")
	hidden, _ = merged(t, hidden, csvlist.Notes, "name,notes,gm_notes,map\nhex 0202,,a pit,\nWyrm Lair,gold,,\nHall,cold,,The Crypt\n")
	for list, text := range map[csvlist.List]string{csvlist.People: "name,secret\nThe Stranger,yes\nTam,no\n", csvlist.Notes: "name,notes\nhex 0303,a\nhex 0202,b\n"} {
		a, _ := merged(t, plain, list, text)
		b, summary := merged(t, hidden, list, text)
		if diff := cmp.Diff(written(t, a, list, false), written(t, b, list, false)); diff != "" {
			t.Error(diff)
		}
		for _, kept := range map[csvlist.List][]string{csvlist.People: {"the lost king,lies"}, csvlist.Notes: {"b,a pit"}}[list] {
			if got := written(t, b, list, true) + summary; !strings.Contains(got, kept) {
				t.Errorf("%q is not in %s", kept, got)
			}
		}
	}
}

func TestAPlayersSheetGoesByTheirOwnNamesAndNumbers(t *testing.T) {
	c := ct.WithCrypt(ct.ProvingGround())
	room := ct.Named(c, "Ossuary")
	room.Name, room.PlayerName = "", ""
	c = ct.Must(disclose.Reveal(ct.Must(c.Change(room)), room.ID))
	c, _ = merged(t, c, csvlist.Notes, "name,notes\nroom 1,bones\n")
	if n := c.Record.Keys; len(n) != 1 || n[0].Feature != room.ID || room.Number == 1 {
		t.Fatalf("the players' room 1 is the GM's room %d, and the notes are %+v", room.Number, n)
	}
	// The GM's own room 1 is another, so only the column at can tell.
	annotated := strings.NewReplacer("name,", "gm_notes,name,", "room 1,", "a ghoul,room 1,").Replace(written(t, c, csvlist.Notes, false))
	if next, _ := merged(t, c, csvlist.Notes, annotated); len(next.Record.Keys) != 1 || keys.Of(next, next.Record.Keys[0].Place).GMNotes != "a ghoul" {
		t.Errorf("the notes are %+v", next.Record.Keys)
	}
	wantRefused(t, c, csvlist.Notes, "name,notes\nVault,x\n", `line 2, column name, "Vault": as the players know it`)

	c = c.WithOpen(0)
	hex := c.Sheet().CellName(ct.Named(c, "Oakford").Point)
	c = ct.With(c, atlas.Feature{Kind: atlas.Lair, Tier: 3, Name: "Den", Secret: true, Point: c.Sheet().Grid.Centre(c.Sheet().Grid.At(orb.Point{9, 9}))})
	c, _ = merged(t, c, csvlist.Notes, "name,notes\n"+c.Sheet().CellName(orb.Point{9, 9})+",quiet\n"+strings.TrimPrefix(hex, "hex ")+",busy\n")
	if keys := keys.For(c, false).Marked(0); len(keys) != 2 || keys[0].Notes != "quiet" || keys[1].Title != hex {
		t.Errorf("the players have %+v", keys)
	}
	wantRefused(t, c, csvlist.Notes, "name,notes\nDen,x\n", "as the players know it")
	wantRefused(t, c, csvlist.People, "name,where\nTam,Den\n", "as the players know it")
}

func TestTheSuppliesCarriersComeBackButNotTheirCount(t *testing.T) {
	c := ct.Must(roster.ChangeCompany(ct.LongPlayed(0, 0), func(company *rules.Company) error { company.Rations = 12; return nil }))
	c, summary := merged(t, c, csvlist.Inventory, "name,count,carrier\n(Rations),99,celine\nnails,\"1,200\",a cart\nTotal,1299,\n")
	want := "\ufeffname,count,carrier,share,mission,notes\nnails,1200,a cart,group,,\n(rations),12,Céline,group,,\n"
	if got := written(t, c, csvlist.Inventory, false); got != want || !strings.Contains(summary, "only the carrier was read") || !strings.Contains(summary, "taken for a sum") {
		t.Error(got, summary)
	}
}
