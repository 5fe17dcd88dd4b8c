package survey

import (
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// layGround lays the land, then its terrains with the roughest last, and then the lakes.
func (s *Survey) layGround() {
	kinds := s.atlas.Kinds()
	under := atlas.Plains
	if s.atlas.HasLand() {
		under = atlas.Sea
	}
	for i := range s.Cells {
		s.Cells[i].Kind, s.Cells[i].Base = under, under
	}
	areas := map[atlas.Kind][]*geo.Area{}
	for _, f := range s.atlas.Within(s.atlas.Sheet().Frame) {
		if f.Area != nil {
			areas[f.Kind] = append(areas[f.Kind], f.Area)
		}
	}
	lay := func(drawn, as atlas.Kind) {
		base := as
		if kinds.IsTerrain(as) {
			base = kinds.Base(as)
		}
		for _, area := range areas[drawn] {
			for i := range s.Inside(area) {
				if cell := &s.Cells[i]; cell.Kind != atlas.Sea || drawn.HasShore() {
					cell.Kind, cell.Base = as, base
				}
			}
		}
	}
	lay(atlas.Land, atlas.Plains)
	for _, terrain := range slices.Backward(kinds.LandTerrains()) {
		lay(terrain, terrain)
	}
	lay(atlas.Lake, atlas.Lake)
	for i := range s.Cells {
		cell := &s.Cells[i]
		cell.wet = cell.Kind == atlas.Sea || cell.Kind == atlas.Lake
	}
}

// Inside yields the points of the lattice that lie in an area. One that is in two of its polygons comes twice.
func (s *Survey) Inside(area *geo.Area) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, polygon := range area.Polygons() {
			box := polygon.Bound()
			first, end := s.firstFrom(1, box.Min[1]), s.firstFrom(1, box.Max[1])
			for row, xs := range s.crossings(polygon, first, end) {
				slices.Sort(xs)
				for k := 1; k < len(xs); k += 2 {
					for col, past := s.firstFrom(0, xs[k-1]), s.firstFrom(0, xs[k]); col < past; col++ {
						if !yield((first+row)*s.Cols + col) {
							return
						}
					}
				}
			}
		}
	}
}

// firstFrom is the first column (axis 0) or row (axis 1) at or past a coordinate, or their number if there is none.
func (s *Survey) firstFrom(axis int, at float64) int {
	count := [2]int{s.Cols, s.Rows}[axis]
	return int(min(max(math.Ceil((at-s.Origin[axis])/s.Step), 0), float64(count)))
}

// crossings lists, for each row from first up to end, where a polygon's rings cross it.
func (s *Survey) crossings(polygon orb.Polygon, first, end int) [][]float64 {
	rows := make([][]float64, end-first)
	for _, ring := range polygon {
		for k := 1; k < len(ring); k++ {
			low, high := ring[k-1], ring[k]
			if low[1] > high[1] {
				low, high = high, low
			}
			for row, past := max(first, s.firstFrom(1, low[1])), min(end, s.firstFrom(1, high[1])); row < past; row++ {
				y := s.Origin[1] + float64(row)*s.Step
				rows[row-first] = append(rows[row-first], low[0]+(high[0]-low[0])*(y-low[1])/(high[1]-low[1]))
			}
		}
	}
	return rows
}

// Along yields the points of the lattice that a line runs by within the frame, each with its position on the line.
// Each is beside the one before, and never diagonal to it, unless the line has left the frame in between.
func (s *Survey) Along(line *geo.Line) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		frame, last := s.atlas.Sheet().Frame, -1
		for segment := range line.Segments(frame) {
			steps := math.Floor(2*(segment.To-segment.From)/s.Step) + 1
			for k := 0.0; k <= steps; k++ {
				p, along := geo.Between(segment.A, segment.B, k/steps), segment.From+(segment.To-segment.From)*k/steps
				if !frame.Contains(p) {
					last = -1
					continue
				}
				i := s.Index(p)
				if i == last {
					continue
				}
				diagonal := last >= 0 && i%s.Cols != last%s.Cols && i/s.Cols != last/s.Cols
				if diagonal && !yield(last/s.Cols*s.Cols+i%s.Cols, along) || !yield(i, along) {
					return
				}
				last = i
			}
		}
	}
}

func (s *Survey) layBarriers() {
	for _, f := range s.atlas.Within(s.atlas.Sheet().Frame, atlas.Cliff, atlas.Canyon, atlas.GreatWall) {
		for i := range s.Along(f.Line) {
			s.Cells[i].Barrier = true
		}
	}
}

func bodyKind(c *Cell) atlas.Kind {
	if c.Wet() {
		return c.Kind
	}
	return atlas.Land
}

// findBodies floods each landmass and each water. Cells that touch only at a corner are not joined.
func (s *Survey) findBodies() {
	found := make([]bool, len(s.Cells))
	var queue []int
	for start := range s.Cells {
		if found[start] {
			continue
		}
		kind := bodyKind(&s.Cells[start])
		join := func(i int, onLattice bool) {
			if onLattice && !found[i] && bodyKind(&s.Cells[i]) == kind {
				found[i], s.Cells[i].Body = true, int32(len(s.Bodies))
				queue = append(queue, i)
			}
		}
		queue = queue[:0]
		join(start, true)
		for k := 0; k < len(queue); k++ {
			i := queue[k]
			join(i-1, i%s.Cols > 0)
			join(i+1, i%s.Cols < s.Cols-1)
			join(i-s.Cols, i >= s.Cols)
			join(i+s.Cols, i+s.Cols < len(s.Cells))
		}
		s.Bodies = append(s.Bodies, Body{Kind: kind, Size: float64(len(queue)) * s.Step * s.Step / (s.Hex * s.Hex)})
	}
}
