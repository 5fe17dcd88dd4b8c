package pyramid

import (
	"cmp"
	"encoding/binary"
	"image"
	"slices"
)

// lines is the fine lines on a search's open ground, dark or light. A printed grid is among them,
// and shows in the shifts that lay them on themselves, whatever its shape, size and slant.
type lines struct {
	image.Rectangle
	// points are the texels on a line. All within two of each are open.
	points []image.Point
	// marks holds, row by row, the mark of each texel that can be judged, and else zero.
	marks []uint8
	// density is the share of those that are on a line.
	density float64
}

// The marks: a texel is on no line, or on one that runs mostly across, or mostly up and down.
const offLine, lying, upright = 1, 2, 3

const (
	// Aside is how far a shift must be off, each way, to miss a line.
	aside = 3
	// The shifts that are looked at are from shortest to longest, each way. Under a shorter one any line falls on itself.
	shortest, longest = 7, farthest - aside - 1
)

func (l *lines) mark(at image.Point) uint8 {
	if !at.In(l.Rectangle) {
		return 0
	}
	return l.marks[(at.Y-l.Min.Y)*l.Dx()+at.X-l.Min.X]
}

func (l *lines) has(at image.Point) bool { return l.mark(at) > offLine }

// findLines marks each texel that is darker, or lighter, than the ground on both sides of it.
func (s *donorSearch) findLines() *lines {
	const side, contrast = 2, 7
	l, width := &lines{Rectangle: s.Rectangle, marks: make([]uint8, len(s.texels))}, s.Dx()
	lightness := make([]int16, len(s.texels))
	for i, t := range s.texels {
		lightness[i] = int16(t.lightness())
	}
	ridge := func(i, step int) int16 {
		before, after := lightness[i-step]-lightness[i], lightness[i+step]-lightness[i]
		return max(min(before, after), -max(before, after))
	}
	// Rows counts, for each column, the rows running up from this one that are open from side to side.
	rows, judged := make([]int, width), 0
	for y := range s.Dy() {
		run := 0
		for x := range width {
			if run++; s.states[y*width+x] != open {
				run = 0
			}
			if rows[x]++; run <= 2*side {
				rows[x] = 0
			}
			if rows[x] <= 2*side {
				continue
			}
			i := (y-side)*width + x - side
			l.marks[i] = offLine
			judged++
			if across, down := ridge(i, side), ridge(i, side*width); max(across, down) > contrast {
				l.marks[i], l.points = lying, append(l.points, image.Pt(x-side, y-side).Add(s.Min))
				if across > down {
					l.marks[i] = upright
				}
			}
		}
	}
	l.density = float64(len(l.points)) / float64(max(judged, 1))
	return l
}

// quiet returns the half of the points that have the fewest others near them. A grid shows best there.
func (l *lines) quiet() []image.Point {
	const side = 8
	across := l.Dx()/side + 1
	block := func(at image.Point) int { return (at.Y-l.Min.Y)/side*across + (at.X-l.Min.X)/side }
	crowds := make([]int, across*(l.Dy()/side+1))
	for _, at := range l.points {
		crowds[block(at)]++
	}
	var pointsByCrowd [side*side + 1]int
	for _, crowd := range crowds {
		pointsByCrowd[crowd] += crowd
	}
	// A lone line may fill a third of a block.
	most := 0
	for taken := 0; most < side*side/3 || taken < len(l.points)/2; taken += pointsByCrowd[most] {
		most++
	}
	return slices.DeleteFunc(slices.Clone(l.points), func(at image.Point) bool { return crowds[block(at)] > most })
}

// repeats lists the shifts that best lay the lines on themselves. A rough count of all shifts picks those to count with care.
func (l *lines) repeats() []candidate {
	const rough, careful, shortlist, strongest = 1500, 4000, 60, 8
	// A shift that does this well beside the best is as good: the cells of a grid are seldom a whole number of texels.
	const goodEnough = 0.85
	quiet := l.quiet()
	t, points, counted := l.tally(thinned(quiet, rough)), thinned(quiet, careful), map[image.Point]bool{}
	var found []candidate
	count := func(shift image.Point) {
		if !shift.In(square(image.Point{}, longest-1)) {
			return
		}
		shift = t.bestNear(shift)
		if counted[shift] || shift.In(square(image.Point{}, shortest)) {
			return
		}
		counted[shift], counted[shift.Mul(-1)] = true, true
		if repeat := l.repeatOf(shift, points); repeat > 0 {
			found = append(found, candidate{shift: shift, repeat: repeat})
		}
	}
	byRepeat := func(a, b candidate) int { return cmp.Compare(b.repeat, a.repeat) }
	peaks := t.peaks()
	for _, shift := range peaks[:min(len(peaks), shortlist)] {
		count(shift)
	}
	// A faint grid shows only some of its steps in the rough count. The others are their sums and differences.
	for range 2 {
		slices.SortStableFunc(found, byRepeat)
		steps := slices.Clone(found[:min(len(found), strongest)])
		for i, a := range steps {
			for _, b := range steps[:i+1] {
				count(a.shift.Add(b.shift))
				count(a.shift.Sub(b.shift))
			}
		}
	}
	slices.SortStableFunc(found, byRepeat)
	var bothWays []candidate
	for _, c := range found {
		repeat := min(c.repeat/found[0].repeat/goodEnough, 1)
		bothWays = append(bothWays, candidate{shift: c.shift, repeat: repeat}, candidate{shift: c.shift.Mul(-1), repeat: repeat})
	}
	return bothWays
}

