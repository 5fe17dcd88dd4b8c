package windowtest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
)

// menuEntries lists the entries of some menus, and those of their submenus.
func menuEntries(menus ...*fyne.Menu) (entries []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				entries = append(entries, menuEntries(item.ChildMenu)...)
			} else if item.Action != nil {
				entries = append(entries, item)
			}
		}
	}
	return entries
}

func TestNoActionStopsTheProgramInPlay(t *testing.T) {
	simulate(t, func(g *gm) {
		g.file = g.path("campaign.pathcrawl")
		g.pathcrawl("new", g.file, "--sample", "skarnmark")
		g.start(g.file)
		s := g.simulation()
		var entries []*fyne.MenuItem
		s.onThread(func() {
			// These lead out of the campaign, or out of the GM's view.
			entries = menuEntries(slices.DeleteFunc(slices.Clone(s.window().MainMenu().Items), func(m *fyne.Menu) bool {
				return slices.Contains([]string{"File", "Help", "View"}, m.Label)
			})...)
		})
		// A server that waits on a real port would stop the simulated clock.
		entries = slices.DeleteFunc(entries, func(entry *fyne.MenuItem) bool { return entry.Label == "Players' phones" })
		// Backwards, so that days are played before the Edit menu has had its way with the map.
		for _, entry := range slices.Backward(entries) {
			s.onThread(entry.Action)
			g.keys("Escape", "Escape")
		}
		g.saved("what the actions did", func(c *campaign.Campaign) bool { return c.Days > 25 })
		g.quit()
	})
}
