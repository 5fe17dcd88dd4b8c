//go:build window

package windowtest

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// Where the controls are in a window of 1320 by 700.
var (
	mapArea       = image.Rect(125, 70, 1000, 655)
	hexesButton   = image.Pt(921, 44)
	gmButton      = image.Pt(1122, 44)
	playersButton = image.Pt(1288, 44)
	travelButton  = image.Pt(1100, 646)
	terrainButton = map[atlas.Kind]image.Point{
		atlas.Mountains: {44, 44}, atlas.Swamp: {115, 44}, atlas.Jungle: {172, 44}, atlas.Hills: {220, 44},
		atlas.Forest: {268, 44}, atlas.Desert: {322, 44}, atlas.Tundra: {380, 44},
	}
	tierButton      = map[atlas.Tier]image.Point{1: {32, 44}, 2: {92, 44}, 3: {162, 44}}
	revealButton    = image.Pt(238, 44)
	concealButton   = image.Pt(300, 44)
	directionButton = image.Pt(390, 44)
	secretBox       = image.Pt(1175, 363)
	firstRecent     = image.Pt(150, 361)
	checkTabButton  = image.Pt(1193, 84)
)

// panelRow is a line of the list at the top of the draw panel, from 1.
func panelRow(n int) image.Point { return image.Pt(1070, 91+21*n) }

// A gm is someone at a screen with one campaign file, who points in the map's own units.
type gm struct {
	*screen
	file   string
	origin orb.Point
	// scale is pixels to a mile.
	scale float64
}

// saved saves by the key, and waits until the file is as a test wants it.
func (g *gm) saved(what string, want func(*campaign.Campaign) bool) (c *campaign.Campaign) {
	g.Helper()
	g.keys("ctrl+s")
	g.until(what, func() bool {
		var err error
		c, err = store.Open(g.file)
		return err == nil && want(c) && !strings.HasPrefix(g.title(), "*")
	})
	return c
}

// newMap starts a map and gives it a file. It learns where the map lies in the
// window by placing two sites, reading their points from the file, and undoing them.
func (g *gm) newMap(name string) {
	g.keys("ctrl+n")
	g.enter(name)
	g.file = g.path("campaign.pathcrawl")
	g.keys("ctrl+s")
	g.enter(g.file)
	a, b := image.Pt(300, 200), image.Pt(800, 500)
	g.keys("s")
	for _, p := range []image.Point{a, b} {
		g.click(p)
		g.enter("Mark")
	}
	marks := g.saved("two sites", func(c *campaign.Campaign) bool { return len(c.Atlas().Named("Mark")) == 2 }).Atlas().Named("Mark")
	g.scale = float64(b.X-a.X) / (marks[1].Point[0] - marks[0].Point[0])
	g.origin = orb.Point{float64(a.X) - marks[0].Point[0]*g.scale, float64(a.Y) + marks[0].Point[1]*g.scale}
	g.keys("ctrl+z", "ctrl+z")
	g.saved("an empty map", func(c *campaign.Campaign) bool { return c.Atlas().Len() == 0 && c.Sheet().Name == name })
}

// at is the pixel of a point in miles.
func (g *gm) at(x, y float64) image.Point {
	return image.Pt(int(math.Round(g.origin[0]+x*g.scale)), int(math.Round(g.origin[1]-y*g.scale)))
}

// stroke drags through points, given as x and y in turn.
func (g *gm) stroke(xy ...float64) {
	var points []image.Point
	for p := range slices.Chunk(xy, 2) {
		points = append(points, g.at(p[0], p[1]))
	}
	g.drag(points...)
}

func (g *gm) ring(x, y, radius float64) {
	g.stroke(x-radius, y-radius, x+radius, y-radius, x+radius, y+radius, x-radius, y+radius, x-radius, y-radius+1)
}

func (g *gm) site(tier atlas.Tier, name string, x, y float64) {
	g.keys("s")
	g.click(tierButton[tier])
	g.click(g.at(x, y))
	g.enter(name)
}

func (g *gm) way(tier atlas.Tier, xy ...float64) {
	g.keys("p")
	g.click(tierButton[tier])
	g.stroke(xy...)
}

// words counts a map's features by their plain words.
func words(a *atlas.Atlas) map[string]int {
	counts := map[string]int{}
	for f := range a.All() {
		counts[f.Word()]++
	}
	return counts
}

// only returns the first feature that a plain word fits.
func only(a *atlas.Atlas, word string) atlas.Feature {
	for f := range a.All() {
		if f.Word() == word {
			return f
		}
	}
	return atlas.Feature{}
}

func playersKnow(name string, known bool) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { return len(c.Tracing().Players().Named(name)) > 0 == known }
}
