//go:build window

package windowtest

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestInARealWindowAGMDoesTheMainJob(t *testing.T) {
	t.Parallel()
	g, s := atRealScreen(t)
	g.start("--sample", "greywater")
	g.pansAndZooms(s)
	g.newMap("Test Vale")
	g.drawsARegion()
	g.editsAndUndoes()
	g.measures()
	g.travels()
	g.revealsAndConceals()
	g.exportsTheTracing()
	g.quitsAndReopens()
}

func (g *gm) pansAndZooms(s *screen) {
	g.until("the sample, with its secrets", func() bool { return violet(g.shot()) > 100 })
	g.moveTo(g.at(64, 64))
	whole := g.changes("the wheel to zoom", 200000, func() { s.do("click", "4", "click", "4") })
	g.changes("the middle button to pan", 200000, func() {
		halfway, end := g.at(69, 60), g.at(74, 57)
		s.do("mousedown", "2")
		g.moveTo(halfway, end)
		s.do("mouseup", "2")
	})
	g.keys("0")
	g.until("the whole map again", func() bool { return differing(whole, g.shot(), g.mapArea()) == 0 })
}

func (g *gm) drawsARegion() {
	g.keys("l")
	g.stroke(1, 1, 134, 1, 138, 50, 130, 104, 1, 104, 1, 6)
	g.keys("k")
	g.ring(100, 48, 5)
	g.keys("t")
	onButtons := []atlas.Kind{atlas.Mountains, atlas.Swamp, atlas.Jungle, atlas.Hills, atlas.Forest, atlas.Desert, atlas.Tundra}
	for i, kind := range onButtons {
		g.click(strings.ToUpper(string(kind[:1])) + string(kind[1:]))
		if kind == atlas.Forest {
			g.ring(60, 48, 12)
		} else {
			g.ring(50+11*float64(i), 92, 4)
		}
	}
	g.keys("r")
	g.stroke(10, 45, 30, 26, 90, 26, 120, 20, 145, 20)
	g.site(1, "Oakford", 20, 70)
	g.site(1, "Saltmouth", 126, 20)
	g.way(1, 21, 71, 60, 70, 118, 70, 125, 21)
	g.site(2, "Wayside Inn", 60, 70.5)
	g.site(2, "Old Mill", 36, 84)
	g.way(2, 36, 83, 38, 77, 40, 71)
	g.site(3, "Broken Tower", 75, 17)
	g.way(3, 75, 25.5, 75, 18)
	g.site(3, "Wyrm Lair", 62.5, 48)
	g.click("Secret")

	c := g.saved("the region", func(c *campaign.Campaign) bool { return c.Atlas().Len() == 19 && ct.Named(c, "Wyrm Lair").Secret })
	want := map[string]int{"land": 1, "lake": 1, "river": 1, "town": 6, "road": 1, "trail": 1, "sight line": 1}
	for _, kind := range onButtons {
		want[string(kind)] = 1
	}
	if diff := cmp.Diff(want, words(c.Atlas())); diff != "" {
		g.Fatalf("the region (-want +got):\n%s", diff)
	}
	road, trail := only(c.Atlas(), "road").Line, only(c.Atlas(), "trail").Line
	if _, gap := road.Nearest(trail.End()); gap > 1e-6 || road.Start() != ct.Named(c, "Oakford").Point || trail.Start() != ct.Named(c, "Old Mill").Point {
		g.Fatalf("the paths' ends did not snap: %v, %v and %v", road.Start(), trail.Start(), trail.End())
	}
}

func (g *gm) editsAndUndoes() {
	before, err := os.ReadFile(g.file)
	g.check(err)
	g.keys("v")
	g.stroke(62.5, 48, 70, 55)
	g.keys("F2")
	g.enter("Den")
	g.clickMap(100, 48)
	g.keys("Delete")
	edited := func(c *campaign.Campaign) bool {
		den := c.Atlas().Named("Den")
		return len(den) == 1 && geo.Distance(den[0].Point, orb.Point{70, 55}) < 0.5 && words(c.Atlas())["lake"] == 0
	}
	g.saved("a move, a new name and a deletion", edited)
	for _, key := range []string{"ctrl+z", "ctrl+shift+z", "ctrl+z"} {
		g.keys(key, key, key)
		g.saved("three of "+key, func(c *campaign.Campaign) bool {
			now, _ := os.ReadFile(g.file)
			return key == "ctrl+z" && bytes.Equal(now, before) || key != "ctrl+z" && edited(c)
		})
	}
	g.keys("Escape")
}

func (g *gm) measures() {
	plain := g.changes("the hexes", 10000, func() { g.click("Hexes") })
	g.click("Hexes")
	g.until("the hexes to go", func() bool { return differing(plain, g.shot(), g.mapArea()) == 0 })
	g.changes("the paths' lengths to go", 30, func() { g.do("Path lengths") })
	g.do("Path lengths")
	g.keys("m")
	g.changes("a clicked route", 5000, func() {
		g.clickMap(20, 70)
		g.clickMap(36, 84)
	})
	g.changes("a freehand route", 3000, func() { g.stroke(36, 84, 25, 88, 12, 80) })
	g.keys("Escape")
}

