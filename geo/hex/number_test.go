package hex

import (
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"
)

func TestNumbersBelowZeroAndAbove99AreWrittenAndReadBack(t *testing.T) {
	for text, n := range map[string]Number{
		"0407": {4, 7, 2}, "0000": {0, 0, 2}, "-0407": {-4, 7, 2}, "04-07": {4, -7, 2}, "-04-07": {-4, -7, 2},
		"104007": {104, 7, 2}, "-104007": {-104, 7, 2}, "004-107": {4, -107, 2}, "004007": {4, 7, 3},
	} {
		back, err := ParseNumber(text)
		if n.String() != text || err != nil || back.Col != n.Col || back.Row != n.Row {
			t.Errorf("%#v is written %s, and %s is read as %#v, %v", n, n, text, back, err)
		}
	}
	if n, err := ParseNumber("13.4"); err != nil || n.String() != "1304" {
		t.Errorf("13.4 is read as %v, %v", n, err)
	}
	for _, text := range []string{"-", "--0101", "1-1", "0101-", "+0101", "1.2.3", "12345678901234567890", "１３１３"} {
		if n, err := ParseNumber(text); err == nil {
			t.Errorf("%q is read as %v", text, n)
		}
	}
}

func TestAChosenNumberGivesTheNeighboursThatAModulePrints(t *testing.T) {
	southEast := map[bool]orb.Point{false: {lane, -3}, true: {3, -lane}}
	for _, c := range []struct {
		pointy, oddShifted bool
		number             Number
		want               string
	}{
		{false, false, Number{13, 13, 2}, "1413"}, {false, false, Number{14, 13, 2}, "1514"},
		{false, true, Number{13, 13, 2}, "1414"}, {false, true, Number{14, 13, 2}, "1513"},
		{true, false, Number{13, 13, 2}, "1314"}, {true, false, Number{13, 14, 2}, "1415"},
		{true, true, Number{13, 13, 2}, "1414"}, {true, true, Number{13, 14, 2}, "1315"},
	} {
		for _, cell := range []Cell{{4, 4}, {5, 4}, {4, 5}, {-3, -3}} {
			g := Grid{Size: 6, Pointy: c.pointy}.WithNumber(cell, c.number, c.oddShifted)
			at, step := g.Centre(cell), southEast[c.pointy]
			if got := g.Number(g.At(orb.Point{at[0] + step[0], at[1] + step[1]})).String(); g.Number(cell) != c.number || got != c.want {
				t.Errorf("%+v at %v: it is %v, and to its south-east lies %s", c, cell, g.Number(cell), got)
			}
		}
	}
}

func TestEveryCellIsFoundByItsNameWhateverNumberIsChosen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		g := Grid{Shape: []Shape{Hexes, Squares}[r.IntN(2)], Size: 6, Pointy: r.IntN(2) == 0}
		g = g.WithNumber(Cell{r.IntN(9), r.IntN(9)}, Number{[]int{-97, 2, 97}[r.IntN(3)] + r.IntN(2), []int{-97, 2, 97}[r.IntN(3)] + r.IntN(2), 2}, r.IntN(2) == 0)
		n := g.Numbering(frame(50, 50))
		for cell := range g.Cells(frame(50, 50)) {
			if back, err := n.Parse(n.Name(cell)); err != nil || back != cell {
				t.Fatalf("%v is named %s, which is %v, %v", cell, n.Name(cell), back, err)
			}
		}
	})
}
