package recovery

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

const patience = 30 * time.Second

func work(name, path string) Work {
	return Work{ct.Must(campaign.New(campaign.BlankSheet(name, atlas.Miles, 6), 1)), path, disk.NoFile}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, folder string) *Keeper {
	return NewKeeper(folder, func(err error) { t.Error(err) })
}

// kill ends a keeper as the death of its program would: the lock is let go, and nothing is tidied.
func kill(t *testing.T, k *Keeper) {
	close(k.stop)
	k.running.Wait()
	must(t, k.lock.Unlock())
}

func awaitCopy(t *testing.T, k *Keeper, name string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if c, err := store.Open(k.name + store.Extension); err == nil && c.Sheet().Name == name {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%q was never kept (%v)", name, err)
		}
	}
}

func onlyOrphan(t *testing.T, folder string) (Orphan, Work) {
	t.Helper()
	found := Orphans(folder)
	if len(found) != 1 {
		t.Fatalf("there are %d orphans", len(found))
	}
	w, err := found[0].Open()
	must(t, err)
	return found[0], w
}

func wantEmpty(t *testing.T, folder string) {
	t.Helper()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("the folder still holds %v", left)
	}
}

func TestTheLatestWorkIsKeptUnaskedAndOfferedOnlyAfterItsProgramDies(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet made")
	k := start(t, folder)
	k.Keep(work("first", "a.pathcrawl"))
	awaitCopy(t, k, "first")
	k.Keep(work("second", "a.pathcrawl"))
	k.Keep(work("third", "b.pathcrawl"))
	awaitCopy(t, k, "third")
	if found := Orphans(folder); len(found) > 0 {
		t.Errorf("a live keeper's copy is offered: %v", found)
	}
	kill(t, k)
	orphan, w := onlyOrphan(t, folder)
	if w.Campaign.Sheet().Name != "third" || w.Path != "b.pathcrawl" {
		t.Errorf("got back %q, for %q", w.Campaign.Sheet().Name, w.Path)
	}
	must(t, orphan.Discard())
	wantEmpty(t, folder)
}

func TestSavingClearsTheCopy(t *testing.T) {
	folder := t.TempDir()
	k := start(t, folder)
	k.Keep(work("unsaved", ""))
	awaitCopy(t, k, "unsaved")
	k.Keep(Work{})
	must(t, k.Close())
	wantEmpty(t, folder)
}

func TestOrphansAreListedTheLatestFirst(t *testing.T) {
	folder := t.TempDir()
	for age, name := range []string{"new", "middling", "old"} {
		k := start(t, folder)
		k.Keep(work(name, name))
		must(t, k.Close())
		must(t, os.Chtimes(k.name+store.Extension, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	var paths []string
	for _, o := range Orphans(folder) {
		paths = append(paths, o.Path)
	}
	if got := strings.Join(paths, " "); got != "new middling old" {
		t.Errorf("the order is %q", got)
	}
}

func TestTheWorkRemembersWhatItsFileHeldWhenItWasLastSaved(t *testing.T) {
	folder := t.TempDir()
	k := start(t, folder)
	for _, base := range []disk.Fingerprint{"first save", "second save"} {
		w := work("unsaved", "own.pathcrawl")
		w.Base = base
		keepNow(t, k, w)
	}
	kill(t, k)
	orphan, w := onlyOrphan(t, folder)
	if w.Path != "own.pathcrawl" || w.Base != "second save" {
		t.Errorf("the work belongs at %q, over %q", w.Path, w.Base)
	}
	must(t, orphan.Discard())
	wantEmpty(t, folder)
}

func TestAFolderThatCannotBeWrittenIsReportedAndTriedAgain(t *testing.T) {
	// A file in the folder's place stops even a user whom permissions do not.
	folder := filepath.Join(t.TempDir(), "recovery")
	must(t, os.WriteFile(folder, nil, 0o600))
	failures := make(chan error, 1)
	k := NewKeeper(folder, func(err error) { failures <- err })
	k.Keep(work("unsaved", ""))
	select {
	case err := <-failures:
		if !strings.Contains(err.Error(), "save it soon") {
			t.Errorf("the report is %q", err)
		}
	case <-time.After(patience):
		t.Fatal("nothing was reported")
	}
	must(t, os.Remove(folder))
	awaitCopy(t, k, "unsaved")
	must(t, k.Close())
}
