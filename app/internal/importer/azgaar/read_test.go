package azgaar_test

import (
	"bytes"
	"compress/gzip"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func gzipped(t *testing.T, data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(data); err != nil || w.Close() != nil {
		t.Fatal("gzip failed")
	}
	return packed.Bytes()
}

func TestEachPlaceHasItsKindTierPositionAndNotes(t *testing.T) {
	m := mustImport(t, []byte(tollan), format.Options{})
	for _, want := range []atlas.Feature{
		{Name: "Héronne", Kind: atlas.City, Tier: 1, Point: orb.Point{25, 65}, GMNotes: "Capital: Duchy of Tollan. Population 14200."},
		{Name: "Saltgate", Kind: "port", Tier: 2, Point: orb.Point{55, 30.5}, GMNotes: "State: Duchy of Tollan. A port. Population 3500."},
		{Name: "Midford", Kind: atlas.Village, Tier: 2, Point: orb.Point{55, 55}, GMNotes: "State: Duchy of Tollan. Population 1200."},
		{Name: "Skerry", Kind: atlas.Village, Tier: 3, Point: orb.Point{95, 19.5}, GMNotes: "State: Duchy of Tollan. A port. Population 400."},
		{Name: "Eastwatch", Kind: atlas.Stronghold, Tier: 2, Point: orb.Point{115, 65}, GMNotes: "State: Duchy of Tollan. Population 800."},
		{Name: "The Wet Dog", Kind: atlas.Inn, Tier: 2, Point: orb.Point{35, 65}, GMNotes: "Ale & eels."},
		{Name: "Deep Door", Kind: atlas.Ruin, Tier: 3, Point: orb.Point{65, 85}, GMNotes: "Locked. See the plan (https://example.com/door)\nThe key is lost."},
		{Name: "Old Coil", Kind: atlas.Label, Tier: atlas.Spotted, Known: atlas.KnownNo, Point: orb.Point{25, 15}, GMNotes: "It sleeps."},
		{Name: "Duchy of Tollan", Kind: atlas.Label, Tier: 1, Point: orb.Point{70, 40}},
	} {
		got := m.one(t, want.Name)
		if want.ID = got.ID; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	m.wantPlaces(t, 5, 3, 1)
	m.wantCounts(t, map[string]int{"land": 2, "lake": 1, "river": 3, "road": 1, "trail": 1, "sea route": 1})
	if m.one(t, "Arle").Tier != atlas.Major || m.one(t, "Fenbrook").Tier != atlas.NoTier {
		t.Error("the Arle alone should be a major river")
	}
}

func TestSavannaTaigaAndIceHaveTerrainsOfTheirOwn(t *testing.T) {
	for biome, want := range map[string]atlas.Kind{"3": atlas.Steppe, "9": atlas.Conifers, "11": atlas.Glacier} {
		m := mustImport(t, []byte(strings.ReplaceAll(tollan, `"biome":6`, `"biome":`+biome)), format.Options{})
		if got := route.GroundAt(m.Atlas, orb.Point{25, 80}).Kind(); got != want {
			t.Errorf("biome %s is %s, want %s", biome, got, want)
		}
	}
}

func TestTheGroundIsThatOfTheCells(t *testing.T) {
	m := mustImport(t, []byte(tollan), format.Options{})
	for p, want := range map[orb.Point]atlas.Kind{
		{25, 80}: atlas.Forest, {70, 80}: atlas.Mountains, {110, 80}: atlas.Desert, {20, 40}: atlas.Swamp,
		{65, 45}: atlas.Plains, {90, 50}: atlas.Lake, {130, 50}: atlas.Sea, {70, 65}: atlas.Hills,
	} {
		if got := route.GroundAt(m.Atlas, p).Kind(); got != want {
			t.Errorf("%v is %s, want %s", p, got, want)
		}
	}
}

func TestAnIslandInALakeIsDry(t *testing.T) {
	m := mustImport(t, edited(t, `"vertices":[42,43,44,45]`, `"vertices":[46,47,48,49]`,
		`{"i":45,"p":[180,180]}`, `{"i":45,"p":[180,180]},{"p":[170,90]},{"p":[190,90]},{"p":[190,110]},{"p":[170,110]}`), format.Options{})
	if route.GroundAt(m.Atlas, orb.Point{90, 50}).Wet() || !route.GroundAt(m.Atlas, orb.Point{83, 50}).Wet() {
		t.Error("the middle of Stillmere should be dry, and its edge wet")
	}
}

func TestTheScaleIsKeptInAnyUnit(t *testing.T) {
	onto := atlas.NewSheet("Mine", atlas.Kilometres, orb.Bound{Max: orb.Point{100, 100}}, 10)
	// Héronne and Eastwatch are 180 pixels apart.
	for name, c := range map[string]struct {
		data       []byte
		options    format.Options
		apart, hex float64
		says       string
	}{
		"its own":      {[]byte(tollan), format.Options{}, 90, 6, "140 by 100 mi"},
		"gzipped":      {gzipped(t, []byte(tollan)), format.Options{}, 90, 6, "hexes are 6 mi, 23 across"},
		"asked for":    {[]byte(tollan), format.Options{Unit: atlas.Kilometres, Hex: 8}, 144.841, 8, "from mi to km"},
		"in feet":      {[]byte(tollan), format.Options{Unit: atlas.Feet}, 475200, 5000, "739200 by 528000 ft"},
		"added":        {[]byte(tollan), format.Options{Onto: &onto}, 144.841, 10, "runs past this map's frame"},
		"leagues":      {edited(t, `"mi"`, `"lg"`), format.Options{}, 270, 6, "from lg to mi"},
		"a GM's own":   {edited(t, `"mi"`, `"marches"`), format.Options{}, 90, 6, `"marches", is mi`},
		"a tiny scale": {edited(t, `"distanceScale":0.5`, `"distanceScale":"0.05"`), format.Options{}, 9, 0.1, "hexes are 0.1 mi"},
		"no size": {
			edited(t, `,"width":280,"height":200`, "", `"spacing":20`, `"spacing":20,"boundary":[[-20,1],[300,1],[1,-20],[1,220]]`),
			format.Options{}, 90, 6, "140 by 100 mi",
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := mustImport(t, c.data, c.options)
			wantNear(t, "Héronne to Eastwatch", m.apart(t, "Héronne", "Eastwatch"), c.apart, 0.001)
			wantNear(t, "the hex", m.Map.Sheet.Grid.Size, c.hex, 0)
			wantWords(t, m.Summary(), c.says)
		})
	}
}

func wantRefusal(t *testing.T, data []byte, words ...string) {
	t.Helper()
	if _, err := importing(data, format.Options{}); err == nil {
		t.Errorf("it was imported, and should be refused with %q", words)
	} else {
		wantWords(t, err.Error(), append(words, "world.json")...)
	}
}

func TestTheGeneratorsOtherExportsAreToldWhichToUse(t *testing.T) {
	layer := func(properties string) string {
		return `{"type":"FeatureCollection","features":[{"type":"Feature","geometry":{"type":"Point","coordinates":[1,2]},"properties":{` + properties + `}}]}`
	}
	const info = `{"info":{"description":"Azgaar's Fantasy Map Generator output"},`
	for name, text := range map[string]string{
		"minimal":    info + `"settings":{},"pack":{"burgs":[0]}}`,
		"pack cells": info + `"cells":{"cells":[{"i":0}]}}`,
		"grid cells": info + `"gridCells":{"cells":[{"i":0}]}}`,
		"a save":     "1.97.05|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-4-20|7\r\nmi|3",
		"routes":     layer(`"id":0,"group":"trails"`),
		"cells":      layer(`"id":0,"height":12,"biome":0,"neighbors":[1]`),
		"rivers":     layer(`"id":1,"discharge":3,"basin":1,"widthFactor":1,"name":"Arle"`),
		"markers":    layer(`"id":"marker0","type":"inns","icon":"x","x":1,"y":2`),
	} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, []byte(text), "Export > Full JSON")
			wantRefusal(t, gzipped(t, []byte(text)), "Export > Full JSON")
		})
	}
	for _, name := range []string{"seed-7-minimal.json.gz", "seed-7-routes.geojson"} {
		t.Run(name, func(t *testing.T) { wantRefusal(t, realFile(t, name), "Export > Full JSON") })
	}
}

func TestADamagedExportIsRefusedWithTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{`"vertices":[42,`, `"vertices":[99,`, "island 4 names vertex 99"},
		{`"type":"island"`, `"type":"isle"`, `feature 2 has the type "isle"`},
		{`"cell":44`, `"cell":-1`, "burg 1 names cell -1"},
		{`"cells":[33,`, `"cells":[-1,`, "river 1 names cell -1"},
		{`[50,70,44]`, `[50,70,140]`, "route 0 names cell 140, and there are 140"},
		{`"i":15,"p":[30,30]`, `"i":15,"v":[0,1,9000],"p":[30,30]`, "cell 15 names vertex 9000"},
		{`"center":44`, `"center":900`, "state 1 names cell 900"},
		{`"x":130`, `"x":1e30`, "marker 1 has the point"},
		{`"x":130`, `"x":"west"`, `"west" stands where a number should`},
		{`"h":5`, `"h":[]`, `"pack.cells.h"`},
		{`"distanceScale":0.5`, `"distanceScale":0`, "distanceScale"},
		{`"distanceScale":0.5`, `"distanceScale":1e9`, "--unit"},
		{`"width":280`, `"width":-3`, "its size is -3 by 200"},
	} {
		wantRefusal(t, edited(t, c[0], c[1]), c[2])
	}
	packed := gzipped(t, []byte(tollan))
	wantRefusal(t, packed[:len(packed)/2], "cut off")
	// Gzip members add up, so this is 257 MB of spaces.
	wantRefusal(t, bytes.Repeat(gzipped(t, bytes.Repeat([]byte{' '}, 1<<20)), 257), "more than 256 MB")
}

