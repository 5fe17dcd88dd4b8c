package check_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	samples "pathcrawl/sample-maps"
)

func site(kind atlas.Kind, tier atlas.Tier, name string, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: tier, Name: name, Point: orb.Point{x, y}}
}

func path(tier atlas.Tier, name string, x1, y1, x2, y2 float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Path, Tier: tier, Name: name, Line: geo.NewLine(orb.Point{x1, y1}, orb.Point{x2, y2})}
}

func secret(f atlas.Feature) atlas.Feature { f.Secret = true; return f }

func byBoat(f atlas.Feature) atlas.Feature { f.Boat = true; return f }

// sound is the proving ground, less the one site that no way reaches.
func sound() *campaign.Campaign {
	c := ct.ProvingGround()
	return ct.Must(c.Delete(ct.Named(c, "Hermit's Cell").ID))
}

func TestEachSlipIsFoundAndItsNearCaseIsNot(t *testing.T) {
	beacon := site(atlas.Tower, 3, "Beacon", 20, 50)
	tall := beacon
	tall.Sight = 12
	type features = []atlas.Feature
	for want, c := range map[string]struct{ slip, near features }{
		"no way reaches an inn": {features{site(atlas.Inn, 2, "", 20, 63)}, features{site(atlas.Inn, 2, "", 20, 61.2)}},
		"no way reaches Ash":    {features{site(atlas.Town, 1, "Ash", 40, 20)}, features{site(atlas.Town, 1, "Ash", 40, 28), secret(site(atlas.Cave, 2, "", 40, 20))}},

		"Beacon cannot be spotted from any road, trail or river": {features{beacon}, features{tall}},
		"Wreck cannot be spotted from any road, trail or river": {
			features{site(atlas.Ruin, 3, "Wreck", 20, 50)}, features{site(atlas.Ruin, 3, "Wreck", 20, 50), byBoat(path(3, "", 16, 48, 24, 48))},
		},
		"a tower cannot be spotted from any road, trail or river": {
			features{site(atlas.Tower, 3, "", 20, 50), path(3, "", 20, 50, 20, 56)},
			features{site(atlas.Tower, 3, "", 20, 50), path(3, "", 20, 50, 20, 61), site(atlas.Tower, 3, "", 26, 58.1)},
		},
		"a trail just misses King's Road, by 1 mi": {
			features{path(2, "", 20, 50, 20, 60)},
			features{path(2, "", 20, 50, 20, 60.8), path(2, "", 24, 50, 24, 57.5), path(2, "", 28, 50, 28, 62)},
		},
		"a sea route just misses a sea route, by 1 mi": {
			features{byBoat(path(2, "", 112, 10, 112, 50)), byBoat(path(2, "", 113, 30, 118, 30))},
			features{byBoat(path(2, "", 20, 50, 20, 60)), byBoat(path(2, "", 98, 61, 118, 61)), path(2, "", 21, 55, 30, 55)},
		},
		"the name Ash is used twice: for a trail here, and for an inn": {
			features{site(atlas.Inn, 2, "Ash", 20, 61), path(2, "Ash", 20, 61, 20, 50)},
			features{site(atlas.Inn, 2, "Ash", 20, 61), {Kind: atlas.River, Name: "Ash", Line: geo.NewLine(orb.Point{20, 61}, orb.Point{20, 50})}},
		},
		"King's Road passes Ash and just misses it, by 1 mi": {
			features{site(atlas.Village, 2, "Ash", 20, 62), atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{20, 62}, orb.Point{20, 70})}},
			features{site(atlas.Village, 2, "Ash", 20, 62), path(2, "", 20, 61, 20, 70), site(atlas.Tower, 3, "", 24, 60), secret(site(atlas.Inn, 2, "", 28, 60))},
		},
		"a trail crosses 10 mi of open water, which needs a boat: move it, or make it a sea route": {
			features{path(2, "", 79, 61, 79, 40)}, features{byBoat(path(2, "", 79, 54, 79, 44)), path(2, "", 70, 51, 75, 56)},
		},
		"Lane just misses Oakford, by 0.5 mi": {features{path(2, "Lane", 8, 61, 13.5, 61)}, features{path(2, "Lane", 8, 61, 14, 61)}},
		"Isle stands in the water": {
			features{site(atlas.Town, 1, "Isle", 79, 53), path(1, "", 79, 53, 79, 61)},
			features{site(atlas.Town, 1, "Isle", 79, 54), path(1, "", 79, 54, 79, 61)},
		},
		"Port stands in the water": {
			features{site(atlas.Town, 1, "Port", 109, 61), path(1, "", 98, 61, 109, 61)},
			features{site(atlas.Town, 1, "Port", 108, 61), path(1, "", 98, 61, 108, 61)},
		},
		"the name OAKFORD is used twice: for an inn here, and for a town": {
			features{site(atlas.Inn, 2, "OAKFORD", 20, 61)}, features{site(atlas.Inn, 2, "Oakford Arms", 20, 61)},
		},
		"the name Mill Trail is used twice: for a trail here, and for a trail": {
			features{path(2, "Mill Trail", 20, 61, 20, 50)}, features{path(2, "Mill Trail", 20, 88, 44, 88), path(2, "Mill Trail", 44, 88, 44, 79)},
		},
		"the players know a road, which ends at the secret Den": {
			features{secret(site(atlas.Lair, 2, "Den", 20, 50)), path(1, "", 20, 61, 20, 50)},
			features{secret(site(atlas.Lair, 2, "Den", 20, 50)), path(2, "", 20, 61, 20, 50)},
		},
	} {
		texts := func(added features) (all []string) {
			for _, finding := range check.Map(ct.With(sound(), added...)) {
				all = append(all, finding.Text)
			}
			return all
		}
		if diff := cmp.Diff([]string{want}, texts(c.slip)); diff != "" {
			t.Errorf("findings (-want +got):\n%s", diff)
		}
		if got := texts(c.near); got != nil {
			t.Errorf("the near case of %q gave %q", want, got)
		}
	}
}

func TestAMapWithNoPathsHasOneFindingForAllItsSites(t *testing.T) {
	c := ct.With(ct.Must(campaign.New(campaign.BlankSheet("Bare", atlas.Miles, 6), 1)),
		site(atlas.Town, 1, "Ash", 10, 10), site(atlas.Inn, 2, "Elm", 20, 10), site(atlas.Cave, 3, "Yew", 30, 10))
	const want = "the map has no paths yet, so no way reaches Ash or 2 other sites"
	if got := check.Map(c); len(got) != 1 || got[0].Text != want {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestAFindingSaysWhereToLook(t *testing.T) {
	// Hex 0101 is centred on the frame's top left corner, at 0, 90, so 0102 is six miles south of it.
	c := ct.With(sound(), site(atlas.Ruin, 2, "Ash", 0.5, 84))
	want := []check.Finding{{Text: "no way reaches Ash", Feature: ct.Named(c, "Ash").ID, At: orb.Point{0.5, 84}, Hex: "0102"}}
	if diff := cmp.Diff(want, check.Map(c)); diff != "" {
		t.Error(diff)
	}
}

func TestTheSamplesHaveNoFindings(t *testing.T) {
	for _, name := range samples.Names() {
		data, err := samples.Read(name)
		if err != nil {
			t.Fatal(err)
		}
		c := ct.Must(store.Decode(data))
		for i := range c.Maps() {
			title := c.MapName(i)
			for _, finding := range check.Map(c.WithOpen(i)) {
				t.Errorf("%s: %+v", title, finding)
			}
		}
	}
}
