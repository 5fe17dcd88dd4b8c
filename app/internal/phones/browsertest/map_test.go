package browsertest

import (
	"image/color"
	"math"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/pocket"
)

// drag moves the map under a finger.
func (p *phone) drag(from, to orb.Point) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, from)
	p.touch(input.DispatchTouchEventTypeTouchMove, orb.Point{(from[0] + to[0]) / 2, (from[1] + to[1]) / 2})
	p.touch(input.DispatchTouchEventTypeTouchMove, to)
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	// The map begins to glide on in the frame after the finger has lifted.
	p.until("!document.querySelector('.leaflet-dragging')")
	ask[bool](p, "(probe.gliding = false, requestAnimationFrame(() => requestAnimationFrame(() => (probe.gliding = true))), true)")
	p.until("probe.gliding && probe.still()")
}

// middleOf is the pixel of an element that has come on the page.
func (p *phone) middleOf(selector string) orb.Point {
	p.t.Helper()
	p.until("document.querySelector(%s) && probe.still()", selector)
	return ask[orb.Point](p, "((box) => [box.left + box.width / 2, box.top + box.height / 2])(document.querySelector(%s).getBoundingClientRect())", selector)
}

func wantNear(t *testing.T, what string, got, want orb.Point, within float64) {
	t.Helper()
	if planar.Distance(got, want) > within {
		t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

// keyTheMill gives Old Mill a key with one of everything in it.
func (tb *table) keyTheMill() {
	tb.t.Helper()
	picture := ct.Picture(func(x, y int) color.Color { return color.Gray{Y: uint8(x * y)} })
	tb.command("notes", "--at", "Old Mill", "--add", "Ask at [[Wayside Inn|the inn]] for **querns**.\n\n"+
		"| ware | price |\n|---|---|\n| flour | 2 sp |\n\n"+markup.PictureMark(picture.Hash()))
	must(tb.t, tb.try(func(c *campaign.Campaign) (*campaign.Campaign, error) { return keys.AddPicture(c, picture), nil }))
}

// readTheMill finds that key by a word in it, reads it and follows its link.
func (p *phone) readTheMill() {
	p.t.Helper()
	p.tap("Places")
	p.write("Search", "QUÉRNS")
	p.until("document.querySelectorAll('.sheet .row').length === 1")
	p.tap("Old Mill")
	p.showsIn(".key strong", "querns")
	p.showsIn(".key td", "2 sp")
	p.until("document.querySelector('.key img').naturalWidth > 0")
	p.shoot("key-with-table")
	p.tap("the inn")
	p.showsIn(".sheet h2", "Wayside Inn")
}

func TestAPlaceIsFoundByATapOrASearchAndItsKeyIsRead(t *testing.T) {
	tb := marches(t)
	tb.keyTheMill()
	p := tb.seat("Ann")
	p.tapMap(tb.place("Old Mill").At)
	p.showsIn(".sheet h2", "Old Mill")
	p.readTheMill()
}

func TestAShowingReplacesTheTilesWithNoGapAndLeavesTheViewAlone(t *testing.T) {
	tb := marches(t)
	p := tb.seat("Ann")
	inn := tb.place("Wayside Inn").At
	first := p.pixelOf(inn)
	p.drag(orb.Point{100, 300}, orb.Point{160, 360})
	eventually(t, "the map has been dragged", func() bool { return planar.Distance(p.pixelOf(inn), first) > 20 })
	dragged := p.pixelOf(inn)
	ask[bool](p, "(probe.watchForGaps(), true)")

	tb.command("travel", "to Old Mill", "--days", "1")
	p.showsIn(".strip", "Day 1")
	tb.command("party", "--rations", "7")
	p.showsIn(".strip", "7 rations")
	p.until("probe.drawn() && probe.tiles().every((tile) => tile.src.includes(%s))", tb.shownMap().Edition)
	wantNear(t, "the inn", p.pixelOf(inn), dragged, 1)
	if gaps := ask[int](p, "probe.gaps"); gaps > 0 {
		t.Errorf("%d tiles were blanked at once, before their new pictures came", gaps)
	}

	p.tap("Find the party")
	if at := p.pixelOf(tb.shownMap().Flags[0].At); math.Abs(at[0]-195) > 2 || at[1] < 110 || at[1] > 780 {
		t.Errorf("the party is at %v, want it midway across and clear of the controls", at)
	}
}

func TestConcealedGroundGoesEvenIfNoNewTileComesAndRefusedTilesAreTriedAgain(t *testing.T) {
	tb := marches(t)
	p := tb.seatAfar("Ann")
	p.tapMap(tb.place("Old Mill").At)
	p.showsIn(".sheet h2", "Old Mill")

	var refusals atomic.Int32
	tb.tunnel.spoil("/tiles/", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		refusals.Add(1)
		refuse(w, r, server)
	})
	tb.command("conceal", "Old Mill")
	p.lacks("Old Mill")
	p.until("probe.tiles().length === 0")
	eventually(t, "a tile has been refused", func() bool { return refusals.Load() > 0 })
	tb.tunnel.mend()
	p.until("probe.tiles().length >= 6 && probe.tiles().every((tile) => tile.src.includes(%s))", tb.shownMap().Edition)
}

func TestAPlayerIsToldOfAnotherMapAndTurnsToAnyThatTheyKnow(t *testing.T) {
	tb := marches(t)
	tb.command("party", "--at", "Saltmouth")
	busy, idle := tb.seat("Ann"), tb.seat("Bo")
	busy.tap("Today")
	tb.command("travel", "--enter")
	idle.showsIn("h1", "Saltmouth")
	idle.shoot("town")
	busy.shows("The table has turned to Saltmouth.")
	busy.showsIn("h1", "The Greywater Marches")
	busy.tap("Follow")
	busy.showsIn("h1", "Saltmouth")

	idle.tap("Saltmouth")
	idle.wantFit("maps")
	idle.tap("The Greywater Marches")
	idle.showsIn("h1", "The Greywater Marches")
	idle.tap("Find the party")
	idle.showsIn("h1", "Saltmouth")
}

func TestEveryoneSeesWhereAPlayerPointsAndWho(t *testing.T) {
	tb := marches(t)
	ann, bo := tb.seat("Ann"), tb.seat("Bo")
	mill, inn := tb.place("Old Mill").At, tb.place("Wayside Inn").At

	onBos := bo.pixelOf(mill)
	ann.touch(input.DispatchTouchEventTypeTouchStart, ann.pixelOf(mill))
	bo.showsIn(".pointer", "Ann")
	wantNear(t, "Ann's pointer on Bo's phone", bo.middleOf(".pointer"), onBos, 3)
	ann.touch(input.DispatchTouchEventTypeTouchEnd)
	bo.shoot("pointer")

	bo.tap("Point")
	bo.tapMap(inn)
	ann.showsIn(".pointer", "Bo")
	if ask[bool](ann, "document.querySelector('.sheet').checkVisibility()") {
		t.Error("a long press on a place also opened its key")
	}
	seen := tb.pointersSeen()
	if len(seen) != 2 {
		t.Fatalf("the GM saw %v, want two pointers", seen)
	}
	wantNear(t, "Ann's pointer for the GM", seen[0].At, mill, 0.5)
	wantNear(t, "Bo's pointer for the GM", seen[1].At, inn, 0.5)

	frame := tb.shownMap().Frame
	tb.server.Point(phones.Pointer{By: "The GM", Map: tb.shownMap().ID, At: orb.Point{frame[2] - 1, inn[1]}})
	ann.shows("The GM is pointing out of your view.")
	ann.until("(probe.endLongWaits('fade'), !document.querySelector('.pointer, .toast'))")
}

func TestARoomIsTappedAnywhereInsideItsWalls(t *testing.T) {
	tb := marches(t)
	tb.command("party", "--at", "Drowned Abbey")
	tb.command("travel", "--enter")
	tb.command("travel", "to room 2")
	m := tb.shownMap()
	i := slices.IndexFunc(m.Places, func(place pocket.Place) bool {
		return place.Rings != nil && planar.RingContains(place.Rings[0], m.Flags[0].At)
	})
	if i < 0 {
		t.Fatal("the party is in no room")
	}
	p := tb.seat("Ann")
	p.tapMap(m.Flags[0].At)
	p.showsIn(".sheet h2", m.Places[i].Title)
	p.shoot("room")
}
