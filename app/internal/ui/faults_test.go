package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// A bench is a window with one unsaved cave on its map, whose thread is the test's goroutine.
type bench struct {
	*window
	queue chan func()
}

func newBench(t *testing.T) bench {
	b := bench{queue: make(chan func(), 1000)}
	blank := ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1))
	b.window = newWindow(test.NewTempApp(t), newDocument(blank, ""), Setup{Folder: t.TempDir()}, func(work func()) { b.queue <- work })
	t.Cleanup(func() {
		b.thread.end()
		if err := b.close(); err != nil {
			t.Error(err)
		}
	})
	b.desk().Do("add", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return ct.With(c, atlas.Feature{Kind: atlas.Cave, Tier: atlas.Spotted, Point: orb.Point{5, 5}}), nil
	})
	return b
}

func (b bench) awaitFault(t *testing.T) {
	for len(b.faults) == 0 {
		select {
		case work := <-b.queue:
			work()
		case <-time.After(time.Minute):
			t.Fatal("no fault was reported")
		}
	}
}

func TestAPanicIsReportedOnceWithTheWorkKept(t *testing.T) {
	spill := func() { panic("spilt ink") }
	for where, cause := range map[string]func(bench){
		"in an action": func(b bench) { b.then(spill)() },
		"in a dialog": func(b bench) {
			b.ask("", b.button(quit), 0, "", answer{"", func() error { spill(); return nil }}).accept()
		},
		"in the background": func(b bench) { b.thread.aside(spill) },
		"behind a dialog":   func(b bench) { b.meanwhile("", spill, func() { t.Error("it went on") }) },
	} {
		t.Run(where, func(t *testing.T) {
			b := newBench(t)
			cause(b)
			b.awaitFault(t)
			copies, _ := filepath.Glob(filepath.Join(b.recoveryFolder(), "*"+store.Extension))
			if len(copies) != 1 {
				t.Fatalf("the copies are %v", copies)
			}
			if kept, err := store.Open(copies[0]); err != nil || kept.Atlas().Len() != 1 {
				t.Errorf("the copy lacks the cave: %v", err)
			}
			report, _ := os.ReadFile(filepath.Join(b.setup.Folder, "faults.txt"))
			if !strings.Contains(string(report), "spilt ink") || !strings.Contains(string(report), "faults_test.go") {
				t.Errorf("the report is %q", report)
			}
			dialogs := b.dialogs
			if b.then(spill)(); dialogs == 0 || b.dialogs != dialogs || !strings.Contains(b.desk().Notice().Text, "spilt ink") {
				t.Errorf("%d dialogs, and then %d with %q", dialogs, b.dialogs, b.desk().Notice().Text)
			}
		})
	}
}

func TestAPanicInATileIsReported(t *testing.T) {
	b := newBench(t)
	b.sync()
	// No edit can make a river with no course.
	b.view.scene.Atlas = b.view.scene.Atlas.Put(atlas.Feature{ID: 9, Kind: atlas.River, Point: orb.Point{50, 50}})
	b.view.draw()
	b.awaitFault(t)
	if b.dialogs != 1 || !strings.Contains(b.faults[0], "nil pointer") {
		t.Errorf("%d dialogs, for %q", b.dialogs, b.faults)
	}
}

func TestNothingIsQueuedOnceTheProgramIsEnding(t *testing.T) {
	queued := 0
	th := &thread{queue: func(func()) { queued++ }}
	th.do(func() {})
	th.end()
	if th.do(func() {}); queued != 1 {
		t.Errorf("%d were queued", queued)
	}
}
