package tile

import (
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

func TestAfterLookingAheadAPanIsSharpNearbyAndSketchedFarOff(t *testing.T) {
	sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{100, 100}}, 6)
	scene := stage.Scene{Atlas: atlas.New(sheet), Style: theme.BuiltIn().GM}
	zoom, view := plane.Zoom{Origin: orb.Point{50, 50}, Scale: 40, Ink: 1}, image.Rect(0, 0, 768, 256)
	// With no workers, the test decides when the drawing is done.
	s := &Store{caches: map[cacheKey]*cache{}}
	s.work = sync.NewCond(&s.mu)
	s.Show(scene, zoom, view)
	s.LookAhead()
	for len(s.latest.queue)+len(s.latest.ahead) > 0 {
		c, j := s.next()
		s.finish(c, j, j.picture(), nil)
	}
	if _, sharp := s.Show(scene, zoom, view.Add(image.Pt(-150, 150))); !sharp {
		t.Error("a short pan is not sharp")
	}
	far := view.Add(image.Pt(0, 700))
	placed, sharp := s.Show(scene, zoom, far)
	if sharp || !slices.ContainsFunc(placed, func(p Placed) bool { return far.In(p.At) && p.Image.Pix[3] == 255 }) {
		t.Errorf("a long pan is shown by %d pictures, none of which covers it", len(placed))
	}
}
