// Package relief draws mountains from their crests: as slopes seen from the south and lit from the west, or as contours.
// What it draws at a pixel does not depend on the rectangle that is drawn. It knows nothing of where crests come from.
package relief

import (
	"image"
	"math"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/ridge"
)

// A Surface is the mountainside that is seen at each pixel of a rectangle. A point is drawn as far above its place as it
// is high, so of two that fall on one pixel the higher is the nearer.
type Surface struct {
	rect image.Rectangle
	// unit is the pixels in a unit of drawing.
	unit float64
	// lift is 1 when the land is seen from the south, and 0 from straight above.
	lift float64
	// depth is how far a slope runs north or south for each step of height.
	depth float64
	// table is the height at which the mountains are cut off flat.
	table float64

	// heights and seen hold the height and the index in faces at each pixel. They are nil until there is a slope.
	heights []float32
	seen    []int32
	// faces begins with the level ground.
	faces []face
	edges []edge
}

// A face is a flat piece of mountainside.
type face struct {
	// fall is the way downhill, on the map. It is zero on a flat top.
	fall plane.Point
	// top is the height of its crest.
	top float64
}

// A corner is a place on the map, and a height.
type corner struct {
	at     plane.Point
	height float64
}

// An edge is a line that the pen follows where it can be seen.
type edge struct {
	a, b corner
	// weight is 1 for the boldest.
	weight float64
}

// NewSurface makes level ground, to be seen from the south. No mountain on it rises above a flat top of some height.
func NewSurface(r image.Rectangle, unit, table float64) *Surface {
	return &Surface{rect: r, unit: unit, lift: 1, depth: ridge.Foreshortening, table: table, faces: make([]face, 1)}
}

// NewPlan makes level ground, to be seen from straight above.
func NewPlan(r image.Rectangle, unit float64) *Surface {
	s := NewSurface(r, unit, math.Inf(1))
	s.lift, s.depth = 0, 1
	return s
}

func (s *Surface) index(x, y int) int { return (y-s.rect.Min.Y)*s.rect.Dx() + x - s.rect.Min.X }

// At is the height in pixels of the slope that is seen at a place, and whether it is in the sun.
func (s *Surface) At(p plane.Point) (height float64, lit bool) {
	pixel := p.Pixel()
	if s.heights == nil || !pixel.In(s.rect) {
		return 0, true
	}
	i := s.index(pixel.X, pixel.Y)
	return float64(s.heights[i]), s.faces[s.seen[i]].shade() < 0.5
}

// shade is 0 on a face that is in full sun, and 1 on one that is turned from it.
func (f face) shade() float64 {
	away := 0.98*f.fall.X + 0.2*f.fall.Y
	return 0.2*plane.Ramp(away, -0.8, 0.2) + 0.56*plane.Ramp(away, 0.2, 0.46) + 0.24*plane.Ramp(away, 0.46, 1)
}

func (s *Surface) project(c corner) plane.Point { return plane.XY(c.at.X, c.at.Y-s.lift*c.height) }

// Add raises the slopes on both sides of a crest.
func (s *Surface) Add(crest ridge.Crest) {
	points := crest.Points
	// The slopes are laid in one circuit: along one side of the crest, round its end, and back along the other.
	last := len(points) - 1
	before := s.fallBetween(points[1], points[0])
	for step := range 2 * last {
		a, b := points[min(step, 2*last-step)], points[min(step+1, 2*last-step-1)]
		fall := s.fallBetween(a, b)
		if step == 0 || step == last || before.Perpendicular().Dot(fall) > 0 {
			s.fan(a, before, fall)
		}
		s.slope(a, b, fall, fall)
		if step < last && min(a.Height, b.Height) <= s.table {
			s.addEdge(s.rim(a, plane.Point{}), s.rim(b, plane.Point{}), 1-0.13*float64(min(crest.Order, 3)))
		}
		before = fall
	}
}

// fallBetween is the way downhill on the left of a stretch of crest. It leans toward the lower end.
func (s *Surface) fallBetween(a, b ridge.Point) plane.Point {
	const most = 0.9
	run := plane.XY(b.At.X-a.At.X, (b.At.Y-a.At.Y)/s.depth)
	lean := min(max((a.Height-b.Height)/max(run.Len(), 1e-9), -most), most)
	return run.Unit().Mul(lean).Sub(run.Unit().Perpendicular().Mul(math.Sqrt(1 - lean*lean)))
}

// fan fills the wedge under a point of a crest, clockwise from one way downhill to another.
func (s *Surface) fan(p ridge.Point, from, to plane.Point) {
	if p.Height <= 0 {
		return
	}
	if from.Dot(to) < 0.7 {
		middle := from.Sub(to).Perpendicular().Unit()
		s.fan(p, from, middle)
		s.fan(p, middle, to)
		return
	}
	s.slope(p, p, from, to)
	// Where the slope turns out of sight, it has a skyline.
	if s.hidden(from) != s.hidden(to) {
		side := from
		if s.hidden(from) {
			side = to
		}
		s.addEdge(s.rim(p, side), s.foot(p, side), 0.8)
	}
}

