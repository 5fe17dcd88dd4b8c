//go:build window

package windowtest

import (
	"os"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
)

func TestInARealWindowPlayGoesOnDuringAnExportAndCancelLeavesNoFile(t *testing.T) {
	t.Parallel()
	g, _ := atRealScreen(t)
	g.afterTwoHexes()
	g.check(os.Mkdir(g.path("out"), 0o777))
	files := func() int { names, _ := filepath.Glob(g.path("out/*")); return len(names) }
	g.do("Export the GM's map…")
	g.previewed()
	g.click("PNG")
	g.clickBefore("pixels wide")
	g.retype("32000")
	g.enter(g.path("out/poster.png"))
	g.until("the temporary file", func() bool { return files() == 1 })
	g.keys("ctrl+g")
	g.enter("east 1 hex")
	g.do("Pause for decisions")
	g.keys("ctrl+Return")
	g.saved("a day's travel", func(c *campaign.Campaign) bool { return c.Days == 2 })
	g.click("Cancel")
	g.until("the temporary file to go", func() bool { return files() == 0 })
	g.quit()
}
