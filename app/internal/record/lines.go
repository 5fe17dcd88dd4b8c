package record

import (
	"slices"
	"strings"
)

// WithoutLine takes the last of its kind of a line out of a text, with the blank line that set it apart.
func WithoutLine(text, line string) string {
	lines := strings.Split(text, "\n")
	for i, had := range slices.Backward(lines) {
		if had != line || line == "" {
			continue
		}
		from, to := i, i+1
		if i > 0 && lines[i-1] == "" {
			from--
		} else if i == 0 && to < len(lines) && lines[to] == "" {
			to++
		}
		return strings.Join(slices.Delete(lines, from, to), "\n")
	}
	return text
}

// HasLine reports whether a line is one of a text's.
func HasLine(text, line string) bool { return slices.Contains(strings.Split(text, "\n"), line) }

// MergeLines is for a text that has gone from was to now while the GM typed another version of it. It gives
// that version with the lines that have come meanwhile, each after a gap such as "\n", and without those that have gone.
func MergeLines(typed, was, now, gap string) string {
	if typed == was {
		return now
	}
	for line := range strings.SplitSeq(was, "\n") {
		if !HasLine(now, line) {
			typed = WithoutLine(typed, line)
		}
	}
	for line := range strings.SplitSeq(now, "\n") {
		if line != "" && !HasLine(was, line) && !HasLine(typed, line) {
			typed = strings.TrimPrefix(typed+gap+line, gap)
		}
	}
	return typed
}
