package importer_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/limits"
)

func list(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func TestAFilePastALimitIsRefusedWithNoGreatAllocation(t *testing.T) {
	half := `{"type":"FeatureCollection","features":` + list(`{"geometry":null}`, 100_001) + "}"
	generated := func(pack string) string { return `{"settings":{},"pack":{` + pack + `}}` }
	for name, c := range map[string]struct {
		texts []string
		words string
	}{
		"features, over two files": {[]string{half, half}, "more than 200000 features"},
		"bare geometries":          {[]string{strings.Repeat(`{"type":"Point","coordinates":[1,2]}`+"\n", 200_001)}, "more than 200000 features"},
		"points, over two lines":   {[]string{feature("", "MultiLineString", list(list("[1,2]", 2_500_001), 2))}, "more than 5000000 points"},
		"depth":                    {[]string{point(`"a":`+strings.Repeat("[", 63)+strings.Repeat("]", 63), "[1,1]")}, "more than 64 deep"},
		"properties":               {[]string{point(strings.Repeat(`"a":1,`, 10_000)+`"b":2`, "[1,1]")}, "more than 10000 members"},
		"generated settlements":    {[]string{generated(`"burgs":` + list("{}", 200_001))}, "more than 200000 features"},
		"generated cells":          {[]string{generated(`"cells":` + list("{}", 200_001))}, "fewer points"},
		"generated depth":          {[]string{generated(`"cells":` + strings.Repeat("[", 99))}, "more than 64 deep"},
		"hexes far apart":          {[]string{"0101 forest\n90000.90000 hill"}, "at most 999 each way"},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			files := sources(c.texts...)
			runtime.ReadMemStats(&before)
			_, err := importer.ReadMap(files, format.Options{})
			runtime.ReadMemStats(&after)
			wantWords(t, fmt.Sprint(err), c.words)
			if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 20 {
				t.Errorf("it allocated %d MB first", megabytes)
			}
		})
	}
}

func TestWhatAFileBecomesIsHeldToTheLimitsToo(t *testing.T) {
	var scribble []string
	for i := range 2000 {
		scribble = append(scribble, fmt.Sprintf("[%.4f,%.4f]", math.Sin(float64(i*i)), math.Cos(float64(i*i*7))))
	}
	for words, text := range map[string]string{
		"more than 200000 features":        feature("", "MultiPoint", list("[1,2]", 200_001)),
		"more than 5000000 points":         feature("", "Polygon", "["+list("[0,80],[170,-80]", 15_000)+"]"),
		"too tangled":                      feature("", "Polygon", "[["+strings.Join(scribble, ",")+"]]"),
		"too many of its holes":            feature("", "Polygon", "[[[0,0],[1,0],[1,1],[0,1]],"+list("[[0.1,0.1],[0.2,0.1],[0.2,0.2]]", 3000)[1:]),
		"more than 200000 hexes and lines": strings.Repeat("0101 hill\n", 200_001),
		"pass through more than 200000":    "0101 hill\n01.01-999999.999999 road",
	} {
		_, err := importer.ReadMap(sources(text), format.Options{})
		wantWords(t, fmt.Sprint(err), words)
	}
}

func TestAsManyPiecesOfOneRiverAsAMapCanHoldAreChained(t *testing.T) {
	pieces := limits.MaxFeatures
	if testing.Short() {
		pieces /= 10
	}
	all := make([]string, pieces)
	for i := range all {
		all[i] = line(`"kind":"river","name":"Aa"`, fmt.Sprintf("[[0,%d],[0,%d]]", i*7%pieces, i*7%pieces+1))
	}
	if f := read(t, format.Options{Coordinates: format.Planar, Hex: 100}, collection(all...)).Features; len(f) != 1 || f[0].Line.Length() != float64(pieces) {
		t.Errorf("they make %d rivers, and the first is %v long", len(f), f[0].Line.Length())
	}
}

func TestAnAbsurdHexSizeOrCoordinateIsRefusedInEveryFormat(t *testing.T) {
	for _, text := range []string{line("", "[[0,0],[9,9]]"), "0101 sea\n0909 hill\n0101-0909 road", tollan(t)} {
		for _, size := range []float64{-1, 1e-9, 1e300, math.Inf(1), math.NaN()} {
			_, err := importer.ReadMap(sources(text), format.Options{Hex: size})
			wantWords(t, fmt.Sprint(err), "hex size", "--hex")
		}
	}
	_, err := importer.ReadMap(sources(line("", "[[0,0],[9,9]]")), format.Options{Hex: 0.01})
	wantWords(t, fmt.Sprint(err), "more than 9000 hexes across")
	for _, number := range []string{"1e999", `"NaN"`, `"-Infinity"`, "NaN", "1e8"} {
		_, err := importer.ReadMap(sources(point("", "["+number+",0]")), format.Options{Coordinates: format.Planar})
		wantWords(t, fmt.Sprint(err), "number")
	}
}
