package survey

import (
	"math"

	"pathcrawl/geo/atlas"
)

func (s *Survey) measureDistances() {
	toSea := s.Distances(func(i int) bool { return s.Cells[i].Kind == atlas.Sea })
	toLake := s.Distances(func(i int) bool { return s.Cells[i].Kind == atlas.Lake })
	toRiver := s.Distances(func(i int) bool { return s.Cells[i].Flow > 0 })
	toLand := s.Distances(func(i int) bool { return !s.Cells[i].Wet() })
	toRange := s.Distances(func(i int) bool { return s.Cells[i].Base == atlas.Mountains })
	intoRange := s.Distances(func(i int) bool { return s.Cells[i].Base != atlas.Mountains })
	for i := range s.Cells {
		c := &s.Cells[i]
		c.ToSea, c.ToLake, c.ToRiver, c.ToLand, c.ToRange, c.IntoRange = toSea[i], toLake[i], toRiver[i], toLand[i], toRange[i], intoRange[i]
	}
}

// Distances is, for each point, how many hexes it is from the nearest that is wanted, or Far. It may be up to 9% too long.
func (s *Survey) Distances(wanted func(i int) bool) []float32 {
	// A border one point wide saves testing for the lattice's edge.
	width := s.Cols + 2
	field := make([]float32, width*(s.Rows+2))
	for i := range field {
		field[i] = Far
	}
	for row := range s.Rows {
		for col := range s.Cols {
			if wanted(row*s.Cols + col) {
				field[(row+1)*width+col+1] = 0
			}
		}
	}
	straight := float32(s.PlotWidth())
	diagonal := straight * math.Sqrt2
	// sweep passes over every point, forwards or backwards, and takes from the four neighbours that it has already passed.
	sweep := func(start, forward int) {
		for row := range s.Rows {
			for col := range s.Cols {
				i := start + forward*(row*width+col)
				behind := i - forward*width
				field[i] = least(field[i], least(least(field[i-forward], field[behind])+straight, least(field[behind-1], field[behind+1])+diagonal))
			}
		}
	}
	sweep(width+1, 1)
	sweep(len(field)-width-2, -1)
	distances := make([]float32, 0, len(s.Cells))
	for row := range s.Rows {
		distances = append(distances, field[(row+1)*width+1:][:s.Cols]...)
	}
	return distances
}

// least is min without its care for NaN, which is slow.
func least(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}