func (g *gm) travels() {
	g.keys("y")
	g.clickMap(60, 70)
	g.changes("a typed route", 10000, func() {
		g.keys("ctrl+g")
		g.enter("south until river; downstream to Saltmouth")
	})
	g.saved("the party", playersKnow("Wayside Inn", true))
	before, err := os.ReadFile(g.file)
	g.check(err)

	// With no pauses, each day is one click.
	g.do("Pause for decisions")
	g.click("Travel*")
	first := g.saved("the first day", func(c *campaign.Campaign) bool { return c.Days == 1 })
	// The plain goes at 24 miles a day as far as the forest's ragged edge, and the rest of the day at 12.
	inn := ct.Named(first, "Wayside Inn").Point
	plain := geo.NewLine(inn, orb.Point{inn[0], 48}).Crossings(only(first.Atlas(), "forest").Area.Rings()[0])[0].Along
	if party, _ := first.Party(); math.Abs(inn[1]-plain-12*(1-plain/24)-party.At[1]) > 0.5 || words(first.Tracing().Players())["forest"] != 1 {
		g.Fatalf("the party is at %v, and the players have %v", party.At, words(first.Tracing().Players()))
	}
	g.keys("ctrl+z")
	g.saved("the day to be undone", func(*campaign.Campaign) bool { now, _ := os.ReadFile(g.file); return bytes.Equal(now, before) })

	// 44 miles south, 24 of them forest, and 66½ along the bank take 5.6 days.
	for range 6 {
		g.click("Travel*")
	}
	c := g.saved("the journey's end", func(c *campaign.Campaign) bool { return c.Days == 6 })
	checks := 0
	for e := range c.Log.Backward() {
		if e.Die == 12 {
			checks++
		}
	}
	players := c.Tracing().Players()
	if party, _ := c.Party(); geo.Distance(party.At, ct.Named(c, "Saltmouth").Point) > 1e-6 || checks != 24 || len(players.Named("town")) != 1 || len(players.Named("Wyrm Lair")) != 0 {
		g.Fatalf("the party is at %v after %d checks, and the players have %v", party.At, checks, words(players))
	}
}

func (g *gm) revealsAndConceals() {
	g.keys("v")
	g.clickMap(62.5, 48)
	g.click("Reveal")
	g.saved("the lair to be revealed", playersKnow("Wyrm Lair", true))
	g.click("Conceal")
	g.saved("the lair to be concealed", playersKnow("Wyrm Lair", false))
	g.clickMap(36, 84)
	g.click("Give directions")
	if c := g.saved("directions to the mill", playersKnow("Old Mill", true)); words(c.Tracing().Players())["trail"] != 1 {
		g.Fatal("the directions did not trace the trail")
	}
	g.keys("x")
	g.click("Players")
	g.until("the players' view, with no secret", func() bool { return violet(g.shot()) == 0 })
	shown := g.still()
	g.keys("ctrl+z", "ctrl+z")
	if differing(shown, g.still(), g.mapArea()) > 0 {
		g.Fatal("an undo in the players' view brought the concealed lair back")
	}
	g.click("GM")
	g.until("the GM's view", func() bool { return violet(g.shot()) > 20 })
}

func (g *gm) exportsTheTracing() {
	g.keys("ctrl+e", "Return")
	g.enter(g.path("players.png"))
	var exported []byte
	g.until("the picture", func() bool { exported, _ = os.ReadFile(g.path("players.png")); return exported != nil })
	picture, err := png.Decode(bytes.NewReader(exported))
	g.check(err)
	// At 16 pixels a mile: green beside the walk through the forest, and none in its unseen east.
	green := func(x0, x1 int) int {
		return count(picture, image.Rect(16*x0, 16*(105-56), 16*x1, 16*(105-40)), func(r, g, b int) bool { return g > r+0x06 && g > b+0x10 })
	}
	if picture.Bounds().Size() != image.Pt(2400, 1680) || green(57, 63) < 3000 || green(66, 72) > 0 || violet(picture) > 0 {
		g.Fatalf("the picture is %v, with %d and %d green pixels and %d violet", picture.Bounds(), green(57, 63), green(66, 72), violet(picture))
	}
	g.pathcrawl("export", g.file, "-o", "command.png", "--width", "2400")
	if byCommand, _ := os.ReadFile(g.path("command.png")); !bytes.Equal(exported, byCommand) {
		g.Fatal("the window and the command exported different pictures")
	}
}

func (g *gm) quitsAndReopens() {
	g.keys("Escape")
	seen := g.still()
	before, err := os.ReadFile(g.file)
	g.check(err)
	g.quit()
	g.start(g.file)
	g.until("the same map again", func() bool { return differing(seen, g.shot(), g.mapArea()) == 0 })
	g.check(os.Remove(g.file))
	g.saved("the file to be written again", func(*campaign.Campaign) bool { return true })
	if after, _ := os.ReadFile(g.file); !bytes.Equal(before, after) || !strings.HasPrefix(g.title(), "campaign.pathcrawl") {
		g.Fatal("the reopened campaign was saved differently")
	}
	g.quit()
}
