package generate_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/generate"
	gt "pathcrawl/app/internal/generate/generatetest"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// playersHaveCoastAt reports whether the players' picture has a coast within half a mile of a point.
func playersHaveCoastAt(c *campaign.Campaign, at orb.Point) bool {
	return slices.ContainsFunc(views.PlayersPicture(c).Atlas.Within(at.Bound().Pad(1), atlas.Land), func(f atlas.Feature) bool {
		return slices.ContainsFunc(f.Area.Edge(), func(shore *geo.Line) bool { _, off := shore.Nearest(at); return off < 0.5 })
	})
}

func TestTheOldEdgeIsNoCoastOnThePlayersMapOnceTheyHavePassedIt(t *testing.T) {
	t.Parallel()
	for _, east := range []float64{200, 206} {
		before := ct.Travelled(ct.With(blank(), atlas.Feature{Kind: atlas.Land, Area: ct.Box(50, -6, east, 146)}), "@192,70", "straight to @199,70", 1)
		after, _ := fill(t, before, generate.Filling{Seed: 1, Only: []generate.Step{generate.Geography}})
		gt.WantUnseen(t, before, after)
		walked := ct.Travelled(after, "@199,70", "straight to @207,70", 1)
		for name, c := range map[string]*campaign.Campaign{"walked": walked, "reopened": ct.Must(store.Decode(savedBytes(t, walked)))} {
			for _, north := range []float64{20, 50, 120} {
				if playersHaveCoastAt(c, orb.Point{east, north}) {
					t.Errorf("%s: the players have a coast at %v,%v, where the land goes on", name, east, north)
				}
			}
			if !playersHaveCoastAt(c, orb.Point{50, 70}) {
				t.Errorf("%s: the players have lost the true coast", name)
			}
		}
	}
}

func TestARoadThatLeftByTheEdgeGoesOnIntoTheNewCountryFromUnderThePartysFeet(t *testing.T) {
	t.Parallel()
	end := orb.Point{200, 70}
	road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{150, 70}, end)}
	for _, stop := range []string{"@198,70", "@200,70"} {
		before := ct.Travelled(ct.With(blank(), road), "@190,70", "straight to "+stop, 1)
		beyond, _ := generate.Beyond(before)
		after, filled := fill(t, before, generate.Filling{Seed: 1, Within: beyond})
		if !slices.ContainsFunc(after.Features(filled.Added), func(f atlas.Feature) bool {
			return f.Kind == atlas.Path && min(geo.Distance(f.Line.Start(), end), geo.Distance(f.Line.End(), end)) < 0.3 && f.Bound().Max[0] > 206
		}) {
			t.Errorf("with the party at %s, no way goes on from the road's end", stop)
		}
		gt.WantUnseen(t, before, after)
	}
}

func TestARealmThatRunsOffTheMapHasNoStraightBorderWaitingBeyondIt(t *testing.T) {
	t.Parallel()
	c := region(t, generate.Choices{Seed: 2, Land: land.Inland})
	frame, beyond := c.Sheet().Frame, 0
	for _, realm := range c.Atlas().Within(frame, atlas.Realm) {
		for _, ring := range realm.Area.Rings() {
			for s := range ring.Segments(ring.Bound()) {
				if frame.Contains(s.A) || frame.Contains(s.B) {
					continue
				}
				beyond++
				if geo.Distance(s.A, s.B) > 6 {
					t.Errorf("%s runs straight from %v to %v", realm.Name, s.A, s.B)
				}
			}
		}
	}
	if beyond == 0 {
		t.Error("no realm runs off the map")
	}
}
