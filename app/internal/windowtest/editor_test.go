package windowtest

import (
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func TestAGMDrawsARegionThroughAllEightSteps(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("Eight Steps")
		g.drawsTheGeography()
		g.drawsTheThreeTiers()
		g.laysTheGrid()
		g.mendsWhatTheCheckFinds()
		g.reshapes()
		g.locksAndHides()
		g.addsALairInPlay()
		g.quit()
	})
}

func (g *gm) name(x, y float64, name string) {
	g.clickMap(x, y)
	g.enter(name)
}

func (g *gm) drawsTheGeography() {
	g.click("1  Geography")
	g.stroke(1, 1, 120, 1, 126, 50, 118, 104, 1, 104, 1, 6)
	g.keys("t", "b")
	g.stroke(40, 50, 70, 50)
	g.stroke(70, 50, 140, 55) // on into the sea
	g.keys("e")
	g.stroke(85, 35, 85, 70) // right through the forest
	g.keys("r")
	g.stroke(20, 35, 60, 22, 100, 25, 142, 20)
	c := g.saved("the geography", func(c *campaign.Campaign) bool { return words(c.Atlas())["river"] == 1 })
	if diff := cmp.Diff(map[string]int{"land": 1, "forest": 2, "river": 1}, words(c.Atlas())); diff != "" {
		g.Fatalf("two strokes merged and then cut in two (-want +got):\n%s", diff)
	}
	land, mouth := only(c.Atlas(), "land").Area, only(c.Atlas(), "river").Line.End()
	if _, gap := land.Rings()[0].Nearest(mouth); gap > 1e-3 {
		g.Errorf("the river ends %v miles from the coast", gap)
	}
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Forest && f.Area.Covers(orb.Point{138, 55}) {
			g.Error("the forest runs out to sea")
		}
	}
	if kind := route.GroundAt(c.Atlas(), orb.Point{85, 51}).Kind(); kind != atlas.Plains {
		g.Errorf("the eraser left %s", kind)
	}
}

func (g *gm) drawsTheThreeTiers() {
	g.click("2  Major sites")
	g.name(20, 75, "Ashby")
	g.name(105, 75, "Portby")
	g.click("3  Roads")
	g.stroke(20, 75, 60, 75, 105, 75)
	g.click("4  Local sites")
	g.name(55, 92, "Old Mill")
	g.name(30, 15, "Lost Farm")
	g.click("5  Trails")
	for _, p := range []image.Point{g.at(55, 92), g.at(60, 85), g.at(55, 75)} {
		g.clickAt(p)
	}
	g.keys("Return")
	g.click("6  Spotted sites")
	g.name(85, 88, "Grey Tower")
	g.click("7  Sight lines")
	g.stroke(85, 75, 85, 88)
	c := g.saved("all three tiers", func(c *campaign.Campaign) bool { return words(c.Atlas())["sight line"] == 1 })
	tiers := map[string]atlas.Tier{}
	for f := range c.Atlas().All() {
		if f.IsSite() || f.Kind == atlas.Path {
			tiers[f.Title()] = f.Tier
		}
	}
	want := map[string]atlas.Tier{"Ashby": 1, "Portby": 1, "road": 1, "Old Mill": 2, "Lost Farm": 2, "trail": 2, "Grey Tower": 3, "sight line": 3}
	if diff := cmp.Diff(want, tiers); diff != "" {
		g.Fatalf("the steps' tiers (-want +got):\n%s", diff)
	}
}

func (g *gm) laysTheGrid() {
	g.changes("the hexes", 10000, func() { g.click("8  Hex grid") })
	g.stroke(40, 30, 43, 28)
	g.do("Pointy tops")
	c := g.saved("pointy tops", func(c *campaign.Campaign) bool { return c.Sheet().Grid.Pointy })
	if origin := c.Sheet().Grid.Origin; geo.Distance(origin, orb.Point{3, 103}) > 0.5 {
		g.Errorf("the grid was dragged to %v", origin)
	}
	g.keys("x")
}

