//go:build window

package windowtest

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
)

// Where the export dialog's controls are, and the status bar's Cancel.
var (
	previewArea    = image.Rect(172, 114, 748, 550)
	gmViewButton   = image.Pt(893, 131)
	inkButton      = image.Pt(997, 164)
	knownButton    = image.Pt(1068, 197)
	southButton    = image.Pt(924, 230)
	hexesBox       = image.Pt(821, 263)
	pngButton      = image.Pt(828, 329)
	jpegButton     = image.Pt(869, 329)
	pdfButton      = image.Pt(935, 329)
	tabletopButton = image.Pt(950, 362)
	letterButton   = image.Pt(862, 362)
	widthField     = image.Pt(870, 395)
	hexSizeField   = image.Pt(870, 427)
	stopButton     = image.Pt(772, 685)
)

func newExporter(t *testing.T) *gm {
	g := &gm{screen: newScreen(t)}
	g.file = g.path("marches.pathcrawl")
	g.pathcrawl("new", g.file, "--sample", "greywater")
	g.pathcrawl("travel", g.file, "south 2 hexes", "--from", "Wayside Inn")
	g.start(g.file)
	g.until("the map, with its secrets", func() bool { return violet(g.shot()) > 100 })
	return g
}

func (g *gm) pathcrawl(args ...string) {
	g.Helper()
	if out, err := g.command(os.Getenv("PATHCRAWL"), args...).CombinedOutput(); err != nil {
		g.Fatalf("pathcrawl %v: %v: %s", args, err, out)
	}
}

// exportedAs waits for a file, and wants it to be what the command makes with some flags.
func (g *gm) exportedAs(name string, flags ...string) {
	g.Helper()
	var got []byte
	g.until(name, func() bool { got, _ = os.ReadFile(g.path(name)); return got != nil })
	g.pathcrawl(append([]string{"export", g.file, "-o", "command-" + name}, flags...)...)
	if want, _ := os.ReadFile(g.path("command-" + name)); !bytes.Equal(got, want) {
		g.Fatalf("%s is not what the command makes with %v", name, flags)
	}
}

// previewed waits until a picture lies on the open dialog's mat, and hands on each screenshot meanwhile.
func (g *gm) previewed(each func(image.Image)) {
	g.Helper()
	g.until("the preview", func() bool {
		shot := g.shot()
		each(shot)
		mat := shot.At(previewArea.Min.X, previewArea.Min.Y)
		return shot.At(previewArea.Max.X, previewArea.Max.Y) == mat && count(previewArea, func(x, y int) bool { return shot.At(x, y) != mat }) > 100000
	})
}

func (g *gm) retype(field image.Point, text string) {
	g.click(field)
	g.keys("ctrl+a")
	g.enter(text)
}

func TestTheExportDialogMakesWhatTheCommandMakesAndRemembersItsChoices(t *testing.T) {
	g := newExporter(t)
	g.keys("ctrl+e", "Return", "Return")
	g.exportedAs("marches-player.png")

	g.keys("ctrl+e")
	g.previewed(func(image.Image) {})
	for _, control := range []image.Point{inkButton, knownButton, southButton, hexesBox, pdfButton, letterButton} {
		g.click(control)
	}
	// A size that is refused keeps the dialog open.
	g.retype(hexSizeField, "a hand")
	g.retype(hexSizeField, "10mm")
	g.keys("Return")
	chosen := []string{"--style", "ink", "--crop", "known", "--rotate", "180", "--hexes"}
	g.exportedAs("marches-player.pdf", append(chosen, "--paper", "letter", "--hex-size", "10mm")...)

	plain := g.still()
	g.keys("ctrl+e")
	g.previewed(func(image.Image) {})
	g.click(jpegButton)
	g.click(tabletopButton)
	g.keys("Return", "Return")
	g.exportedAs("marches-player.jpg", append(chosen, "--hex-pixels", "100")...)
	g.until("the tabletop's settings", func() bool { return differing(plain, g.shot(), mapArea) > 100000 })
	g.keys("Escape")
	g.quit()
}

func TestThePlayersExportNeverShowsTheGMsMap(t *testing.T) {
	g := newExporter(t)
	g.keys("ctrl+e")
	g.previewed(func(image.Image) {})
	// A preview is too small for a secret's violet to show, but only the GM's map is washed with colour all over.
	washed := func(shot image.Image) int {
		return count(previewArea, func(x, y int) bool { _, g, b, _ := shot.At(x, y).RGBA(); return g > b+0x1c00 })
	}
	tooMuch := 2 * washed(g.still())
	g.click(gmViewButton)
	g.until("the GM's map in the preview", func() bool { return washed(g.shot()) > tooMuch })
	g.keys("Escape", "ctrl+e", "Return", "Return")
	g.exportedAs("marches-player.png")

	g.keys("F4")
	g.until("the players' view", func() bool { return violet(g.shot()) == 0 })
	g.still()
	noSecret := func(shot image.Image) {
		if violet(shot) > 0 || washed(shot) > tooMuch {
			g.Fatal("the players were shown a secret")
		}
	}
	g.keys("ctrl+shift+e", "ctrl+e")
	g.previewed(noSecret)
	// The grid's button stands where the GM's was.
	g.click(gmViewButton)
	g.keys("Return", "Return")
	g.exportedAs("marches-grid.png", "--view", "grid")
	noSecret(g.still())
	g.quit()
}

func TestPlayGoesOnDuringAnExportAndCancelLeavesNoFile(t *testing.T) {
	g := newExporter(t)
	g.check(os.Mkdir(g.path("out"), 0o777))
	files := func() int { names, _ := filepath.Glob(g.path("out/*")); return len(names) }
	g.keys("ctrl+shift+e")
	g.previewed(func(image.Image) {})
	g.click(pngButton)
	g.retype(widthField, "32000")
	g.enter(g.path("out/poster.png"))
	g.until("the temporary file", func() bool { return files() == 1 })
	g.keys("ctrl+g")
	g.enter("east 1 hex")
	g.keys("ctrl+shift+p", "ctrl+Return")
	g.saved("a day's travel", func(c *campaign.Campaign) bool { return c.Days == 2 })
	g.click(stopButton)
	g.until("the temporary file to go", func() bool { return files() == 0 })
	g.quit()
}
