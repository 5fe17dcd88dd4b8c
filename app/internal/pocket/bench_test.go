package pocket_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
)

// benchmarkCopy times the first copy of a campaign, and the next after each of three changes.
func benchmarkCopy(b *testing.B, c *campaign.Campaign) {
	b.Run("first", func(b *testing.B) {
		var made *pocket.Copy
		for b.Loop() {
			made = pocket.Of(c, true)
		}
		b.ReportMetric(float64(len(must(json.Marshal(made))))/1000, "kB")
		b.ReportMetric(float64(len(onShow(made).Places)), "places")
	})
	site := atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Newton", Known: atlas.KnownYes, Point: c.Sheet().Frame.Center()}
	for name, next := range map[string]*campaign.Campaign{"same": c.Draft(), "entry": ct.Must(record.AddEntry(c, "It rained.", false)), "site": ct.With(c, site)} {
		b.Run(name, func(b *testing.B) {
			var maker pocket.Maker
			maker.Of(c, true)
			for i := 0; b.Loop(); i++ {
				maker.Of([]*campaign.Campaign{next, c}[i%2], true)
			}
		})
	}
}

func BenchmarkCopy(b *testing.B) {
	b.Run("long", func(b *testing.B) { benchmarkCopy(b, ct.LongPlayed(100, 500)) })
	large := ct.Large()
	b.Run("large", func(b *testing.B) { benchmarkCopy(b, large) })
	b.Run("huge", func(b *testing.B) {
		huge, stops := ct.Huge(large)
		benchmarkCopy(b, ct.Toured(huge, stops, 100))
	})
}

// BenchmarkRuler times the longest questions: to and fro across the huge map, as often as is allowed.
func BenchmarkRuler(b *testing.B) {
	huge, tour := ct.Huge(ct.Large())
	made := pocket.Of(ct.Toured(huge, tour, 100), false)
	for _, verb := range []string{"to", "straight to", "across to"} {
		var steps []string
		for i := range pocket.MostStops {
			at := tour[i%2*len(tour)/2]
			steps = append(steps, fmt.Sprintf("%s @%.0f,%.0f", verb, at[0], at[1]))
		}
		b.Run(verb, func(b *testing.B) {
			var ruler pocket.Ruler
			for b.Loop() {
				got, err := ruler.Measure(made, pocket.RouteQuestion{Map: made.Shown, Words: strings.Join(steps, ";")})
				b.Log(got.Headline, err)
			}
		})
	}
}