func TestAGeneratedMapIsImportedAloneAndNotAsDegrees(t *testing.T) {
	source := format.Source{Name: "world.json", Data: []byte(tollan)}
	if _, err := importer.ReadMap([]format.Source{source, source}, format.Options{}); err == nil || !strings.Contains(err.Error(), "--add") {
		t.Errorf("two at once gave %v", err)
	}
	if _, err := importing(source.Data, format.Options{Coordinates: format.LonLat}); err == nil || !strings.Contains(err.Error(), "--lonlat") {
		t.Errorf("as degrees it gave %v", err)
	}
}

func TestTheSameFileGivesTheSameMap(t *testing.T) {
	first, second := mustImport(t, []byte(tollan), format.Options{}), mustImport(t, []byte(tollan), format.Options{})
	if !slices.EqualFunc(first.Features, second.Features, atlas.Feature.Equal) {
		t.Error("two imports differ")
	}
}

func TestAnExportThatAnotherProgramSavedAgainGivesTheSameMap(t *testing.T) {
	want, whole := mustImport(t, []byte(tollan), format.Options{}).Features, regexp.MustCompile(`([\[,:])(\d+)([\],}])`)
	for name, text := range map[string]string{
		"numbers as text":      whole.ReplaceAllString(tollan, `$1"$2"$3`),
		"numbers with a point": whole.ReplaceAllString(tollan, `$1$2.0$3`),
		"other letter case":    strings.NewReplacer(`"island"`, `"Island"`, `"searoutes"`, `"SeaRoutes"`, `"inns"`, `"INNS"`, `"fort"`, `"Fort"`, `"burgs"`, `"Burgs"`).Replace(tollan),
	} {
		if got := mustImport(t, []byte(text), format.Options{}).Features; !slices.EqualFunc(got, want, atlas.Feature.Equal) {
			t.Errorf("with %s it is another map", name)
		}
	}
}
