package theme

import (
	"cmp"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
)

// A TerrainSymbol is a built-in way of covering ground with drawings.
type TerrainSymbol uint8

// The terrain symbols, from the tallest to the lowest.
const (
	Peaks TerrainSymbol = iota + 1
	Trees
	Spruces
	Toadstools
	Snags
	Palms
	Buttes
	Hills
	Crust
	Reeds
	Dunes
	Crevasses
	Heather
	Patchwork
	Corals
	LongGrass
	Tufts
	Salt
	NoSymbols
)

// UnmarshalText reads a symbol's name, which is that of the built-in terrain that has it.
func (t *TerrainSymbol) UnmarshalText(text []byte) error {
	err := choose(t, text, "mountains", "forest", "conifers", "fungal forest", "dead forest", "jungle", "badlands", "hills", "lava",
		"swamp", "desert", "glacier", "moor", "farmland", "reef", "steppe", "tundra", "salt flat", "plains")
	*t += Peaks
	return err
}

// Family is Trees for every sort of wood but jungle, since they all mix with other terrains alike. Any other symbol is its own.
func (t TerrainSymbol) Family() TerrainSymbol {
	if t == Spruces || t == Toadstools || t == Snags {
		return Trees
	}
	return t
}

// Mixes reports whether the symbols may stand among another terrain's. If not, only the rougher of the two is drawn.
func (t TerrainSymbol) Mixes() bool {
	return !slices.Contains([]TerrainSymbol{Buttes, Crust, Crevasses, Heather, Patchwork, LongGrass, Salt}, t)
}

// A Paint is a kind's colour in one style.
type Paint struct {
	Colour ink.Colour
	// Dyes is set if the colour came with the kind and not from the theme. It then tints the kind's symbols too.
	Dyes bool
}

// A Terrain is how one kind of terrain looks in one style.
type Terrain struct {
	Symbol TerrainSymbol
	// Pictures, if there are any, are scattered in place of the symbols, at about their size.
	Pictures []*atlas.Symbol
	Paint    Paint
	// Opacity is that of the wash. Rim is added to it where the wash dried at its edge.
	Opacity, Rim float64
	// Feather is the most units over which the wash fades in, where its edge was still wet.
	Feather float64
	// Patch is a second colour, laid inside the wash in patches some units across.
	Patch                   ink.Colour
	PatchSize, PatchOpacity float64
	// Stipple, from 0 to 1, is how thickly dots stand in for the kind's own colour, in a style that has no washes.
	Stipple float64
	// Name is the colour of the terrain's own name, and Halo lies behind any name on it.
	Name, Halo ink.Colour
	// Mist is how far the symbols fade under a name, and Busy how much they hide the grid. Both run from 0 to 1.
	Mist, Busy float64
}

// A Site is how one kind of site looks in one style.
type Site struct {
	Symbol SiteSymbol
	// Picture, if it is not nil, is drawn in place of the symbol.
	Picture *atlas.Symbol
	Paint   Paint
	// Crossing is bridge, ford or ferry, for a site that carries travellers over a river.
	Crossing atlas.Kind
	// Farmland is how far the site's fields spread, from 0 to 1.
	Farmland float64
	// NameScale multiplies the size of its name.
	NameScale float64
}

// looks holds a theme's entries for kinds, by name. Its styles share them.
type looks struct {
	terrains   map[string]terrainSpec
	sites      map[string]siteSpec
	dyes       dyes
	realmTints []ink.Colour
}

// A terrainSpec is a Terrain as a theme file gives it.
type terrainSpec struct {
	Symbol       TerrainSymbol `toml:"symbol"`
	Opacity      float64       `toml:"opacity"`
	Rim          float64       `toml:"rim"`
	Feather      float64       `toml:"feather"`
	Patch        Blend         `toml:"patch"`
	PatchSize    float64       `toml:"patch_size"`
	PatchOpacity float64       `toml:"patch_opacity"`
	Name         *Blend        `toml:"name"`
	Halo         *Blend        `toml:"halo"`
	Mist         float64       `toml:"mist"`
	Busy         float64       `toml:"busy"`
}

// A siteSpec is a Site as a theme file gives it.
type siteSpec struct {
	Symbol    SiteSymbol `toml:"symbol"`
	Farmland  float64    `toml:"farmland"`
	NameScale float64    `toml:"name_scale"`
}

