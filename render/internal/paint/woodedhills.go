package paint

import (
	"cmp"
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/ridge"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// woodedHills are the mounds into which a canopy rises where a wood covers hills, the nearest first.
type woodedHills []swell

func woodedHillsOf(s *scatter) (hills woodedHills) {
	const widest = 90 // units from the top of a hill to its end
	if s.farOff() || !slices.ContainsFunc(s.landscape.terrains, func(t *terrain) bool { return t.look.Symbol == theme.Hills }) {
		return nil
	}
	for seed := range anchorOf(s.Stage).Seeds(79, s.box.Pad((widest+treeSpread)*s.Unit), 60*s.Unit) {
		hills = append(hills, swellOf(&seed, 44*s.Unit, widest*s.Unit, 0.56))
	}
	slices.SortFunc(hills, func(a, b swell) int { return cmp.Compare(b.top.Y+b.height, a.top.Y+a.height) })
	return hills
}

// lightAt is the light on a tree among the hills, and whether it stands on the skyline of one.
func (hills woodedHills) lightAt(p plane.Point, unit float64) (light symbol.Light, skyline bool) {
	for _, hill := range hills {
		s := hill.sliceAt(p.X)
		switch below := p.Y - s.brow; {
		case s.body < 0.15 || below < -11*unit || below > s.depth:
		case below < -6*unit:
			return -1, false
		case below < 0:
			// The hollow behind a hill is dark, which makes the hill stand out.
			return -symbol.Brightest, false
		default:
			sun := 2.9 - 2.3*plane.Ramp(s.across-0.3*below/hill.height, -0.35, 0.5) - 2.6*below/s.depth
			return symbol.Light(min(max(math.Round(sun), -1), float64(symbol.Brightest))), below < 5.5*unit
		}
	}
	return -1, false
}

// hideHillsUnderWoods takes away the drawings of the hills that a wood covers, but for a few bald tops.
func hideHillsUnderWoods(s *scatter) {
	if closeness(s.Stage) == 0 {
		return
	}
	tops, rarity := anchorOf(s.Stage).Below(95, 0.7, 10*s.Unit), 0.5
	if s.Style.Plants.Hand != theme.Painted || s.Style.Medium.TwoTone {
		// Without soft shade the canopy cannot show the hills, so more of them stand out of it.
		rarity = -0.05
	}
	hidden := func(p plane.Point) bool {
		return slices.ContainsFunc(s.landscape.terrains, func(t *terrain) bool {
			return t.isWood() && t.asDrawn.Depth(p) > 5*s.Unit && tops.At(p) < rarity
		})
	}
	s.stamps = slices.DeleteFunc(s.stamps, func(st stamp) bool { return st.Motif == symbol.Hill && hidden(st.at) })
	s.bald = slices.DeleteFunc(s.bald, func(hill ridge.Hill) bool { return hidden(hill.At) })
}

// showContoursThroughWoods calls draw, and then brings back in each wood whatever was darker before, as if its tint were clear.
func showContoursThroughWoods(s *scatter, draw func()) {
	woods := slices.DeleteFunc(slices.Clone(s.landscape.terrains), func(t *terrain) bool { return !t.isWood() })
	if s.Style.Plants.Hand != theme.Surveyed || len(woods) == 0 {
		draw()
		return
	}
	before := slices.Clone(s.image.Pix)
	draw()
	depth := s.washes.Sample(func(p plane.Point) float64 {
		return min(s.depthIn(p, theme.Trees, theme.Palms), s.depthIn(p, theme.Hills, theme.Peaks)+16*s.Unit)
	})
	r := s.image.Rect
	depths := make([]float32, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		depth.Row(r.Min.X, y, depths)
		for x, inside := range depths {
			if float64(inside) < -6*s.Unit {
				continue
			}
			offset := s.image.PixOffset(r.Min.X+x, y)
			for i := offset; i < offset+3; i++ {
				s.image.Pix[i] = min(s.image.Pix[i], before[i])
			}
		}
	}
}
