package importer_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

func feature(properties, kind, coordinates string) string {
	return fmt.Sprintf(`{"type":"Feature","properties":{%s},"geometry":{"type":%q,"coordinates":%s}}`, properties, kind, coordinates)
}

func point(properties, coordinates string) string { return feature(properties, "Point", coordinates) }

func line(properties, coordinates string) string {
	return feature(properties, "LineString", coordinates)
}

func square(properties string) string {
	return feature(properties, "Polygon", "[[[0,0],[4,0],[4,4],[0,4],[0,0]]]")
}

func collection(features ...string) string {
	return `{"type":"FeatureCollection","features":[` + strings.Join(features, ",\n") + "]}"
}

// with puts more members at the head of a collection.
func with(members, collection string) string { return "{" + members + "," + collection[1:] }

func sources(texts ...string) []format.Source {
	var all []format.Source
	for i, text := range texts {
		all = append(all, format.Source{Name: fmt.Sprintf("map%d.geojson", i+1), Data: []byte(text)})
	}
	return all
}

func read(t *testing.T, o format.Options, texts ...string) format.Map {
	t.Helper()
	r, err := importer.ReadMap(sources(texts...), o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func readPlanar(t *testing.T, texts ...string) format.Map {
	t.Helper()
	return read(t, format.Options{Coordinates: format.Planar}, texts...)
}

func provingGround(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/proving-ground.geojson")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}

func box(west, south, east, north float64) orb.Bound {
	return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}
}

func TestTheProvingGroundIsReadWhole(t *testing.T) {
	r := read(t, format.Options{Coordinates: format.Planar, Name: "Trial"}, provingGround(t))
	if want := atlas.NewSheet("Trial", atlas.Miles, box(0, 0, 120, 90), 6); r.Sheet != want {
		t.Errorf("the sheet is %v, want %v", r.Sheet, want)
	}
	lair := atlas.Feature{
		Kind: atlas.Lair, Tier: atlas.Spotted, Name: "Wyrm Lair", Secret: true,
		GMNotes: "The wyrm sleeps by day.", Point: orb.Point{36, 60},
	}
	if !r.Features[14].Equal(lair) {
		t.Errorf("the lair is %+v", r.Features[14])
	}
	if mirk := r.Features[1].Area; mirk.Covers(orb.Point{53, 45}) || !mirk.Covers(orb.Point{40, 60}) {
		t.Error("the forest has lost its clearing")
	}
	wantWords(t, r.Summary(), "Took 21 features (2 secret)", "6 path", "Left out no features")
}

func TestWithoutABBoxTheFrameIsWhatIsNotSecretAndOneHex(t *testing.T) {
	r := read(t, format.Options{Coordinates: format.Planar, Hex: 5}, collection(
		point(`"kind":"town"`, "[10,20]"), point(`"kind":"inn"`, "[40,30]"), point(`"kind":"lair","secret":true`, "[900,900]")))
	if want := box(5, 15, 45, 35); r.Sheet.Frame != want {
		t.Errorf("the frame is %v, want %v", r.Sheet.Frame, want)
	}
}

func TestASecretChangesNeitherTheSheetNorAnyOtherFeature(t *testing.T) {
	open := []string{point(`"kind":"town"`, "[10,50]"), line(`"kind":"river","name":"Aa"`, "[[10,50],[11,50]]")}
	secrets := []string{
		point(`"kind":"lair","secret":true`, "[20,60]"),
		line(`"kind":"river","name":"Aa","secret":true`, "[[15,50],[11,50]]"),
	}
	without := read(t, format.Options{}, collection(open...))
	r := read(t, format.Options{}, collection(open...), collection(secrets...))
	if r.Sheet != without.Sheet {
		t.Errorf("the sheet is %v, and without the secrets %v", r.Sheet, without.Sheet)
	}
	if diff := cmp.Diff(without.Features, r.Features[:2]); diff != "" {
		t.Error(diff)
	}
}

func TestEachKindHasATierIfTheFileGivesNone(t *testing.T) {
	const here, along = "[1,2]", "[[0,0],[1,1]]"
	for text, want := range map[string]string{
		point(`"kind":"City"`, here):                                   "city 1",
		point(`"kind":"inn"`, here):                                    "inn 2",
		point(`"kind":"ruins"`, here):                                  "ruin 2",
		point(`"kind":"lair"`, here):                                   "lair 3",
		point(`"kind":"castle","tier":2`, here):                        "stronghold 2",
		point(`"kind":"obelisk"`, here):                                "landmark 3",
		point(`"kind":"camp","name":"Bandits"`, here):                  "camp 3",
		point(`"kind":"camp","name":"7","tier":2`, here):               "camp 2",
		point(`"kind":"necropolis"`, here):                             "graveyard 3",
		point(`"type":"Great Tree"`, here):                             "great tree 3",
		point(`"type":"bridge"`, here):                                 "bridge 2",
		line(`"type":"bridge"`, along):                                 "path 2",
		point(`"man_made":"windmill"`, here):                           "mill 2",
		point(`"natural":"volcano"`, here):                             "volcano 2",
		point(`"featurecla":"pass"`, here):                             "pass 2",
		line(`"kind":"path"`, along):                                   "path 2",
		line(`"kind":"road"`, along):                                   "path 1",
		line(`"kind":"Sight Line"`, along):                             "path 3",
		line(`"kind":"river"`, along):                                  "river 0",
		square(`"kind":"mountain"`):                                    "mountains 0",
		square(`"kind":"town"`):                                        "town 1",
		point(`"place":"hamlet"`, here):                                "village 2",
		point(`"building":"yes","historic":"castle"`, here):            "stronghold 1",
		line(`"highway":"primary"`, along):                             "path 1",
		line(`"tags":{"highway":"footway"}`, along):                    "path 2",
		line(`"waterway":"stream"`, along):                             "river 0",
		square(`"natural":"water"`):                                    "lake 0",
		square(`"landuse":"forest"`):                                   "forest 0",
		square(`"featurecla":"Range/mtn","scalerank":3`):               "mountains 1",
		square(`"FEATURECLA":"Glaciated areas"`):                       "glacier 0",
		point(`"featurecla":"Populated place","pop_max":900000`, here): "city 1",
		point(``, here):                                                "landmark 2",
		line(``, along):                                                "path 2",
		square(``):                                                     "land 0",
	} {
		f := readPlanar(t, text).Features[0]
		if got := fmt.Sprint(f.Kind, " ", f.Tier); got != want {
			t.Errorf("%s is a %s, want a %s", text, got, want)
		}
	}
}

func TestTheSummarySaysWhatWasLeftOutAndWhy(t *testing.T) {
	r := readPlanar(t, collection(
		point(`"kind":"town","colour":"red"`, "[1,1]"),
		line(`"kind":"track"`, "[[0,0],[1,1]]"), point(`"kind":"camp","name":"12"`, "[1,1]"),
		`{"type":"Feature","properties":null,"geometry":null}`,
		square(`"kind":"forrest","name":"Mirk"`), square(``), square(`"building":"yes"`),
		line(`"kind":"lake"`, "[[0,0],[1,1]]"), line(`"kind":"river"`, "[[1,1],[1,1]]"),
	))
	wantWords(t, r.Summary(), "Took 1 feature: 1 town", "Left out 2: a party's track or camp", "1: no geometry",
		`"forrest"`, `map1.geojson, feature 5 ("Mirk")`, `an area with no "kind"`, `"building"`,
		"not a polygon", "a line of no length", `Properties not used: "colour"`)
}

func TestAMultiPolygonIsOneFeatureAndOtherMultiplesAreSeveral(t *testing.T) {
	r := readPlanar(t, collection(
		feature(`"kind":"land"`, "MultiPolygon", "[[[[0,0],[1,0],[1,1]]],[[[5,5],[5,6],[6,6]]]]"),
		feature(`"kind":"cave"`, "MultiPoint", "[[1,2,300],[3,4,500]]"),
		`{"type":"Feature","properties":{"kind":"path","hexes":8},"geometry":{"type":"GeometryCollection","geometries":[
			{"type":"LineString","coordinates":[[0,0],[1,0]]},{"type":"MultiLineString","coordinates":[[[0,5],[3,5]]]}]}}`,
	))
	f := r.Features
	if len(f) != 5 || len(f[0].Area.Polygons()) != 2 || f[2].Point != (orb.Point{3, 4}) {
		t.Fatalf("got %+v", f)
	}
	if f[3].Hexes != 2 || f[4].Hexes != 6 {
		t.Errorf("the parts of the path have %v and %v hexes, want 2 and 6", f[3].Hexes, f[4].Hexes)
	}
}

func TestBothLoopsOfAnOutlineThatCrossesItselfAreFilled(t *testing.T) {
	area := readPlanar(t, feature(`"kind":"swamp"`, "Polygon", "[[[0,0],[10,10],[10,0],[0,10]]]")).Features[0].Area
	if !area.Contains(orb.Point{1, 5}) || !area.Contains(orb.Point{9, 5}) || area.Covers(orb.Point{5, 1}) {
		t.Errorf("got %v", area.Polygons())
	}
}

func TestTheNameOfACrescentIsPlacedInsideIt(t *testing.T) {
	f := readPlanar(t, feature(`"featurecla":"Island","name":"Hook"`, "Polygon",
		"[[[0,0],[10,0],[10,1],[2,1],[2,9],[10,9],[10,10],[0,10],[0,0]]]")).Features[0]
	if f.Kind != atlas.Label || !box(0.5, 0.5, 1.5, 9.5).Contains(f.Point) {
		t.Errorf("got a %s at %v", f.Kind, f.Point)
	}
}

func TestAddingKeepsTheSheetAndConvertsTheUnit(t *testing.T) {
	onto := atlas.NewSheet("Old", atlas.Kilometres, box(0, 0, 9, 9), 10)
	r := read(t, format.Options{Onto: &onto, Hex: 3}, with(`"pathcrawl":{"planar":true,"unit":"m","name":"New"}`,
		collection(point(`"kind":"lair","secret":true,"sight":500,"name_east":250`, "[2000,30000]"))))
	if f := r.Features[0]; r.Sheet != onto || f.Point != (orb.Point{2, 30}) || f.Sight != 0.5 || f.NameShift != (orb.Point{0.25, 0}) {
		t.Errorf("got %+v on %v", f, r.Sheet)
	}
	wantWords(t, r.Summary(), "Converted map1.geojson from m to km")
}
