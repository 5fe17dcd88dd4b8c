package relief

import (
	"math"

	"pathcrawl/render/internal/plane"
)

// A span is the part of one row of pixels that a face covers, and the heights at its ends.
type span struct {
	left, right             float64
	leftHeight, rightHeight float64
}

// lay raises the pixels whose centres a face covers. No row of the picture may cross its outline more than twice.
func (s *Surface) lay(f face, outline ...corner) {
	var points [2 * (bands + 1)]plane.Point
	low, high := plane.XY(math.Inf(1), math.Inf(1)), plane.XY(math.Inf(-1), math.Inf(-1))
	for i, c := range outline {
		p := s.project(c)
		points[i] = p
		low, high = plane.XY(min(low.X, p.X), min(low.Y, p.Y)), plane.XY(max(high.X, p.X), max(high.Y, p.Y))
	}
	first, end := max(pixelFrom(low.Y), s.rect.Min.Y), min(pixelFrom(high.Y), s.rect.Max.Y)
	if first >= end || pixelFrom(high.X) <= s.rect.Min.X || pixelFrom(low.X) >= s.rect.Max.X {
		return
	}
	s.allocate()
	spans := s.spans[:end-first]
	for i := range spans {
		spans[i].left, spans[i].right = high.X+1, low.X-1
	}
	for i, before := 0, len(outline)-1; i < len(outline); i, before = i+1, i {
		upper, lower := before, i
		if points[upper].Y > points[lower].Y {
			upper, lower = lower, upper
		}
		widen(spans, first, points[upper], points[lower], outline[upper].height, outline[lower].height)
	}
	if s.fill(spans, first, int32(len(s.faces))) {
		s.faces = append(s.faces, f)
	}
}

// widen stretches the spans, which begin at the row first, to a side that runs down the picture from p to q.
func widen(spans []span, first int, p, q plane.Point, pHeight, qHeight float64) {
	from, to := max(pixelFrom(p.Y), first), min(pixelFrom(q.Y), first+len(spans))
	if from >= to {
		return
	}
	per := 1 / (q.Y - p.Y)
	run, rise := (q.X-p.X)*per, (qHeight-pHeight)*per
	spans = spans[from-first : to-first]
	for i := range spans {
		row, down := &spans[i], float64(from+i)+0.5-p.Y
		x, height := p.X+run*down, pHeight+rise*down
		if x < row.left {
			row.left, row.leftHeight = x, height
		}
		if x > row.right {
			row.right, row.rightHeight = x, height
		}
	}
}

// fill gives a face the pixels of its spans at which it is the highest, and reports whether there were any.
func (s *Surface) fill(spans []span, first int, id int32) (raised bool) {
	left, right, stride := s.rect.Min.X, s.rect.Max.X, s.rect.Dx()
	origin := s.index(0, first)
	for y := range spans {
		row := &spans[y]
		from, to := max(pixelFrom(row.left), left), min(pixelFrom(row.right), right)
		if from >= to {
			continue
		}
		rise := (row.rightHeight - row.leftHeight) / (row.right - row.left)
		base, start := row.leftHeight+rise*(0.5-row.left), origin+y*stride+from
		heights, seen, x := s.heights[start:][:to-from], s.seen[start:][:to-from], float64(from)
		for i, old := range heights {
			if height := float32(base + rise*x); height > old {
				heights[i], seen[i], raised = height, id, true
			}
			x++
		}
	}
	return raised
}

// pixelFrom is the first pixel whose centre is not before a place.
func pixelFrom(x float64) int {
	pixel := int(x - 0.5)
	if float64(pixel) < x-0.5 {
		pixel++
	}
	return pixel
}
