package pyramid

import "math"

// weightBits is the precision of a filter. Its weights add up to one exactly, so flat colour stays flat.
const weightBits = 10

// A filter says how each of a run of pixels is made from a run of texels.
type filter struct {
	taps []tap
	// The filter reads the texels from first up to end.
	first, end int
}

type tap struct {
	// middle is where the pixel's centre lies among the texels.
	middle  float64
	first   int
	weights []texel
}

// newFilter makes a Catmull-Rom filter for the pixels from one up to another, where
// so many texels, each size pixels long, start at origin. Beyond them the last one repeats.
func newFilter(from, to int, origin, size float64, texels int) filter {
	width := min(max(1/size, 1), 2)
	f := filter{taps: make([]tap, to-from), first: texels}
	store := make([]texel, 0, len(f.taps)*int(4*width+1))
	for i := range f.taps {
		middle := min(max((float64(from+i)+0.5-origin)/size, 0), float64(texels)) - 0.5
		lo, hi := int(math.Floor(middle-2*width))+1, int(math.Ceil(middle+2*width))-1
		first, last := max(lo, 0), min(hi, texels-1)
		var exact [9]float64
		total := 0.0
		for at := lo; at <= hi; at++ {
			weight := catmullRom((float64(at) - middle) / width)
			exact[min(max(at, first), last)-first] += weight
			total += weight
		}
		start, sum, given := len(store), 0.0, texel(0)
		for _, weight := range exact[:last-first+1] {
			sum += weight
			due := texel(math.Round(sum / total * (1 << weightBits)))
			store, given = append(store, due-given), due
		}
		f.taps[i] = tap{middle, first, store[start:]}
		f.first, f.end = min(f.first, first), max(f.end, last+1)
	}
	return f
}

func catmullRom(x float64) float64 {
	if x = math.Abs(x); x < 1 {
		return (1.5*x-2.5)*x*x + 1
	}
	return ((-0.5*x+2.5)*x-4)*x + 2
}

// bias keeps each lane of a weighed sum above zero, and rounds it.
const bias = (256<<weightBits + 1<<(weightBits-1)) * ones

// clampedColour turns a weighed sum, begun at bias, into a colour.
func clampedColour(sum texel) texel {
	// Each lane is now 256 too high: bit 8 is set if it is in range, and bit 9 if it is over.
	sum >>= weightBits
	return sum&((sum>>8&ones)*255) | (sum>>9&ones)*255
}

// resample makes a run of pixels of one row. Spare has room for a row of the window.
func (w *window) resample(across []tap, down tap, spare, pixels []texel) {
	first, last := across[0].first, across[len(across)-1]
	sums := spare[:last.first+len(last.weights)-first]
	clear(sums)
	// The rows are taken four at a time. Any past the last repeat it, and have no weight.
	for i := 0; i < len(down.weights); i += 4 {
		var weights [4]texel
		taken := copy(weights[:], down.weights[i:])
		row := func(n int) []texel { return w.texels[w.index(first, down.first+i+min(n, taken-1)):] }
		addRows(sums, row(0), row(1), row(2), row(3), &weights)
	}
	for x, sum := range sums {
		sums[x] = clampedColour(sum + bias)
	}
	for x := range across {
		t, sum := &across[x], bias
		run, weights := sums[t.first-first:], t.weights
		for ; len(weights) >= 4; run, weights = run[4:], weights[4:] {
			sum += run[3]*weights[3] + run[2]*weights[2] + run[1]*weights[1] + run[0]*weights[0]
		}
		for i, weight := range weights {
			sum += run[i] * weight
		}
		pixels[x] = clampedColour(sum)
	}
}

func addRows(sums, a, b, c, d []texel, weights *[4]texel) {
	a, b, c, d = a[:len(sums)], b[:len(sums)], c[:len(sums)], d[:len(sums)]
	for x := range sums {
		sums[x] += a[x]*weights[0] + b[x]*weights[1] + c[x]*weights[2] + d[x]*weights[3]
	}
}
