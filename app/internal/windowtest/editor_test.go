//go:build window

package windowtest

import (
	"image"
	"os"
	"path/filepath"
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
	g := &gm{screen: newScreen(t)}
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
}

func (g *gm) name(x, y float64, name string) {
	g.click(g.at(x, y))
	g.enter(name)
}

func (g *gm) drawsTheGeography() {
	g.click(panelRow(1))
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
	g.click(panelRow(2))
	g.name(20, 75, "Ashby")
	g.name(105, 75, "Portby")
	g.click(panelRow(3))
	g.stroke(20, 75, 60, 75, 105, 75)
	g.click(panelRow(4))
	g.name(55, 92, "Old Mill")
	g.name(30, 15, "Lost Farm")
	g.click(panelRow(5))
	for _, p := range []image.Point{g.at(55, 92), g.at(60, 85), g.at(55, 75)} {
		g.click(p)
	}
	g.keys("Return")
	g.click(panelRow(6))
	g.name(85, 88, "Grey Tower")
	g.click(panelRow(7))
	g.stroke(85, 75, 85, 88)
	c := g.saved("all three tiers", func(c *campaign.Campaign) bool { return words(c.Atlas())["sight line"] == 1 })
	tiers := map[string]atlas.Tier{}
	for f := range c.Atlas().All() {
		if f.Kind.IsSite() || f.Kind == atlas.Path {
			tiers[f.Title()] = f.Tier
		}
	}
	want := map[string]atlas.Tier{"Ashby": 1, "Portby": 1, "road": 1, "Old Mill": 2, "Lost Farm": 2, "trail": 2, "Grey Tower": 3, "sight line": 3}
	if diff := cmp.Diff(want, tiers); diff != "" {
		g.Fatalf("the steps' tiers (-want +got):\n%s", diff)
	}
}

func (g *gm) laysTheGrid() {
	g.changes("the hexes", 10000, func() { g.click(panelRow(8)) })
	g.stroke(40, 30, 43, 28)
	g.keys("shift+x")
	c := g.saved("pointy tops", func(c *campaign.Campaign) bool { return c.Sheet().Grid.Pointy })
	if origin := c.Sheet().Grid.Origin; geo.Distance(origin, orb.Point{3, 103}) > 0.5 {
		g.Errorf("the grid was dragged to %v", origin)
	}
	g.keys("x")
}

// mendsWhatTheCheckFinds goes to the one finding by a click, which selects the farm that no way reaches.
func (g *gm) mendsWhatTheCheckFinds() {
	if out, err := g.command(os.Getenv("PATHCRAWL"), "check", g.file).Output(); err != nil || !strings.HasSuffix(string(out), ": no way reaches Lost Farm\n") || strings.Count(string(out), "\n") != 1 {
		g.Fatalf("the check says %q, %v", out, err)
	}
	g.click(checkTabButton)
	g.changes("the view to go to the finding", 100000, func() { g.click(panelRow(1)) })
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
	g.click(g.at(95, 75))
	g.saved("two roads", func(c *campaign.Campaign) bool { return words(c.Atlas())["road"] == 2 })
	g.keys("v")
	g.do("keydown", "shift")
	g.click(g.at(90, 75))
	g.do("keyup", "shift")
	g.keys("ctrl+j")
	g.saved("one road", func(c *campaign.Campaign) bool { return words(c.Atlas())["road"] == 1 })

	g.keys("ctrl+f")
	g.enter("tow")
	g.keys("ctrl+c", "0")
	g.do(g.moveTo(g.at(30, 90))...)
	g.keys("ctrl+v")
	g.saved("a pasted tower", func(c *campaign.Campaign) bool {
		return words(c.Atlas())["tower"] == 2 && len(c.Atlas().Within(orb.Point{30, 90}.Bound().Pad(0.5))) == 2
	})
}

func (g *gm) locksAndHides() {
	g.keys("Escape")
	shown := g.changes("the geography to be hidden", 50000, func() { g.keys("shift+1") })
	g.keys("shift+1")
	g.until("the geography again", func() bool { return differing(shown, g.shot(), mapArea) == 0 })
	g.changes("a quarter turn", 100000, func() { g.keys("period") })
	g.keys("comma")
	for _, layer := range []string{"1", "2", "3", "4", "5"} {
		g.keys("ctrl+shift+" + layer)
	}
	g.keys("ctrl+a", "Delete")
	c := g.saved("all that is not locked to go", func(c *campaign.Campaign) bool { return words(c.Atlas())["tower"] == 0 })
	if c.Atlas().Len() != 9 {
		g.Errorf("these are left: %v", words(c.Atlas()))
	}
	g.keys("ctrl+shift+4", "ctrl+shift+5")
}

