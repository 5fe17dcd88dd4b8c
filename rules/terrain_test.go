package rules

import "testing"

func testVariants() Variants {
	return Variants{
		"glacier":   {Like: "tundra"},
		"icefall":   {Like: "glacier"},
		"salt flat": {Like: "plains", Barren: new(true)},
		"oasis":     {Like: "desert", Barren: new(false)},
	}
}

func TestAVariantHasTheFiguresOfWhatItIsLikeInEverySet(t *testing.T) {
	for _, name := range Names() {
		set, err := BuiltIn(name, testVariants())
		if err != nil {
			t.Fatal(err)
		}
		m := Mobility{Pace: set.Paces()[0]}
		for variant, like := range map[Terrain]Terrain{"icefall": "tundra", "salt flat": "plains"} {
			for _, way := range []Way{"", Road, Trail} {
				same(t, name+" speed", set.Speed(m, way, variant), set.Speed(m, way, like))
			}
			same(t, name+" lost on", set.lostOn(variant), set.file.Lost.On[like])
		}
		same(t, name+" class", set.ClassOf("", "icefall"), Difficult)
		for ground, want := range map[Terrain]bool{"icefall": false, "salt flat": false, "oasis": true, Water: false} {
			same(t, name+" green on "+string(ground), set.hasPlants(ground), want)
		}
	}
}

func TestASetThatNamesAVariantOverridesWhatItIsLike(t *testing.T) {
	set, err := BuiltIn(Default, testVariants())
	if err != nil {
		t.Fatal(err)
	}
	set, err = set.With(map[string]string{
		"terrain.glacier": "0.25", "terrain.salt_flat": "1.5", "lost.on.glacier": "5", "vitality.normal": "glacier", "food.barren": "oasis",
	})
	if err != nil {
		t.Fatal(err)
	}
	laden := Mobility{Pace: "laden"}
	same(t, "icefall", set.Speed(laden, "", "icefall"), 6)
	same(t, "tundra", set.Speed(laden, "", "tundra"), 12)
	same(t, "salt flat", set.Speed(laden, "", "salt flat"), 36)
	same(t, "lost on", set.lostOn("icefall"), 5)
	same(t, "class", set.ClassOf("", "icefall"), Normal)
	same(t, "green", set.hasPlants("oasis"), false)
	if _, err := Parse(set.Text(), nil); err == nil {
		t.Error("a set that names an unknown terrain was accepted")
	}
}
