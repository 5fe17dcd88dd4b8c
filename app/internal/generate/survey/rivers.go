package survey

import (
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A River is one river feature, and how it drains.
type River struct {
	ID   atlas.ID
	Line *geo.Line
	// Into is the index in Rivers of the river that it ends on, or -1, and JoinsAt the position on that one.
	Into    int
	JoinsAt float64
	// Flow is the length in hexes of the river and of all that flows into it.
	Flow float64
}

func (s *Survey) layRivers() {
	index := map[atlas.ID]int{}
	for _, f := range s.atlas.Within(s.atlas.Sheet().Frame, atlas.River) {
		index[f.ID] = len(s.Rivers)
		s.Rivers = append(s.Rivers, River{ID: f.ID, Line: f.Line, Into: -1, Flow: f.Line.Length() / s.Hex})
	}
	tributaries := make([][]int, len(s.Rivers))
	for i := range s.Rivers {
		if s.findOutfall(i, index); s.Rivers[i].Into >= 0 {
			tributaries[s.Rivers[i].Into] = append(tributaries[s.Rivers[i].Into], i)
		}
	}
	for _, r := range s.Rivers {
		for below := r.Into; below >= 0; below = s.Rivers[below].Into {
			s.Rivers[below].Flow += r.Line.Length() / s.Hex
		}
	}
	for index, r := range s.Rivers {
		for i, along := range s.Along(r.Line) {
			// Even a source has some flow, since that is what marks a river's cell.
			flow := (along + s.Step/2) / s.Hex
			for _, t := range tributaries[index] {
				if s.Rivers[t].JoinsAt <= along {
					flow += s.Rivers[t].Flow
				}
			}
			if cell := &s.Cells[i]; float32(flow) > cell.Flow {
				cell.River, cell.Flow = int32(index), float32(flow)
			}
		}
	}
}

// findOutfall finds the river that river i ends on. It passes over any that would close a loop.
func (s *Survey) findOutfall(i int, index map[atlas.ID]int) {
	r := &s.Rivers[i]
	end, nearest := r.Line.End(), s.atlas.Sheet().Ranges.Join+geo.Epsilon
	for _, f := range s.atlas.Within(end.Bound().Pad(nearest), atlas.River) {
		other, surveyed := index[f.ID]
		if !surveyed || s.drains(other, i) {
			continue
		}
		if along, off := f.Line.Nearest(end); off < nearest && along < f.Line.Length()-geo.Epsilon {
			r.Into, r.JoinsAt, nearest = other, along, off
		}
	}
}

// drains reports whether one river is another, or flows into it in the end.
func (s *Survey) drains(river, into int) bool {
	for river >= 0 && river != into {
		river = s.Rivers[river].Into
	}
	return river == into
}
