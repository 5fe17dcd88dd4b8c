package export_test

import (
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestNoFileTellsWhereInARumourItsSiteLiesOrWhetherItIsSecretOrFalse(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	j := journeys()[0]
	travelled := ct.Travelled(ct.ProvingGround(), j[0], j[1], 0)
	rapid.Check(t, func(t *rapid.T) {
		// The others are on the frame's edge, and past it.
		at := rapid.SampledFrom([]orb.Point{{25, 45}, {60, 89.5}, {60, 98}}).Draw(t, "place")
		c := ct.With(travelled, atlas.Feature{Kind: atlas.Lair, Tier: atlas.Local, Name: "Tomb", Point: at, Secret: true, Notes: "> Gold, they say.\n\nAn empty niche."})
		tomb := ct.Named(c, "Tomb")
		c = ct.Must(disclose.Rumour(c, tomb.ID))
		c = ct.Must(keys.Put(c, campaign.Key{Place: campaign.FeaturePlace(c.Open, tomb.ID), Notes: tomb.Notes, Marked: true}))
		names := someHandouts(t)
		want := tb.playersFiles(t, c, names...)

		said, _ := c.Tracing().RoughPlace(tomb.ID)
		within := rapid.Float64Range(-0.7*said.Roughly, 0.7*said.Roughly)
		tomb.Point = geo.Round(orb.Point{said.Point[0] + within.Draw(t, "east"), said.Point[1] + within.Draw(t, "north")})
		tomb.NameShift, tomb.False = ct.NameShift(t), rapid.Bool().Draw(t, "false")
		tomb.Secret = at[1] > 90 || rapid.Bool().Draw(t, "secret")
		wantSame(t, tb.playersFiles(t, ct.Must(c.Change(tomb)), names...), want)
	})
}
