package mapedit_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func sheetWith(features ...atlas.Feature) *campaign.Campaign {
	return ct.With(ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1)), features...)
}

func oblong(west, south, east, north float64) *geo.Area {
	return geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())
}

// wantName checks where a feature's name is. No point means that it is placed automatically.
func wantName(t *testing.T, what string, c *campaign.Campaign, id atlas.ID, want ...orb.Point) {
	t.Helper()
	f, _ := c.Atlas().Get(id)
	if at, moved := f.NamePlace(); moved != (len(want) > 0) || moved && geo.Distance(at, want[0]) > 1e-3 {
		t.Errorf("%s: the name is at %v (moved: %v), want %v", what, at, moved, want)
	}
}

func TestARiversMovedNameStaysPutThroughReshapingSplittingAndJoining(t *testing.T) {
	place := orb.Point{80, 52}
	c := sheetWith(atlas.Feature{Kind: atlas.River, Name: "Ash", Line: geo.NewLine(orb.Point{10, 50}, orb.Point{90, 50}), NameShift: orb.Point{30, 2}})
	river := ct.Named(c, "Ash")
	wantName(t, "extended", ct.Must(mapedit.Extend(c, river.ID, geo.NewLine(orb.Point{10, 50}, orb.Point{10, 90}))), river.ID, place)
	wantName(t, "reversed", ct.Must(mapedit.Reverse(c, river.ID)), river.ID, place)
	wantName(t, "moved whole", ct.Must(mapedit.Move(c, []atlas.ID{river.ID}, 3, -4, nil)), river.ID, orb.Point{83, 48})
	river.Line = river.Line.Slice(0, 20)
	wantName(t, "cut short of its name", ct.Must(mapedit.Reshape(c, river, nil)), river.ID)

	split, ids, err := mapedit.Split(c, river.ID, orb.Point{40, 50})
	if err != nil {
		t.Fatal(err)
	}
	wantName(t, "the far part", split, ids[0])
	wantName(t, "the near part", split, ids[1], place)
	wantName(t, "joined again", ct.Must(mapedit.Join(split, ids...)), ids[0], place)
}

func TestAForestsMovedNameStaysPutUntilItsGroundIsErased(t *testing.T) {
	c := sheetWith(atlas.Feature{Kind: atlas.Forest, Name: "Holt", Area: oblong(10, 10, 90, 30), NameShift: orb.Point{30, 0}})
	id := ct.Named(c, "Holt").ID
	grown, _, err := mapedit.Paint(c, atlas.Feature{Kind: atlas.Forest, Area: oblong(10, 20, 30, 80)}, orb.Point{20, 25})
	wantName(t, "painted on", ct.Must(grown, err), id, orb.Point{80, 20})
	wantName(t, "erased far off", ct.Must(mapedit.Erase(c, oblong(0, 0, 40, 40), atlas.Forest)), id, orb.Point{80, 20})
	wantName(t, "erased under the name", ct.Must(mapedit.Erase(c, oblong(40, 0, 99, 40), atlas.Forest)), id)
}

func TestThePlayersHaveAMovedNameOnlyWhereItTellsThemNothing(t *testing.T) {
	shift := orb.Point{2, 3}
	across := func(y float64) *geo.Line { return geo.NewLine(orb.Point{10, y}, orb.Point{140, y}) }
	features := map[string]atlas.Feature{
		"Known town":     {Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{10, 50}},
		"Known road":     {Kind: atlas.Path, Tier: atlas.Major, Line: across(50)},
		"Renamed town":   {Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{140, 50}, PlayerName: "Portby"},
		"Far-seen tower": {Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{15, 55}, Sight: 20},
		"Half-seen burn": {Kind: atlas.River, Line: across(51)},
		"Half-seen wood": {Kind: atlas.Forest, Area: oblong(12, 20, 130, 49)},
	}
	c := sheetWith()
	for name, f := range features {
		f.Name, f.NameShift = name, shift
		c = ct.With(c, f)
	}
	c = ct.Travelled(c, "Known town", "to Renamed town", 1)
	for name := range features {
		want := orb.Point{}
		if name == "Known town" || name == "Known road" {
			want = shift
		}
		if shown := c.Tracing().Shown(ct.Named(c, name).ID); len(shown) != 1 || shown[0].NameShift != want {
			t.Errorf("%s is shown as %+v, want one feature with a shift of %v", name, shown, want)
		}
	}
}
