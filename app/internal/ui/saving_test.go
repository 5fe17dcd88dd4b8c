package ui

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/recovery"
	"pathcrawl/app/internal/store"
)

// A fileBench is a bench with unsaved work on a file that has a backup.
type fileBench struct {
	bench
	*testing.T
	path string
}

func newFileBench(t *testing.T) fileBench {
	b := fileBench{newBench(t), t, filepath.Join(t.TempDir(), "a.pathcrawl")}
	b.must(errors.Join(store.Save(b.path, ct.ProvingGround()), store.Save(b.path, ct.ProvingGround())))
	b.must(b.load(b.path, ""))
	b.desk().Do("seed", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.WithSeed(99), nil })
	return b
}

func (b fileBench) must(err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

func (b fileBench) read(path string) []byte {
	data, err := os.ReadFile(path)
	b.must(err)
	return data
}

func (b fileBench) onDisk() []byte { return b.read(b.path) }

// syncACopy does as another writer whose file has the same size and time.
func (b fileBench) syncACopy() {
	info, err := os.Stat(b.path)
	b.must(err)
	b.must(os.WriteFile(b.path, bytes.Replace(b.onDisk(), []byte("Oakford"), []byte("Elmford"), 1), 0o600))
	b.must(os.Chtimes(b.path, time.Time{}, info.ModTime()))
}

func (b fileBench) blockBackups() {
	b.must(errors.Join(os.RemoveAll(b.path+".backups"), os.WriteFile(b.path+".backups", nil, 0o600)))
}

func (b fileBench) await(done func() bool) {
	for !done() {
		select {
		case work := <-b.queue:
			work()
		case <-time.After(time.Minute):
			b.Fatalf("the window says only %q", b.desk().Notice().Text)
		}
	}
}

func TestASaveAsksOnlyIfAnotherWriterHasChangedTheContents(t *testing.T) {
	for when, change := range map[string]func(b fileBench, write func()){
		"while the file is open": func(_ fileBench, write func()) { write() },
		"before a backup is opened": func(b fileBench, write func()) {
			write()
			b.openBackup(store.Backups(b.path)[0], b.path, b.document.base)
		},
		"before a crash": func(b fileBench, write func()) {
			write()
			b.keepSafe()
			b.must(b.keeper.Close())
			b.keeper = recovery.NewKeeper(b.recoveryFolder(), b.keeperFailed)
			orphan := b.orphans()[0]
			work, err := orphan.Open()
			b.must(err)
			b.restore(orphan, work)
		},
	} {
		b := newFileBench(t)
		change(b, func() { b.must(os.Chtimes(b.path, time.Time{}, time.Now().Add(time.Hour))) })
		if b.save(nil); b.dialogs != 0 || b.document.unsaved() {
			t.Errorf("a file that was only touched %s was not saved", when)
		}
		b.desk().Do("seed", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.WithSeed(7), nil })
		change(b, b.syncACopy)
		theirs := b.onDisk()
		if b.save(nil); b.dialogs != 1 || !bytes.Equal(b.onDisk(), theirs) {
			t.Errorf("a copy that came %s was replaced unasked", when)
		}
	}
}

func TestTheWatchTellsOfACopyOfTheSameSizeAndTime(t *testing.T) {
	b := newFileBench(t)
	b.syncACopy()
	b.lookAtFile(make(chan time.Duration, 1))
	b.await(func() bool { return strings.Contains(b.desk().Notice().Text, "has changed this file") })
}

func TestWithNoBackupTheWindowSavesItsOwnFileAndSaysSoButReplacesNoOther(t *testing.T) {
	b := newFileBench(t)
	b.blockBackups()
	if b.save(nil); b.document.unsaved() || !strings.Contains(b.desk().Notice().Text, "no backup could be kept") {
		t.Errorf("the window says %q", b.desk().Notice().Text)
	}
	b.await(func() bool { return b.dialogs == 1 })

	b.syncACopy()
	theirs := b.onDisk()
	_, contents, err := store.OpenToChange(b.path)
	b.must(err)
	if err := b.saveTo(b.path, contents, nil); err == nil || !bytes.Equal(b.onDisk(), theirs) {
		t.Errorf("replacing another writer's work gave %v", err)
	}
}

func TestTheOneClickHandoutGoesBesideOneThatTheGMHasEdited(t *testing.T) {
	b := newFileBench(t)
	handOut := func() []string {
		b.handOut(0)
		b.exports.workers.Wait()
		pages, err := filepath.Glob(filepath.Join(filepath.Dir(b.path), "*.html"))
		b.must(err)
		return pages
	}
	handOut()
	pages := handOut()
	if len(pages) != 1 {
		t.Fatalf("handing out twice gave %v", pages)
	}
	b.must(os.WriteFile(pages[0], []byte("mine"), 0o600))
	if now := handOut(); len(now) != 2 || string(b.read(pages[0])) != "mine" {
		t.Errorf("handing out after an edit gave %v", now)
	}
}
