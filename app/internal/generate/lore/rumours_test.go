package lore

import (
	"slices"
	"testing"

	"pathcrawl/app/internal/campaign"
)

func TestNumbersInItsEntriesDoNotSpoilATable(t *testing.T) {
	entries := []string{"A hoard lies 5 miles north, they say.", "A wyrm, 6 miles east; or 7.", "2 bears", "1-2 wolves (seen: eyes)"}
	table, err := campaign.RandomTable{Name: "Talk", Text: numbered(entries)}.Parse()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range table.Entries() {
		got = append(got, row.Text)
	}
	if !slices.Equal(got, entries) {
		t.Errorf("the entries are %q", got)
	}
}
