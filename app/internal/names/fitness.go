package names

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"pathcrawl/geo/atlas"
)

const vowels = "aeiouy"

// isClumsy reports whether two parts, in lower case, would make a word that is hard to say or that stutters.
func isClumsy(before, after string) bool {
	const longestWord, mostConsonants, mostVowels, stutter = 12, 4, 2, 3
	if after == "s" || strings.HasPrefix(after, "s ") {
		return strings.HasSuffix(before, "s")
	}
	after, _, _ = strings.Cut(after, " ")
	last, first := before[len(before)-1], after[0]
	consonants := len(before) - 1 - strings.LastIndexAny(before, vowels) + strings.IndexAny(after+"a", vowels)
	run := len(before) - len(strings.TrimRight(before, "aeiou")) + len(after) - len(strings.TrimLeft(after, "aeiou"))
	isPatronymic := strings.HasPrefix(after, "sson") || strings.HasPrefix(after, "sdottir")
	switch {
	case isPatronymic:
		return false
	case last == first, len(before)+len(after) > longestWord, consonants > mostConsonants, run > mostVowels:
		return true
	case first == 'h' && strings.ContainsRune("cpst", rune(last)), strings.HasSuffix(before, "sh") && first == 's':
		return true
	default:
		return len(after) >= stutter && strings.Contains(before, after[:stutter]) || len(after) > 1 && strings.HasSuffix(before, after[:2])
	}
}

func isLetters(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var plainWords = sync.OnceValue(func() map[string]bool { return setOf(common().Words["plain"]) })

// isPlain reports whether a word in lower case, such as "the" or "river", does nothing to tell one name from another.
func isPlain(word string) bool { return plainWords()[word] }

var unfit = sync.OnceValues(func() (parts []string, words map[string]bool) {
	file := decode[struct{ Parts, Words string }]("unfit.toml")
	return strings.Fields(file.Parts), setOf(file.Words)
})

// isFit reports whether a name is neither rude, nor well known, nor the plain word for a kind, nor says one word twice.
func isFit(e entry) bool {
	parts, words := unfit()
	all := strings.FieldsFunc(e.folded, func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range all {
		if words[word] || slices.Contains(all[:i], word) {
			return false
		}
	}
	if _, isKind := atlas.BuiltInKinds().Named(e.folded); isKind || words[e.spoken()] {
		return false
	}
	return !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(e.folded, part) })
}
