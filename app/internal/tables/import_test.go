package tables_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/tables"
)

func importInto(c *campaign.Campaign, namesAndTexts ...string) (tables.Result, error) {
	var sources []format.Source
	for i := 0; i < len(namesAndTexts); i += 2 {
		sources = append(sources, format.Source{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	r, err := importer.As(format.HoldsTables, sources...).Into(importer.OpenMapOf(c), format.Options{})
	return r.Tables, err
}

func TestAnImportSaysWhatItTookReplacedAndLeftOut(t *testing.T) {
	c := ct.Must(ct.ProvingGround().PutTables(campaign.RandomTable{Name: "MOOR", Text: "Nothing"}, campaign.RandomTable{Name: "Ring", Text: "gold"}))
	r, err := importInto(c,
		"notes/book.txt", "Moor\n1-3 Wolves\n4 [Sky] [sea]\n\nFen\n1 Eels\n3 Hags\n\nRing:\n[Ring]",
		"sky.csv", "3,Crows\r\n1,A naïve roc\r\n",
		"more.txt", "Moor:\nBoars",
		"empty.txt", "",
	)
	if err != nil {
		t.Fatal(err)
	}
	want := `Took 2 tables: Moor (d4, 2 entries), sky (d4, 2 entries).
Replaced 1 of the same name: MOOR.
Kept the old text as: MOOR (old).
Left out Fen: book.txt: line 7: nothing covers a roll of 2: widen this line's rolls, or add a line before it.
Left out Moor: more.txt: book.txt has a table of the same name: rename one.
Left out empty: empty.txt: the table is empty: write one entry on each line, like "2d6 wolves".
Left out Ring: its calls go round in a circle, and never end (Ring → Ring): give one of them an entry that calls no table.
In sky, the numbers were read as weights: if they are rolls, put a header above them that names the dice.
Found no table for [sea], which a roll leaves as written.
`
	if diff := cmp.Diff(want, r.Summary()); diff != "" {
		t.Error(diff)
	}
	ring, _ := r.Campaign.FindTable("ring")
	sky, _ := r.Campaign.FindTable("sky")
	if len(r.Campaign.Shelf.Tables()) != 4 || ring.Text != "gold" || !strings.Contains(sky.Text, "naïve") || c.Shelf.Tables()[0].Text != "Nothing" {
		t.Errorf("the campaign has %q, and had %q", r.Campaign.Shelf.Tables(), c.Shelf.Tables())
	}
}

func TestAnImportOfNoSoundTableIsRefusedAndKeepsTheTextToMend(t *testing.T) {
	const text = "1-2 Wolves\n4-6 Boars\n"
	r, err := importInto(ct.ProvingGround(), "d6.txt", text)
	if err == nil || !strings.HasPrefix(err.Error(), "d6.txt: line 2: nothing covers a roll of 3") || r.Left[0].RandomTable != (campaign.RandomTable{Name: "Table d6", Text: text}) {
		t.Errorf("got %v, with %+v", err, r.Left)
	}
}
