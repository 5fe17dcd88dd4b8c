//go:build window

package windowtest

import (
	"image"
	"os"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

func TestAnEarlierSaveAChangeOnDiskAndTheLastGoodCopyAreEachOpened(t *testing.T) {
	latestBackup := image.Pt(560, 270)
	g := &gm{screen: newScreen(t)}
	g.file = g.path("marches.pathcrawl")
	g.check(store.Save(g.file, ct.ProvingGround()))
	g.start(g.file)
	people := func(n int) func(*campaign.Campaign) bool {
		return func(c *campaign.Campaign) bool { return len(c.Record.People) == n }
	}
	unsaved := func() bool { return strings.HasPrefix(g.title(), "*") }

	g.pathcrawl("people", g.file, "--add", "Meg")
	g.keys("ctrl+F5")
	g.still()
	g.keys("shift+f")
	g.enter("Tam")
	g.saved("the command's person and the window's", people(2))

	g.keys("ctrl+F6")
	g.still()
	g.click(latestBackup)
	g.until("the backup", unsaved)
	g.saved("the save before", people(1))

	g.check(os.WriteFile(g.file, []byte("{"), 0o600))
	g.keys("ctrl+F5")
	g.still()
	g.keys("Return")
	g.until("the last good copy", unsaved)
	g.saved("the file mended", people(1))

	quiet := g.still()
	g.pathcrawl("people", g.file, "--add", "Ness")
	g.until("word of the change on disk", func() bool { return differing(quiet, g.shot(), image.Rect(0, 670, 900, 700)) > 500 })
	g.quit()

	g.check(os.WriteFile(g.file, []byte("{"), 0o600))
	g.start(g.file)
	g.keys("Return")
	g.until("the last good copy, at the start", unsaved)
	g.saved("the file mended again, with the command's person", people(2))
	g.quit()
}
