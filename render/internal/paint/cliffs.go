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

// fill marks the face from its brink to a share of the way down, or back from it if that is negative, at an opacity that runs from one value to another.
func (s scarp) fill(mask *ink.Mask, down, atBrink, below float64) {
	drop := s.foot[0].Sub(s.top[0]).Len() * math.Abs(down)
	steps := math.Ceil(drop / 1.5)
	for i := 0.5; i < steps; i++ {
		t := i / steps
		mask.Stroke(s.top[0].Lerp(s.foot[0], t*down), s.top[1].Lerp(s.foot[1], t*down), drop/steps+1, s.presence*(atBrink+(below-atBrink)*t*t))
	}
}

// ragged is from about -1 to 1 along a barrier: slow swells, and the straight sides and corners of broken rock.
func (b barriers) ragged(s station, salt int) float64 {
	const side = 3
	random := b.Random.With(salt)
	from, to := random.With(s.count/side).Float(), random.With(s.count/side+1).Float()
	return 0.8*random.Noise(s.at, 17*b.u) + 1.3*(from+(to-from)*float64(s.count%side)/side-0.5)
}

// cliffs draws each as a heavy brink, with hachures that fall to its right.
func (b barriers) cliffs() {
	b.each(atlas.Cliff, func(lines []atlas.Feature, outline ink.Colour) {
		brink := func(s station) float64 { return 1.4 * b.u * b.ragged(s, 56) }
		foot := func(s station) float64 { return b.u * (2 + s.growth*(8.2+2*b.ragged(s, 58))) }
		var faces []scarp
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.3) {
				faces = append(faces, scarpOf(from, to, brink, foot))
			}
		}
		for _, face := range faces {
			face.fill(b.mask, 1.45, 1, 0)
		}
		b.paintRock(b.Style.Barriers.Shade, 0.2)
		b.rockFaces(faces, outline, 0)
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

// rockFaces colours, shades and inks some faces. Gloom, from 0 to 1, is how dark it is at their feet.
func (b barriers) rockFaces(faces []scarp, outline ink.Colour, gloom float64) {
	rock := b.Style.Barriers
	for _, face := range faces {
		face.fill(b.mask, 1, 1, 0.4+0.6*gloom)
	}
	b.paintRock(rock.Face, 0.95)
	for _, face := range faces {
		// Buttresses catch the light, and the gullies between them are dark.
		shade := 0.85*face.shadow() + 0.5*(b.Random.With(67).With(face.count/2).Float()-0.5)
		face.fill(b.mask, 1, max(shade, 0), 0.15+gloom*(0.5+0.45*shade))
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
		b.scratch.Stroke(face.top[0], face.top[1], b.u*(0.5+face.shadow())*(1+0.45*b.Random.With(70).Noise(face.top[0], 6*b.u)), 0.15+0.85*face.presence)
	}
	b.mask.Paint(b.image, outline, b.solidOpacity(0.85))
	b.scratch.Paint(b.image, outline, 1)
}
