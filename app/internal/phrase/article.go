package phrase

import "strings"

// Indefinite is a noun with its article: "an inn", "a road", "some hills".
func Indefinite(noun string) string {
	switch {
	case strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") && !strings.HasSuffix(noun, "sis"):
		return "some " + noun
	case strings.IndexAny(noun, "aeiou") == 0:
		return "an " + noun
	default:
		return "a " + noun
	}
}
