package ui

import (
	"os"
	"path/filepath"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/ui/files"
)

func TestTheOneClickHandoutGoesBesideOneThatTheGMHasEdited(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	b.files.Open(files.NewUnsaved(ct.ProvingGround(), filepath.Join(folder, "a.pathcrawl")))
	handOut := func() []string {
		b.Runner(b.Action("Players' handout"))()
		b.status.progress.Wait()
		pages, err := filepath.Glob(filepath.Join(folder, "*.html"))
		if err != nil {
			t.Fatal(err)
		}
		return pages
	}
	handOut()
	pages := handOut()
	if len(pages) != 1 {
		t.Fatalf("handing out twice gave %v", pages)
	}
	if err := os.WriteFile(pages[0], []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	now := handOut()
	if edited, err := os.ReadFile(pages[0]); len(now) != 2 || err != nil || string(edited) != "mine" {
		t.Errorf("handing out after an edit gave %v", now)
	}
}
