package windowtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// A computer is where the program runs: a simulation, or a real screen. Keys are named as xdotool names them.
type computer interface {
	// start opens the window, and quit closes it by its key and wants a clean exit.
	start(args ...string)
	quit()
	// run runs a command, and returns what it printed.
	run(args ...string) (string, error)

	keys(keys ...string)
	write(text string)
	moveTo(points ...image.Point)
	press()
	release()
	drop(path string)

	title() string
	layout() layout
	shot() *image.RGBA
	// still waits until the window has stopped changing, and returns its picture.
	still() *image.RGBA
	// until waits for something, and fails the test if it never comes.
	until(what string, done func() bool)

	playersWindowIsOpen() bool
	// atPlayers sends shots to the players' window during some actions.
	atPlayers(act func())
}

// A home is a test with a home folder of its own.
type home struct {
	*testing.T
	folder string
}

func (h home) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h home) path(name string) string { return filepath.Join(h.folder, name) }

func (h home) settings() string { return h.path(".config/pathcrawl") }

// wantNoFault fails if the window caught a panic, which it would otherwise outlive.
func (h home) wantNoFault() {
	h.Helper()
	if report, err := os.ReadFile(filepath.Join(h.settings(), "faults.txt")); err == nil {
		h.Errorf("the window met a fault:\n%s", report)
	}
}

// giveUp fails a test that has waited in vain, and keeps a screenshot.
func (h home) giveUp(c computer, what string) {
	h.Helper()
	h.Errorf("waited in vain for %s", what)
	path := filepath.Join(os.TempDir(), "pathcrawl-"+strings.ReplaceAll(h.Name(), "/", "-")+".png")
	var picture bytes.Buffer
	h.check(png.Encode(&picture, c.shot()))
	h.check(os.WriteFile(path, picture.Bytes(), 0o600))
	h.Fatalf("see %s, which has %v", path, c.layout().Words)
}

// A gm is someone at a computer with one campaign file, who points at controls by name and at the map in its own units.
type gm struct {
	home
	computer
	file string
}

// simulation is the computer, for what only a simulated one can do.
func (g *gm) simulation() *simulation { return g.computer.(*simulation) }

// open saves a campaign as the GM's file, and starts the program on it.
func (g *gm) open(name string, c *campaign.Campaign) {
	g.Helper()
	g.file = g.path(name + store.Extension)
	g.check(store.Save(g.file, c))
	g.start(g.file)
}

func (g *gm) pathcrawl(args ...string) string {
	g.Helper()
	out, err := g.run(args...)
	if err != nil {
		g.Fatalf("pathcrawl %v: %v", args, err)
	}
	return out
}

// enter types some text, and then Enter.
func (g *gm) enter(text string) {
	g.write(text)
	g.keys("Return")
}

// do runs an action by its name, through the command search.
func (g *gm) do(name string) {
	g.Helper()
	g.keys("ctrl+k")
	g.sees("Find a command")
	g.write(strings.TrimSuffix(name, "…"))
	g.sees(name)
	g.keys("Return")
}

// retype puts some text in the place of what is in the field that has the keyboard.
func (g *gm) retype(text string) {
	g.keys("ctrl+a")
	g.enter(text)
}

// sees waits until some words are on show.
func (g *gm) sees(words string) {
	g.Helper()
	g.until(strconv.Quote(words), func() bool { return g.layout().shows(words) })
}

// clickOn waits until a search finds just one control, and clicks it.
func (g *gm) clickOn(what string, search func(layout) []label) {
	g.Helper()
	var found []label
	g.until("just one "+what, func() bool {
		found = search(g.layout())
		return len(found) == 1
	})
	g.clickAt(found[0].middle())
}

// click clicks the control that has some words on it. A * among them stands for any text.
func (g *gm) click(name string) {
	g.Helper()
	g.clickOn(strconv.Quote(name), func(l layout) []label { return l.named(name) })
}

// clickBeside clicks the next control of a name to the right of some words. Any control will do for *.
func (g *gm) clickBeside(words, name string) {
	g.Helper()
	g.clickOn(fmt.Sprintf("%q beside %q", name, words), func(l layout) []label { return l.beside(words, toTheRight, name) })
}

// clickBefore clicks the next control to the left of some words.
func (g *gm) clickBefore(words string) {
	g.Helper()
	g.clickOn(fmt.Sprintf("control before %q", words), func(l layout) []label { return l.beside(words, toTheLeft, "*") })
}

