package handout_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/geo/atlas"
)

func TestNoHandoutTellsWhereInARumourItsSiteLiesOrWhetherItIsThere(t *testing.T) {
	t.Parallel()
	c := ct.With(played(), atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: "Tomb", Notes: "> Gold, they say.\n\nAn empty niche.", Point: orb.Point{25, 45}, Secret: true})
	tomb := ct.Named(c, "Tomb")
	c = ct.Must(disclose.Rumour(c, tomb.ID))
	said, _ := c.Tracing().RoughPlace(tomb.ID)
	tomb.Point, tomb.Secret, tomb.False = orb.Point{2*said.Point[0] - tomb.Point[0], 2*said.Point[1] - tomb.Point[1]}, false, true

	want := playersFiles(t, ct.Travelled(c, "", "across to Tomb", 0), ".md")
	wantInOrder(t, want["narrative.md"], "of Tomb", "where Tomb was said to be")
	if diff := cmp.Diff(want, playersFiles(t, ct.Travelled(ct.Must(c.Change(tomb)), "", "across to Tomb", 0), ".md")); diff != "" {
		t.Errorf("the players' handouts changed:\n%.2000s", diff)
	}
}
