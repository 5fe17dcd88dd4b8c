package stage

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

func TestInAWideViewAPennantIsEastOfACityOnlyIfThePartyIsAtItOrEastOfIt(t *testing.T) {
	sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{4000, 4000}}, 6)
	city := atlas.Feature{ID: 1, Kind: atlas.City, Tier: atlas.Major, Point: orb.Point{2000, 2000}}
	for x, east := range map[float64]bool{1970: false, 2000: true, 2030: true} {
		s := New(Scene{Style: theme.BuiltIn().GM, Atlas: atlas.New(sheet).Put(city), Party: []orb.Point{{x, 2000}}}, plane.Zoom{Origin: city.Point, Scale: 0.2, Ink: 1})
		if at := s.Query(s.Frame).Pennants(s.Frame)[0].At; at.X > 0 != east {
			t.Errorf("a party at %v has its pennant at %v", x, at)
		}
	}
}