// mendsWhatTheCheckFinds goes to the one finding by a click, which selects the farm that no way reaches.
func (g *gm) mendsWhatTheCheckFinds() {
	if out := g.pathcrawl("check", g.file); !strings.HasSuffix(out, ": no way reaches Lost Farm\n") || strings.Count(out, "\n") != 1 {
		g.Fatalf("the check says %q", out)
	}
	g.click("Map check*")
	g.changes("the view to go to the finding", 100000, func() { g.click("No way reaches Lost Farm*") })
	g.keys("Delete", "0")
	g.saved("a sound map", func(c *campaign.Campaign) bool { return len(check.Map(c)) == 0 && c.Atlas().Len() == 11 })
}

func (g *gm) reshapes() {
	g.keys("v")
	g.stroke(20, 75, 14, 62)
	g.keys("w")
	g.stroke(62, 75, 70, 67, 78, 75)
	c := g.saved("a bend in the road", func(c *campaign.Campaign) bool {
		_, gap := only(c.Atlas(), "road").Line.Nearest(orb.Point{70, 75})
		return gap > 3
	})
	if town := ct.Named(c, "Ashby").Point; only(c.Atlas(), "road").Line.Start() != town || geo.Distance(town, orb.Point{14, 62}) > 0.5 {
		g.Errorf("the town is at %v, and its road starts at %v", town, only(c.Atlas(), "road").Line.Start())
	}
	g.keys("j")
	g.clickMap(95, 75)
	g.saved("two roads", func(c *campaign.Campaign) bool { return words(c.Atlas())["road"] == 2 })
	g.keys("v")
	g.simulation().withShift(func() { g.clickMap(90, 75) })
	g.do("Join")
	g.saved("one road", func(c *campaign.Campaign) bool { return words(c.Atlas())["road"] == 1 })

	g.keys("ctrl+f")
	g.enter("tow")
	g.keys("ctrl+c", "0")
	g.moveTo(g.at(30, 90))
	g.keys("ctrl+v")
	g.saved("a pasted tower", func(c *campaign.Campaign) bool {
		return words(c.Atlas())["tower"] == 2 && len(c.Atlas().Within(orb.Point{30, 90}.Bound().Pad(0.5))) == 2
	})
}

func (g *gm) locksAndHides() {
	g.keys("Escape")
	shown := g.changes("the geography to be hidden", 50000, func() { g.do("Show geography") })
	g.do("Show geography")
	g.until("the geography again", func() bool { return differing(shown, g.shot(), g.mapArea()) == 0 })
	g.changes("a quarter turn", 100000, func() { g.do("Turn right") })
	g.do("Turn left")
	for _, layer := range []string{"geography", "major sites", "roads", "local sites", "trails"} {
		g.do("Lock " + layer)
	}
	g.keys("ctrl+a", "Delete")
	c := g.saved("all that is not locked to go", func(c *campaign.Campaign) bool { return words(c.Atlas())["tower"] == 0 })
	if c.Atlas().Len() != 9 {
		g.Errorf("these are left: %v", words(c.Atlas()))
	}
	g.do("Lock local sites")
	g.do("Lock trails")
}

func (g *gm) addsALairInPlay() {
	g.keys("y")
	g.clickMap(105, 75)
	g.clickMap(55, 92)
	g.do("Pause for decisions")
	g.click("Travel*")
	g.do("Add a lair and its trail")
	g.stroke(95, 75, 98, 85, 100, 92)
	g.enter("Troll Hole")
	c := g.saved("the lair", func(c *campaign.Campaign) bool { return len(c.Atlas().Named("Troll Hole")) == 1 })
	lair := ct.Named(c, "Troll Hole")
	paths := mapedit.PathsOf(c, lair)
	if lair.Kind != atlas.Lair || !lair.Secret || len(paths) != 1 || paths[0].Word() != "trail" || !paths[0].Secret || c.Days != 1 {
		g.Errorf("on day %d the lair is %+v, with paths %+v", c.Days, lair, paths)
	}
}

func TestASaveNeverSilentlyReplacesWhatACommandWrote(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("Shared")
		g.pathcrawl("travel", g.file, "east 24 miles", "--from", "@20,20")
		g.site(1, "Ashby", 30, 70)
		g.changes("a warning", 100000, func() { g.keys("ctrl+s") })
		g.keys("Return") // Save as
		theirs := g.file
		g.file = g.path("mine.pathcrawl")
		g.enter(g.file)
		g.saved("the window's work in a file of its own", playersKnow("Ashby", true))
		if c, err := store.Open(theirs); err != nil || c.Days != 1 {
			g.Fatalf("the command's day of travel is lost: %v", err)
		}
	})
}
