package route

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pathcrawl/geo/atlas"
)

const manyTerrains = 40

func numberedTerrain(i int) atlas.Kind { return atlas.Kind(fmt.Sprint("ground", i)) }

// numberedSpeed differs for every terrain, and is not in the order of their rows.
func numberedSpeed(i int) float64 { return 4 + float64(i*7%manyTerrains)/2 }

// withManyTerrains gives a map the numbered terrains, and returns options that have their speeds.
func withManyTerrains(t *testing.T, a *atlas.Atlas) (*atlas.Atlas, Options) {
	t.Helper()
	var rows []string
	speeds := map[atlas.Kind]float64{}
	for i := range manyTerrains {
		rows = append(rows, fmt.Sprintf(`{ name = %q, class = "terrain", like = "forest" }`, numberedTerrain(i)))
		speeds[numberedTerrain(i)] = numberedSpeed(i)
	}
	kinds, err := atlas.BuiltInKinds().With([]byte("kinds = [" + strings.Join(rows, ",") + "]"))
	if err != nil {
		t.Fatal(err)
	}
	return a.WithKinds(kinds), Options{Speed: func(way Way, terrain atlas.Kind) float64 {
		if speed, ok := speeds[terrain]; ok {
			return speed
		}
		return laden().Speed(way, terrain)
	}}
}

func TestAcrossFortyBandsOfTerrainBendsBySnellsLaw(t *testing.T) {
	t.Parallel()
	const width = 2.5
	var bands []atlas.Feature
	for i := range manyTerrains {
		bands = append(bands, box(numberedTerrain(i), 10+width*float64(i), -1, 10+width*float64(i+1), 121))
	}
	a, o := withManyTerrains(t, mapOf(bands...))
	// On the quickest line, the sine of its angle over the speed is the same in every band.
	var north, best float64
	for i := range manyTerrains {
		angle := math.Asin(numberedSpeed(i) / 30)
		north += width * math.Tan(angle)
		best += width / math.Cos(angle) / numberedSpeed(i)
	}
	r, err := new(Network).Measure(a, at(10, 20), "across to "+exactly(at(110, 20+north)), o)
	if err != nil {
		t.Fatal(err)
	}
	var days float64
	crossed := map[atlas.Kind]bool{}
	for _, leg := range r.Legs {
		days += leg.Charged / o.Speed(leg.Way, leg.Terrain)
		crossed[leg.Terrain] = true
	}
	if days < best-1e-4 || days > best*1.005 || len(crossed) != manyTerrains {
		t.Errorf("it takes %.4f days over %d terrains, and the best is %.4f", days, len(crossed), best)
	}
}

func TestTheSlowestOfFortyOverlappingTerrainsCounts(t *testing.T) {
	t.Parallel()
	// All cover the middle of the map. Terrain 23 is the slowest of them, and terrain 0 a slower patch within.
	areas := []atlas.Feature{box(numberedTerrain(0), 50, -1, 70, 121)}
	for i := 1; i < manyTerrains; i++ {
		areas = append(areas, box(numberedTerrain(i), 20, -1, 100, 121))
	}
	a, o := withManyTerrains(t, mapOf(areas...))
	want := 20/24.0 + 60/4.5 + 20/4.0
	if got := new(Network).planner(a, o).country(1, at(10, 60)).walker.Days(at(10, 60), at(110, 60)); math.Abs(got-want) > 1e-6 {
		t.Errorf("the search reckons %v days, want %v", got, want)
	}
	takeTrips(t, o, []trip{
		{"across", a, at(10, 60), "across to @110,60", "off-trail 10, off-trail ground23 30, off-trail ground0 20, off-trail ground23 30, off-trail 10"},
		{"until", a, at(10, 60), "east until ground0", "off-trail 10, off-trail ground23 30"},
	})
}
