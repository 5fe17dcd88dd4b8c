package csvlist

import (
	"regexp"
	"strings"
)

const months = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`

var (
	formula = regexp.MustCompile(`^(\s*[=+\-@＝＋－＠]|[\t\r\n])`)
	// figure matches numbers, sums of money, dates and times, if the text has a digit.
	figure = regexp.MustCompile(`(?i)^([0-9 .,:/%()+\-\p{Sc}]|[0-9][et]|[ap]m|` + months + `)+$`)
)

// misread reports whether a spreadsheet would take a text for something else. Guards and spaces
// before it count for nothing, so that a guard can be told from one that was typed.
func misread(text string) bool {
	text = strings.TrimLeft(text, guard+"'? ")
	return formula.MatchString(text) || strings.EqualFold(text, "true") || strings.EqualFold(text, "false") ||
		strings.ContainsAny(text, "0123456789") && figure.MatchString(text)
}

// guard is a space with no width. The usual apostrophe would show in the cell.
const guard = "\u200b"

// AsText puts a guard before what a spreadsheet would take for a formula, a number or a date.
func AsText(text string) string {
	if misread(text) {
		return guard + text
	}
	return text
}

// unguarded undoes AsText, or another program's apostrophe. A spreadsheet saved as Windows-1252 has a question mark for each guard.
func unguarded(cell string) string {
	for _, mark := range []string{guard, "'", "?"} {
		if text, marked := strings.CutPrefix(cell, mark); marked && misread(text) && (mark != "?" || formula.MatchString(text)) {
			return text
		}
	}
	return cell
}

// tidy is a text without what saving it as a cell may change: its line ends, any NUL, and the space around it.
func tidy(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\x00", ""), "\r\n", "\n")
	return strings.TrimSpace(strings.ReplaceAll(text, "\r", "\n"))
}
