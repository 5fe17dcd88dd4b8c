package paint

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// A great wall is seen from the side, as sites are. These are its measures, in units.
const (
	wallHeight, wallThickness = 4.8, 2.6
	towersApart               = 44
)

// walls draws the masonry of the great walls. Their towers and gates come later, over the ways.
func (b barriers) walls() {
	b.each(atlas.GreatWall, func(lines []atlas.Feature, outline ink.Colour) {
		u, style := b.u, b.Style
		var stretches [][2]station
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.1) {
				stretches = append(stretches, [2]station{from, to})
			}
		}
		raised := func(s station, height float64) plane.Point {
			// Where it runs up the page it leans to the left, so that its shaded face still shows.
			up := plane.XY(0, -1).Sub(s.right.Mul(0.66 * s.right.X))
			return s.at.Add(up.Mul((height - wallHeight/2) * u))
		}
		// band marks the wall from a height to its top.
		band := func(width, low float64) *ink.Mask {
			for _, s := range stretches {
				for height := wallHeight; height > low-0.1; height -= wallHeight / 4 {
					b.mask.Stroke(raised(s[0], height), raised(s[1], height), width*u, s[0].presence)
				}
			}
			return b.mask
		}
		for _, s := range stretches {
			shadow := plane.XY(1.7*u, 0.9*u)
			b.mask.Stroke(raised(s[0], 0).Add(shadow), raised(s[1], 0).Add(shadow), (wallThickness+2)*u, s[0].presence)
		}
		shadow, opacity := style.Tint(style.Buildings.Shadow, 0.28)
		b.mask.Paint(b.image, shadow, opacity)
		// merlons marks the blocks along both edges of the top, grown by some units.
		merlons := func(grown float64) *ink.Mask {
			for _, s := range stretches {
				for _, side := range []float64{-1, 1} {
					if out := s[0].right.Mul(side * u * (wallThickness/2 + 0.3)); s[0].count%2 == 0 {
						from, to := raised(s[0], wallHeight).Add(out), raised(s[1], wallHeight).Add(out)
						more := to.Sub(from).Unit().Mul((grown - 0.2) * u)
						b.mask.Bar(from.Sub(more), to.Add(more), (1.6+2*grown)*u, s[0].presence)
					}
				}
			}
			return b.mask
		}
		face, _ := style.Tint(style.Buildings.WallShade.Mix(style.Buildings.Shadow, 0.14), 1)
		band(wallThickness+1.1, 0)
		merlons(0.75).Paint(b.image, outline, 1)
		band(wallThickness-0.6, 0).Paint(b.image, face, 1)
		for _, s := range stretches {
			// The joints of two courses, each over the middle of a block in the other.
			const course = 0.42 * wallHeight
			low := float64(s[0].count%2)*course - wallThickness/2
			b.mask.Stroke(raised(s[0], low+0.3), raised(s[0], low+course), 0.35*u, s[0].presence)
			b.mask.Stroke(raised(s[0], course-wallThickness/2), raised(s[1], course-wallThickness/2), 0.35*u, s[0].presence)
		}
		b.mask.Paint(b.image, outline, b.solidOpacity(0.5))
		band(wallThickness-0.6, wallHeight)
		merlons(0).Paint(b.image, style.Buildings.Wall.Mix(face, 0.25), 1)
		band(0.5, wallHeight).Paint(b.image, outline, b.solidOpacity(0.45))
	})
}

// towers stands a tower at each true end of a great wall and at intervals along it, but not beside one of some gates.
func (b barriers) towers(gates []fitting) (towers []fitting) {
	apart, near := towersApart*b.u, b.box.Pad(16*b.u)
	for _, f := range b.lines {
		if f.Kind != atlas.GreatWall {
			continue
		}
		length := f.Line.Length() * b.Zoom.Scale
		places := slices.DeleteFunc(slices.Collect(b.Zoom.Intervals(f.Line, near.Pad(4*b.Unit), apart)), func(along float64) bool {
			return along > 0 && along > length-0.4*apart
		})
		for _, along := range append(places, length) {
			at := b.wobbleOf(f).Shift(b.Zoom.Along(f.Line, along)).Add(plane.XY(0, 1.6*b.u))
			if near.Contains(at) && b.opacityAlong(f, along) > 0.9 && !slices.ContainsFunc(gates, func(gate fitting) bool { return gate.at.Sub(at).Len() < 17*b.u }) {
				towers = append(towers, fitting{symbol.Fitting{Motif: symbol.WallTower, Secret: f.Secret, Size: b.u}, at})
			}
		}
	}
	return towers
}
