package tables_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
)

func TestEachTextThatAnImportReplacesIsKeptOnce(t *testing.T) {
	c := ct.Must(ct.ProvingGround().PutTables(campaign.RandomTable{Name: "encounters", Text: "My wolves\n"}))
	for _, text := range []string{"Eels\nFrogs\n", "Eels\nFrogs\n", "Hags\nWisps\n", "Eels\nFrogs\n", "Hags\nWisps\n"} {
		r, err := importInto(c, "fen/encounters.txt", text)
		if err != nil {
			t.Fatal(err)
		}
		c = r.Campaign
	}
	want := []campaign.RandomTable{
		{Name: "encounters", Text: "Hags\nWisps\n"}, {Name: "encounters (old)", Text: "My wolves\n"},
		{Name: "encounters (old 2)", Text: "Eels\nFrogs\n"}, {Name: "encounters (old 3)", Text: "Hags\nWisps\n"},
	}
	if diff := cmp.Diff(want, c.Shelf.Tables()); diff != "" {
		t.Error(diff)
	}
}
