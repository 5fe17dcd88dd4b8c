package azgaar_test

import (
	"regexp"
	"testing"

	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

func TestAMapHasTheClimateOfMostOfItsLand(t *testing.T) {
	biomes := regexp.MustCompile(`"biome": ?\d+`)
	for _, c := range []struct {
		// inTurn is the biomes that the cells are given, one after another.
		inTurn []string
		want   atlas.Climate
	}{
		{[]string{"9", "10"}, atlas.Cold}, {[]string{"1"}, atlas.Dry}, {[]string{"7", "5"}, atlas.Hot}, {[]string{"9", "7", "1"}, atlas.Temperate},
	} {
		n := 0
		text := biomes.ReplaceAllStringFunc(tollan, func(string) string {
			n++
			return `"biome":` + c.inTurn[n%len(c.inTurn)]
		})
		if m := mustImport(t, []byte(text), format.Options{}).Map; m.Sheet.Climate != c.want || m.HasClimate != (c.want != atlas.Temperate) {
			t.Errorf("with biomes %v it is %s", c.inTurn, m.Sheet.Climate.Word())
		}
	}
}
