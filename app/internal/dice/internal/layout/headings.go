package layout

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	occasion = `(?:(?:by|at|in|during)(?: the)? )?(?:day|night|dawn|dusk|morning|noon|afternoon|evening|midnight|spring|summer|autumn|winter)(?:[- ]?time)?`
	// longestHeading is in bytes.
	longestHeading = 40
)

var (
	// rarityHeading and occasionHeading are whole lines, such as "Rare" and "-- By night --".
	rarityHeading   = regexp.MustCompile(`(?i)^\PL*` + frequency + `(?: encounters?)?\PL*$`)
	occasionHeading = regexp.MustCompile(`(?i)^\PL*` + occasion + `(?: encounters?| only)?\PL*$`)
	// setOff is a line that is all in bold, or between rules.
	setOff = regexp.MustCompile(`^(?:\*\*[^*]+\*\*|__[^_]+__|[-=~—]{2,}.*[-=~—]{2,})$`)
)

// groupHeadings finds a line that heads the entries below it, and would be rolled as one of them.
func groupHeadings(written []line) error {
	headings := make([]bool, len(written))
	for i, l := range written {
		text := strings.TrimSpace(l.text)
		headings[i] = len(text) <= longestHeading && (inCapitals(text) || setOff.MatchString(text) || namesGroup(text))
	}
	var found []line
	for i, l := range written[:max(0, len(written)-1)] {
		if headings[i] && !headings[i+1] {
			found = append(found, l)
		}
	}
	if len(found) == 0 {
		return nil
	}
	// One "Spring" may be a place, and one "DRAGON" further down may be shouted.
	first := found[0]
	isTitle := first == written[0] && !occasionHeading.MatchString(first.text)
	if len(found) == 1 && !isTitle && !rarityHeading.MatchString(first.text) {
		return nil
	}
	return Wrong(first.number, "%.30q seems to head the lines below it: give each entry its odds, like \"3x Wolves\", "+
		"or for a table of its own, end the heading with a colon and put a blank line before it. %s", clean(first.text), ifEven)
}

func namesGroup(text string) bool {
	return rarityHeading.MatchString(text) || occasionHeading.MatchString(text)
}

// inCapitals is true of "RARE", but not of "NPC", "100 GP" or a call such as "[RUINS]".
func inCapitals(text string) bool {
	if strings.ContainsFunc(text, unicode.IsLower) || strings.ContainsAny(text, "[{") {
		return false
	}
	return count([]rune(text), unicode.IsUpper) > 3 || strings.EqualFold(text, "day")
}
