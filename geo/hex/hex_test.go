package hex

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
)

// lane is the distance between columns of six-mile hexes.
var lane = 3 * math.Sqrt(3)

func frame(width, height float64) orb.Bound {
	return orb.Bound{Min: orb.Point{0, -height}, Max: orb.Point{width, 0}}
}

func fromCorner(g Grid, frame orb.Bound) Numbering {
	g.Numbers = g.CornerNumbers(frame, 1)
	return g.Numbering(frame)
}

func TestHexesAreNumberedByColumnThenRowFromTheTopLeft(t *testing.T) {
	for _, c := range []struct {
		pointy bool
		frame  orb.Bound
		name   string
		centre orb.Point
	}{
		{false, frame(100, 100), "0101", orb.Point{0, 0}},
		{false, frame(100, 100), "0201", orb.Point{lane, -3}},
		{false, frame(100, 100), "0307", orb.Point{2 * lane, -36}},
		{true, frame(100, 100), "0102", orb.Point{3, -lane}},
		{true, frame(100, 100), "0703", orb.Point{36, -2 * lane}},
		{false, frame(98*lane, 100), "9901", orb.Point{98 * lane, 0}},
		{false, frame(99*lane, 100), "100001", orb.Point{99 * lane, -3}},
		{false, frame(100, 600), "001101", orb.Point{0, -600}},
		{false, orb.Bound{Min: orb.Point{-2 * lane, -100}, Max: orb.Point{100, 18}}, "0304", orb.Point{0, 0}},
	} {
		g := Grid{Size: 6, Pointy: c.pointy}
		n := fromCorner(g, c.frame)
		cell, err := n.Parse(c.name)
		if name := n.Name(g.At(c.centre)); err != nil || name != c.name || geo.Distance(g.Centre(cell), c.centre) > 1e-9 {
			t.Errorf("%+v: named %s, centred on %v, %v", c, name, g.Centre(cell), err)
		}
	}
}

func TestABadHexNumberIsRefused(t *testing.T) {
	for number, want := range map[string]string{
		"": "not a hex", "101": "not a hex", "11": "not a hex", "-101": "not a hex", "01a1": "not a hex",
		"0001": "off the map", "0401": "off the map", "0104": "0101 to 0303",
	} {
		if _, err := fromCorner(Grid{Size: 6}, frame(2*lane, 12)).Parse(number); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", number, err, want)
		}
	}
}

func TestEveryPointOfAFrameIsInTheNearestHexAndThatHasANumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		g := Grid{Size: 1 + 9*r.Float64(), Origin: orb.Point{r.NormFloat64() * 30, r.NormFloat64() * 30}, Pointy: r.IntN(2) == 0}
		g.Shape = []Shape{Hexes, Squares}[r.IntN(2)]
		n := fromCorner(g, frame(20, 20))
		for range 30 {
			p := orb.Point{20 * r.Float64(), -20 * r.Float64()}
			cell := g.At(p)
			if back, err := n.Parse(n.Name(cell)); err != nil || back != cell {
				t.Fatalf("%v: %v, %v", p, back, err)
			}
			for other := range g.Cells(p.Bound().Pad(g.Size)) {
				if geo.Distance(p, g.Centre(other)) < geo.Distance(p, g.Centre(cell))-1e-9 {
					t.Fatalf("%v is nearer to %v than to %v", p, other, cell)
				}
			}
		}
	})
}

func counted(points ...orb.Point) string {
	g := Grid{Size: 6}
	var names []string
	for _, s := range g.Crossed(geo.NewLine(points...)) {
		names = append(names, fromCorner(g, frame(100, 100)).Name(s.Cell))
	}
	return strings.Join(names, " ")
}

func TestAHexCountsIfTheRouteStaysHalfAHexOrEndsInIt(t *testing.T) {
	for name, c := range map[string]struct {
		line []orb.Point
		want string
	}{
		"inside the first hex":       {[]orb.Point{{0, 0}, {0, -2.9}}, ""},
		"ending just inside":         {[]orb.Point{{0, 0}, {0, -9.1}}, "0102 0103"},
		"a nick and back to start":   {[]orb.Point{{0, 0}, {0, -4.4}, {0, 0}}, ""},
		"half a hex and back":        {[]orb.Point{{0, 0}, {0, -4.5}, {0, 0}}, "0102 0101"},
		"two nicks do not add up":    {[]orb.Point{{0, 0}, {0, -4}, {0, -2}, {0, -4}, {0, 0}}, ""},
		"a nick from a counted hex":  {[]orb.Point{{0, 0}, {0, -10}, {0, -5}}, "0102"},
		"east, along two hexes' rim": {[]orb.Point{{0, -6}, {4 * lane, -6}}, "0202 0302 0402 0502"},
		"west, along the same rims":  {[]orb.Point{{4 * lane, -6}, {0, -6}}, "0402 0302 0202 0102"},
	} {
		if got := counted(c.line...); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestARouteAlongAnyEdgeCountsTheSameSideInBothDirections(t *testing.T) {
	for _, g := range []Grid{{Size: 6}, {Size: 6, Pointy: true}} {
		centre := g.Centre(Cell{5, 5})
		for _, corner := range g.Corners(Cell{5, 5}) {
			// Three times as far as a corner is the centre beyond the edge that starts there.
			line := geo.NewLine(centre, geo.Between(centre, corner, 3))
			out, back := g.Crossed(line), g.Crossed(line.Reverse())
			if len(out) != 2 || len(back) != 2 || out[0].Cell != back[0].Cell {
				t.Errorf("%+v through %v: out %v, back %v", g, corner, out, back)
			}
		}
	}
}

func TestRandomLinesOfTenHexesCountTenToTwelve(t *testing.T) {
	r, g := rand.New(rand.NewPCG(1, 2)), Grid{Size: 6}
	var counts []int
	var mean float64
	for range 10000 {
		from := orb.Point{600 * r.Float64(), 600 * r.Float64()}
		sin, cos := math.Sincos(2 * math.Pi * r.Float64())
		n := len(g.Crossed(geo.NewLine(from, orb.Point{from[0] + 60*cos, from[1] + 60*sin})))
		counts, mean = append(counts, n), mean+float64(n)/10000
	}
	// Over all bearings, a line takes 2√3/π steps for each hex size of its length.
	if slices.Min(counts) < 10 || slices.Max(counts) != 12 || math.Abs(mean-11.03) > 0.07 {
		t.Errorf("%d to %d, mean %.2f; want 10 to 12, mean 11.03", slices.Min(counts), slices.Max(counts), mean)
	}
}

func TestSquaresAreNumberedFromTheCornerAndCountedAsTheyAreCrossed(t *testing.T) {
	g := Grid{Shape: Squares, Size: 10, Origin: orb.Point{5, -5}}
	n := fromCorner(g, frame(100, 50))
	var names []string
	for _, s := range g.Crossed(geo.NewLine(orb.Point{1, -1}, orb.Point{28, -2}, orb.Point{28, -49})) {
		names = append(names, n.Name(s.Cell))
	}
	if got := strings.Join(names, " "); got != "0201 0301 0302 0303 0304 0305" {
		t.Errorf("it crossed %s", got)
	}
	if _, err := n.Parse("0106"); err == nil {
		t.Error("a frame five squares high has a sixth row")
	}
}
