package bench

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// continentSize is in miles, and is enough for a coast to have as many settlements as Azgaar's map.
const continentSize = "1400x980"

// BenchmarkGenerateRegion makes default regions, of each shape of land and each climate in turn.
func BenchmarkGenerateRegion(b *testing.B) {
	var seed uint64
	var worst time.Duration
	for b.Loop() {
		sheet := generate.UsualSheet("", atlas.Miles, 6)
		sheet.Climate = atlas.Climates()[seed/4%4]
		began := time.Now()
		ct.Must(generate.Region(b.Context(), ct.Must(campaign.New(sheet, seed)), generate.Choices{Seed: seed, Land: land.Shapes()[seed%4]}))
		worst = max(worst, time.Since(began))
		seed++
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkGenerateContinent runs the built program to make a continent and to import Azgaar's, in turn, so that both meet the same load.
func BenchmarkGenerateContinent(b *testing.B) {
	program := os.Getenv("PATHCRAWL")
	if program == "" || !disk.Exists(ct.LargeFile()) {
		b.Skip(`this needs the built program, so run "make bench", and Azgaar's export in ../shared/data/azgaar`)
	}
	const wanted = 770
	var generating, importing time.Duration
	fewest := math.MaxInt
	for round := 0; b.Loop(); round++ {
		folder := b.TempDir()
		made, began := filepath.Join(folder, "made"+store.Extension), time.Now()
		run(b, program, "new", made, "--generate", "--land", "coast", "--climate", "temperate", "--size", continentSize, "--seed", fmt.Sprint(1+round%3))
		between := time.Now()
		run(b, program, "import", ct.LargeFile(), "-o", filepath.Join(folder, "imported"+store.Extension))
		generating, importing = generating+between.Sub(began), importing+time.Since(between)
		fewest = min(fewest, settlements(ct.Must(store.Open(made))))
	}
	if fewest < wanted {
		b.Fatalf("a continent has only %d settlements, and must have %d: make it larger", fewest, wanted)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(generating.Seconds()/float64(b.N), "generate-s")
	b.ReportMetric(importing.Seconds()/float64(b.N), "import-s")
	b.ReportMetric(float64(fewest), "fewest-settlements")
}

func settlements(c *campaign.Campaign) (count int) {
	for f := range c.Atlas().All() {
		if f.IsSite() && c.Kinds().Row(f.Kind).Settlement {
			count++
		}
	}
	return count
}
