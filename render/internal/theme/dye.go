package theme

import (
	"fmt"
	"reflect"
)

// A dye says what becomes of a style's colours, by their keys, in the drawings of a kind that has a colour. In its blends, "own" is that colour.
type dye map[string]Blend

// dyes is the [dye] table of a theme file.
type dyes struct {
	Terrain dye `toml:"terrain"`
	Site    dye `toml:"site"`
}

// validate checks that each key names a colour.
func (d dyes) validate() error {
	for _, keys := range []dye{d.Terrain, d.Site} {
		for key := range keys {
			if _, err := parseKey(key); err != nil {
				return fmt.Errorf("in [dye]: %w", err)
			}
		}
	}
	return nil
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
