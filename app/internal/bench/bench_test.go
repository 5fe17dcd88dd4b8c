// Package bench times the main job on the sample and on a generated continent.
package bench

import (
	"image"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A ground is a map with a route of some 20 hexes on it, and a shortcut.
type ground struct {
	*campaign.Campaign
	from, route, shortcut string
}

var continent = sync.OnceValue(ct.Continent)

func onBoth(b *testing.B, run func(*testing.B, ground)) {
	b.Run("sample", func(b *testing.B) {
		run(b, ground{ct.Must(store.OpenSample("greywater", 1)), "Wayside Inn", "to Lantern Chapel", "south 15 miles"})
	})
	b.Run("continent", func(b *testing.B) {
		run(b, ground{continent(), ct.Site(50, 40), "to " + ct.Site(55, 41), "sw 40 miles"})
	})
}

func (g ground) plan(b *testing.B, planner *campaign.Planner, c *campaign.Campaign, words string) campaign.Plan {
	plan, err := planner.Plan(c, campaign.Request{From: g.from, Route: words})
	if err != nil {
		b.Fatal(err)
	}
	return plan
}

func (g ground) start() orb.Point { return ct.Named(g.Campaign, g.from).Point }

// forest is a known one, so that drawing it changes the players' atlas too.
func (g ground) forest() atlas.Feature {
	return atlas.Feature{Kind: atlas.Forest, Tier: atlas.Major, Area: ct.Blob(rand.New(rand.NewPCG(1, 1)), g.start(), 10, 80)}
}

func BenchmarkEdit(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		forest := g.forest()
		for b.Loop() {
			ct.With(g.Campaign, forest)
		}
	})
}

// BenchmarkBrushStroke merges a stroke into a forest, and cuts it to the coast.
func BenchmarkBrushStroke(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		c, stroke, start := ct.With(g.Campaign, g.forest()), g.forest(), g.start()
		line := geo.NewLine(start, orb.Point{start[0] + 12, start[1] + 5}, orb.Point{start[0] + 20, start[1]})
		for b.Loop() {
			var err error
			if stroke.Area, err = line.Widen(4); err == nil {
				_, _, err = c.Paint(stroke, start)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkRouteFirst(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		for b.Loop() {
			g.plan(b, &campaign.Planner{}, g.Campaign, g.route)
		}
	})
}

func BenchmarkRouteAfterEdit(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		var planner campaign.Planner
		versions := [2]*campaign.Campaign{g.Campaign, ct.With(g.Campaign, g.forest())}
		g.plan(b, &planner, versions[1], g.route)
		for i := 0; b.Loop(); i++ {
			g.plan(b, &planner, versions[i%2], g.route)
		}
	})
}

func BenchmarkRouteAcrossTheContinent(b *testing.B) {
	g := ground{Campaign: continent(), from: ct.Site(0, 0)}
	for b.Loop() {
		g.plan(b, &campaign.Planner{}, g.Campaign, "to "+ct.Site(95, 75))
	}
}

func BenchmarkTravelDay(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		// An unknown forest lies on the way on both maps, so that each day cuts an area.
		forest := g.forest()
		forest.Tier = atlas.NoTier
		c := ct.Must(ct.SetOut(ct.With(g.Campaign, forest), g.from, g.shortcut))
		for b.Loop() {
			if _, _, err := c.TravelDay(false); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// coldView draws 1920 by 1080 pixels about a point, with no tile cached.
func coldView(b *testing.B, g ground, centre orb.Point, scale float64) {
	scene := export.Scene(g.Campaign, export.GM, false)
	for b.Loop() {
		render.Draw(scene, render.Zoom{Origin: centre, Scale: scale, Ink: 1}, image.Rect(-960, -540, 960, 540))
	}
}

func BenchmarkColdViewWhole(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		frame := g.Sheet().Frame
		coldView(b, g, frame.Center(), 1080/(frame.Max[1]-frame.Min[1]))
	})
}

func BenchmarkColdViewClose(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) { coldView(b, g, g.start(), 20) })
}

func BenchmarkSave(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		path := b.TempDir() + "/map.pathcrawl"
		for b.Loop() {
			if err := store.Save(path, g.Campaign); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkMapCheck(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		for b.Loop() {
			check.Map(g.Campaign)
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	onBoth(b, func(b *testing.B, g ground) {
		data, err := store.Encode(g.Campaign)
		for b.Loop() {
			if _, failure := store.Decode(data); err != nil || failure != nil {
				b.Fatal(err, failure)
			}
		}
	})
}

func TestTheContinentIsAsLargeAsTheFiguresSay(t *testing.T) {
	sites, paths := 0, 0
	for f := range continent().Atlas().All() {
		if f.Kind.IsSite() {
			sites++
		} else if f.Kind == atlas.Path {
			paths++
		}
	}
	if sites != 8000 || paths != 6000 {
		t.Errorf("%d sites and %d paths", sites, paths)
	}
}
