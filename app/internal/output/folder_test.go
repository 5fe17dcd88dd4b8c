package output_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"pathcrawl/app/internal/output"
)

// A notes is a folder under test.
type notes struct {
	*testing.T
	output.Folder
}

func newNotes(t *testing.T) notes {
	return notes{t, output.Folder{Path: filepath.Join(t.TempDir(), "notes")}}
}

// contents makes files from pairs of a path and its text.
func contents(forGM bool, pairs ...string) output.Contents {
	c := output.Contents{Files: map[string][]byte{}, ForGM: forGM, SecretMark: "SECRET"}
	for i := 0; i < len(pairs); i += 2 {
		c.Files[pairs[i]] = []byte(pairs[i+1])
	}
	return c
}

func (n notes) write(c output.Contents, want output.Outcome) {
	n.Helper()
	got, err := n.Write(n.Context(), c, nil)
	if err != nil || !cmp.Equal(got, want, cmpopts.EquateEmpty()) {
		n.Fatalf("the outcome is %+v, want %+v: %v", got, want, err)
	}
}

func (n notes) edit(name, text string) {
	n.Helper()
	path := filepath.Join(n.Path, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		n.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		n.Fatal(err)
	}
}

func (n notes) want(pairs ...string) {
	n.Helper()
	got := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(n.Path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != ".pathcrawl-files" {
			got[name], err = os.ReadFile(filepath.Join(n.Path, name))
		}
		return err
	})
	if diff := cmp.Diff(contents(false, pairs...).Files, got); err != nil || diff != "" {
		n.Fatal(diff, err)
	}
}

func TestAFolderIsRefreshedAroundWhatTheUserMadeOrChanged(t *testing.T) {
	n := newNotes(t)
	n.write(contents(false, "A/same.md", "1", "A/changed.md", "1", "B/stale.md", "1", "A/stale changed.md", "1"), output.Outcome{})
	for _, name := range []string{"A/changed.md", "A/stale changed.md", "A/mine.md", "A/in the way.md"} {
		n.edit(name, "mine")
	}
	next := contents(false, "A/same.md", "2", "A/changed.md", "2", "A/in the way.md", "2")
	n.write(next, output.Outcome{Kept: []string{"A/stale changed.md", "A/changed.md", "A/in the way.md"}})
	n.want("A/same.md", "2", "A/changed.md", "mine", "A/stale changed.md", "mine", "A/mine.md", "mine", "A/in the way.md", "mine")
	if _, err := os.Stat(filepath.Join(n.Path, "B")); err == nil {
		t.Error("an emptied folder is left")
	}
	n.Force = true
	n.write(next, output.Outcome{})
	n.want("A/same.md", "2", "A/changed.md", "2", "A/stale changed.md", "mine", "A/mine.md", "mine", "A/in the way.md", "2")
}

func TestThePlayersFilesAreNotWrittenAmongTheGMsSecrets(t *testing.T) {
	gm, players := contents(true, "inn.md", "SECRET", "lair.md", "SECRET", "map.jpg", "all"), contents(false, "inn.md", "beds")
	for name, text := range map[string]string{"inn.md": "rewritten", "lair.md": "rewritten", "map.jpg": "drawn on", "moved/lair.md": "SECRET"} {
		n := newNotes(t)
		n.write(gm, output.Outcome{})
		n.edit(name, text)
		if _, err := n.Write(t.Context(), players, nil); err == nil || !strings.Contains(err.Error(), "("+name+")") {
			t.Errorf("with %s changed, the write gave %v", name, err)
		}
		n.want("inn.md", "SECRET", "lair.md", "SECRET", "map.jpg", "all", name, text)
		if n.Force = true; name == "inn.md" {
			n.write(players, output.Outcome{})
			n.want("inn.md", "beds")
		} else {
			n.write(players, output.Outcome{Secrets: []string{name}})
			n.want("inn.md", "beds", name, text)
		}
	}
}

func TestAFolderThatChangesSidesSaysSo(t *testing.T) {
	n := newNotes(t)
	n.write(contents(false, "inn.md", "beds"), output.Outcome{})
	n.write(contents(true, "inn.md", "SECRET"), output.Outcome{WasPlayers: true})
	n.edit("plots.md", "mine")
	n.edit(".obsidian/workspace.json", "lair.md")
	n.write(contents(false, "inn.md", "beds"), output.Outcome{Unchecked: []string{".obsidian", "plots.md"}})
}

func TestAWriteThatIsCutShortStillKnowsItsFiles(t *testing.T) {
	n := newNotes(t)
	n.write(contents(false, "a.md", "1", "b.md", "1"), output.Outcome{})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := n.Write(ctx, contents(false, "a.md", "2", "b.md", "2"), func(_, _ int) { stop() }); err == nil {
		t.Error("a stopped write gave no error")
	}
	n.want("a.md", "2", "b.md", "1")
	n.write(contents(false, "a.md", "3", "b.md", "3"), output.Outcome{})
	n.want("a.md", "3", "b.md", "3")
}

func TestALedgerCannotReachOutOfItsFolder(t *testing.T) {
	n := newNotes(t)
	n.write(contents(false, "a.md", "1"), output.Outcome{})
	ledger, _ := os.ReadFile(filepath.Join(n.Path, ".pathcrawl-files"))
	n.edit(".pathcrawl-files", strings.Replace(string(ledger), "a.md", "../a.md", 1))
	n.edit("../a.md", "1")
	n.write(contents(false, "b.md", "1"), output.Outcome{})
	if _, err := os.Stat(filepath.Join(n.Path, "../a.md")); err != nil {
		t.Error(err)
	}
}
