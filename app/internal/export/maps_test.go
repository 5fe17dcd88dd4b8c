package export_test

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/render/backdrop"
)

// printed is a picture of fixed noise, of which some pixels are inverted. They are given by their middles, in map units.
func printed(inverted func(orb.Point) bool) *backdrop.Picture {
	r := rand.New(rand.NewPCG(1, 2))
	return ct.Picture(func(x, y int) color.Color {
		bits := r.Uint32()
		if inverted(orb.Point{(float64(x) + 0.5) / 2, 100 - (float64(y)+0.5)/2}) {
			bits = ^bits
		}
		return color.RGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), 255}
	})
}

func TestAPicturesUnrevealedAndMaskedPixelsLeaveThePlayersFilesTheSameToTheByte(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	track, mask := geo.NewLine(orb.Point{30, 50}, orb.Point{78, 50}), ct.Box(50, 48, 56, 60)
	played := func(inverted func(orb.Point) bool) *campaign.Campaign {
		c := ct.Must(mapedit.AddMask(ct.Bought(printed(inverted), atlas.RegionMap), mask))
		return ct.Must(disclose.Brush(ct.Travelled(c, "@30,50", "east 48 miles", 0), geo.NewLine(orb.Point{60, 70}), 12, true))
	}
	hidden := func(p orb.Point) bool {
		_, off := track.Nearest(p)
		return mask.Covers(p) || off > 3 && geo.Distance(p, orb.Point{60, 70}) > 12
	}
	want := tb.playersFiles(t, played(func(orb.Point) bool { return false }), everyHandout()...)
	wantSame(t, tb.playersFiles(t, played(hidden), everyHandout()...), want)
	for name, file := range tb.playersFiles(t, played(ct.Box(58, 68, 62, 72).Covers), everyHandout()...) {
		if file == want[name] && handouts()[name].View == "" && name != "map.geojson" {
			t.Errorf("%s ignores the pixels that are revealed", name)
		}
	}
}

func TestOnlyTheRoomsOfABoughtDungeonThatWereEnteredReachThePlayers(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	first := ct.Box(20, 20, 60, 60)
	files := func(inverted func(orb.Point) bool) outputs {
		c := ct.With(ct.Bought(printed(inverted), atlas.DungeonMap),
			atlas.Feature{Kind: atlas.Room, Number: 1, Area: first}, atlas.Feature{Kind: atlas.Room, Number: 2, Area: ct.Box(60, 20, 90, 60)})
		return tb.playersFiles(t, ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{58, 40}})), "map.png", "known.png", "map.geojson")
	}
	want := files(func(orb.Point) bool { return false })
	// The room comes with 3.5 feet round it, where its walls are printed.
	wantSame(t, files(func(p orb.Point) bool { return !first.Bound().Pad(3.5).Contains(p) }), want)
	for part, area := range map[string]*geo.Area{"floor": ct.Box(30, 30, 50, 50), "east wall": ct.Box(60, 30, 61, 50)} {
		if files(area.Covers)["map.png"] == want["map.png"] {
			t.Errorf("the room's %s does not show the picture", part)
		}
	}
}

func TestAPictureThatIsTracedOverLeavesNoTrace(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	j, plain := journeys()[0], ct.ProvingGround()
	traced := ct.Must(mapedit.WithPicture(plain, printed(func(orb.Point) bool { return false }), plain.Sheet().Frame, false))
	wantSame(t, tb.playersFiles(t, ct.Travelled(traced, j[0], j[1], 0), everyHandout()...), tb.playersFiles(t, ct.Travelled(plain, j[0], j[1], 0), everyHandout()...))
}

func TestAnUnvisitedDungeonLeavesThePlayersFilesTheSameToTheByte(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	j := journeys()[0]
	c := ct.Travelled(ct.ProvingGround(), j[0], j[1], 0)
	want := tb.playersFiles(t, c, everyHandout()...)
	// The dungeon is left open, as it is when the GM has been working on it.
	c = ct.WithCrypt(c)
	wantSame(t, tb.playersFiles(t, c, everyHandout()...), want)
	rapid.Check(t, func(t *rapid.T) {
		changed := c
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			changed = changeUnknown(t, changed)
		}
		sheet := changed.Sheet()
		sheet.Name, sheet.Frame.Max[0] = "Tomb "+ct.Text(t), 500
		wantSame(t, tb.playersFiles(t, ct.Must(changed.WithSheet(sheet)), someHandouts(t)...), want)
	})
}

// changeUnknown adds a floor to a dungeon, or moves, renames, renumbers or deletes something there that the players do not know.
func changeUnknown(t *rapid.T, c *campaign.Campaign) *campaign.Campaign {
	f := rapid.SampledFrom(unknown(c)).Draw(t, "feature")
	x, y := 10*float64(rapid.IntRange(5, 25).Draw(t, "x")), 10*float64(rapid.IntRange(2, 20).Draw(t, "y"))
	switch rapid.IntRange(0, 3).Draw(t, "change") {
	case 0:
		kind := rapid.SampledFrom([]atlas.Kind{atlas.Room, atlas.Corridor}).Draw(t, "kind")
		if next, _, err := mapedit.AddFloor(c, atlas.Feature{Kind: kind, Area: ct.Box(x, y, x+40, y+10)}, nil); err == nil {
			return next
		}
		return c
	case 1:
		return ct.Must(mapedit.Move(c, []atlas.ID{f.ID}, x-150, y-100, nil))
	case 2:
		if len(unknown(c)) > 4 {
			return ct.Must(c.Delete(f.ID))
		}
	}
	if f.Name, f.Notes = ct.Text(t), ct.Text(t); f.Kind.IsFloor() {
		f.Number = int(x)
	}
	return ct.Must(c.Change(f))
}

func TestTheUnseenRoomsOfADungeonLeaveThePlayersFilesTheSameToTheByte(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	names := []string{"map.png", "known.png", "ink.jpg", "map.geojson"}
	c := ct.Travelled(ct.InCrypt(), "", "to Ossuary", 0)
	want := tb.playersFiles(t, c, names...)
	rapid.Check(t, func(t *rapid.T) {
		changed := c
		for range rapid.IntRange(1, 6).Draw(t, "changes") {
			changed = changeUnknown(t, changed)
		}
		wantSame(t, tb.playersFiles(t, changed, rapid.SampledFrom(names).Draw(t, "handout"), "map.geojson"), want)
	})
	if tb.playersFiles(t, ct.Travelled(c, "", "to Well", 0), "map.png")["map.png"] == want["map.png"] {
		t.Error("a room that was entered does not show")
	}
}
