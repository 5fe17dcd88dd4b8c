package zones_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

func withZone(c *campaign.Campaign, z campaign.Zone, encounters string) *campaign.Campaign {
	z.Encounters = encounters
	next, _, err := zones.Put(c, z)
	return ct.Must(next, err)
}

// patrolled has a realm west of x = 100 with patrols, and wolves in a drawn zone at its south-west corner.
func patrolled() *campaign.Campaign {
	c := playtest.Prairie(ct.Rules("bx"), atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: ct.Box(0, 0, 100, 300)})
	c = withZone(c, campaign.Zone{Name: "Wolf Country", Area: ct.Box(0, 0, 20, 20)}, "wolves")
	return withZone(withZone(c, zones.Defaults(c, "plains"), "bison"), zones.Realms(c)[0], "a patrol")
}

func metAt(c *campaign.Campaign, xs ...float64) (met []string) {
	for _, x := range xs {
		_, z := zones.EncounterSource(c, campaign.Party{At: orb.Point{x, 10}}, false)
		met = append(met, z.Title()+": "+zones.Upcoming(c, z, 1)[0].What)
	}
	return met
}

func TestARealmsZoneLiesUnderDrawnZonesAndFollowsTheRealm(t *testing.T) {
	c := playtest.Reopened(patrolled())
	playtest.WantEqual(t, "at first", metAt(c, 10, 50, 150), []string{"Wolf Country: wolves", "Aldmark: a patrol", "plains: bison"})
	realm := ct.Named(c, "Aldmark")
	realm.Name, realm.Area = "Greater Aldmark", ct.Box(60, 0, 200, 300)
	c = playtest.Reopened(ct.Must(c.Change(realm)))
	playtest.WantEqual(t, "once it has moved", metAt(c, 50, 150), []string{"plains: bison", "Greater Aldmark: a patrol"})

	for what, gone := range map[string]*campaign.Campaign{"deleted": ct.Must(c.Delete(realm.ID)), "made plains": ct.Must(c.Change(realm.As(atlas.Plains)))} {
		playtest.WantEqual(t, what, metAt(playtest.Reopened(gone), 150), []string{"plains: bison"})
		if _, _, err := zones.Put(gone, zones.Realms(c)[0]); err == nil {
			t.Errorf("%s, it still took a zone", what)
		}
	}
	playtest.WantEqual(t, "the campaign from before", metAt(c, 150), []string{"Greater Aldmark: a patrol"})
}

func TestTakingARealmsEncounterLeavesAZoneThatCanBeSaved(t *testing.T) {
	c := patrolled().Draft()
	zones.TakeEncounter(c, zones.Realms(c)[0])
	playtest.WantEqual(t, "the count", zones.Realms(playtest.Reopened(c))[0].Met, 1)
}

func TestAFileWithTheZoneOfNoRealmIsRefused(t *testing.T) {
	data, err := store.Encode(patrolled())
	if err != nil {
		t.Fatal(err)
	}
	_, err = store.Decode([]byte(strings.Replace(string(data), `"kind":"realm"`, `"kind":"forest"`, 1)))
	if err == nil || !strings.Contains(err.Error(), "the id of a realm") {
		t.Errorf("got %v", err)
	}
}
