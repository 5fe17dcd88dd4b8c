package windowtest

import "testing"

func TestTheExportDialogMakesTheWebPageThatTheCommandMakes(t *testing.T) {
	simulate(t, func(g *gm) {
		g.afterTwoHexes()
		g.keys("ctrl+e")
		g.previewed()
		g.click("Web page")
		g.click("Hexes")
		g.click("GM's")
		g.keys("Return")
		// The dialog is still open, since a page cannot be of the GM's map.
		g.click("Players'")
		g.previewed()
		g.keys("Return", "Return")
		g.exportedAs("marches-player.html", "--hexes")
	})
}
