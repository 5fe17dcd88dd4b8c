//go:build window

package windowtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
)

// kept is the work in the recovery folder, or nil.
func (g *gm) kept() *campaign.Campaign {
	files, _ := filepath.Glob(filepath.Join(g.settings(), "recovery", "*"+store.Extension))
	if len(files) == 0 {
		return nil
	}
	c, _ := store.Open(files[0])
	return c
}

func TestInARealWindowWorkComesBackAfterAKillInMidDrawing(t *testing.T) {
	t.Parallel()
	g, s := atRealScreen(t)
	g.start()
	g.newMap("Fragile")
	g.keys("t")
	g.ring(60, 50, 12)
	g.site(1, "Ashby", 30, 70)
	g.until("the work to be kept", func() bool { c := g.kept(); return c != nil && len(c.Atlas().Named("Ashby")) == 1 })
	g.keys("r")
	g.hold(g.at(20, 30), g.at(80, 20))
	g.check(s.program.Process.Kill())
	<-s.exited
	g.release()
	if c, err := store.Open(g.file); err != nil || c.Atlas().Len() != 0 {
		t.Fatalf("the GM's own file was touched: %v", err)
	}

	g.start()
	g.keys("Return")
	g.until("the work to be restored, unsaved", func() bool { return strings.HasPrefix(g.title(), "* campaign.pathcrawl") })
	c := g.saved("the work in its own file", func(c *campaign.Campaign) bool { return c.Atlas().Len() > 0 })
	if diff := cmp.Diff(map[string]int{"forest": 1, "town": 1}, words(c.Atlas())); diff != "" {
		t.Errorf("the restored work (-want +got):\n%s", diff)
	}

	// Being told to stop is not giving the work up.
	g.site(1, "Portby", 100, 70)
	g.sees("Portby")
	g.until("the change", g.unsaved)
	g.check(s.program.Process.Signal(os.Interrupt))
	<-s.exited
	if c := g.kept(); c == nil || len(c.Atlas().Named("Portby")) != 1 {
		t.Fatal("a signal lost the work")
	}
}
