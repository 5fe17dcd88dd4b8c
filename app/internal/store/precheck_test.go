package store

import (
	"runtime"
	"strings"
	"testing"
)

// fileOf is the bones of a file with two maps, each with some features, a tracing and a zone, and a party on a journey.
func fileOf(first, second string) []byte {
	const beside = `],"tracing":[{"along":[[1,2],[3,4]]}],"zones":[{"area":[[[[0,0],[1,0],[1,1],[0,0]]]]}]}`
	return []byte(`{"format":"pathcrawl","version":1,"maps":[{"name":"\"features\":[{[1,\\","frame":[0,0,9,9],"features":[` + first + beside +
		",\n" + `{"grid":{"origin":[0,9]}, "Features" : [` + second + beside + `],"parties":[{"at":[1,2],"journey":{"legs":[{"line":[[1,2],[3,4]]}]}}]}`)
}

func TestTheLimitsOnFeaturesAndPointsAreExactAndCostNoMemory(t *testing.T) {
	sites := func(n int) string {
		return strings.TrimSuffix(strings.Repeat(`{"name":"{[1","name_shift":[1,1],"point":[1,2]},`, n), ",")
	}
	line := func(n int) string { return `{"line":[` + strings.Repeat("[1,2],", n-1) + "[ -1, 2 ]]}" }
	const triangle = `{"area":[[[[0,0],[1,0],[1,1],[0,0]]]]},`
	for want, files := range map[string][2][]byte{
		"by line 2 its maps have more than 200000 features": {fileOf(sites(150_000), sites(50_000)), fileOf(sites(150_000), sites(50_001))},
		"by line 2 its maps have more than 5000000 points":  {fileOf(triangle+sites(6), line(4_999_990)), fileOf(triangle+sites(7), line(4_999_990))},
	} {
		if checked := precheckOf(files[0]); checked.tooLarge != nil || checked.head.Version != 1 {
			t.Errorf("a file at the limit is refused: %+v", checked)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(files[1])
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > 1<<20 {
			t.Errorf("got %v, after allocating %d bytes; want %q", err, used, want)
		}
	}
}

func TestAFileNestedTooDeepSaysWhere(t *testing.T) {
	for _, depth := range []int{64, 1_000_000} {
		for _, closing := range []string{"", strings.Repeat("]", depth) + "}"} {
			_, err := Decode([]byte(`{"format":"pathcrawl","version":1,` + "\n" + `"maps":` + strings.Repeat("[", depth) + closing))
			if err == nil || !strings.Contains(err.Error(), "line 2, column 71: its brackets are nested more than 64 deep") {
				t.Errorf("%d deep: %v", depth+1, err)
			}
		}
	}
}
