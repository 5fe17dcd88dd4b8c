package bench

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/play"
	"pathcrawl/render"
)

var screen = image.Rect(-960, -540, 960, 540)

func gmScene(c *campaign.Campaign) render.Scene { return export.Scene(c, export.GM, false) }

// BenchmarkColdView draws the GM's view, names included, with nothing cached.
func BenchmarkColdView(b *testing.B) {
	onBoth(b, func(b *testing.B, g ct.Ground) {
		frame, hex := g.Sheet().Frame, g.Sheet().Grid.Size
		for _, view := range []struct {
			name string
			zoom render.Zoom
		}{
			{"whole", render.Zoom{Origin: frame.Center(), Scale: min(1920/(frame.Max[0]-frame.Min[0]), 1080/(frame.Max[1]-frame.Min[1])), Ink: 1}},
			{"12px-hexes", render.Zoom{Origin: g.Here(), Scale: 12 / hex, Ink: 1}},
			{"60px-hexes", render.Zoom{Origin: g.Here(), Scale: 60 / hex, Ink: 1}},
		} {
			b.Run(view.name, func(b *testing.B) {
				for b.Loop() {
					render.Draw(gmScene(g.Campaign), view.zoom, screen)
				}
			})
		}
	})
}

// A viewer is a window's tiles, at 40 pixels to a hex.
type viewer struct {
	tiles *render.Tiles
	ready chan struct{}
	zoom  render.Zoom
	view  image.Rectangle
}

func newViewer(b *testing.B, c *campaign.Campaign, at orb.Point) *viewer {
	v := &viewer{ready: make(chan struct{}, 1), zoom: render.Zoom{Origin: at, Scale: 40 / c.Sheet().Grid.Size, Ink: 1}, view: screen}
	v.tiles = render.NewTiles(func() {
		select {
		case v.ready <- struct{}{}:
		default:
		}
	})
	b.Cleanup(v.tiles.Close)
	v.finish(c)
	return v
}

// finish returns when every tile in view is current.
func (v *viewer) finish(c *campaign.Campaign) {
	for scene := gmScene(c); ; <-v.ready {
		_, complete := v.tiles.Show(scene, v.zoom, v.view)
		if v.tiles.LookAhead(); complete {
			return
		}
	}
}

// BenchmarkStroke times a brush stroke from the button's release to finished tiles, and then its undo.
func BenchmarkStroke(b *testing.B) {
	onBoth(b, func(b *testing.B, g ct.Ground) {
		// The same ground is painted on both maps.
		at := ct.LargeInPlay().Here()
		v, r := newViewer(b, g.Campaign, at), rand.New(rand.NewPCG(1, 1))
		var strokes, undos ct.Stopwatch
		for b.Loop() {
			strokes.Time(func() { v.finish(ct.Painted(g.Campaign, at, r)) })
			undos.Time(func() { v.finish(g.Campaign) })
		}
		strokes.Report(b, 95, "stroke-p95-ms")
		undos.Report(b, 95, "undo-p95-ms")
	})
}

// BenchmarkDay times each of 20 days, from the order to finished tiles. The view follows the party between them.
func BenchmarkDay(b *testing.B) {
	run := func(b *testing.B, first *campaign.Campaign) {
		v := newViewer(b, first, ct.Ground{Campaign: first}.Here())
		var days, played ct.Stopwatch
		for b.Loop() {
			for c := first; c.Days < first.Days+20; {
				x, y := v.zoom.ToPixel(ct.Ground{Campaign: c}.Here())
				v.view = screen.Add(image.Pt(int(x), int(y)))
				v.finish(c)
				days.Time(func() {
					played.Time(func() {
						next, _, err := play.TravelDay(c, false)
						c = ct.Must(next, err)
					})
					v.finish(c)
				})
			}
		}
		days.Report(b, 50, "p50-ms")
		days.Report(b, 95, "p95-ms")
		played.Report(b, 50, "play-p50-ms")
	}
	b.Run("large-day-10", func(b *testing.B) { run(b, ct.LargeInPlay().Campaign) })
	b.Run("huge-day-10", func(b *testing.B) { run(b, ct.Toured(ct.HugeInPlay().Untravelled, ct.HugeInPlay().Stops, 9)) })
	b.Run("huge-day-1001", func(b *testing.B) { run(b, ct.HugeInPlay().Campaign) })
}
