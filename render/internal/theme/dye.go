package theme

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"pathcrawl/render/internal/ink"
)

// A dye says what becomes of a style's colours, by their keys, in the drawings of a kind that has a colour. In its blends, "own" is that colour.
type dye map[string]Blend

// dyes is the [dye] table of a theme file.
type dyes struct {
	Terrain dye `toml:"terrain"`
	Site    dye `toml:"site"`
}

// validateDyes checks that each key of [dye] and [climate] names a colour, and returns one that does not.
func (f *file) validateDyes() (key string, err error) {
	check := func(with dye, terrains map[string]ink.Colour) {
		for _, k := range slices.Sorted(maps.Keys(with)) {
			kind, isTerrain := strings.CutPrefix(k, terrainPrefix)
			if _, known := terrains[kind]; err == nil && (!isTerrain || !known) {
				key = k
				_, err = parseKey(k)
			}
		}
	}
	check(f.Dye.Terrain, nil)
	check(f.Dye.Site, nil)
	for _, with := range []dye{f.Climate.Cold, f.Climate.Hot, f.Climate.Dry} {
		check(with, f.GM.TerrainColours)
	}
	return key, err
}

// ForTerrain is the style in which a terrain's symbols are drawn: s itself, unless the paint dyes.
func (s *Style) ForTerrain(paint Paint) *Style { return s.dyed(s.looks.dyes.Terrain, paint) }

// ForSite is ForTerrain for a site's drawing.
func (s *Style) ForSite(paint Paint) *Style { return s.dyed(s.looks.dyes.Site, paint) }

func (s *Style) dyed(with dye, paint Paint) *Style {
	if !paint.Dyes {
		return s
	}
	dyed := *s
	for key, blend := range with {
		settingAt(&dyed, key).Set(reflect.ValueOf(blend.In(s, paint.Colour)))
	}
	return &dyed
}
