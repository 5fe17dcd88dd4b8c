package present_test

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
)

// BenchmarkFollowWithAPocket times what the window's thread does after a change.
func BenchmarkFollowWithAPocket(b *testing.B) {
	huge, tour := ct.Huge(ct.Large())
	for name, c := range map[string]*campaign.Campaign{"long": ct.LongPlayed(100, 500), "huge": ct.Toured(huge, tour, 100)} {
		lair := atlas.Feature{Kind: atlas.Lair, Tier: atlas.Local, Secret: true, Point: c.Sheet().Frame.Center()}
		for change, next := range map[string]*campaign.Campaign{"entry": ct.Must(record.AddEntry(c, "It rained.", false)), "lair": ct.With(c, lair)} {
			b.Run(name+"/"+change, func(b *testing.B) {
				tb := seated(b, c)
				for i := 0; b.Loop(); i++ {
					if err := tb.Follow([]*campaign.Campaign{next, c}[i%2]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
