package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
)

func withTables(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "version-1-tables.pathcrawl"))
	must(t, err)
	return string(data)
}

func TestAFileWithTablesOpensWhole(t *testing.T) {
	text := withTables(t)
	c, err := store.Decode([]byte(text))
	must(t, err)
	want := []campaign.RandomTable{
		{Name: "Moor", Text: "1-3 2d6 wolves\n4 [Wyrms]\n"},
		{Name: "Wyrms", Text: "Weight | Result\n--- | ---\n3 | a red wyrm\n1 | [1d4+1] naïve wyrms\n"},
	}
	if diff := cmp.Diff(want, c.Shelf.Tables()); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedTableIsRefusedWithItsCause(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{`"name":"Moor"`, `"name":"wyrms"`}: "two of its tables have the same name",
		{`"name":"Moor"`, `"name":""`}:      "a table needs a name",
	} {
		if _, err := store.Decode([]byte(strings.Replace(withTables(t), edit[0], edit[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", edit[1], err)
		}
	}
}