// clickFirst clicks the first of the lines of a list that have some words.
func (g *gm) clickFirst(name string) {
	g.Helper()
	g.sees(name)
	g.clickAt(g.layout().named(name)[0].middle())
}

func (g *gm) clickAt(p image.Point) {
	g.moveTo(p)
	g.press()
	g.release()
}

func (g *gm) clickMap(x, y float64) { g.clickAt(g.at(x, y)) }

// hold presses the button at the first point and moves through the rest, in small steps.
func (g *gm) hold(points ...image.Point) {
	const steps = 5
	g.moveTo(points[0])
	g.press()
	var track []image.Point
	for i, to := range points[1:] {
		for step := 1; step <= steps; step++ {
			track = append(track, points[i].Add(to.Sub(points[i]).Mul(step).Div(steps)))
		}
	}
	g.moveTo(track...)
}

func (g *gm) drag(points ...image.Point) {
	g.hold(points...)
	g.release()
}

func (g *gm) mapArea() image.Rectangle { return g.withMap().Map }

func (g *gm) unsaved() bool { return strings.HasPrefix(g.title(), "*") }

// saved saves by the key, and waits until the file is as a test wants it.
func (g *gm) saved(what string, want func(*campaign.Campaign) bool) (c *campaign.Campaign) {
	g.Helper()
	g.keys("ctrl+s")
	g.until(what, func() bool {
		var err error
		c, err = store.Open(g.file)
		return err == nil && want(c) && !g.unsaved()
	})
	return c
}

// newMap starts a map and gives it a file.
func (g *gm) newMap(name string) {
	g.Helper()
	g.keys("ctrl+n")
	g.enter(name)
	g.file = g.path("campaign.pathcrawl")
	g.keys("ctrl+s")
	g.enter(g.file)
	g.saved("an empty map", func(c *campaign.Campaign) bool { return c.Atlas().Len() == 0 && c.Sheet().Name == name })
}

// at is the pixel of a point of the map.
func (g *gm) at(x, y float64) image.Point { return g.withMap().at(x, y) }

// withMap is the layout, which must have the map in it.
func (g *gm) withMap() layout {
	g.Helper()
	l := g.layout()
	if l.Map.Empty() {
		g.Fatal("the window shows no widget that has the method PositionOf")
	}
	return l
}

// stroke drags through points, given as x and y in turn.
func (g *gm) stroke(xy ...float64) {
	var points []image.Point
	l := g.withMap()
	for p := range slices.Chunk(xy, 2) {
		points = append(points, l.at(p[0], p[1]))
	}
	g.drag(points...)
}

func (g *gm) ring(x, y, radius float64) {
	g.stroke(x-radius, y-radius, x+radius, y-radius, x+radius, y+radius, x-radius, y+radius, x-radius, y-radius+1)
}

func (g *gm) site(tier atlas.Tier, name string, x, y float64) {
	g.keys("s")
	g.click(fmt.Sprint(int(tier), " *"))
	g.clickMap(x, y)
	g.enter(name)
}

func (g *gm) way(tier atlas.Tier, xy ...float64) {
	g.keys("p")
	g.click(fmt.Sprint(int(tier), " *"))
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

// changes does something, and waits for it to change many pixels of the map.
func (g *gm) changes(what string, pixels int, do func()) (before *image.RGBA) {
	g.Helper()
	before = g.still()
	do()
	g.until(what, func() bool { return differing(before, g.shot(), g.mapArea()) > pixels })
	return before
}

// openPlayers opens the players' window, and gives the keyboard back to the GM'g.
func (g *gm) openPlayers() {
	g.Helper()
	g.keys("F8")
	g.until("the players' window to open", g.playersWindowIsOpen)
	g.playersShot()
}

// playersShot is the players' window once it has stopped changing.
func (g *gm) playersShot() (picture *image.RGBA) {
	g.Helper()
	g.atPlayers(func() { picture = g.still() })
	return picture
}

// playersSee waits until the players' window is as a test wants it, and has stopped changing.
func (g *gm) playersSee(what string, want func(*image.RGBA) bool) (picture *image.RGBA) {
	g.Helper()
	g.atPlayers(func() {
		g.until("the players to see "+what, func() bool { picture = g.still(); return want(picture) })
	})
	return picture
}
