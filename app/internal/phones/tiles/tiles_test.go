package tiles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

func shown(c *campaign.Campaign) pocket.Map {
	held := pocket.Of(c, true)
	m, _ := held.Map(held.Shown)
	return m
}

func afterDays(days int) pocket.Map {
	return shown(ct.Travelled(ct.ProvingGround(), "Oakford", "to @44,70; straight to @58,66; to @88,61", days))
}

func addresses(m pocket.Map, level int) (all []Address) {
	over := GridOf(m).Over(m.Frame, level)
	for y := over.Min.Y; y < over.Max.Y; y++ {
		for x := over.Min.X; x < over.Max.X; x++ {
			all = append(all, Address{level, x, y})
		}
	}
	return all
}

func tileOf(t *testing.T, c *Cache, m pocket.Map, at Address) []byte {
	t.Helper()
	picture, err := c.Tile(t.Context(), m, at)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAHexIsFortyPixelsAtTheUsualLevelAndTheFrameFitsAPhoneAtTheLeast(t *testing.T) {
	m := afterDays(1)
	m.Cell, m.Frame = 6, pocket.Box{-30, -12, 120, 90}
	// The frame is 25 hexes wide, which is 1,000 pixels at level 12, 500 at 11 and 250 at 10.
	grid := GridOf(m)
	if grid.Least != 10 || grid.Most != 15 {
		t.Errorf("the levels are %d to %d", grid.Least, grid.Most)
	}
	// It runs from -200 to 800 across, and from -600 to 80 down.
	if got, want := grid.Over(m.Frame, 12), image.Rect(-1, -3, 4, 1); got != want {
		t.Errorf("the tiles are %v, want %v", got, want)
	}
	for _, at := range []Address{{9, 0, -1}, {16, 0, -1}, {12, 4, 0}, {12, -2, 0}, {12, 0, 1}, {12, 0, -4}, {1 << 30, 0, 0}, {12, 1 << 30, 0}} {
		if _, err := new(Cache).Tile(t.Context(), m, at); !errors.Is(err, ErrNoTile) {
			t.Errorf("%v gave %v", at, err)
		}
	}
}

func TestTilesArePiecesOfWhatThePlayersScreenDraws(t *testing.T) {
	t.Parallel()
	bought := ct.Bought(ct.Picture(func(x, y int) color.Color { return color.RGBA{uint8(x), uint8(y), 90, 255} }), atlas.RegionMap)
	for name, m := range map[string]pocket.Map{
		"a region": afterDays(2), "a dungeon": shown(ct.InCrypt()), "a bought map": shown(ct.Travelled(bought, "@30,50", "east 4 hexes", 1)),
	} {
		var cache Cache
		grid := GridOf(m)
		level := grid.Least + 1
		over := grid.Over(m.Frame, level)
		view := image.Rectangle{over.Min.Mul(512), over.Max.Mul(512)}
		whole := render.Draw(export.PlayersScene(m.View, true), render.Zoom{Scale: 2 * grid.ScaleAt(level), Ink: 2}, view)
		for _, at := range addresses(m, level) {
			var want bytes.Buffer
			piece := image.Rect(0, 0, 512, 512).Add(image.Pt(at.X, at.Y).Sub(over.Min).Mul(512))
			if err := jpeg.Encode(&want, whole.SubImage(piece), &jpeg.Options{Quality: 80}); err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(tileOf(t, &cache, m, at), want.Bytes()) {
				t.Errorf("%s: tile %v is not that piece of the screen", name, at)
			}
		}
	}
}

func TestAShowingRedrawsOnlySomeTilesAndAllAreAsIfDrawnFromCold(t *testing.T) {
	t.Parallel()
	var warm Cache
	before, kept, changed := map[Address][]byte{}, 0, 0
	rumoured := ct.With(ct.Travelled(ct.ProvingGround(), "Oakford", "to @44,70", 1),
		atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Name: "The Very Long Barrow of Kings", Point: orb.Point{76, 40}})
	// The last steps are undone, and another theme.
	for step, m := range []pocket.Map{afterDays(1), afterDays(2), shown(rumoured), afterDays(1), shown(rumoured.WithTheme("engraving"))} {
		var cold Press
		for _, at := range addresses(m, UsualLevel) {
			got := tileOf(t, &warm, m, at)
			if want, err := cold.Tile(m, at); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("at step %d, tile %v depends on what went before (%v)", step, at, err)
			}
			if old := before[at]; old != nil && &old[0] == &got[0] {
				kept++
			} else if old != nil && Tag(old) != Tag(got) {
				changed++
			}
			before[at] = got
		}
	}
	if kept == 0 || changed == 0 {
		t.Errorf("%d tiles were kept and %d changed", kept, changed)
	}
}

