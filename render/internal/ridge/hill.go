package ridge

import (
	"iter"
	"math"

	"pathcrawl/render/internal/plane"
)

// WidestHill is the greatest width of a hill, in units.
const WidestHill = 72

// A Hill is one swell in a chain. Its measures are in pixels.
type Hill struct {
	At    plane.Point
	Width float64
	// Slight is true of the least swells, which show only from close up.
	Slight bool
	plane.Random
}

// Hills yields the hills whose middles are in a box. Each node of a lattice is a hill with lesser ones trailing along
// the grain on both sides, and as the zoom grows, finer lattices come in between.
func (f Frame) Hills(b plane.Box) iter.Seq[Hill] {
	const spacing, ranks = 0.9, 20
	// From close up the hills stand farther apart, so that the great ones are not lost among the rest.
	closest := 28 + 15*plane.Ramp(f.hexPixels()/f.Unit, 45, 110)
	lowest := f.rankFor(closest, spacing)
	return func(yield func(Hill) bool) {
		for rank := lowest + ranks; rank >= lowest; rank-- {
			cell := math.Ldexp(spacing, rank)
			// The chains of all the higher ranks follow one grain.
			folds := grain{f.Random.With(5), 1.15 * math.Ldexp(spacing, min(rank, 0))}
			units := cell * f.hexPixels() / f.Unit
			width := min(4.1*math.Pow(units, 0.62), WidestHill) * f.Unit
			near := f.toHexes(b.Pad(1.7 * width)).Pad(folds.apart)
			for n := range nodes(f.Random.With(4), near, spacing, rank, rank) {
				// The finest lattice fills up as the zoom makes room for it.
				if n.Between(0, 1) > 0.68+0.3*plane.Ramp(units, closest, 1.7*closest) {
					continue
				}
				on, along := folds.nearest(n.at)
				if !chain(Hill{f.toPixel(n.at.Lerp(on, 0.6)), width * n.Between(0.78, 1), rank < 0 && rank == lowest, n.Random}, f.turned(along), 0.5+units/closest, b, yield) {
					return
				}
			}
		}
	}
}

// chain yields those of a hill and its shoulders that are in a box. Room is about how many shoulders each side has.
func chain(top Hill, along plane.Point, room float64, b plane.Box, yield func(Hill) bool) bool {
	if b.Contains(top.At) && !yield(top) {
		return false
	}
	for _, side := range [2]int{-1, 1} {
		hill := top
		hill.Random = top.With(side)
		for range min(int(room*hill.Between(0.35, 1)), 3) {
			hill.Width *= hill.Between(0.7, 0.88)
			step := along.Mul(float64(side)).Add(along.Perpendicular().Mul(hill.Between(-0.4, 0.4)))
			hill.At = hill.At.Add(step.Mul(0.66 * hill.Width))
			if b.Contains(hill.At) && !yield(hill) {
				return false
			}
		}
	}
	return true
}

// Knolls yields small hills that lie evenly all over a box, for the ground that is too narrow to be sure of a chain.
func (f Frame) Knolls(b plane.Box) iter.Seq[Hill] {
	const closest, ranks = 19, 20
	lowest := f.rankFor(closest, 1)
	return func(yield func(Hill) bool) {
		for n := range nodes(f.Random.With(6), f.toHexes(b), 1, lowest, lowest+ranks) {
			if !yield(Hill{At: f.toPixel(n.at), Width: n.Between(18, 27) * f.Unit, Random: n.Random}) {
				return
			}
		}
	}
}
