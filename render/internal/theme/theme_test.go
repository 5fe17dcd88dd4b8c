package theme

import (
	"strings"
	"testing"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
)

func parsed(t *testing.T, text string) Theme {
	t.Helper()
	theme, err := Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[gm]\npaper = \"cream\"":                        `"cream" is not a colour`,
		"[gm]\npaper = 12":                               "paper must be a colour",
		"[gm]\npaper = true":                             "paper must be a colour",
		"[gm]\npaper = \"#fff":                           "",
		"[gm]\npapyrus = \"#ffffff\"":                    `no setting called "gm.papyrus"`,
		"[gm.water]\nfill = \"wavy\"":                    "glazed, shaded, ruled",
		"[gm.water]\nrhumbs = \"often\"":                 "true or false",
		"[gm.plants]\nleaves = [\"#112233\"]":            "four colours",
		"[gm.relief]\nhatch_gap = 0":                     "from 1 to 8",
		"[gm.terrain]\nforest = \"#12345g\"":             "not a colour",
		"[terrain.forest]\nopacity = nan":                "from 0 to 1",
		"[terrain.forest]\nhalo = \"halo + 5% verdure\"": `no colour called "verdure"`,
		"[terrain.forest]\nhalo = \"water\"":             `no colour called "water"`,
		"[terrain.forest]\nhalo = \"halo + ink\"":        "not a colour",
		"[site]\ninn = { symbol = \"pub\" }":             "city, town",
		"[realm]\ntints = []":                            "one or more colours",
		"[site]\ninn = { farmland = 3 }":                 "from 0 to 1",
	} {
		_, err := Parse("# A comment.\n"+text+"\n", nil)
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want line 3 and %q", text, err, want)
		}
	}
}

func TestWhatAThemeLeavesOutIsAsBuiltIn(t *testing.T) {
	gm := parsed(t, "[gm.water]\nfill = \"ruled\"\n[gm.terrain]\nswamp = \"#102030\"\n[terrain.swamp]\nopacity = 1\nhalo = \"own\"\n").GM
	swamp := gm.Terrain(atlas.BuiltInKinds(), atlas.Swamp)
	if gm.Water.Fill != RuledWater || swamp.Opacity != 1 || swamp.Halo != 0x102030 {
		t.Errorf("what it says is lost: %+v, %+v", gm.Water, swamp)
	}
	if gm.Water.Deeps != 0xcfe0d8 || swamp.Symbol != Reeds || swamp.Rim != 0.26 || gm.TerrainColours["forest"] != 0x9db273 {
		t.Errorf("what it does not say is lost: %+v, %+v", gm.Water, swamp)
	}
	if own := BuiltIn().GM; own.Water.Fill != GlazedWater || own.Terrain(atlas.BuiltInKinds(), atlas.Swamp).Opacity != 0.5 {
		t.Error("the built-in theme has changed")
	}
}

func TestABlendMixesAShareOfItsSecondColour(t *testing.T) {
	style := &Style{Paper: 0xc8c8c8, Plants: Plants{Leaves: [4]ink.Colour{2: 0x006400}}}
	for text, want := range map[string]ink.Colour{
		"own": 0x640000, "#0a0b0c": 0x0a0b0c, "paper + 20% #000000": 0xa0a0a0, "own + 40% plants.leaves.3": 0x3c2800,
	} {
		var b Blend
		if err := b.UnmarshalText([]byte(text)); err != nil || b.In(style, 0x640000) != want {
			t.Errorf("%q is %06x, %v, want %06x", text, b.In(style, 0x640000), err, want)
		}
	}
}

func moreKinds(t *testing.T) *atlas.KindTable {
	t.Helper()
	kinds, err := atlas.BuiltInKinds().With([]byte(`kinds = [
		{ name = "copse", class = "terrain", like = "forest" },
		{ name = "blight", class = "terrain", like = "forest", colour = "#806080" },
		{ name = "deep blight", class = "terrain", like = "blight" },
		{ name = "crags", class = "terrain", like = "hills", symbol = "mountains" },
		{ name = "veldt", class = "terrain", like = "plains" },
		{ name = "void", class = "terrain", like = "plains", colour = "#202020" },
		{ name = "test-port", class = "site", like = "town", symbol = "tower", colour = "#2040c0" },
		{ name = "test-well", class = "site", like = "landmark" },
	]`))
	if err != nil {
		t.Fatal(err)
	}
	return kinds
}

