package theme

import (
	"maps"
	"reflect"
	"strings"

	"pathcrawl/geo/atlas"
)

// climates is the [climate] table of a theme file. In its blends, "own" is the colour that is being changed.
type climates struct {
	// Strength is the share of each change that is made.
	Strength float64 `toml:"strength"`
	Cold     dye     `toml:"cold"`
	Hot      dye     `toml:"hot"`
	Dry      dye     `toml:"dry"`
}

// In is the theme in a climate. Its styles have the same addresses each time.
func (t Theme) In(climate atlas.Climate) Theme {
	if styles, ok := t.climates[climate]; ok {
		t.GM, t.Players, t.Print = styles[0], styles[1], styles[2]
	}
	return t
}

// adapt gives a theme's three styles in each climate.
func (c climates) adapt(t Theme) map[atlas.Climate][3]*Style {
	all := map[atlas.Climate][3]*Style{atlas.Temperate: {t.GM, t.Players, t.Print}}
	for climate, with := range map[atlas.Climate]dye{atlas.Cold: c.Cold, atlas.Hot: c.Hot, atlas.Dry: c.Dry} {
		all[climate] = [3]*Style{t.GM.weathered(with, c.Strength), t.Players.weathered(with, c.Strength), t.Print.weathered(with, c.Strength)}
	}
	return all
}

func (s *Style) weathered(with dye, strength float64) *Style {
	if s.Medium.TwoTone {
		return s
	}
	changed := *s
	changed.TerrainColours = maps.Clone(s.TerrainColours)
	for key, blend := range with {
		if kind, ok := strings.CutPrefix(key, terrainPrefix); ok {
			if own, ok := s.TerrainColours[kind]; ok {
				changed.TerrainColours[kind] = own.Mix(blend.In(s, own), strength)
			}
			continue
		}
		own, _ := colourAt(s, key)
		settingAt(&changed, key).Set(reflect.ValueOf(own.Mix(blend.In(s, own), strength)))
	}
	return &changed
}
