package render

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/render/backdrop"
)

// A sitting is a picture of noise, some of it revealed and some masked, and a way to look at it.
type sitting struct {
	img             *image.RGBA
	revealed, masks *geo.Area
	zoom            Zoom
	view            image.Rectangle
}

// clearing is revealed at every sitting, never masked, and always in view.
func clearing() orb.Point { return orb.Point{61, 43} }

func anySitting(t *rapid.T) sitting {
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 2))
	between := func(lo, hi float64) float64 { return lo + (hi-lo)*dice.Float64() }
	// The longest picture is one whose masks are filled from a lesser level.
	sizes := []image.Point{{40, 28}, {240, 168}, {333, 201}, {2100, 40}}
	s := sitting{img: noise(sizes[dice.IntN(len(sizes))], dice.Uint64())}
	revealed, masks := []*geo.Area{blob(61, 43, 15, 15)}, []*geo.Area{blob(74, 43, 2.5, between(2, 30))}
	for range dice.IntN(6) {
		x, y := between(0, 120), between(0, 84)
		revealed = append(revealed, blob(x, y, between(1, 25), between(1, 25)),
			geo.NewArea(orb.Polygon{oblong(x, y, x+30, y+20), oblong(x+4, y+4, x+between(5, 25), y+between(5, 15))}))
		if mask := blob(between(0, 120), between(0, 84), between(1, 20), between(1, 20)); !mask.Bound().Intersects(clearing().Bound().Pad(8)) {
			masks = append(masks, mask)
		}
	}
	s.revealed, s.masks = geo.Overlay(revealed...), geo.Overlay(masks...)
	s.zoom = Zoom{Origin: orb.Point{between(56, 78), between(40, 46)}, Scale: math.Exp(between(-3, 4)), Ink: between(1, 2), Turn: dice.IntN(4)}
	x, y := s.zoom.ToPixel(clearing())
	s.view = image.Rect(-140, -110, 140, 110).Union(image.Rect(-2, -2, 2, 2).Add(image.Pt(int(x), int(y))))
	return s
}

func (s sitting) scene(t testing.TB) Scene {
	scene := onPicture(bought(t, s.img), backdrop.Revealed, s.revealed)
	scene.Backdrop.Masks = s.masks
	return scene
}

// inverted is the sitting with a pixel changed if its middle, or the middle of any of its sides, passes a test.
func (s sitting) inverted(passes func(orb.Point) bool) sitting {
	size := s.img.Rect.Size()
	s.img = &image.RGBA{Pix: slices.Clone(s.img.Pix), Stride: s.img.Stride, Rect: s.img.Rect}
	for i := range size.X * size.Y {
		at := func(x, y float64) bool {
			return passes(orb.Point{(float64(i%size.X) + x) * 120 / float64(size.X), 84 - (float64(i/size.X)+y)*84/float64(size.Y)})
		}
		if at(0.5, 0.5) || at(0.01, 0.5) || at(0.99, 0.5) || at(0.5, 0) && at(0.5, 0.01) || at(0.5, 1) && at(0.5, 0.99) {
			for channel := range 3 {
				s.img.Pix[4*i+channel] ^= 0xc0
			}
		}
	}
	return s
}

func TestNoUnrevealedOrMaskedPixelChangesThePlayersMap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		s := anySitting(r)
		before := Draw(s.scene(t), s.zoom, s.view)
		secret := s.inverted(func(p orb.Point) bool { return !s.revealed.Contains(p) || s.masks.Contains(p) })
		wantSame(r, "the players' maps", before, Draw(secret.scene(t), s.zoom, s.view))

		// From farther out, the clearing is less than a texel.
		if s.zoom.Scale > 0.5 && s.img.Rect.Dx() < 2000 || s.zoom.Scale > 9 {
			known := s.inverted(clearing().Bound().Pad(3).Contains)
			if most, _ := difference(before, Draw(known.scene(t), s.zoom, s.view)); most == 0 {
				r.Error("a change to revealed pixels does not show")
			}
		}
	})
}

func TestWhatIsUnrevealedOfAMaskDoesNotChangeThePlayersMap(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, noise(image.Pt(500, 350), 3)), backdrop.Revealed, box(20, 20, 60.1, 64))
	for _, scale := range []float64{0.3, 1.7, 6, 40} {
		zoom, view := Zoom{Origin: orb.Point{60, 42}, Scale: scale}, image.Rect(-250, -150, 100, 150)
		with := func(masks *geo.Area) *image.RGBA {
			scene.Backdrop.Masks = masks
			return Draw(scene, zoom, view)
		}
		none, short := with(nil), with(box(52, 36, 60.1, 44))
		wantSame(t, "no mask and one just outside", none, with(box(60.1, 10, 90, 70)))
		wantSame(t, "a mask that stops and one that goes on", short, with(geo.NewArea(orb.Polygon{
			{{52, 36}, {60.1, 36}, {62, 2}, {118, 40}, {60.2, 80}, {60.1, 44}, {52, 44}},
		})))
		if most, _ := difference(none, short); most == 0 {
			t.Errorf("at scale %v, a mask on revealed ground does not show", scale)
		}
	}
}
