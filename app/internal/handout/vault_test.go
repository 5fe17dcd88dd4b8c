package handout_test

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/output"
	"pathcrawl/geo/atlas"
)

// vault writes one, and gives its files.
func vault(t *testing.T, c *campaign.Campaign, forGM bool, folder string) map[string]string {
	t.Helper()
	outcome, err := handout.WriteVault(t.Context(), c, handout.Choices{ForGM: forGM}, output.Folder{Path: folder}, nil)
	if err != nil || outcome.Warnings() != nil {
		t.Fatal(err, outcome.Warnings())
	}
	return filesIn(t, folder)
}

var wikiLink = regexp.MustCompile(`\[\[([^\]|\\]+)(?:\\?\|([^\]]*))?\]\]`)

// wantLinksToResolve finds each link's file as Obsidian does: by its name alone, in any case, with or without ".md". Each note must be linked to.
func wantLinksToResolve(t *testing.T, files map[string]string) {
	t.Helper()
	named, linked := map[string][]string{}, map[string]bool{handout.VaultIndex: true, ".pathcrawl-files": true}
	for name := range files {
		base := strings.ToLower(path.Base(name))
		for _, spelling := range slices.Compact([]string{base, strings.TrimSuffix(base, ".md")}) {
			named[spelling] = append(named[spelling], name)
		}
	}
	for name, text := range files {
		if path.Ext(name) != ".md" {
			continue
		}
		for _, link := range wikiLink.FindAllStringSubmatch(text, -1) {
			found := named[strings.ToLower(link[1])]
			if len(found) != 1 {
				t.Fatalf("%s in %s leads to %q", link[0], name, found)
			}
			linked[found[0]] = true
		}
	}
	for name := range files {
		if !linked[name] {
			t.Errorf("nothing links to %s", name)
		}
	}
}

func TestAVaultHasALinkedNoteForEachPlacePersonZoneAndTable(t *testing.T) {
	t.Parallel()
	files := vault(t, written(), true, filepath.Join(t.TempDir(), "new"))
	wantLinksToResolve(t, files)
	for name, phrases := range map[string][]string{
		"Index.md": {"# Proving Ground", "![[map-", "[[Oakford]]", "[[The Crypt]]", "[[Old Meg]]", "[[The Moor]]", "[[Rumours]]"},
		"Places/Oakford.md": {
			"This holds your secrets.", "> [!quote] For the players\n> A **walled** town, un*like* [[Highkeep]]'s rock.", "> - eels, from [[Old Meg]]", `see [[Wayside Inn\|the inn]]`,
			"![[picture-", `[[Wyrm Lair|the north]]\![[Highkeep]]`, "> [!warning] GM only\n> The reeve feeds [[Wyrm Lair]].", "King's Road to [[Wayside Inn]] (30 mi",
		},
		"Maps/The Crypt.md": {"![[map-", "[[Wayside Inn]]", "[[Hall]]"},
		"People/Old Meg.md": {"sells eels", "[[Wyrm Lair]]", "**Linked from:** [[Oakford]]"},
		"Zones/The Moor.md": {"| **2** | A pedlar with [[Wares]] |"},
		"Tables/Wares.md":   {"| **1** | eels |", "[[Rumours]]"},
	} {
		wantInOrder(t, files[name], phrases...)
	}
}

func TestAwkwardNamesGetNotesThatAnyDiskHoldsAndObsidianFinds(t *testing.T) {
	t.Parallel()
	names := []string{
		"Oakford", "OAKFORD", "Old Meg", "Index", "a/b", `a\b`, "a:b", "a#b", "a^b", "a|b", "[a]b", "a?b", "CON", "con.txt.old1234", "Nul ", "..", ".", "../../out", ".obsidian", "end.",
		"Oakford.md", "<b>x</b>", "É", "E\u0301", "???", "two\nlines", strings.Repeat("京", 90), strings.Repeat("京", 90) + "都", "Oakford (ruin)", "]] [[x",
	}
	c := played()
	for i, name := range names {
		c = ct.With(c, atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: name, Point: orb.Point{2 + 2*float64(i), 5}, GMNotes: "A ruin of the test."})
	}
	root := t.TempDir()
	files := vault(t, c, true, filepath.Join(root, "vault"))
	wantLinksToResolve(t, files)
	forbidden, ruins := regexp.MustCompile(`(?i)[\\:*?"<>|#^\[\]\n]|^[. ]|[. ]\.md$|^(con|nul) *\.`), 0
	for name, text := range files {
		if base := path.Base(name); path.Ext(name) == ".md" && (forbidden.MatchString(base) || len(base) > 200 || strings.Count(name, "/") > 1) {
			t.Errorf("a note is called %q", name)
		}
		if strings.Contains(text, "A ruin of the test.") {
			ruins++
		}
	}
	if ruins != len(names) || len(filesIn(t, root)) != len(files) {
		t.Errorf("%d of %d ruins have a note in the vault: %q", ruins, len(names), slices.Sorted(maps.Keys(filesIn(t, root))))
	}
}

func TestThePlayersVaultOverTheGMsIsAsIfItWereNew(t *testing.T) {
	t.Parallel()
	c, used := written(), t.TempDir()
	vault(t, c, true, used)
	over, fresh := vault(t, c, false, used), vault(t, c, false, t.TempDir())
	if !maps.Equal(over, fresh) {
		t.Errorf("the folder has %q, want %q", slices.Sorted(maps.Keys(over)), slices.Sorted(maps.Keys(fresh)))
	}
	wantLinksToResolve(t, fresh)
}

func TestATallPictureIsGivenAWidthInAVault(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if _, err := handout.WriteVault(t.Context(), withTallPortraits(t), gazetteer(true), output.Folder{Path: folder}, nil); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, string(bytesOf(t, filepath.Join(folder, "Places", "Ruin 0.md"))), "![[picture-", ".jpg|200]]")
}
