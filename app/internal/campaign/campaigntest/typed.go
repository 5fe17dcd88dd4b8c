package campaigntest

import (
	"strings"

	"pgregory.net/rapid"
)

// Typed draws text that a GM might type, full of what could be taken for a key, a mark or a format.
// It has line breaks only if they are wanted, and is never blank.
func Typed(lineBreaks bool) *rapid.Generator[string] {
	words := rapid.SampledFrom([]string{
		"v", "s", "R", "F", "G", "F1", "Crow Wood", "0", "2d6", "1,200", "null", "Llanfairpwllgwyngyllgogerychwyrndrobwll",
		`"Old"`, "L'Allée", "’", `\`, `\n`, `C:\new`, "<b>", "</script>", "&amp;", "%s", "%!d", "100%", "[[", "]]", "[[Aston]]", "{x}", "=1+1", "**", "#", "|", ":", "a - b",
		"Ísafjörður", "ß", "İ", "e\u0301", "Hạ", "Москва", "竜の巣", "한국", "🐉", "👩\u200d🌾", "🇮🇸", "باب", "שער", "\u200f!",
	})
	gaps := []string{"", " ", " ", "  ", "\u00a0", "\u3000"}
	if lineBreaks {
		gaps = append(gaps, "\n", " \n", "\n\n", "\n  ")
	}
	gap := rapid.SampledFrom(gaps)
	word := rapid.OneOf(words, words, rapid.StringMatching(`[!-~]{1,4}`))
	phrase := rapid.Custom(func(t *rapid.T) string { return word.Draw(t, "word") + gap.Draw(t, "gap") })
	return rapid.Custom(func(t *rapid.T) string {
		return gap.Draw(t, "indent") + strings.Join(rapid.SliceOfN(phrase, 1, 16).Draw(t, "words"), "")
	})
}
