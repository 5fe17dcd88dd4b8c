package bench

import (
	"os"
	"path/filepath"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/phones/crowdtest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/webmap"
)

// BenchmarkPhones shows each of 20 days to 20 phones, and times it until the last has the state and a screenful of tiles.
func BenchmarkPhones(b *testing.B) {
	const phones = 20
	first := ct.LargeInPlay().Campaign
	days := crowdtest.Days(first, 20)
	var joinings, showings ct.Stopwatch
	var fetched int64
	for b.Loop() {
		var crowd *crowdtest.Crowd
		joinings.Time(func() { crowd = crowdtest.Gather(b, first, phones, nil) })
		crowd.Fetched.Store(0)
		for _, day := range days {
			showings.Time(func() {
				if err := crowd.Show(day); err != nil {
					b.Fatal(err)
				}
			})
		}
		fetched += crowd.Fetched.Load()
	}
	joinings.Report(b, 50, "all-join-ms")
	showings.Report(b, 50, "p50-ms")
	showings.Report(b, 100, "worst-ms")
	b.ReportMetric(float64(fetched)/1e3/phones/float64(len(showings)), "kB/phone/showing")
}

// BenchmarkWebPage writes the players' maps as one file.
func BenchmarkWebPage(b *testing.B) {
	onBoth(b, func(b *testing.B, g ct.Ground) {
		path := filepath.Join(b.TempDir(), "map.html")
		for b.Loop() {
			if err := webmap.Write(b.Context(), output.File{Path: path}, pocket.Of(g.Campaign, false), nil); err != nil {
				b.Fatal(err)
			}
		}
		file, err := os.Stat(path)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(file.Size())/1e6, "file-MB")
	})
}
