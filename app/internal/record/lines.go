package record

import (
	"slices"
	"strings"
)

// WithoutLine takes a line out of a text, with any blank line that set it apart. Of two that are the same, it takes the last.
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