func (g *gm) addsALairInPlay() {
	g.keys("y")
	g.click(g.at(105, 75))
	g.click(g.at(55, 92))
	g.keys("ctrl+shift+p")
	g.click(travelButton)
	g.keys("a")
	g.stroke(95, 75, 98, 85, 100, 92)
	g.enter("Troll Hole")
	c := g.saved("the lair", func(c *campaign.Campaign) bool { return len(c.Atlas().Named("Troll Hole")) == 1 })
	lair := ct.Named(c, "Troll Hole")
	paths := mapedit.PathsOf(c, lair)
	if lair.Kind != atlas.Lair || !lair.Secret || len(paths) != 1 || paths[0].Word() != "trail" || !paths[0].Secret || c.Days != 1 {
		g.Errorf("on day %d the lair is %+v, with paths %+v", c.Days, lair, paths)
	}
}

// kept is the work in the recovery folder, or nil.
func (g *gm) kept() *campaign.Campaign {
	files, _ := filepath.Glob(g.path(".config/pathcrawl/recovery/*" + store.Extension))
	if len(files) == 0 {
		return nil
	}
	c, _ := store.Open(files[0])
	return c
}

func TestWorkComesBackAfterAKillInMidDrawing(t *testing.T) {
	g := &gm{screen: newScreen(t)}
	g.start()
	g.newMap("Fragile")
	g.keys("t")
	g.ring(60, 50, 12)
	g.site(1, "Ashby", 30, 70)
	g.until("the work to be kept", func() bool { c := g.kept(); return c != nil && len(c.Atlas().Named("Ashby")) == 1 })
	g.keys("r")
	g.hold("1", g.at(20, 30), g.at(80, 20))
	g.check(g.program.Process.Kill())
	<-g.exited
	g.do("mouseup", "1")
	if c, err := store.Open(g.file); err != nil || c.Atlas().Len() != 0 {
		t.Fatalf("the GM's own file was touched: %v", err)
	}

	g.start()
	g.keys("Return")
	g.until("the work to be restored, unsaved", func() bool { return strings.HasPrefix(g.title(), "* campaign.pathcrawl") })
	c := g.saved("the work in its own file", func(c *campaign.Campaign) bool { return c.Atlas().Len() > 0 })
	if diff := cmp.Diff(map[string]int{"forest": 1, "town": 1}, words(c.Atlas())); diff != "" {
		t.Errorf("the restored work (-want +got):\n%s", diff)
	}

	// Being told to stop is not giving the work up.
	g.site(1, "Portby", 100, 70)
	g.until("the change", func() bool { return strings.HasPrefix(g.title(), "*") })
	g.check(g.program.Process.Signal(os.Interrupt))
	<-g.exited
	if c := g.kept(); c == nil || len(c.Atlas().Named("Portby")) != 1 {
		t.Fatal("a signal lost the work")
	}
}

func TestACleanQuitLeavesNoWorkAndRemembersTheWindowAndTheFile(t *testing.T) {
	g := &gm{screen: newScreen(t)}
	g.start()
	g.newMap("Tidy")
	g.do("windowsize", "--sync", g.window, "1200", "650")
	g.still()
	g.quit()
	if g.kept() != nil {
		t.Error("saved work was left to be offered back")
	}
	g.launch()
	g.until("the same size", func() bool { return strings.Contains(g.do("getwindowgeometry", g.window), "1200x650") })
	g.settle()
	g.click(firstRecent)
	g.until("the recent file to open", func() bool { return strings.HasPrefix(g.title(), "campaign.pathcrawl") })
	g.quit()
}

func TestASaveNeverSilentlyReplacesWhatACommandWrote(t *testing.T) {
	g := &gm{screen: newScreen(t)}
	g.start()
	g.newMap("Shared")
	g.check(g.command(os.Getenv("PATHCRAWL"), "travel", g.file, "east 24 miles", "--from", "@20,20").Run())
	g.site(1, "Ashby", 30, 70)
	g.changes("a warning", 100000, func() { g.keys("ctrl+s") })
	g.keys("Return") // Save as
	g.still()
	theirs := g.file
	g.file = g.path("mine.pathcrawl")
	g.enter(g.file)
	g.saved("the window's work in a file of its own", playersKnow("Ashby", true))
	if c, err := store.Open(theirs); err != nil || c.Days != 1 {
		t.Fatalf("the command's day of travel is lost: %v", err)
	}
}
