package disclose_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestRevealingASecretStairLetsAJourneyGoOnOverACliff(t *testing.T) {
	c := ct.With(ct.Must(ct.SetOut(ct.ProvingGround(), "@5,5", "straight to @35,5")),
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Name: "Stair", Secret: true, Line: geo.NewLine(orb.Point{19, 5}, orb.Point{21, 5})},
		atlas.Feature{Kind: atlas.Cliff, Name: "Edge", Line: geo.NewLine(orb.Point{20, 1}, orb.Point{20, 9})})
	if party, _ := c.Party(); party.Journey.Barrier != "Edge is in the way" {
		t.Fatalf("the journey is barred by %q", party.Journey.Barrier)
	}
	if party, _ := ct.Must(disclose.Reveal(c, ct.Named(c, "Stair").ID)).Party(); party.Journey.Barrier != "" {
		t.Errorf("the journey is still barred: %s", party.Journey.Barrier)
	}
}
