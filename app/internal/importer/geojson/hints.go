package geojson

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"pathcrawl/geo/atlas"
)

// typeKeys are the properties that other programs say a feature's kind in.
func typeKeys() []string { return []string{"type", "class", "fclass", "category", "terrain"} }

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// byLastWord reads a phrase such as "Deciduous Forest" or "old cities" by its noun.
func byLastWord(words []string) class {
	if len(words) == 0 {
		return class{}
	}
	noun := words[len(words)-1]
	if slices.Contains([]string{"continent", "island", "landmass", "landmasse"}, strings.TrimSuffix(noun, "s")) {
		return withDefaultTier(atlas.Land)
	}
	for _, singular := range []string{noun, strings.TrimSuffix(noun, "es"), strings.TrimSuffix(noun, "ies") + "y"} {
		if c := byWord(singular); c.kind != "" {
			return c
		}
	}
	return class{}
}

// byFileName is the class of a layer such as "lakes.geojson" or "orrin_lakes.geojson".
// A file that is a whole map may be named after the place, as "iron-hills.geojson" is, so there only a single word counts.
func byFileName(path string, wholeMap bool) class {
	stem := strings.TrimSuffix(filepath.Base(path), ".gz")
	words := wordsOf(strings.TrimSuffix(stem, filepath.Ext(stem)))
	if wholeMap && len(words) > 1 {
		return class{}
	}
	c := byLastWord(words)
	c.guess = fmt.Sprintf(`no "kind", taken as %s by the file's name`, c.kind)
	return c
}

// suits reports whether the class has a kind that is drawn with such a shape.
func (c class) suits(s shape) bool {
	switch {
	case c.kind == "":
		return false
	case len(s.polygons) > 0:
		return atlas.BuiltInKinds().IsArea(c.kind)
	case len(s.lines) > 0:
		return c.kind.IsLine()
	default:
		return !atlas.BuiltInKinds().IsArea(c.kind) && !c.kind.IsLine()
	}
}
