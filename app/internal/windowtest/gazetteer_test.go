package windowtest

import (
	"os"
	"strings"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disk"
)

func TestAGazetteerAndAVaultAreWrittenFromTheWindow(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("marches", ct.ProvingGround())

		g.do("Gazetteer…")
		g.click("Write…")
		g.click("Write")
		g.sees("Wrote marches-gazetteer.html*")
		if page, _ := os.ReadFile(g.path("marches-gazetteer.html")); !strings.Contains(string(page), "Highkeep") || strings.Contains(string(page), "Wyrm") {
			g.Error("the usual clicks must give the players' gazetteer")
		}

		// The campaign's folder holds other files, so the vault gets one of its own.
		g.do("Obsidian vault…")
		g.clickBeside("For you alone", "*")
		g.click("Write…")
		g.click("Write")
		g.sees("Wrote marches-vault-gm*")
		if !disk.Exists(g.path("marches-vault-gm/Places/Wyrm Lair.md")) {
			g.Error("the GM's vault lacks the lair")
		}

		g.do("Obsidian vault…")
		g.click("Write…")
		g.enter(g.path("marches-vault-gm"))
		g.sees("The folder marches-vault-gm holds the GM's vault*")
		g.click("Cancel")
		g.quit()
	})
}
