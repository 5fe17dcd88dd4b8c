package route

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A maker draws a crowded map, whose ways often start on, just miss or run beside earlier ones.
type maker struct {
	*rand.Rand
	lines []*geo.Line
}

func newMaker(t *rapid.T) *maker {
	return &maker{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (m *maker) point() orb.Point {
	if len(m.lines) == 0 || m.IntN(2) == 0 {
		return at(30+40*m.Float64(), 30+40*m.Float64())
	}
	line := m.lines[m.IntN(len(m.lines))]
	p, miss := line.At(line.Length()*m.Float64()), []float64{0, 0.2, 0.35}[m.IntN(3)]
	return at(p[0], p[1]+miss)
}

func (m *maker) feature() atlas.Feature {
	if m.IntN(4) == 0 {
		p := at(30+30*m.Float64(), 30+30*m.Float64())
		return box([]atlas.Kind{atlas.Forest, atlas.Swamp, atlas.Lake}[m.IntN(3)], p[0], p[1], p[0]+3+12*m.Float64(), p[1]+3+12*m.Float64())
	}
	f := []func(...float64) atlas.Feature{road, trail, sightLine, river, stream}[m.IntN(5)](0, 0)
	f.Line = geo.NewLine(m.point(), at(30+40*m.Float64(), 30+40*m.Float64()), m.point())
	if len(m.lines) > 0 && m.IntN(5) == 0 {
		beside, dx := m.lines[m.IntN(len(m.lines))], 0.05+0.2*m.Float64()
		f.Line = beside.Slice(beside.Length()*m.Float64()/2, beside.Length()).Map(func(p orb.Point) orb.Point { return at(p[0]+dx, p[1]) })
	}
	m.lines = append(m.lines, f.Line)
	if f.Kind == atlas.Path {
		f.Speed, f.Hexes = []float64{0, 0, 0, 0.5, 3}[m.IntN(5)], []float64{0, 0, 0, 4}[m.IntN(4)]
		f.Secret, f.Closed = m.IntN(12) == 0, m.IntN(12) == 0
	}
	return f
}

func (m *maker) features() []atlas.Feature {
	features := make([]atlas.Feature, 3+m.IntN(6))
	for i := range features {
		features[i] = m.feature()
	}
	return features
}

func (m *maker) route() string {
	p := m.point()
	to := fmt.Sprintf("to @%v,%v", p[0], p[1])
	return []string{to, to, to, "straight " + to, "downstream " + to, "upstream " + to, "south until path; " + to}[m.IntN(7)]
}

func (m *maker) recut(line *geo.Line) *geo.Line {
	points := []orb.Point{line.Start()}
	for _, next := range line.Points()[1:] {
		for range m.IntN(8) {
			points = append(points, geo.Between(points[len(points)-1], next, 0.02+0.4*m.Float64()))
		}
		points = append(points, next)
	}
	return geo.NewLine(points...)
}

func TestARouteDoesNotDependOnHowItsWaysAreCutIntoPoints(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		features := m.features()
		coarse := mapOf(features...)
		for i, f := range features {
			if f.Line != nil {
				features[i].Line = m.recut(f.Line)
			}
		}
		fine, from, text := mapOf(features...), m.point(), m.route()
		var first, second Network
		for _, count := range []Count{Measured, Crossed} {
			o := laden()
			o.Count = count
			a, errA := first.Measure(coarse, from, text, o)
			b, errB := second.Measure(fine, from, text, o)
			// A sight line that is a copy of the river beside it is exactly as quick, and either may be taken.
			sameWays := slices.EqualFunc(a.Legs, b.Legs, func(x, y Leg) bool { return x.Way == y.Way })
			if (errA == nil) != (errB == nil) || math.Abs(a.Distance()-b.Distance()) > 1e-3 || math.Abs(daysFor(a)-daysFor(b)) > 1e-3 || sameWays && !slices.Equal(a.Crossed, b.Crossed) {
				t.Fatalf("%s from %v, %s:\n%s %v %v\n%s %v %v", text, from, count, tell(a), a.Crossed, errA, tell(b), b.Crossed, errB)
			}
		}
	})
}

func TestAReusedNetworkAnswersAsAFreshOneDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		versions := []*atlas.Atlas{mapOf(m.features()...)}
		var reused Network
		for range 6 {
			a, id := versions[len(versions)-1], atlas.ID(1+m.IntN(10))
			switch m.IntN(4) {
			case 0:
				a = versions[m.IntN(len(versions))]
			case 1:
				a = a.Delete(id)
			default:
				f := m.feature()
				f.ID = id
				a = a.Put(f)
			}
			versions = append(versions, a)
			from, text, o, reveal := m.point(), m.route(), laden(), m.IntN(2) == 0
			o.Revealed = func(atlas.ID) bool { return reveal }
			got, gotErr := reused.Measure(a, from, text, o)
			want, wantErr := new(Network).Measure(a, from, text, o)
			if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || tell(got) != tell(want) || !got.Line.Equal(want.Line) {
				t.Fatalf("%s from %v:\ngot  %s %v\nwant %s %v", text, from, tell(got), gotErr, tell(want), wantErr)
			}
		}
	})
}

// The map is a lattice of ten-mile paths through squares of terrain, with a major river
// between its second and third columns, so that each path's days can be worked out alone.
func TestToTakesAsLongAsTheQuickestChainOfPaths(t *testing.T) {
	t.Parallel()
	const side = 4
	place := func(n int) orb.Point { return at(float64(20+10*(n%side)), float64(20+10*(n/side))) }
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		// The bank is closed, so the river is only in the way.
		features := []atlas.Feature{with(river(35, 100, 35, 0), atlas.Feature{Closed: true})}
		var terrain [side * side]atlas.Kind
		var days [side * side][side * side]float64
		for i := range terrain {
			if terrain[i] = []atlas.Kind{atlas.Plains, atlas.Forest, atlas.Swamp}[m.IntN(3)]; terrain[i] != atlas.Plains {
				features = append(features, box(terrain[i], place(i)[0]-5, place(i)[1]-5, place(i)[0]+5, place(i)[1]+5))
			}
			for j := range days {
				days[i][j] = math.Inf(1)
			}
			days[i][i] = 0
			for j := range i {
				if geo.Distance(place(i), place(j)) != 10 {
					continue
				}
				tier := min(2, m.IntN(5))
				f := atlas.Feature{Kind: atlas.Path, Tier: atlas.Tier(tier + 1), Line: geo.NewLine(place(i), place(j)), Speed: []float64{1, 1, 0.5, 2}[m.IntN(4)]}
				way := []Way{Road, Trail, Sight}[tier]
				d := (5/laden().Speed(way, terrain[i]) + 5/laden().Speed(way, terrain[j])) / f.Speed
				if way == Sight && place(i)[0] == 40 && place(j)[0] == 30 {
					d += 0.5
				}
				features, days[i][j], days[j][i] = append(features, f), d, d
			}
		}
		for k := range days {
			for i := range days {
				for j := range days {
					days[i][j] = min(days[i][j], days[i][k]+days[k][j])
				}
			}
		}
		a := mapOf(features...)
		var n Network
		for range 4 {
			i, j := m.IntN(len(days)), m.IntN(len(days))
			r, err := n.Measure(a, place(i), "to "+Coordinates(place(j)), laden())
			if err != nil || math.Abs(daysFor(r)-days[i][j]) > 1e-3 {
				t.Fatalf("%v to %v: %s takes %v days, %v; want %v", place(i), place(j), tell(r), daysFor(r), err, days[i][j])
			}
		}
	})
}
