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

// settled turns a weighed sum, begun at bias, into a colour.
func settled(sum texel) texel {
	// Each lane is now 256 too high: bit 8 is set if it is in range, and bit 9 if it is over.
	sum >>= weightBits
	return sum&((sum>>8&ones)*255) | (sum>>9&ones)*255
}

// resample yields each row of pixels, in a slice that it uses again.
func (w *window) resample(across, down filter, yield func(y int, row []texel)) {
	width := len(across.taps)
	narrowed := make([]texel, width*(down.end-down.first))
	for y := down.first; y < down.end; y++ {
		from, to := w.texels[w.index(w.Min.X, y):], narrowed[(y-down.first)*width:][:width]
		for x := range to {
			t, sum := &across.taps[x], bias
			run := from[t.first-w.Min.X:][:len(t.weights)]
			for i, weight := range t.weights {
				sum += run[i] * weight
			}
			to[x] = settled(sum)
		}
	}
	row := make([]texel, width)
	for y, t := range down.taps {
		clear(row)
		for i, weight := range t.weights {
			for x, v := range narrowed[(t.first-down.first+i)*width:][:len(row)] {
				row[x] += v * weight
			}
		}
		for x, sum := range row {
			row[x] = settled(sum + bias)
		}
		yield(y, row)
	}
}
