package windowtest

import (
	"slices"
	"testing"

	"pathcrawl/app/internal/campaign"
)

func TestNoKeyStopsTheProgramInPlay(t *testing.T) {
	simulate(t, func(g *gm) {
		g.file = g.path("campaign.pathcrawl")
		g.pathcrawl("new", g.file, "--sample", "skarnmark")
		g.start(g.file)
		// These quit, leave the map for the start screen, or need the players' window.
		leaving := []string{"ctrl+q", "ctrl+shift+o", "q"}
		keys := []string{"comma"}
		for letter := 'a'; letter <= 'z'; letter++ {
			keys = append(keys, string(letter))
		}
		for _, held := range []string{"shift+", "ctrl+shift+", "ctrl+", ""} {
			for _, key := range keys {
				if !slices.Contains(leaving, held+key) {
					g.keys(held+key, "Escape", "Escape")
				}
			}
		}
		g.saved("what the keys did", func(c *campaign.Campaign) bool { return c.Days > 25 })
		g.quit()
	})
}
