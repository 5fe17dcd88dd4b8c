package svg

import (
	"regexp"
	"strings"
)

var (
	command     = regexp.MustCompile(`[MmLlHhVvCcSsQqTtAaZz][^MmLlHhVvCcSsQqTtAaZz]*`)
	firstNumber = regexp.MustCompile(`^` + number.String())
)

// spacedOutline writes a path's outline with a space before each number and a letter before each arc. Minifiers
// run them together, as in "a4 4 0 108 0", where "108" is two flags and an 8.
func spacedOutline(outline string) string {
	const perArc, firstFlag, lastFlag = 7, 3, 4
	var spaced strings.Builder
	for _, step := range command.FindAllString(outline, -1) {
		letter, rest := step[:1], step[1:]
		isArc := strings.EqualFold(letter, "a")
		spaced.WriteString(letter)
		for i := 0; ; i++ {
			rest = strings.TrimLeft(rest, ", \t\r\n")
			next := firstNumber.FindString(rest)
			if next == "" {
				break
			}
			if isArc && i > 0 && i%perArc == 0 {
				spaced.WriteString(letter)
			}
			if isArc && (i%perArc == firstFlag || i%perArc == lastFlag) {
				next = next[:1]
			}
			spaced.WriteString(" " + strings.ToLower(next))
			rest = rest[len(next):]
		}
		spaced.WriteString(rest)
	}
	return spaced.String()
}
