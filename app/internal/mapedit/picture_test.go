package mapedit_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/backdrop"
)

func dab(c *campaign.Campaign, x, y float64) *campaign.Campaign {
	return ct.Must(disclose.Brush(c, geo.NewLine(orb.Point{x, y}), 10, true))
}

func hasPictureAt(v views.View, x, y float64) bool {
	p := orb.Point{x, y}
	return v.Backdrop.Picture != nil && (v.Backdrop.Masks == nil || !v.Backdrop.Masks.Covers(p)) &&
		slices.ContainsFunc(v.Atlas.Within(p.Bound()), func(f atlas.Feature) bool { return f.Kind == atlas.Picture && f.Area.Covers(p) })
}

func TestTravelRevealsThePictureWithinSightUnlessItIsOnlyTracedOver(t *testing.T) {
	c := ct.Travelled(playtest.Bought(), "@20,50", "east 24 miles", 0)
	playtest.WantEqual(t, "just in sight", hasPictureAt(views.Players(c), 30, 52.9), true)
	playtest.WantEqual(t, "just beyond", hasPictureAt(views.Players(c), 30, 53.1), false)
	c = dab(ct.Must(mapedit.WithPicture(c, c.Backdrop().Picture, c.Backdrop().Bound, false)), 30, 50)
	if v := views.Players(c); v.Backdrop != (backdrop.Layer{}) || v.Atlas.Len() > 0 {
		t.Error("the players' view holds something of a picture that is traced over")
	}
}

func TestARevealOfThePictureWaitsEvenWhenAllElseIsLiveAndAMaskGoesOnAtOnce(t *testing.T) {
	var s present.Showing
	keepUp := func(c *campaign.Campaign) *campaign.Campaign {
		t.Helper()
		if err := s.KeepUp(c); err != nil {
			t.Fatal(err)
		}
		return c
	}
	c := keepUp(ct.With(keepUp(playtest.Bought()), atlas.Feature{Kind: atlas.Town, Tier: 1, Name: "Ash", Point: orb.Point{9, 9}}))
	playtest.WantEqual(t, "a town is shown live", len(s.View().Atlas.Named("Ash")), 1)
	c = keepUp(dab(c, 30, 50))
	playtest.WantEqual(t, "brushed in", [2]bool{hasPictureAt(s.View(), 30, 50), s.Waiting()}, [2]bool{false, true})
	s.Show(c)
	playtest.WantEqual(t, "shown", hasPictureAt(s.View(), 30, 50), true)

	c = keepUp(ct.Must(mapedit.AddMask(keepUp(dab(c, 90, 50)), ct.Box(28, 48, 32, 52))))
	playtest.WantEqual(t, "masked while more waits", [2]bool{hasPictureAt(s.View(), 30, 50), hasPictureAt(s.View(), 90, 50)}, [2]bool{})
	s.Show(c)
	c = keepUp(mapedit.LiftMask(c, orb.Point{30, 50}))
	playtest.WantEqual(t, "lifted", [2]bool{hasPictureAt(s.View(), 30, 50), s.Waiting()}, [2]bool{false, true})
	s.Show(c)
	playtest.WantEqual(t, "lifted and shown", hasPictureAt(s.View(), 30, 50), true)
	keepUp(ct.Must(mapedit.WithPicture(c, c.Backdrop().Picture, c.Backdrop().Bound, false)))
	playtest.WantEqual(t, "now only traced over", hasPictureAt(s.View(), 30, 50), false)
}

