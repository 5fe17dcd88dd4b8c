package bench

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/recovery"
	"pathcrawl/app/internal/store"
	"pathcrawl/render/backdrop"
)

func succeed(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// withHeavyPicture puts a PNG of 40 MB behind a campaign's map.
func withHeavyPicture(b *testing.B, c *campaign.Campaign) *campaign.Campaign {
	noise := image.NewGray(image.Rect(0, 0, 8000, 5000))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	succeed(b, err)
	var file bytes.Buffer
	succeed(b, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, noise))
	picture, err := backdrop.New(file.Bytes())
	succeed(b, err)
	return ct.Must(mapedit.WithPicture(c, picture, c.Sheet().Frame, true))
}

// BenchmarkFile saves, opens and keeps the sample, with and without a 40 MB picture.
func BenchmarkFile(b *testing.B) {
	for _, name := range []string{"drawn", "40MB-picture"} {
		b.Run(name, func(b *testing.B) {
			c, path := ct.Must(store.OpenSample("greywater", 1)), filepath.Join(b.TempDir(), "a"+store.Extension)
			if name != "drawn" {
				c = withHeavyPicture(b, c)
			}
			succeed(b, store.Save(path, c))
			b.Run("save", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					succeed(b, store.Save(path, c))
				}
			})
			b.Run("open", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					ct.Must(store.Open(path))
				}
			})
			b.Run("recovery", func(b *testing.B) { keepChanges(b, c) })
		})
	}
}

// keepChanges times each write of the recovery copy after the first.
func keepChanges(b *testing.B, c *campaign.Campaign) {
	keeper := recovery.NewKeeper(b.TempDir(), func(err error) { b.Error(err) })
	keep := func() {
		changed := *c
		keeper.Keep(recovery.Work{Campaign: &changed})
		succeed(b, keeper.Flush())
	}
	keep()
	b.ReportAllocs()
	for b.Loop() {
		keep()
	}
	succeed(b, keeper.Close())
}
