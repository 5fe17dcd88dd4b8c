//go:build window

package windowtest

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// playersMap is the part of the players' window above its caption.
var playersMap = image.Rect(0, 0, 960, 560)

// playersWindow is the id of the players' window, or empty if it is not open.
func (s *screen) playersWindow() string {
	out, _ := s.command("xdotool", "search", "--onlyvisible", "--name", "^Pathcrawl: the players' screen$").Output()
	return strings.TrimSpace(string(out))
}

// openPlayers opens the players' window, and gives the keyboard back to the GM's.
func (s *screen) openPlayers() {
	s.Helper()
	s.keys("F8")
	s.until("the players' window to open", func() bool { return s.playersWindow() != "" })
	s.playersShot()
}

// atPlayers brings the players' window to the front, for keys, clicks and shots to go to it.
func (s *screen) atPlayers(act func()) {
	s.Helper()
	own := s.window
	s.window = s.playersWindow()
	s.do("windowactivate", "--sync", s.window)
	act()
	s.window = own
	s.do("windowactivate", "--sync", own)
}

// playersShot is the players' window once it has stopped changing.
func (s *screen) playersShot() (picture image.Image) {
	s.Helper()
	s.atPlayers(func() { picture = s.still() })
	return picture
}

// playersSee waits until the players' window is as a test wants it, and has stopped changing.
func (s *screen) playersSee(what string, want func(image.Image) bool) (picture image.Image) {
	s.Helper()
	s.atPlayers(func() {
		s.until("the players to see "+what, func() bool { picture = s.still(); return want(picture) })
	})
	return picture
}

// hasMap reports whether the middle of the players' window has paper, and not the bare desk.
func hasMap(picture image.Image) bool {
	return count(playersMap, func(x, y int) bool { r, _, _, _ := picture.At(x, y).RGBA(); return r > 0xe000 }) > 100000
}

func unlike(old image.Image) func(image.Image) bool {
	return func(now image.Image) bool { return hasMap(now) && differing(old, now, playersMap) > 300 }
}

func like(old image.Image) func(image.Image) bool {
	return func(now image.Image) bool { return differing(old, now, playersMap) == 0 }
}

// pink counts the pixels of the highlight on tracing that waits.
func pink(picture image.Image) int {
	return count(mapArea, func(x, y int) bool {
		r, g, b, _ := picture.At(x, y).RGBA()
		return r > 0xe000 && r > g+0x3800 && b > g-0x0800
	})
}

// onTheRoad opens a campaign whose party has set out along the King's Road.
func onTheRoad(t *testing.T, c *campaign.Campaign) *gm {
	g := &gm{screen: newScreen(t)}
	g.file = g.path("campaign.pathcrawl")
	g.check(store.Save(g.file, ct.Must(ct.SetOut(c, "Oakford", "to Highkeep"))))
	g.start(g.file)
	g.openPlayers()
	return g
}

// travelOn plays on until the party has moved and the GM's window has settled.
func (g *gm) travelOn() {
	g.keys("ctrl+Return")
	g.still()
}

func TestNewTracingWaitsUntilItIsShownOrUpdatesAreLive(t *testing.T) {
	g := onTheRoad(t, ct.ProvingGround())
	first, plain := g.playersSee("the map", hasMap), pink(g.still())
	g.travelOn()
	g.until("the highlight", func() bool { return pink(g.shot()) > plain+500 })
	if !like(first)(g.playersShot()) {
		t.Fatal("the day's tracing did not wait")
	}
	g.keys("F9")
	shown := g.playersSee("the day's march", unlike(first))
	g.until("the highlight to go", func() bool { return pink(g.shot()) < plain+100 })

	g.keys("ctrl+z")
	if g.still(); !like(shown)(g.playersShot()) {
		t.Fatal("an undo reached the players")
	}
	g.keys("shift+F9")
	undone := g.playersSee("the undo, once updates are live", unlike(shown))
	g.travelOn()
	g.playersSee("a day with no showing", unlike(undone))
	g.saved("the day", func(*campaign.Campaign) bool { return true })
	g.quit()
}

func TestUnshownTracingStillWaitsAfterReopeningAndThePNGFollowsEachShowing(t *testing.T) {
	g := onTheRoad(t, ct.ProvingGround())
	path := g.path("players.png")
	picture := func() []byte { data, _ := os.ReadFile(path); return data }
	g.keys("shift+F12")
	g.enter(path)
	g.until("the first PNG", func() bool { return picture() != nil })
	first := picture()
	g.travelOn()
	g.saved("the day", (*campaign.Campaign).InPlay)
	g.quit()

	g.start(g.file)
	g.openPlayers()
	if hasMap(g.playersShot()) || !bytes.Equal(picture(), first) {
		t.Fatal("the players were shown the day that was waiting")
	}
	g.keys("F9")
	g.playersSee("the map", hasMap)
	g.until("the next PNG", func() bool { return !bytes.Equal(picture(), first) })
	g.quit()
}

func TestThePlayersWindowIsTheSameWhateverTheSecretsAndItsKeysDoNothing(t *testing.T) {
	bare := ct.ProvingGround()
	bare = ct.Must(bare.Delete(ct.Named(bare, "Wyrm Lair").ID, ct.Named(bare, "Smugglers' Way").ID, ct.Named(bare, "Reedmarsh").ID))
	full := ct.With(ct.ProvingGround(),
		atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Name: "Undercity", Secret: true, Point: orb.Point{20, 61}},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Name: "Thieves' Run", Secret: true, Line: geo.NewLine(orb.Point{17, 61}, orb.Point{17, 50})})
	var want image.Image
	for _, c := range []*campaign.Campaign{bare, full} {
		g := onTheRoad(t, c)
		first := g.playersSee("the map", hasMap)
		g.travelOn()
		g.keys("F9")
		g.playersSee("the day's march", unlike(first))
		g.saved("the day", (*campaign.Campaign).InPlay)
		g.atPlayers(func() {
			g.keys("F4", "shift+F4", "ctrl+z", "ctrl+Return", "ctrl+a", "Delete", "ctrl+r", "ctrl+q", "F8", "F9", "Escape")
			g.drag(image.Pt(300, 300), image.Pt(400, 350))
		})
		if want == nil {
			want = g.playersShot()
		}
		g.playersSee("the same in both campaigns", func(got image.Image) bool { return differing(want, got, got.Bounds()) == 0 })
		if strings.HasPrefix(g.title(), "*") {
			t.Error("the players' window changed the campaign")
		}
		g.atPlayers(func() { g.keys("alt+F4") })
		g.until("the players' window to close", func() bool { return g.playersWindow() == "" })
		g.quit()
	}
}
