package bench

import (
	"testing"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/store"
)

// BenchmarkImportAzgaar reads a real continent of 770 settlements, from its gzipped file to a campaign.
func BenchmarkImportAzgaar(b *testing.B) {
	const path = "../../../../shared/data/azgaar/seed-7.json.gz"
	if !disk.Exists(path) {
		b.Skip("the generator's exports are not in ../shared/data/azgaar beside the checkout")
	}
	for b.Loop() {
		if _, _, err := store.Import([]string{path}, exchange.Options{}, 1); err != nil {
			b.Fatal(err)
		}
	}
}
