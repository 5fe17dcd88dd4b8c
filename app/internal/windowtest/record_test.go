package windowtest

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/keys"
)

func TestAMissionIsPlayedFromItsStartToItsHandout(t *testing.T) {
	simulateEvenIfShort(t, func(g *gm) {
		ground := ct.ProvingGround().WithRules(ct.Rules("pathcrawl", "use.encounters", "false"))
		g.open("marches", ct.Must(ct.SetOut(ground, "Wayside Inn", "to Old Mill")))

		g.keys("F12")
		g.keys("Tab", "Tab")
		g.enter("Ann")
		g.keys("space")
		g.saved("the mill", playersKnow("Old Mill", true))
		for key, line := range map[string]string{"shift+a": "<b>Bob</b> paid =1+1", "shift+g": "A spy follows", "shift+f": "Old Meg: sells eels", "ctrl+l": "3 torches"} {
			g.keys(key)
			g.enter(line)
		}
		g.keys("F10")
		g.click("Keys")
		g.clickMap(36, 32) // in the Mirk
		g.click("Give the players their part")
		g.note("Wolves den here")
		g.saved("a keyed note", func(c *campaign.Campaign) bool { return len(keys.For(c, false).Marked(0)) == 1 })

		// The search opens Meg's card, where the third field is private.
		g.keys("ctrl+f")
		g.enter("EELS")
		g.keys("Tab", "Tab")
		g.note("She is a hag")
		g.saved("a private note", func(c *campaign.Campaign) bool {
			return len(c.Record.People) == 1 && c.Record.People[0].GMNotes == "She is a hag"
		})

		g.click(theme.NavigateBackIcon().Name())
		g.until("the tracing of the day before", func() bool { return g.paperShare() > 0.5 })
		g.keys("F10")
		g.until("the GM's map again", func() bool { return g.paperShare() < 0.5 })

		g.keys("F12")
		g.keys("Tab")
		g.enter("90")
		var page []byte
		g.until("the handout", func() bool {
			page, _ = os.ReadFile(g.path("marches-mission-1.html"))
			return page != nil
		})
		for words, want := range map[string]bool{
			"Old Mill.": true, "&lt;b&gt;Bob&lt;/b&gt; paid": true, "Old Meg": true, "torches": true, "Wolves den here": true, "<img": true,
			"A spy follows": false, "She is a hag": false, "Wyrm Lair": false,
		} {
			if strings.Contains(string(page), words) != want {
				g.Errorf("that the handout holds %q is not %v", words, want)
			}
		}
		c := g.saved("the mission's end", func(c *campaign.Campaign) bool { return c.Mission() == 0 })
		if m := c.Record.Missions[0]; m.Coin != 90 || m.Roles[0] != "Ann" {
			g.Errorf("the mission is %+v", m)
		}
		if notes := chronicle.Entries(c, 0, c.Log.Len(), true); !slices.ContainsFunc(notes, func(e chronicle.Entry) bool { return e.Text == "A spy follows" && e.GMOnly }) {
			g.Errorf("the GM's note is not among %v", notes)
		}
		g.check(os.Remove(g.path("marches-mission-1.html")))
		g.do("Players' handout")
		g.until("the handout again, by its key", func() bool { return disk.Exists(g.path("marches-mission-1.html")) })
		g.keys("ctrl+z")
		g.saved("the end undone", func(c *campaign.Campaign) bool { return c.Mission() == 1 && c.Record.Missions[0].Coin == 0 })
		g.quit()
	})
}

// paperShare is how much of the map is the bare paper of a tracing.
func (g *gm) paperShare() float64 {
	area := g.mapArea()
	return float64(count(g.shot(), area, func(r, g, b int) bool { return min(r, g, b) > 225 })) / float64(area.Dx()*area.Dy())
}

// note types into a dialog's box of several lines, and finishes the dialog.
func (g *gm) note(text string) {
	g.write(text)
	g.keys("ctrl+Return")
}
