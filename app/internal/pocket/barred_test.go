package pocket_test

import (
	"path/filepath"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

func TestASecretLakeThatBarsThePartyWhereItStandsLeavesTheDaysToGo(t *testing.T) {
	for _, miles := range []int{3, 90} {
		plain := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("isla-grande")), float64(miles))
		barred := ct.With(plain, atlas.Feature{Kind: atlas.Lake, Area: ct.Box(99, 95, 110, 105), Secret: true})
		file := filepath.Join(t.TempDir(), "a"+store.Extension)
		if err := store.Save(file, barred); err != nil || !barred.PartyInPlay().Journey.Barred() {
			t.Fatalf("the party is not barred, or: %v", err)
		}
		if want, got := pocket.TodayIn(plain).Ahead, pocket.TodayIn(ct.Must(store.Open(file))).Ahead; want == "" || got != want {
			t.Errorf("for %d miles the players are told %q, and with no lake %q", miles, got, want)
		}
	}
}
