package render

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/render/backdrop"
)

// A printedGrid gives the distance from a point to its nearest line. Both are in pixels of a picture 720 wide.
type printedGrid func(x, y float64) float64

func printedSquares(side float64) printedGrid {
	return func(x, y float64) float64 {
		return min(math.Abs(math.Remainder(x-3, side)), math.Abs(math.Remainder(y-7, side)))
	}
}

// printedHexes has pointy tops, before it is turned by an angle.
func printedHexes(across, angle float64) printedGrid {
	sin, cos := math.Sincos(angle)
	return func(x, y float64) float64 {
		x, y = x*cos-y*sin, x*sin+y*cos
		fromCentre := func(x, y float64) float64 {
			x, y = math.Abs(math.Remainder(x, across)), math.Abs(math.Remainder(y, across*math.Sqrt(3)))
			return max(x, x/2+y*math.Sqrt(3)/2)
		}
		return across/2 - min(fromCentre(x, y), fromCentre(x-across/2, y-across*math.Sqrt(3)/2))
	}
}

// gridded is a bought map, some times as large as testView: shaded paper, perhaps with trees all over it, under a grid.
func gridded(grid printedGrid, wooded bool, times int) *image.RGBA {
	img, dice := image.NewRGBA(image.Rectangle{Max: testView().Size().Mul(times)}), rand.New(rand.NewPCG(1, 2))
	size := float64(times)
	paint := func(r image.Rectangle, colour func(x, y float64, old color.RGBA) color.RGBA) {
		r = r.Intersect(img.Rect)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				img.SetRGBA(x, y, colour((float64(x)+0.5)/size, (float64(y)+0.5)/size, img.RGBAAt(x, y)))
			}
		}
	}
	paint(img.Rect, func(x, y float64, _ color.RGBA) color.RGBA {
		grain := uint8(dice.IntN(5))
		return color.RGBA{200 + uint8(x/24) + grain, 200 + uint8(y/24) + grain, 160 + grain, 255}
	})
	for i := 0; wooded && i < 2500; i++ {
		at, radius, green := image.Pt(dice.IntN(720), dice.IntN(504)), 4+3*dice.Float64(), uint8(150+dice.IntN(50))
		paint(image.Rect(-8*times, -8*times, 8*times, 8*times).Add(at.Mul(times)), func(x, y float64, old color.RGBA) color.RGBA {
			switch away := math.Hypot(x-float64(at.X), y-float64(at.Y)); {
			case away < radius-1:
				return color.RGBA{110, green, 90, 255}
			case away < radius:
				return color.RGBA{70, 110, 60, 255}
			default:
				return old
			}
		})
	}
	paint(img.Rect, func(x, y float64, old color.RGBA) color.RGBA {
		kept := 1 - 0.55*min(max((0.7-grid(x, y))*size+0.5, 0), 1)
		return color.RGBA{uint8(float64(old.R) * kept), uint8(float64(old.G) * kept), uint8(float64(old.B) * kept), 255}
	})
	return img
}

// groundIn measures part of a drawing: how much darker it is on a grid's lines than off them, and how much it varies off them.
func groundIn(img *image.RGBA, r image.Rectangle, grid printedGrid) (darker, variety float64) {
	var on, off, squares, ons, offs float64
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			switch green, away := float64(img.RGBAAt(x, y).G), grid(float64(x)+0.5, float64(y)+0.5); {
			case away < 0.5:
				on, ons = on+green, ons+1
			case away > 2:
				off, squares, offs = off+green, squares+green*green, offs+1
			}
		}
	}
	return off/offs - on/ons, math.Sqrt(squares/offs - off*off/offs/offs)
}

func TestAPrintedGridAndItsGroundGoOnThroughAMask(t *testing.T) {
	t.Parallel()
	grids := map[string]printedGrid{
		"squares": printedSquares(37.4), "pointy hexes": printedHexes(43.3, 0), "flat hexes": printedHexes(61, math.Pi/2), "crooked hexes": printedHexes(35, 0.03),
	}
	// The mask is 6 pixels to a unit, and the band is as little as a party sees on its way.
	mask, masked := box(52, 36, 66, 48), image.Rect(312, 216, 396, 288)
	for name, grid := range grids {
		for _, c := range []struct {
			wooded   bool
			times    int
			revealed *geo.Area
		}{{false, 1, box(0, 0, 120, 84)}, {true, 1, box(0, 0, 120, 84)}, {true, 1, box(20, 32, 100, 52)}, {true, 4, box(0, 0, 120, 84)}} {
			if testing.Short() && c.times > 1 && name != "squares" {
				continue
			}
			t.Run(fmt.Sprintf("%s, wooded %v, %d times", name, c.wooded, c.times), func(t *testing.T) {
				scene := onPicture(bought(t, gridded(grid, c.wooded, c.times)), backdrop.Revealed, c.revealed)
				wantDarker, wantVariety := groundIn(Draw(scene, testZoom(), testView()), masked, grid)
				scene.Backdrop.Masks = mask
				darker, variety := groundIn(Draw(scene, testZoom(), testView()), masked, grid)
				if darker < 0.7*wantDarker {
					t.Errorf("the grid is %.0f darker than its ground, and %.0f with no mask", darker, wantDarker)
				}
				if math.Abs(variety-wantVariety) > 0.25*wantVariety+1 {
					t.Errorf("the ground varies by %.1f, and by %.1f with no mask", variety, wantVariety)
				}
			})
		}
	}
}

func TestAMaskIsNotFilledWithTheSymbolNextToIt(t *testing.T) {
	t.Parallel()
	img := gridded(printedSquares(40), false, 1)
	// The mask is in the square whose middle is (343, 267), and the eight round it each have a red town.
	for i := range 9 * 100 {
		img.SetRGBA(298+i/100%3*40+i%10, 222+i/300*40+i%100/10, color.RGBA{200, 0, 0, 255})
	}
	scene := onPicture(bought(t, img), backdrop.Revealed, box(0, 0, 120, 84))
	scene.Backdrop.Masks = box(55.5, 38, 59, 41.5)
	if n := count(patch(scene, orb.Point{57.2, 39.6}, 12), func(_, g, _, _ int) bool { return g < 60 }); n > 0 {
		t.Errorf("%d pixels of a town are in the mask", n)
	}
}

func TestAWallGoesOnThroughTheMaskOnASecretDoor(t *testing.T) {
	t.Parallel()
	img := gridded(printedSquares(40), false, 1)
	draw.Draw(img, image.Rect(0, 243, 720, 251), image.Black, image.Point{}, draw.Src)
	scene := onPicture(bought(t, img), backdrop.Revealed, box(0, 0, 120, 84))
	scene.Backdrop.Masks = box(54, 40, 64, 46)
	drawn := Draw(scene, testZoom(), testView())
	for x := 324; x < 384; x++ {
		if green := drawn.RGBAAt(x, 247).G; green > 40 {
			t.Fatalf("the wall is %d light at %d", green, x)
		}
	}
}

func TestNoMaskedOrUnrevealedPixelChangesTheGridThroughAMask(t *testing.T) {
	t.Parallel()
	s := sitting{img: gridded(printedHexes(43.3, 0), true, 3), revealed: blob(60, 42, 36, 18), masks: geo.Overlay(box(52, 36, 66, 48), box(74, 40, 80, 70))}
	secret := s.inverted(func(p orb.Point) bool { return !s.revealed.Contains(p) || s.masks.Contains(p) })
	wantSame(t, "the players' maps", Draw(s.scene(t), testZoom(), testView()), Draw(secret.scene(t), testZoom(), testView()))
}
