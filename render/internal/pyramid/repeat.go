package pyramid

import (
	"cmp"
	"encoding/binary"
	"image"
	"slices"
)

// lines is the fine lines on a survey's open ground, dark or light. A printed grid is among them,
// and shows in the shifts that lay them on themselves, whatever its shape, size and slant.
type lines struct {
	image.Rectangle
	// points are the texels on a line. All within two of each are open.
	points []image.Point
	// marks holds, row by row, onLine or offLine for each texel that can be judged, and else zero.
	marks []uint8
	// density is the share of those that are on a line.
	density float64
}

const offLine, onLine = 1, 2

func (l *lines) mark(at image.Point) uint8 {
	if !at.In(l.Rectangle) {
		return 0
	}
	return l.marks[(at.Y-l.Min.Y)*l.Dx()+at.X-l.Min.X]
}

func (l *lines) has(at image.Point) bool { return l.mark(at) == onLine }

// findLines marks each texel that is darker, or lighter, than the ground on both sides of it.
func (s *survey) findLines() *lines {
	const side, contrast = 2, 7
	l, width := &lines{Rectangle: s.Rectangle, marks: make([]uint8, len(s.texels))}, s.Dx()
	lightness := make([]int16, len(s.texels))
	for i, t := range s.texels {
		lightness[i] = int16(t.lightness())
	}
	ridge := func(i, step int) bool {
		before, after := lightness[i-step]-lightness[i], lightness[i+step]-lightness[i]
		return min(before, after) > contrast || max(before, after) < -contrast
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
			if ridge(i, side) || ridge(i, side*width) {
				l.marks[i], l.points = onLine, append(l.points, image.Pt(x-side, y-side).Add(s.Min))
			}
		}
	}
	l.density = float64(len(l.points)) / float64(max(judged, 1))
	return l
}

// repeats lists the shifts that best lay the lines on themselves. A rough count of all shifts picks those to count with care.
func (l *lines) repeats() (found []candidate) {
	const rough, careful, shortlist = 1500, 5000, 120
	points, best := thinned(l.points, careful), 0.0
	peaks := peaksOf(l.tally(thinned(l.points, rough)))
	for _, shift := range peaks[:min(len(peaks), shortlist)] {
		var counts [onLine + 1]float64
		for _, at := range points {
			counts[l.mark(at.Add(shift))]++
		}
		// A shift with few texels to judge it by must not win by luck.
		judged := counts[onLine] + counts[offLine]
		repeat := (counts[onLine] - l.density*judged) / (judged + float64(len(points))/10)
		if repeat > 0 {
			best = max(best, repeat)
			found = append(found, candidate{shift: shift, repeat: repeat}, candidate{shift: shift.Mul(-1), repeat: repeat})
		}
	}
	for i := range found {
		found[i].repeat /= best
	}
	return found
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
	worth := [...]uint16{0: uint16(full*l.density + 0.5), onLine: full}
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

// peaksOf lists the shifts that count for more than their neighbours, the highest first.
func peaksOf(t *tally) (peaks []image.Point) {
	// Under so short a shift any line falls on itself.
	const shortest = 5
	for shift := range pointsOf(image.Rect(2-farthest, 0, farthest-1, farthest)) {
		peak := !shift.In(square(image.Point{}, shortest)) && (shift.Y > 0 || shift.X > 0)
		count, lowest := t.at(shift), t.at(shift)
		for i := 1; i < 9 && peak; i++ {
			beside := t.at(shift.Add(neighbour(i)))
			peak, lowest = beside <= count, min(lowest, beside)
		}
		if peak && lowest < count {
			peaks = append(peaks, shift)
		}
	}
	slices.SortStableFunc(peaks, func(a, b image.Point) int { return cmp.Compare(t.at(b), t.at(a)) })
	return peaks
}
