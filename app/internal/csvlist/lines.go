package csvlist

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// mergeLines makes play's changes to a cell that was edited without them: it gains the lines that play added, and
// loses those that play took out. It gives false if the spreadsheet has reworded a line that play took out or reworded.
func mergeLines(cell, now string, played []step, sheet age) (string, bool) {
	theirs, current := linesOf(cell), linesOf(now)
	var added, removed []string
	for _, s := range slices.Backward(played) {
		was, became := linesOf(s.Was), linesOf(s.became)
		gained := without(became, was)
		if !sheet.predates(s) && slices.ContainsFunc(without(theirs, was), func(line string) bool { return comesFrom(line, gained, was) }) {
			// The spreadsheet has this change, and so all before it.
			break
		}
		added, removed = append(added, gained...), append(removed, without(was, became)...)
	}
	removed = without(removed, current)
	for _, line := range without(without(theirs, removed), current) {
		if distance(line, removed) < distance(line, current) {
			return "", false
		}
	}
	merged := slices.DeleteFunc(strings.Split(cell, "\n"), func(line string) bool { return slices.Contains(removed, strings.TrimSpace(line)) })
	for _, line := range without(current, theirs) {
		if slices.Contains(added, line) {
			merged = append(merged, line)
		}
	}
	return strings.TrimSpace(strings.Join(merged, "\n")), true
}

// comesFrom reports whether a line is one of some, perhaps with a typo mended or words added, rather than one of others.
func comesFrom(line string, some, others []string) bool {
	holds := func(text, source string) bool {
		return strings.Contains(" "+text+" ", " "+source+" ") || strings.HasPrefix(text, source+",")
	}
	for _, source := range some {
		if holds(line, source) && !slices.ContainsFunc(others, func(other string) bool { return holds(other, source) }) {
			return true
		}
	}
	const lettersPerSlip, mostSlips = 4, 3
	slips := distance(line, some)
	return slips <= min(mostSlips, utf8.RuneCountInString(line)/lettersPerSlip) && slips < distance(line, others)
}

// distance is how many letters a line differs by from the nearest of some.
func distance(line string, others []string) int {
	least := math.MaxInt
	for _, other := range others {
		least = min(least, levenshtein.ComputeDistance(line, other))
	}
	return least
}

// linesOf leaves out the blank ones.
func linesOf(text string) (lines []string) {
	for line := range strings.Lines(tidy(text)) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			lines = append(lines, trimmed)
		}
	}
	return lines
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(text string) bool { return slices.Contains(some, text) })
}