func TestTheDrawingThatTheGMChoseCountsWhateverTheKindIsLike(t *testing.T) {
	kinds, err := atlas.NewKindTable([]atlas.OwnKind{
		{Name: "oakwood", Like: atlas.Conifers, Drawing: atlas.Forest}, {Name: "ice wood", Like: atlas.Forest, Drawing: atlas.Glacier},
		{Name: "old piers", Like: atlas.Bridge, Drawing: atlas.Landmark},
	})
	if err != nil {
		t.Fatal(err)
	}
	gm := BuiltIn().GM
	if oak, ice := gm.Terrain(kinds, "oakwood"), gm.Terrain(kinds, "ice wood"); oak.Symbol != Trees || ice.Symbol != Crevasses || ice.Paint.Colour != 0xf0f6f6 {
		t.Errorf("they look like %+v and %+v", oak, ice)
	}
	if piers := gm.Site(kinds, "old piers"); piers.Symbol != Landmark || piers.Crossing != atlas.Bridge {
		t.Errorf("the piers look like %+v", piers)
	}
}

func TestADyeChangesTheColoursThatItNamesAndMustNameColours(t *testing.T) {
	gm := parsed(t, "[dye.terrain]\n\"plants.leaves.2\" = \"own + 50% #000000\"").GM
	if dyed := gm.ForTerrain(Paint{0xc80000, true}); dyed.Plants.Leaves[1] != 0x640000 || dyed.Ink != gm.Ink || gm.Plants.Leaves[1] != 0x9fb678 {
		t.Errorf("the leaves are %06x, and undyed %06x", dyed.Plants.Leaves[1], gm.Plants.Leaves[1])
	}
	if _, err := Parse("[dye.site]\n\"water.fill\" = \"own\"", nil); err == nil || !strings.Contains(err.Error(), `no colour called "water.fill"`) {
		t.Errorf("dyeing a trait gives %v", err)
	}
}

func TestATerrainIsLookedUpByNameThenByItsRowThenByWhatItIsLike(t *testing.T) {
	kinds, own := moreKinds(t), BuiltIn()
	named := parsed(t, "[gm.terrain]\nblight = \"#010203\"\n[terrain.blight]\nsymbol = \"swamp\"\nopacity = 0.4\n")
	for _, c := range []struct {
		style  *Style
		kind   atlas.Kind
		symbol TerrainSymbol
		paint  Paint
	}{
		{own.GM, "copse", Trees, Paint{0x9db273, false}},
		{own.GM, "blight", Trees, Paint{0x806080, true}},
		{own.GM, "deep blight", Trees, Paint{0x806080, true}},
		{own.Print, "blight", Trees, Paint{ink.White, false}},
		{own.GM, "crags", Peaks, Paint{0xd3c080, false}},
		{own.GM, "veldt", NoSymbols, Paint{0xccd49c, false}},
		{own.GM, "void", NoSymbols, Paint{0x202020, true}},
		{named.GM, "deep blight", Reeds, Paint{0x010203, false}},
	} {
		if got := c.style.Terrain(kinds, c.kind); got.Symbol != c.symbol || got.Paint != c.paint || got.Opacity == 0 {
			t.Errorf("%s looks like %+v, want symbol %d, %+v and a wash", c.kind, got, c.symbol, c.paint)
		}
	}
}

func TestASiteTakesItsRowsSymbolAndColourAndTheRestFromWhatItIsLike(t *testing.T) {
	kinds := moreKinds(t)
	for kind, want := range map[atlas.Kind]Site{
		"test-port": {Symbol: Tower, Paint: Paint{0x2040c0, true}, Farmland: 0.9, NameScale: 1},
		"test-well": {Symbol: Landmark, NameScale: 1},
	} {
		if got := BuiltIn().GM.Site(kinds, kind); got != want {
			t.Errorf("%s looks like %+v, want %+v", kind, got, want)
		}
	}
}
