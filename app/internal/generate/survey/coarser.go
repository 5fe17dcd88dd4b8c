package survey

import "github.com/paulmach/orb"

// Coarser is the survey with half as many points each way. Its rivers and barriers are still unbroken.
func (s *Survey) Coarser() *Survey {
	coarse := *s
	coarse.Cols, coarse.Rows, coarse.Step = s.Cols/2, s.Rows/2, 2*s.Step
	coarse.Origin = orb.Point{s.Origin[0] + s.Step/2, s.Origin[1] + s.Step/2}
	coarse.Cells = make([]Cell, coarse.Cols*coarse.Rows)
	for i := range coarse.Cells {
		first := i/coarse.Cols*2*s.Cols + i%coarse.Cols*2
		cell := s.Cells[first]
		for _, other := range [3]*Cell{&s.Cells[first+1], &s.Cells[first+s.Cols], &s.Cells[first+s.Cols+1]} {
			cell.Barrier = cell.Barrier || other.Barrier
			if other.Flow > cell.Flow {
				cell.River, cell.Flow = other.River, other.Flow
			}
		}
		coarse.Cells[i] = cell
	}
	return &coarse
}
