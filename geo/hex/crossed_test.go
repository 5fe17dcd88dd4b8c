package hex

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
)

// stepsApart counts by cube coordinates on hexes, and by the king's move on squares.
func stepsApart(g Grid, a, b Cell) int {
	abs := func(n int) int { return max(n, -n) }
	if g.Shape == Squares {
		return max(abs(a.Col-b.Col), abs(a.Row-b.Row))
	}
	if g.Pointy {
		a, b = Cell{a.Row, a.Col}, Cell{b.Row, b.Col}
	}
	q, r := a.Col-b.Col, (a.Row-a.Col>>1)-(b.Row-b.Col>>1)
	return max(abs(q), abs(r), abs(q+r))
}

func TestEveryCountedCellNeighboursTheLastAndNoneIsSkipped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		g := Grid{Shape: []Shape{Hexes, Squares}[r.IntN(2)], Size: 1 + 9*r.Float64(), Origin: orb.Point{r.NormFloat64(), r.NormFloat64()}, Pointy: r.IntN(2) == 0}
		for range 20 {
			// Centres and corners make lines that run along edges, which is where hexes are easily skipped.
			var points []orb.Point
			for range 1 + r.IntN(5) {
				cell := Cell{r.IntN(13) - 6, r.IntN(13) - 6}
				points = append(points, geo.Between(g.Centre(cell), g.Corners(cell)[r.IntN(4)], []float64{0, 1, r.Float64()}[r.IntN(3)]))
			}
			first, last := Cell{r.IntN(9), -r.IntN(9)}, Cell{-r.IntN(9), r.IntN(9)}
			stays := g.Crossed(geo.NewLine(append(append([]orb.Point{g.Centre(first)}, points[1:]...), g.Centre(last))...))
			previous, along := first, 0.0
			for _, s := range stays {
				if stepsApart(g, previous, s.Cell) != 1 || s.From < along {
					t.Fatalf("%v does not follow %v, in %v", s, previous, stays)
				}
				previous, along = s.Cell, s.To
			}
			if previous != last || len(stays) < stepsApart(g, first, last) {
				t.Fatalf("from %v to %v it counts %v", first, last, stays)
			}
		}
	})
}

func TestALineThatOnlyNicksTwoHexesStillCountsThem(t *testing.T) {
	g := Grid{Size: 6}
	if stays := g.Crossed(geo.NewLine(g.Centre(Cell{19, 13}), g.Centre(Cell{11, 11}))); len(stays) != 8 {
		t.Errorf("2014 to 1212 counts %v, and they are 8 steps apart", stays)
	}
}

func TestOfTwoHexesThatLinkAsWellTheOneWithTheLongerStayCounts(t *testing.T) {
	// The edge between 0201 and 0202 runs east along y = -6, from x = √3·2 to √3·4. The line crosses it once.
	west, east := 2*math.Sqrt(3), 4*math.Sqrt(3)
	for want, crossing := range map[string]float64{"0201 0302": west + 2, "0202 0302": east - 2} {
		if got := counted(orb.Point{crossing - 5, -5.99}, orb.Point{crossing + 5, -6.01}); got != want {
			t.Errorf("crossing at %.2f: got %q, want %q", crossing, got, want)
		}
	}
}

func TestADiagonalCountsOneSquareAStep(t *testing.T) {
	g := Grid{Shape: Squares, Size: 10}
	if stays := g.Crossed(geo.NewLine(orb.Point{0, 0}, orb.Point{40, -41})); len(stays) != 4 {
		t.Errorf("it counts %v", stays)
	}
}
