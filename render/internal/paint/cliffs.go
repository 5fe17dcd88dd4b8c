package paint

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// A scarp is one stretch of a rock face: its brink runs from top[0] to top[1], and its foot lies at foot[0] and foot[1].
type scarp struct {
	top, foot [2]plane.Point
	count     int
	presence  float64
}

// scarpOf is the face between two stations, whose brink and foot lie so many pixels to their right.
func scarpOf(from, to station, brink, foot func(station) float64) scarp {
	return scarp{
		[2]plane.Point{from.aside(brink(from)), to.aside(brink(to))}, [2]plane.Point{from.aside(foot(from)), to.aside(foot(to))}, from.count, from.presence,
	}
}

// shadow is 1 for a face that falls straight away from the light, and 0 for one that falls toward it.
func (s scarp) shadow() float64 {
	return 0.5 + 0.5*s.foot[0].Sub(s.top[0]).Unit().Dot(plane.XY(0.6, 0.8))
}

// fill marks the face, from its brink to a share of the way down. It fades toward there by the share fade.
func (s scarp) fill(mask *ink.Mask, down, fade, opacity float64) {
	drop := s.foot[0].Sub(s.top[0]).Len() * down
	steps := math.Ceil(drop / 1.5)
	for i := 0.5; i < steps; i++ {
		t := i / steps
		mask.Stroke(s.top[0].Lerp(s.foot[0], t*down), s.top[1].Lerp(s.foot[1], t*down), drop/steps+1, opacity*s.presence*(1-fade*t*t))
	}
}

// ragged is from about -1 to 1 along a barrier: slow swells, and the notches of broken rock.
func (b barriers) ragged(s station, salt int) float64 {
	random := b.Random.With(salt)
	return 0.75*random.Noise(s.at, 15*b.u) + 0.45*(random+1).Noise(s.at, 3.4*b.u)
}

// cliffs draws each as a heavy brink, with hachures that fall to its right.
func (b barriers) cliffs() {
	b.each(atlas.Cliff, func(lines []atlas.Feature, outline ink.Colour) {
		brink := func(s station) float64 { return 0.9 * b.u * b.ragged(s, 56) }
		foot := func(s station) float64 { return brink(s) + b.u*(0.2+0.8*s.growth)*(9.5+2.2*b.ragged(s, 58)) }
		var faces []scarp
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.3) {
				faces = append(faces, scarpOf(from, to, brink, foot))
			}
		}
		for _, face := range faces {
			face.fill(b.mask, 1.45, 1, 1)
		}
		b.paintRock(b.Style.Barriers.Shade, 0.2)
		b.rockFaces(faces, outline, nil)
	})
}

// canyons draws each as two cliffs that face each other over a dark floor. Where two join, their floors run together.
func (b barriers) canyons() {
	b.each(atlas.Canyon, func(lines []atlas.Feature, outline ink.Colour) {
		var faces []scarp
		floor := ink.NewMask(b.image.Rect)
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.3) {
				for _, side := range []float64{-1, 1} {
					brink := func(s station) float64 { return side * b.u * s.growth * (8.6 + 2*b.ragged(s, 62+2*int(side))) }
					faces = append(faces, scarpOf(from, to, brink, func(s station) float64 { return 0.24 * brink(s) }))
				}
				floor.Stroke(from.at, to.at, 11*b.u*from.growth, 1)
				b.mask.Stroke(from.at, to.at, 9*b.u*from.growth, from.presence)
			}
		}
		b.paintRock(b.Style.Barriers.Floor, 1)
		b.rockFaces(faces, outline, floor)
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.3) {
				b.mask.Stroke(from.at, to.at, b.u*from.growth*(3.6+1.2*b.ragged(from, 66)), from.presence)
			}
		}
		if b.Style.Medium.TwoTone {
			b.mask.Paint(b.image, b.Style.Paper, 1)
		}
		b.paintRock(b.Style.Barriers.Shade.Mix(b.Style.Ink, 0.4), 0.72)
	})
}

// paintRock paints the mask as a wash.
func (b barriers) paintRock(colour ink.Colour, opacity float64) {
	if b.Style.HasWashes() {
		b.mask.Scale(b.painter.paper.fillAbsorbency)
	} else {
		colour = b.Style.Paper
	}
	colour, opacity = b.Style.Tint(colour, opacity)
	b.mask.Paint(b.image, colour, opacity)
}

// rockFaces colours, shades and inks some faces. No brink is inked on floor, which may be nil.
func (b barriers) rockFaces(faces []scarp, outline ink.Colour, floor *ink.Mask) {
	rock := b.Style.Barriers
	for _, face := range faces {
		face.fill(b.mask, 1, 0.5, 1)
	}
	b.paintRock(rock.Face, 0.95)
	for _, face := range faces {
		// Buttresses catch the light, and the gullies between them are dark.
		gully := 0.3 * b.Random.With(67).Noise(face.top[0], 4*b.u)
		face.fill(b.mask, 1, 0.8, 0.14+0.76*face.shadow()+gully)
	}
	b.paintRock(rock.Shade, 0.72)
	for _, face := range faces {
		luck := b.Random.With(68).With(face.count).Float()
		down := 0.78 + 0.24*luck
		if face.count%2 == 1 {
			down = 0.34 + 0.26*luck
		}
		const steps = 4
		for i := range steps {
			from, to := float64(i)/steps, float64(i+1)/steps
			width := b.u * (0.75 + 0.5*face.shadow()) * (1 - 0.8*from)
			b.mask.Stroke(face.top[0].Lerp(face.foot[0], from*down), face.top[0].Lerp(face.foot[0], to*down), width, face.presence)
		}
		b.scratch.Stroke(face.top[0], face.top[1], b.u*(1.1+0.6*face.shadow()), 0.15+0.85*face.presence)
	}
	b.mask.Paint(b.image, outline, b.solidOpacity(0.85))
	if floor != nil {
		b.scratch.Erase(floor)
	}
	b.scratch.Paint(b.image, outline, 1)
}
