package azgaar_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

func TestNoChangeToAFilesValuesCrashesTheImportOrMakesABadFeature(t *testing.T) {
	values := regexp.MustCompile(`-?[\d.]+|\[[\d,]*\]`)
	// The cells are most of the file and all alike, so only a few of them are candidates.
	lists := regexp.MustCompile(`"vertices":\[\{`).FindStringIndex(tollan)[0]
	spots := slices.DeleteFunc(values.FindAllStringIndex(tollan, -1), func(at []int) bool { return at[0] > 900 && at[0] < lists })
	replacement := rapid.OneOf(
		rapid.Map(rapid.IntRange(-1, 139), strconv.Itoa), rapid.Map(rapid.IntRange(0, 45), strconv.Itoa),
		rapid.SampledFrom([]string{"null", "[]", "[0]", "[33,-1,-1]", "[47,47,47]", "{}", "1e308", "1e-300", "-0.5", "999999", `"7"`}))
	rapid.Check(t, func(t *rapid.T) {
		text := tollan
		picked := rapid.SliceOfNDistinct(rapid.IntRange(0, len(spots)-1), 1, 6, rapid.ID).Draw(t, "spots")
		slices.Sort(picked)
		for _, i := range slices.Backward(picked) {
			text = text[:spots[i][0]] + replacement.Draw(t, "value") + text[spots[i][1]:]
		}
		r, _ := importing([]byte(text), format.Options{})
		for _, f := range r.Features {
			if err := f.Check(atlas.BuiltInKinds()); err != nil {
				t.Fatalf("%s: %v", f.Title(), err)
			}
		}
	})
}

func TestAShoreThatWindsOverTheWholeMapIsRefusedBeforeItIsDrawn(t *testing.T) {
	scribble := `"features":[{"type":"island","vertices":[` + strings.Repeat("0,9,3,14,", 5000) + `0]},`
	_, err := importing([]byte(strings.Replace(tollan, `"features":[`, scribble, 1)), format.Options{})
	wantWords(t, fmt.Sprint(err), "its shores are long enough to pass through every cell", "Full JSON")
}
