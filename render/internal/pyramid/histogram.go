package pyramid

import "math"

// A histogram counts some colours along three axes: dark to light, blue to red, and violet to green. Two pieces of one
// kind of ground have much the same histogram, wherever their trees and peaks fall.
type histogram struct {
	counts [3][256]int32
	total  int32
}

func (p *histogram) add(t texel) {
	r, g, b := t.parts()
	red, green, blue := int(r), int(g), int(b)
	p.counts[0][t.lightness()]++
	p.counts[1][min(max(128+red-blue, 0), 255)]++
	p.counts[2][min(max(128+green-(red+blue)/2, 0), 255)]++
	p.total++
}

// gap is how far the colours of one histogram must move, as a root mean square, to become those of another. Neither
// may be empty.
func (p *histogram) gap(other *histogram) float64 {
	const steps = 100
	sum := 0
	for axis := range p.counts {
		// Each side goes through its values from the least, and keeps count of the colours that it has passed.
		var mine, theirs int
		passed, otherPassed := p.counts[axis][0], other.counts[axis][0]
		for step := int32(1); step < 2*steps; step += 2 {
			for passed*2*steps < step*p.total {
				mine++
				passed += p.counts[axis][mine]
			}
			for otherPassed*2*steps < step*other.total {
				theirs++
				otherPassed += other.counts[axis][theirs]
			}
			sum += (mine - theirs) * (mine - theirs)
		}
	}
	return math.Sqrt(float64(sum) / steps)
}