// hidden reports whether a slope that falls some way faces away from the eye.
func (s *Surface) hidden(fall plane.Point) bool { return s.lift*fall.Y < -s.depth }

// rim is where a slope begins: at the crest, or at the edge of its flat top.
func (s *Surface) rim(p ridge.Point, fall plane.Point) corner {
	height := min(p.Height, s.table)
	return corner{s.downhill(p, fall, p.Height-height), height}
}

func (s *Surface) foot(p ridge.Point, fall plane.Point) corner {
	return corner{at: s.downhill(p, fall, p.Height)}
}

// downhill is the place at which a slope has dropped some pixels from its crest.
func (s *Surface) downhill(p ridge.Point, fall plane.Point, drop float64) plane.Point {
	return p.At.Add(plane.XY(fall.X, s.depth*fall.Y).Mul(drop))
}

// slope lays the face that falls from a stretch of crest.
func (s *Surface) slope(a, b ridge.Point, fallA, fallB plane.Point) {
	top := max(a.Height, b.Height)
	if top <= 0 {
		return
	}
	rimA, rimB := s.rim(a, fallA), s.rim(b, fallB)
	if top > s.table {
		s.quad(s.rim(a, plane.Point{}), s.rim(b, plane.Point{}), rimB, rimA, face{top: s.table})
		s.addEdge(rimA, rimB, 0.9)
	}
	if !s.hidden(fallA) || !s.hidden(fallB) {
		s.quad(rimA, rimB, s.foot(b, fallB), s.foot(a, fallA), face{fallA.Add(fallB).Unit(), min(top, s.table)})
	}
}

func (s *Surface) addEdge(a, b corner, weight float64) {
	if max(a.height, b.height) > 0 && plane.Around(s.project(a), s.project(b)).Overlaps(plane.BoxOf(s.rect)) {
		s.edges = append(s.edges, edge{a, b, weight})
	}
}

func (s *Surface) quad(a, b, c, d corner, f face) {
	id := int32(len(s.faces))
	first, second := s.triangle(a, b, c, id), s.triangle(a, c, d, id)
	if first || second {
		s.faces = append(s.faces, f)
	}
}

func (s *Surface) allocate() {
	if s.heights == nil {
		s.heights, s.seen = make([]float32, s.rect.Dx()*s.rect.Dy()), make([]int32, s.rect.Dx()*s.rect.Dy())
	}
}

// triangle raises the pixels whose centres it covers, and reports whether it may have raised any.
func (s *Surface) triangle(a, b, c corner, id int32) bool {
	p, q, r := s.project(a), s.project(b), s.project(c)
	u, v := q.Sub(p), r.Sub(p)
	area := u.X*v.Y - u.Y*v.X
	if math.Abs(area) < 1e-3 {
		return false
	}
	riseU, riseV := b.height-a.height, c.height-a.height
	perX, perY := (riseU*v.Y-riseV*u.Y)/area, (riseV*u.X-riseU*v.X)/area
	base := a.height - perX*(p.X-0.5) - perY*(p.Y-0.5)
	if p.Y > q.Y {
		p, q = q, p
	}
	if q.Y > r.Y {
		q, r = r, q
	}
	if p.Y > q.Y {
		p, q = q, p
	}
	first, end := max(pixelFrom(p.Y), s.rect.Min.Y), min(pixelFrom(r.Y), s.rect.Max.Y)
	if first >= end || pixelFrom(max(p.X, q.X, r.X)) <= s.rect.Min.X || pixelFrom(min(p.X, q.X, r.X)) >= s.rect.Max.X {
		return false
	}
	s.allocate()
	long, upper, lower := (r.X-p.X)/(r.Y-p.Y), (q.X-p.X)/(q.Y-p.Y), (r.X-q.X)/(r.Y-q.Y)
	raised := false
	for y := first; y < end; y++ {
		level := float64(y) + 0.5
		left, right := p.X+long*(level-p.Y), q.X+lower*(level-q.Y)
		if level < q.Y {
			right = p.X + upper*(level-p.Y)
		}
		if left > right {
			left, right = right, left
		}
		from, to := max(pixelFrom(left), s.rect.Min.X), min(pixelFrom(right), s.rect.Max.X)
		if from >= to {
			continue
		}
		start, row := s.index(from, y), base+perY*float64(y)
		heights, seen := s.heights[start:][:to-from], s.seen[start:][:to-from]
		for i, old := range heights {
			if height := float32(row + perX*float64(from+i)); height > old {
				heights[i], seen[i], raised = height, id, true
			}
		}
	}
	return raised
}

// pixelFrom is the first pixel whose centre is not before a place.
func pixelFrom(x float64) int { return int(math.Ceil(x - 0.5)) }
