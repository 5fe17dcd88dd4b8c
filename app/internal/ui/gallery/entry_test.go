package gallery

import (
	"strings"
	"testing"

	"pathcrawl/geo/atlas"
)

func homebrew(t *testing.T) []entry {
	table, err := atlas.BuiltInKinds().With([]byte(`kinds = [
		{ name = "Glass forest", class = "terrain", like = "desert", barren = true },
		{ name = "gloom", class = "terrain", like = "forest", words = ["murk"] },
		{ name = "deep gloom", class = "terrain", like = "gloom" },
	]`))
	if err != nil {
		t.Fatal(err)
	}
	return entriesOf(table, Question{
		Kinds: []atlas.Kind{"deep gloom", "Glass forest", "gloom", atlas.Desert, atlas.Forest, atlas.Lake},
		Names: map[atlas.Kind]string{atlas.Lake: "Water"},
	})
}

func TestASearchFindsAKindByItsNameAndThenByWhatItIsLike(t *testing.T) {
	entries := homebrew(t)
	for search, want := range map[string]string{
		"":          "Water, Forest, Gloom, Deep gloom, Desert, Glass forest",
		"forest":    "Forest, Glass forest, Gloom, Deep gloom",
		"gl":        "Gloom, Glass forest, Deep gloom",
		"GLASS  fo": "Glass forest",
		"wood":      "Forest, Gloom, Deep gloom",
		"murk":      "Gloom, Deep gloom",
		"lake":      "Water",
		"wat":       "Water",
		"rest":      "",
	} {
		var names []string
		for _, e := range matching(entries, search) {
			names = append(names, e.name)
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("%q finds %q, want %q", search, got, want)
		}
	}
}

func TestAKindIsDescribedByWhatItMeansInPlay(t *testing.T) {
	const want = "Like desert. It has no water. Nothing grows there."
	if got := matching(homebrew(t), "glass")[0].about; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
