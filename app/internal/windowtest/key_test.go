package windowtest

import (
	"image/color"
	"os"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/tray"
)

// keyedGround has a party at the inn, a miller, a table, and no encounters.
func keyedGround() *campaign.Campaign {
	c := ct.ProvingGround().WithRules(ct.Rules("pathcrawl", "use.encounters", "false"))
	mill, town := ct.Named(c, "Old Mill"), ct.Named(c, "Oakford")
	c = ct.Must(c.PutTables(campaign.RandomTable{Name: "Sacks", Text: "1 Bran\n2 Bran"}))
	c = ct.Must(c.ChangeRecord(func(r *campaign.Record) error {
		r.People = []campaign.Person{{Name: "Hob", GMNotes: "owes money", Secret: true, Haunt: &campaign.Spot{At: mill.Point}}}
		return nil
	}))
	c = ct.Must(keys.Put(c,
		campaign.Key{Place: campaign.FeaturePlace(0, mill.ID), Notes: "The wheel is still.", GMNotes: "Search the [[Sacks]] for 2d6 rats.\nFlour goes to [[Oakford]]."},
		campaign.Key{Place: campaign.FeaturePlace(0, town.ID), Notes: "Bells ring."}))
	return ct.Must(ct.SetOut(c, "Wayside Inn", "to Old Mill"))
}

func TestArrivingShowsTheKeyWithNoActionAndItsLinksWork(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("marches", keyedGround())
		g.keys("space")
		for _, words := range []string{"The wheel is still.", "Who is here", "Hob", "Ways out", "Mill Trail"} {
			g.sees(words)
		}
		g.click("Sacks")
		g.sees("Sacks: Bran*")
		g.click("2d6")
		g.saved("a secret roll", func(c *campaign.Campaign) bool {
			return strings.Contains(tray.LastRoll(c), "on 2d6") && strings.HasSuffix(tray.LastRoll(c), "(GM alone)")
		})
		g.click("Oakford")
		g.sees("Bells ring.")
		g.sees("Linked from")
		g.click("‹ Back")
		g.sees("The wheel is still.")
	})
}

func TestAClickReadsAKeyAndLeavesTheJourneyAlone(t *testing.T) {
	simulate(t, func(g *gm) {
		c := keyedGround()
		town := ct.Named(c, "Oakford").Point
		g.open("marches", c)
		g.clickMap(town[0], town[1])
		g.sees("Bells ring.")
		g.keys("space")
		g.saved("the mill", playersKnow("Old Mill", true))
	})
}

func TestAKeyIsWrittenWithALinkAndAPictureAndFollowsARename(t *testing.T) {
	simulate(t, func(g *gm) {
		c := ct.ProvingGround()
		keep, town := ct.Named(c, "Highkeep"), ct.Named(c, "Oakford")
		g.check(os.WriteFile(g.path("gate.png"), ct.Picture(func(x, _ int) color.Color { return color.Gray{Y: uint8(x)} }).Data(), 0o600))
		g.open("marches", c)
		g.rightClickMap(keep.Point[0], keep.Point[1])
		g.click("Write its key…")
		g.write("Smoke over [[wyr")
		g.keys("Return")
		g.sees("Smoke over (unknown)")
		g.keys("Tab")
		g.write("Sworn to [[oakf")
		g.keys("Tab")
		g.write(", not [[Oak]].")
		g.click("Picture…")
		g.enter(g.path("gate.png"))
		g.until("the picture", func() bool { return !g.layout().Picture.Empty() && g.layout().Picture.Dx() > 50 })
		g.click("Done")

		// On the way, the new name is that of the link which leads nowhere.
		g.clickMap(town.Point[0], town.Point[1])
		g.clickBeside("Name", "Oakford")
		g.retype("Oakham")
		saved := g.saved("the new name", func(c *campaign.Campaign) bool { return len(c.Atlas().Named("Oakham")) == 1 })
		keep = ct.Named(saved, "Highkeep")
		if len(saved.Record.Pictures) != 1 {
			t.Fatalf("%d pictures were saved", len(saved.Record.Pictures))
		}
		want := "Sworn to [[Oakham]], not [[Oak]].\n" + markup.PictureMark(saved.Record.Pictures[0].Hash()) + "\n"
		if keep.Notes != "Smoke over [[Wyrm Lair]]" || keep.GMNotes != want {
			t.Errorf("the key is %q and %q", keep.Notes, keep.GMNotes)
		}
	})
}

func TestARedLinkOffersToMakeItsPerson(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("marches", keyedGround())
		g.do("Write the key of where the party is…")
		g.write("Ask for [[Mother Agnes]].")
		g.click("Mother Agnes")
		g.click("Add a person")
		g.click("Mother Agnes")
		g.sees("Mother Agnes has a card*")
		g.saved("a secret card", func(c *campaign.Campaign) bool { return len(c.Record.People) == 2 && c.Record.People[1].Secret })
	})
}
