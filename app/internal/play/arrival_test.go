package play_test

import (
	"fmt"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// ouseWith has a major river along x = 124, with a site called Wick at y = 100, a little way from mid-stream.
func ouseWith(kind atlas.Kind, off float64, more ...atlas.Feature) *campaign.Campaign {
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Name: "Ouse", Line: geo.NewLine(orb.Point{124, 0}, orb.Point{124, 300})}
	wick := atlas.Feature{Kind: kind, Tier: atlas.Major, Name: "Wick", Point: orb.Point{124 + off, 100}}
	return playtest.Prairie(playtest.NoEncounters("pathcrawl"), append(more, river, wick)...)
}

func daysBy(c *campaign.Campaign, from, words string) float64 {
	return playtest.Reopened(ct.Must(ct.SetOut(playtest.Reopened(c), from, words))).DaysAhead()
}

func countOf(c *campaign.Campaign, kinds ...campaign.EventKind) (count int) {
	for e := range c.Log.Backward() {
		for _, kind := range kinds {
			if e.Kind == kind {
				count++
			}
		}
	}
	return count
}

func TestAPartyThatStopsAtACrossingPaysForItOnceIfItGoesOver(t *testing.T) {
	for kind, cost := range map[atlas.Kind]float64{atlas.Ferry: 0.25, atlas.Ford: 0.125, atlas.Bridge: 0, atlas.Inn: 0} {
		for _, off := range []float64{-0.2, 0, 0.2} {
			t.Run(fmt.Sprint(kind, off), func(t *testing.T) {
				c := ct.Travelled(ouseWith(kind, off), "@112,100", "straight to Wick", 0)
				const on = "east 12 miles"
				playtest.WantClose(t, "on, on by name, back, and from elsewhere",
					[]float64{daysBy(c, "", on), daysBy(c, "Wick", on), daysBy(c, "", "west 12 miles"), daysBy(c, "@124,150", on)},
					[]float64{0.5 + cost, 0.5 + cost, 0.5, 0.5})
				known := setOutByTheirMap(t, c, "", on)
				edited := playtest.Reopened(ct.Must(ct.SetOut(c, "", on)))
				edited = ct.With(edited, atlas.Feature{Kind: atlas.Forest, Area: ct.Box(130+off, 90, 150, 110)})
				playtest.WantClose(t, "by their map, and with a new forest", []float64{known.DaysAhead(), edited.DaysAhead()}, []float64{0.5 + cost, 0.75 + cost})
				over := ct.Travelled(c, "", on, 0)
				playtest.WantEqual(t, "logged once", countOf(over, campaign.Ferried, campaign.Forded) == 1, cost > 0)
				away := ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{50, 50}}))
				playtest.WantClose(t, "put there", []float64{daysBy(away, "Wick", on)}, []float64{0.5})
			})
		}
	}
}

func TestANewRouteAtAFerryPaysOnlyWhatIsLeftOfTheWait(t *testing.T) {
	road := playtest.Trail("Way", orb.Point{90, 100}, orb.Point{148, 100})
	lakeFerry := playtest.Trail("Way", orb.Point{90, 100}, orb.Point{148, 100})
	lakeFerry.Ferry = true
	for name, c := range map[string]*campaign.Campaign{
		"a site":            ouseWith(atlas.Ferry, 0, road),
		"a path on a river": ouseWith(atlas.Inn, 0, lakeFerry),
		"a path on a lake":  playtest.Prairie(playtest.NoEncounters("pathcrawl"), lakeFerry, atlas.Feature{Kind: atlas.Lake, Area: ct.Box(124, 0, 130, 300)}),
	} {
		// The day ends as the party comes to the ferry, half way through the wait, or as that ends.
		for from, left := range map[string]float64{"@100,100": 0.25, "@103,100": 0.125, "@106,100": 0} {
			if name == "a path on a lake" && left == 0 {
				from = "@106.01,100"
			}
			t.Run(name+from, func(t *testing.T) {
				camped := ct.Travelled(c, from, "to @148,100", 1)
				want := left + (148-playtest.PartyOf(camped).At[0])/24
				playtest.WantClose(t, "days", []float64{camped.DaysAhead(), daysBy(camped, "", "to @148,100")}, []float64{want, want})
				playtest.WantEqual(t, "ferries logged", countOf(ct.Travelled(camped, "", "to @148,100", 0), campaign.Ferried), 1)
			})
		}
	}
}

func TestAPartyKeepsToItsBankAlongARiver(t *testing.T) {
	c := ct.Travelled(ouseWith(atlas.Ferry, 0), "@112,88", "east until river", 0)
	c = ct.Travelled(c, "", "downstream to Wick", 0)
	playtest.WantClose(t, "over, and back", []float64{daysBy(c, "", "east 12 miles"), daysBy(c, "", "west 12 miles")}, []float64{0.75, 0.5})
}

func TestAPartyAtAFerryGoesByABridgeIfThatIsQuicker(t *testing.T) {
	direct := playtest.Trail("Way", orb.Point{112, 100}, orb.Point{136, 100})
	bridge := atlas.Feature{Kind: atlas.Bridge, Tier: atlas.Major, Point: orb.Point{124, 102}}
	c := ct.Travelled(ouseWith(atlas.Ferry, 0, direct, bridge), "@112,100", "straight to Wick", 0)
	// Two miles along one bank, two back along the other, and twelve on the trail.
	playtest.WantClose(t, "days", []float64{daysBy(c, "", "to @136,100")}, []float64{16.0 / 24})
}
