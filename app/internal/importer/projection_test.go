package importer_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// greatCircle is the haversine formula, in miles.
func greatCircle(a, b orb.Point) float64 {
	const radius, radian = 3958.76, math.Pi / 180
	haversine := func(degrees float64) float64 { return math.Pow(math.Sin(degrees*radian/2), 2) }
	return 2 * radius * math.Asin(math.Sqrt(haversine(b[1]-a[1])+math.Cos(a[1]*radian)*math.Cos(b[1]*radian)*haversine(b[0]-a[0])))
}

func TestDistancesInARegionAreTrueAnywhereOnEarth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lon := rapid.OneOf(rapid.Float64Range(-180, 180), rapid.Just(180.0)).Draw(t, "lon")
		lat, aside := rapid.Float64Range(-82, 82).Draw(t, "lat"), rapid.Float64Range(-8, 8)
		var places []orb.Point
		var towns []string
		for range 4 {
			p := orb.Point{math.Remainder(lon+aside.Draw(t, "east"), 360), lat + aside.Draw(t, "north")}
			places, towns = append(places, p), append(towns, point(`"kind":"town"`, fmt.Sprintf("[%v,%v]", p[0], p[1])))
		}
		r, err := importer.ReadMap(sources(collection(towns...)), format.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got, want := geo.Distance(r.Features[0].Point, r.Features[1].Point), greatCircle(places[0], places[1])
		if math.Abs(got-want) > want/100+0.001 {
			t.Fatalf("%v to %v is %v miles, want %v", places[0], places[1], got, want)
		}
	})
}

func TestABBoxMayCrossThe180thMeridian(t *testing.T) {
	r := read(t, format.Options{Unit: atlas.Kilometres},
		with(`"bbox":[179,-1,-179,1]`, collection(point(`"kind":"town"`, "[-179.5,-0.5]"))))
	// A degree at the equator is 111.2 km.
	if f := r.Sheet.Frame; geo.Distance(f.Min, orb.Point{-111.2, -111.2}) > 0.1 || geo.Distance(f.Max, orb.Point{111.2, 111.2}) > 0.1 {
		t.Errorf("the frame is %v", f)
	}
	if p := r.Features[0].Point; geo.Distance(p, orb.Point{55.6, -55.6}) > 0.1 {
		t.Errorf("the town is at %v", p)
	}
}

func TestAddedFeaturesTakeTheMapsProjection(t *testing.T) {
	town := point(`"kind":"town"`, "[21,-31]")
	first := read(t, format.Options{}, collection(town, point(`"kind":"inn"`, "[25,-34]")))
	elsewhere := read(t, format.Options{Unit: atlas.Kilometres}, collection(town, point(`"kind":"inn"`, "[15,-29]")))
	for name, text := range map[string]string{
		"from degrees":                        town,
		"from an export about another centre": written(t, atlasOf(elsewhere.Sheet, elsewhere.Features...), nil),
	} {
		got := read(t, format.Options{Onto: &first.Sheet}, text).Features[0].Point
		if want := first.Features[0].Point; geo.Distance(got, want) > 0.001 {
			t.Errorf("%s the town is at %v, want %v", name, got, want)
		}
	}
}

func TestDegreesAreNotAddedToAMapWithNoPlaceOnEarth(t *testing.T) {
	onto := atlas.NewSheet("", atlas.Miles, box(0, 0, 9, 9), 6)
	_, err := importer.ReadMap(sources(point(`"kind":"town"`, "[1,1]")), format.Options{Onto: &onto})
	wantWords(t, fmt.Sprint(err), "map1.geojson", "--planar")
}

func TestAContinentComesWithAWarning(t *testing.T) {
	r := read(t, format.Options{}, line(`"kind":"road"`, "[[-9,39],[37,56]]"))
	wantWords(t, r.Summary(), "true to 1% only within")
}
