package layout

import (
	"regexp"
	"slices"
	"strings"
)

// A SeenMark is the place of "(seen: WORDS)" in an entry: the part that players read.
type SeenMark struct {
	// Start and End are the offsets of its opening bracket and of what follows its closing one.
	Start, End int
	Words      string
}

var seenOpening = regexp.MustCompile(`(?i)\(\s*seen\s*:`)

// SeenMarks finds the marks in a text. Their words may hold brackets in pairs. A mark that is never closed does not count.
func SeenMarks(text string) (marks []SeenMark) {
	for from := 0; ; {
		opening := seenOpening.FindStringIndex(text[from:])
		if opening == nil {
			return marks
		}
		start, words := from+opening[0], from+opening[1]
		length := closingBracket(text[words:])
		if length < 0 {
			return marks
		}
		from = words + length + 1
		marks = append(marks, SeenMark{start, from, strings.TrimSpace(text[words : words+length])})
	}
}

// closingBracket is the offset of the first ")" that has no "(" in the text, or -1.
func closingBracket(text string) int {
	depth := 0
	for i, c := range text {
		switch {
		case c == '(':
			depth++
		case c == ')' && depth == 0:
			return i
		case c == ')':
			depth--
		}
	}
	return -1
}

// Marked is an entry's text, followed by the mark for the row's Seen cell if it has one.
func (r Row) Marked(text string) string {
	words := r.Seen
	if text == "" || isNothing(words) {
		return text
	}
	if closingBracket(words+")") != len(words) {
		words = strings.NewReplacer("(", "", ")", "").Replace(words)
	}
	return text + " (seen: " + words + ")"
}

// splitOutsideMarks parts a line at a separator, but not at a comma or a semicolon inside a mark.
func splitOutsideMarks(text, separator string) []string {
	// The stand-in is a control character, which Read has taken out of the text.
	const standIn = "\x01"
	if separator != "," && separator != ";" {
		return strings.Split(text, separator)
	}
	for _, m := range SeenMarks(text) {
		text = text[:m.Start] + strings.ReplaceAll(text[m.Start:m.End], separator, standIn) + text[m.End:]
	}
	cells := strings.Split(text, separator)
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, standIn, separator)
	}
	return cells
}

var (
	seenHeading = regexp.MustCompile(`(?i)^(?:seen(?: as)?|(?:what )?(?:they|(?:the )?(?:players|party|PCs)) sees?):?$`)
	tick        = regexp.MustCompile(`(?i)^(?:y|n|yes|no|x|true|false|\PL*)$`)
)

// holdsSeen is true of a column of what players see, and not of one that ticks off the entries that have been met.
func (c column) holdsSeen() bool {
	return seenHeading.MatchString(c.heading) && !all(c.filled(), tick.MatchString)
}

// takeSeen parts the cells of what players see from the other results. A lone column is both.
func takeSeen(results []column) (others []column, seen []string) {
	i := slices.IndexFunc(results, column.holdsSeen)
	switch {
	case i < 0:
		return results, nil
	case len(results) == 1:
		return results, results[0].cells
	default:
		return slices.Delete(slices.Clone(results), i, i+1), results[i].cells
	}
}
