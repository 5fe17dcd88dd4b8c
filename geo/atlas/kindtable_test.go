package atlas

import (
	"slices"
	"strings"
	"testing"
)

func TestARowTakesWhatItDoesNotSayFromTheKindThatItIsLike(t *testing.T) {
	table, err := BuiltInKinds().With([]byte(`kinds = [
		{ name = "test-erg", class = "terrain", like = "desert", colour = "#eeddaa", words = ["dune"], barren = true },
		{ name = "test-oasis", class = "terrain", like = "test-erg", dry = false },
		{ name = "test-den", class = "site", like = "lair", tier = 2 },
	]`))
	if err != nil {
		t.Fatal(err)
	}
	if row := table.Row("test-oasis"); row.Dry || row.Colour != "#eeddaa" || row.Symbol != "desert" || row.Words != nil || row.Barren != nil || !table.Row("test-erg").Dry {
		t.Errorf("the oasis is %+v", row)
	}
	if row := table.Row("test-den"); row.Tier != Local || row.SeenAs != Cave || !row.StartsSecret || !slices.Contains(table.Sites(), "test-den") {
		t.Errorf("the den is %+v", row)
	}
	lineage := []Kind{"test-oasis", "test-erg", Desert}
	if got := slices.Collect(table.Lineage("test-oasis")); !slices.Equal(got, lineage) || table.Base("test-oasis") != Desert {
		t.Errorf("its lineage is %v", got)
	}
	if got := slices.DeleteFunc(table.Terrains(), func(k Kind) bool { return !slices.Contains(lineage, k) }); !slices.Equal(got, lineage) {
		t.Errorf("the order of roughness is %v, want each before what it is like", got)
	}
	if table.Rank("test-den") != table.Rank(Lair) || builtIn.Has("test-den") || builtIn.Terrains()[BuiltInKinds().TerrainIndex(Tundra)] != Tundra {
		t.Error("adding rows changed the ranks, or the table that they were added to")
	}
}

func TestTheRanksInThePlayersIDsNeverChange(t *testing.T) {
	const released = "picture land lake mountains swamp jungle hills forest desert tundra river path city town village stronghold " +
		"ruin tower shrine inn cave lair landmark label plains room corridor building door opening stairs pen wall"
	for want, name := range strings.Fields(released) {
		if got := BuiltInKinds().Rank(Kind(name)); got != want {
			t.Errorf("%s has rank %d, want %d", name, got, want)
		}
	}
}

func TestAFaultyRowIsRefusedWithItsReason(t *testing.T) {
	for row, want := range map[string]string{
		`like = "forest"`:                             "needs a name",
		`name = "forest", like = "hills"`:             "is taken",
		`name = "sea", like = "hills"`:                "is taken",
		`name = "x", class = "realm"`:                 "must be terrain or site",
		`name = "x", class = "terrain"`:               "needs a kind that it is like",
		`name = "x", class = "terrain", like = "x"`:   "not an earlier",
		`name = "x", class = "site", like = "forest"`: "not an earlier",
		`name = "x", like = "river"`:                  "not an earlier",
		`name = "x", like = "reef", boat_speed = 2`:   "its boat_speed is 2",
		`name = "x", like = "inn", tier = 4`:          "its tier is 4",
		`name = "x", like = "inn", colour = "red"`:    "its colour",
		`name = "x", like = "inn", seen_as = "lake"`:  "not a site",
		`name = "x", like = "inn", lodgings = true`:   "misspelt",
	} {
		if _, err := BuiltInKinds().With([]byte("kinds = [{" + row + "}]")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", row, err, want)
		}
	}
}