// repeatOf is the share of some points that a shift lays on a line like their own, less the share for shifts that just miss it.
// A shift along the rows of a square grid keeps half its lines in step, so the worse direction counts for most.
func (l *lines) repeatOf(shift image.Point, points []image.Point) float64 {
	var gains, judged [upright + 1]float64
	for _, at := range points {
		own, to := l.mark(at), at.Add(shift)
		hit, misses := l.mark(to), [2]uint8{l.mark(to.Add(image.Pt(aside, aside))), l.mark(to.Add(image.Pt(aside, -aside)))}
		if hit == 0 || misses[0] == 0 || misses[1] == 0 {
			continue
		}
		judged[own]++
		if hit == own {
			gains[own]++
		}
		for _, miss := range misses {
			if miss == own {
				gains[own] -= 0.5
			}
		}
	}
	// A shift with few texels to judge it by must not win by luck.
	doubt := float64(len(points)) / 20
	a, b := gains[lying]/(judged[lying]+doubt), gains[upright]/(judged[upright]+doubt)
	return min(a, b) + max(a, b)/8
}

// A tally has a row for each shift down from 0 to farthest, and in it a count for each shift across from -farthest on.
// Those upward mirror them. The counts are packed four to a word, so that one sum adds four.
type tally [farthest + 1][2 * farthest / 4]uint64

func (t *tally) at(shift image.Point) int {
	if shift.Y < 0 {
		shift = shift.Mul(-1)
	}
	x := shift.X + farthest
	return int(uint16(t[shift.Y][x/4] >> (x % 4 * 16)))
}

// tally counts, for every shift, how many of some points it lays on a line. Ground that cannot be judged counts as average.
func (l *lines) tally(points []image.Point) *tally {
	const full = 32
	worth := [...]uint16{0: uint16(full*l.density + 0.5), lying: full, upright: full}
	padded := image.Rect(l.Min.X-farthest, l.Min.Y, l.Max.X+farthest, l.Max.Y+farthest)
	values := make([]byte, 0, 2*padded.Dx()*padded.Dy())
	for at := range pointsOf(padded) {
		values = binary.LittleEndian.AppendUint16(values, worth[l.mark(at)])
	}
	t := new(tally)
	for y := range t {
		row := &t[y]
		for _, at := range points {
			from := (*[8 * len(row)]byte)(values[2*((at.Y+y-padded.Min.Y)*padded.Dx()+at.X-l.Min.X):])
			for x := range row {
				row[x] += binary.LittleEndian.Uint64(from[8*x : 8*x+8])
			}
		}
	}
	return t
}

// bestNear is the shift that counts for most, of one and its neighbours.
func (t *tally) bestNear(shift image.Point) image.Point {
	best := shift
	for i := 1; i < 9; i++ {
		if next := shift.Add(neighbour(i)); t.at(next) > t.at(best) {
			best = next
		}
	}
	return best
}

// peaks lists the shifts that count for more than their neighbours, the sharpest first.
func (t *tally) peaks() (shifts []image.Point) {
	type peak struct {
		shift image.Point
		rise  int
	}
	var peaks []peak
	for shift := range pointsOf(image.Rect(-longest, 0, longest+1, longest+1)) {
		rise := 4 * t.at(shift)
		for _, off := range [4]image.Point{{aside, aside}, {aside, -aside}, {-aside, aside}, {-aside, -aside}} {
			rise -= t.at(shift.Add(off))
		}
		if rise > 0 && t.bestNear(shift) == shift {
			peaks = append(peaks, peak{shift, rise})
		}
	}
	slices.SortFunc(peaks, func(a, b peak) int { return b.rise - a.rise })
	for _, p := range peaks {
		shifts = append(shifts, p.shift)
	}
	return shifts
}
