package check_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/geo/atlas"
)

func TestADungeonsSlipsAreFound(t *testing.T) {
	crypt := ct.WithCrypt(ct.ProvingGround())
	for want, f := range map[string]atlas.Feature{
		"":                                   site(atlas.Shrine, 2, "Altar", 110, 110),
		"no door or stairs lead into room 9": {Kind: atlas.Room, Number: 9, Area: ct.Box(300, 100, 340, 140)},
		"there is more than one room 2":      {Kind: atlas.Room, Number: 2, Area: ct.Box(60, 110, 80, 140)},
		"a corridor lies over Hall":          {Kind: atlas.Corridor, Area: ct.Box(90, 120, 110, 130)},
		"Pit leads to Hell, which is no map of this campaign": {Kind: atlas.Cave, Tier: 2, Name: "Pit", LeadsTo: "Hell", Point: orb.Point{110, 110}},
	} {
		var got []string
		for _, finding := range check.Map(ct.With(crypt, f)) {
			got = append(got, finding.Text)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}
