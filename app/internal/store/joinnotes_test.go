package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/store"
)

func TestAFormat1PrivateNoteDoesNotMarkItsSiteForThePlayers(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "version-1-two-notes.pathcrawl"))
	must(t, err)
	c, err := store.Decode(bytes.Replace(data, []byte(`"notes":"Good ale",`), nil, 1))
	must(t, err)
	playtest.WantEqual(t, "their marks", len(keys.For(c, false).Markers()), 0)
	playtest.WantEqual(t, "the GM's words", c.Atlas().Named("Wayside Inn")[0].GMNotes, "The host is a fence.\n\nAnsa owes 3 gp.")
}

func TestAFormat1SiteWithBothKindsOfNoteOpensWithAllItsWords(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "version-1-two-notes.pathcrawl"))
	must(t, err)
	opened, err := store.Decode(data)
	must(t, err)
	for _, c := range []*campaign.Campaign{opened, playtest.Reopened(opened)} {
		read := func(forGM bool) (all [][3]string) {
			for _, e := range keys.For(c, forGM).Everything() {
				all = append(all, [3]string{e.Mark, e.Notes, e.GMNotes})
			}
			return all
		}
		// The last was keyed to a site that has since been deleted, so the players never had it.
		want := [][3]string{{"1", "A low inn of turf.\n\nGood ale", "The host is a fence.\n\nAnsa owes 3 gp."}, {"A", "", "A pit"}, {"B", "", "A burnt mill.\n\nArson."}}
		if diff := cmp.Diff(want, read(true)); diff != "" {
			t.Error(diff)
		}
		if diff := cmp.Diff([][3]string{{"1", want[0][1], ""}}, read(false)); diff != "" {
			t.Error(diff)
		}
	}
}
