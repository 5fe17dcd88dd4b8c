package store_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/store"
)

func TestAFigureOutOfRangeIsRefusedByName(t *testing.T) {
	const huge = "9223372036854775807"
	maps, play := smallFiles(t)[0], smallFiles(t)[1]
	for _, c := range [][3]string{
		{`"days":2`, `"days":` + huge, `"days" is ` + huge},
		{`"met":1}`, `"met":` + huge + `}`, `"met" is ` + huge},
		{`"met":1}`, `"found":` + huge + `}`, `"found" is ` + huge},
		{`"turns":1`, `"turns":` + huge, `party "The party": "turns" is`},
		{`"level":1`, `"level":` + huge, `"level" is`},
		{`"last_id":23`, `"last_id":4294967295`, `map "V1": "last_id" is`},
		{`"sight":3`, `"sight":2e9`, "must each be at most 10000000"},
		{`"peaks":18`, `"peaks":1e308`, "must each be at most"},
		{`"veer":-60`, `"veer":1e308`, `party "Scouts": "veer" is`},
		{`"factor":1,`, `"factor":1e-320,`, `"factor" is`},
		{`"die":8,"dry"`, `"die":1001,"dry"`, "up to 1000 sides"},
		{`"map":0,"at":[14,61],"today"`, `"map":0,"at":[14,2e7],"today"`, "off every map"},
		{`"true":[[16.82842712474619`, `"true":[[1e308`, "line 55: a point must be two numbers within 10000000 of the map's zero"},
		{`"along":[[14,61]`, `"along":[[14,1e999]`, "within 10000000"},
		{`"point":[14,61]`, `"point":[14,NaN]`, "line 13: invalid character 'N'"},
		{`"point":[14,61]`, `"point":["Inf",61]`, "line 13: a point must be two numbers"},
		{`"point":[14,61]`, `"point":[14,5,61]`, "line 13: a point must be two numbers, not [14,5,61]"},
		{`"frame":[0,0,120,90]`, `"frame":[0,0,120,5,90]`, "line 4: a box must be four numbers"},
		{`"bound":[0,0,60,40]`, `"bound":[0,0,60]`, "line 5: a box must be four numbers"},
		{`"size":6`, `"size":0`, "the hex size is 0"},
		{`"size":6`, `"size":0.01`, "hexes across"},
	} {
		text := play
		if !strings.Contains(text, c[0]) {
			text = maps
		}
		if _, err := store.Decode([]byte(strings.Replace(text, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}