// Terrain returns the look of a kind of terrain. It looks up names, so call it outside of inner loops.
func (s *Style) Terrain(kinds *atlas.KindTable, kind atlas.Kind) Terrain {
	names := standIns(kinds, kind)
	spec, ok := first(s.looks.terrains, names)
	if !ok {
		spec = s.looks.terrains[string(atlas.Plains)]
	}
	paint, ok := s.paint(kinds, kind, s.TerrainColours)
	if !ok {
		if paint.Colour, ok = first(s.TerrainColours, names); !ok {
			paint.Colour = s.Ground.Meadow
		}
	}
	if paint.Dyes {
		// The kind's colour must show over the meadow, and its patches and halo follow from that colour.
		// A dark one is laid thinly, or it would swallow the ink.
		s, spec.Opacity = s.ForTerrain(paint), 0.44+0.4*paint.Colour.Lightness()
	}
	look := Terrain{
		Pictures: kinds.Row(kind).Symbols, Paint: paint, Opacity: spec.Opacity, Rim: spec.Rim, Feather: cmp.Or(spec.Feather, 14),
		Patch: spec.Patch.In(s, paint.Colour), PatchSize: cmp.Or(spec.PatchSize, 30), PatchOpacity: spec.PatchOpacity,
		Name: s.Ink, Halo: s.Halo, Mist: spec.Mist, Busy: spec.Busy,
	}
	for _, name := range names {
		look.Symbol = cmp.Or(look.Symbol, s.looks.terrains[name].Symbol)
	}
	look.Symbol = cmp.Or(look.Symbol, NoSymbols)
	if own := ink.Colour(0); !s.HasWashes() && own.UnmarshalText([]byte(kinds.Row(kind).Colour)) == nil {
		look.Stipple = 1 - 0.8*own.Lightness()
	}
	if spec.Name != nil {
		look.Name = spec.Name.In(s, paint.Colour)
	}
	if spec.Halo != nil {
		look.Halo = spec.Halo.In(s, paint.Colour)
	}
	return look
}

// Site returns the look of a kind of site. It looks up names, so call it outside of inner loops.
func (s *Style) Site(kinds *atlas.KindTable, kind atlas.Kind) Site {
	var spec siteSpec
	for k := range kinds.Lineage(kind) {
		if found, ok := s.looks.sites[string(k)]; ok {
			spec = found
			break
		}
	}
	row := kinds.Row(kind)
	look := Site{Crossing: row.Crossing, Farmland: spec.Farmland, NameScale: cmp.Or(spec.NameScale, 1)}
	if len(row.Symbols) > 0 {
		look.Picture = row.Symbols[0]
	}
	for _, name := range standIns(kinds, kind) {
		look.Symbol = cmp.Or(look.Symbol, s.looks.sites[name].Symbol)
	}
	look.Symbol = cmp.Or(look.Symbol, Landmark)
	look.Paint, _ = s.paint(kinds, kind, nil)
	return look
}

// standIns lists the names under which a kind's symbol is sought: its own, then that of
// the symbol that its row asks for, and then the same for the kind that it is like.
func standIns(kinds *atlas.KindTable, kind atlas.Kind) (names []string) {
	for k := range kinds.Lineage(kind) {
		names = append(names, string(k))
		// A drawing that the GM chose counts even if the row would have had it anyway: forest, for a kind that is like conifers.
		own, _ := kinds.OwnKind(k)
		if row := kinds.Row(k); own.Drawing != "" || row.Symbol != string(k) && row.Symbol != kinds.Row(row.Like).Symbol {
			names = append(names, row.Symbol)
		}
	}
	return names
}

// first returns the entry for the first of some names that has one.
func first[T any](entries map[string]T, names []string) (entry T, ok bool) {
	for _, name := range names {
		if entry, ok = entries[name]; ok {
			break
		}
	}
	return entry, ok
}

// paint finds a kind's colour: the theme's, or else that of its row or of the drawing that the GM chose for it, and then the same for the kind that it is like.
func (s *Style) paint(kinds *atlas.KindTable, kind atlas.Kind, themed map[string]ink.Colour) (Paint, bool) {
	for k := range kinds.Lineage(kind) {
		if colour, ok := themed[string(k)]; ok {
			return Paint{Colour: colour}, true
		}
		var own ink.Colour
		if row := kinds.Row(k); row.Colour != kinds.Row(row.Like).Colour && own.UnmarshalText([]byte(row.Colour)) == nil {
			return Paint{Colour: s.Medium.KindColour.In(s, own), Dyes: s.HasWashes()}, true
		}
		if mine, _ := kinds.OwnKind(k); mine.Drawing != "" {
			return s.paint(kinds, mine.Drawing, themed)
		}
	}
	return Paint{}, false
}