func TestManyAskersShareOneDrawing(t *testing.T) {
	var cache Cache
	m, pictures := afterDays(1), make([][]byte, 20)
	var askers sync.WaitGroup
	for i := range pictures {
		askers.Go(func() { pictures[i], _ = cache.Tile(t.Context(), m, Address{12, 1, -2}) })
	}
	askers.Wait()
	for i, picture := range pictures {
		if len(picture) == 0 || &picture[0] != &pictures[0][0] {
			t.Fatalf("asker %d has a drawing of their own, or none", i)
		}
	}
}

func TestATileThatNobodyWaitsForIsNotDrawn(t *testing.T) {
	// No worker starts until all have asked, since there seem to be enough.
	cache, m := Cache{workers: 99}, afterDays(1)
	first, abandoned, shared := Address{12, 0, -1}, Address{12, 1, -1}, Address{12, 2, -1}
	cache.findOrOrder(m, first)
	cache.findOrOrder(m, shared)
	gone, leave := context.WithCancel(t.Context())
	leave()
	for _, at := range []Address{abandoned, shared} {
		if _, err := cache.Tile(gone, m, at); !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	for len(cache.orders) > 0 {
		cache.mu.Lock()
		cache.fill(cache.orders[0])
		cache.mu.Unlock()
	}
	for at, want := range map[Address]bool{first: true, abandoned: false, shared: true} {
		if _, drawn := cache.shelf.find(m, at); drawn != want {
			t.Errorf("%v was drawn: %v", at, drawn)
		}
	}
}

func TestTilesGiveWayToABusyWindowByAsMuchAsItNeeds(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, c := range []struct {
		cores, workers int
		busyFor, rest  time.Duration
	}{
		{2, 2, 0, 0},
		{2, 1, time.Hour, 200 * time.Millisecond},
		{2, 1, 50 * time.Millisecond, 50 * time.Millisecond},
		{1, 1, time.Hour, 200 * time.Millisecond},
		{4, 2, time.Hour, 0},
		{16, 4, 0, 0},
	} {
		runtime.GOMAXPROCS(c.cores)
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			busy := Busy(func() bool { return time.Since(start) < c.busyFor })
			workers := busy.mostWorkers()
			busy.restAfter(20 * time.Millisecond)
			if rest := time.Since(start); workers != c.workers || rest != c.rest {
				t.Errorf("%+v: %d workers rested for %v", c, workers, rest)
			}
		})
	}
}

func TestTheShelfDropsTheTilesLeastWantedAndThoseOfOldEditions(t *testing.T) {
	var s shelf
	m, megabyte := pocket.Map{ID: "m", Edition: "first"}, proof{picture: make([]byte, 1<<20)}
	for x := range 100 {
		s.keep(m, Address{X: x}, megabyte)
		s.find(m, Address{X: 0})
	}
	_, favourite := s.find(m, Address{X: 0})
	_, forgotten := s.find(m, Address{X: 1})
	if !favourite || forgotten || len(s.tiles) > 32 || s.bytes != len(s.tiles)<<20 {
		t.Errorf("it has %d tiles in %d bytes; the favourite: %v; the forgotten: %v", len(s.tiles), s.bytes, favourite, forgotten)
	}
	for i := range 16 {
		s.keep(pocket.Map{ID: "m", Edition: fmt.Sprint(i)}, Address{Y: 1}, megabyte)
	}
	if len(s.tiles) != 1 {
		t.Errorf("after 16 editions it has %d tiles", len(s.tiles))
	}
}
