package windowtest

import (
	"os"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
)

func TestAnEarlierSaveAChangeOnDiskAndTheLastGoodCopyAreEachOpened(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("marches", ct.ProvingGround())
		people := func(n int) func(*campaign.Campaign) bool {
			return func(c *campaign.Campaign) bool { return len(c.Record.People) == n }
		}

		g.pathcrawl("people", g.file, "--add", "Meg")
		g.do("Open the file again")
		g.keys("shift+f")
		g.enter("Tam")
		g.saved("the command's person and the window's", people(2))

		g.do("Backups…")
		g.clickFirst("* days played")
		g.until("the backup", g.unsaved)
		g.saved("the save before", people(1))

		g.check(os.WriteFile(g.file, []byte("{"), 0o600))
		g.do("Open the file again")
		g.keys("Return")
		g.until("the last good copy", g.unsaved)
		g.saved("the file mended", people(1))

		g.pathcrawl("people", g.file, "--add", "Ness")
		g.sees("Another program has changed this file*")
		g.quit()

		g.check(os.WriteFile(g.file, []byte("{"), 0o600))
		g.start(g.file)
		g.keys("Return")
		g.until("the last good copy, at the start", g.unsaved)
		g.saved("the file mended again, with the command's person", people(2))
		g.quit()
	})
}
