package bench

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
)

// BenchmarkRevealBrush is a stroke ten hexes long and three wide on the continent,
// with the work of finding what then waits to be shown.
func BenchmarkRevealBrush(b *testing.B) {
	plain := ct.Continent()
	size, from := plain.Sheet().Grid.Size, ct.Named(plain, ct.Site(10, 10)).Point
	to := from
	to[0] += 10 * size
	stroke := geo.NewLine(from, to)
	for name, first := range map[string]*campaign.Campaign{"in": plain, "out": ct.Must(plain.Brush(stroke, 4*size, true))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var s campaign.Showing
				s.Show(first)
				next := ct.Must(first.Brush(stroke, 1.5*size, first == plain))
				if err := s.Follow(next); err != nil || next == first {
					b.Fatal("the stroke did nothing:", err)
				}
			}
		})
	}
}