func TestTheScaleComesFromADistanceOrFromPrintedCells(t *testing.T) {
	lane := 10 * math.Sqrt(3) / 2
	for name, c := range map[string]struct {
		scale mapedit.Scale
		width float64
	}{
		"a distance":            {mapedit.Scale{To: orb.Point{30, 40}, Distance: 100}, 300},
		"down a column":         {mapedit.Scale{To: orb.Point{0, 50}, Distance: 6, Cells: 5}, 90},
		"along a row of flats":  {mapedit.Scale{To: orb.Point{8 * lane, 0}, Distance: 6, Cells: 8}, 90},
		"at a slant":            {mapedit.Scale{To: orb.Point{2 * lane, 40}, Distance: 6, Cells: 5}, 90},
		"along a row of points": {mapedit.Scale{To: orb.Point{50, 0}, Distance: 6, Cells: 5, Pointy: true}, 90},
		"across squares":        {mapedit.Scale{To: orb.Point{50, 20}, Distance: 6, Cells: 5, Shape: hex.Squares}, 90},
	} {
		s := c.scale
		s.From, s.To, s.Unit = orb.Point{7, 11}, orb.Point{7 + s.To[0], 11 + s.To[1]}, atlas.Kilometres
		scaled := ct.Must(mapedit.WithScale(playtest.Bought(), s))
		sheet := scaled.Sheet()
		if math.Abs(sheet.Frame.Max[0]-c.width) > 1e-9 || scaled.Backdrop().Bound != sheet.Frame || sheet.Unit != atlas.Kilometres {
			t.Errorf("%s: the frame is %v %s, and the picture %v", name, sheet.Frame, sheet.Unit, scaled.Backdrop().Bound)
		}
		second := orb.Point{s.To[0] * c.width / 150, s.To[1] * c.width / 150}
		if off := geo.Distance(sheet.Grid.Centre(sheet.Grid.At(second)), second); s.Cells > 0 && off > 1e-3 {
			t.Errorf("%s: the grid misses the second cell by %v", name, off)
		}
	}
	for _, s := range []mapedit.Scale{{Distance: 5}, {To: orb.Point{1, 1}}, {To: orb.Point{1, 1}, Distance: math.NaN()}, {To: orb.Point{1e-5, 0}, Distance: 1e6}} {
		if s.Unit = atlas.Miles; func() error { _, err := mapedit.WithScale(playtest.Bought(), s); return err }() == nil {
			t.Errorf("%+v was taken", s)
		}
	}
}

func TestANewScaleKeepsWhatIsDrawnRevealedAndMaskedOnThePicture(t *testing.T) {
	c := ct.With(playtest.Bought(), atlas.Feature{Kind: atlas.Town, Tier: 1, Name: "Ash", Point: orb.Point{20, 50}})
	c = ct.Must(mapedit.AddMask(ct.Travelled(c, "Ash", "east 24 miles", 0), ct.Box(34, 48, 36, 52)))
	double := mapedit.Scale{To: orb.Point{10, 0}, Distance: 20, Unit: atlas.Miles}
	scaled := ct.Must(mapedit.WithScale(c, double))
	playtest.WantEqual(t, "the town", ct.Named(scaled, "Ash").Point, orb.Point{40, 100})
	playtest.WantEqual(t, "the party", views.Players(scaled).Parties, []orb.Point{{88, 100}})
	v := views.Players(scaled)
	playtest.WantEqual(t, "in sight, beyond it and masked", [3]bool{hasPictureAt(v, 60, 105.8), hasPictureAt(v, 60, 106.2), hasPictureAt(v, 70, 100)}, [3]bool{true})

	double.PictureAlone = true
	alone := ct.Must(mapedit.WithScale(c, double))
	playtest.WantEqual(t, "the town, left alone", ct.Named(alone, "Ash").Point, orb.Point{20, 50})
	playtest.WantEqual(t, "other pixels under the old reveal", hasPictureAt(views.Players(alone), 30, 50), false)
	playtest.WantEqual(t, "the mask", alone.Backdrop().Masks.Bound(), ct.Box(68, 96, 72, 104).Bound())
}

func TestUndrawnGroundIsAssumedUntilATerrainIsChosen(t *testing.T) {
	legs := func(c *campaign.Campaign, words string) (planning.Plan, []string) {
		plan, err := new(planning.Planner).Plan(c, planning.Request{From: "@20,50", Route: words})
		if err != nil {
			t.Fatal(err)
		}
		var rows []string
		for i := range plan.Legs {
			title, distance, days := planning.LegRow(c, plan, i)
			rows = append(rows, title+" "+distance+" "+days)
		}
		return plan, rows
	}
	c := playtest.Bought()
	plan, rows := legs(c, "east 24 miles")
	playtest.WantEqual(t, "at first", rows, []string{"off-trail, terrain assumed 24 mi 1 day"})
	c = ct.Must(planning.SettleTerrain(c, plan, atlas.Forest))
	plan, rows = legs(c, "east 36 miles")
	playtest.WantEqual(t, "a step further", rows, []string{"off-trail, forest 24 mi 2 days", "off-trail, terrain assumed 12 mi 0.5 days"})
	_, rows = legs(ct.Must(planning.SettleTerrain(c, plan, atlas.Plains)), "east 36 miles")
	playtest.WantEqual(t, "plains chosen", rows, []string{"off-trail, forest 24 mi 2 days", "off-trail, plains 12 mi 0.5 days"})
	_, rows = legs(ct.Must(mapedit.WithPicture(c, c.Backdrop().Picture, c.Backdrop().Bound, false)), "west 12 miles")
	playtest.WantEqual(t, "only traced over", rows, []string{"off-trail, plains 12 mi 0.5 days"})
}
