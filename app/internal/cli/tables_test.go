package cli_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestOneTableRollsAlikeHoweverItsFileWasSaved(t *testing.T) {
	const times = 4000
	number := regexp.MustCompile(`(?m)^\d+ `)
	for _, name := range []string{"ranges.txt", "spreadsheet-1252.csv", "spreadsheet-utf16.txt", "weights.csv"} {
		file := filepath.Join("..", "dice", "testdata", name)
		encoding := "--encoding=utf-8"
		if strings.Contains(name, "1252") {
			encoding = "--encoding=windows-1252"
		}
		odds, _, _ := run("roll", "--table", file, "--odds", encoding)
		rolls, stderr, code := run("roll", "--table", file, "--times", "4000", encoding)
		if code != 0 || stderr != "" || strings.Count(rolls, "\n") != times {
			t.Fatalf("%s: exit %d, %s", name, code, stderr)
		}
		for _, want := range []struct {
			listed, rolled string
			share          float64
		}{
			{"40%  2d6 wolves", "N wolves", 0.4}, {"35%  A pedlar, with a mule", "A pedlar, with a mule", 0.35},
			{"20%  1d4+1 naïve pilgrims", "N naïve pilgrims", 0.2}, {" 5%   The wyrm", "The wyrm", 0.05},
		} {
			share := float64(strings.Count(number.ReplaceAllString(rolls, "N "), want.rolled+"\n")) / times
			if math.Abs(share-want.share) > 0.03 || !strings.Contains(odds, want.listed+"\n") {
				t.Errorf("%s: %s came up in %.3f of the rolls, and the odds are:\n%s", name, want.rolled, share, odds)
			}
		}
	}
}

func TestACampaignsTablesAreRolledAndGivenToZonesByName(t *testing.T) {
	file := filepath.Join("..", "store", "testdata", "version-1-tables.pathcrawl")
	if got, stderr, _ := run("roll", "--table", file, "--name", "wyrms", "--times", "30"); !regexp.MustCompile(`^((a red wyrm|[2-5] naïve wyrms)\n){30}$`).MatchString(got) {
		t.Errorf("got %q, %s", got, stderr)
	}
	mine := filepath.Join(t.TempDir(), "mine.pathcrawl")
	data, err := os.ReadFile(file)
	if err := errors.Join(err, os.WriteFile(mine, data, 0o644)); err != nil {
		t.Fatal(err)
	}
	got, stderr, _ := run("zone", mine, "hills", "--encounters", "[wyrms]")
	if !strings.HasPrefix(got, "hills (table [Wyrms])\n") || strings.Count(got, " wyrm") != 6 {
		t.Errorf("got %q, %s", got, stderr)
	}
}
