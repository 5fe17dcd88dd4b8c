package kit

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// FitWidth shortens a button's label to a width, since a button would widen its panel instead.
func FitWidth(words string, width float32) string {
	const fewest = 4
	wide := func(text string) bool {
		return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{Bold: true}).Width > width
	}
	letters := []rune(words)
	if len(letters) <= fewest || !wide(words) {
		return words
	}
	tooMany := sort.Search(len(letters), func(n int) bool { return wide(string(letters[:n]) + "…") })
	return string(letters[:max(fewest, tooMany-1)]) + "…"
}

// KeepEnd cuts a text to its last so many letters, and marks the cut.
func KeepEnd(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return text
}

// KeepStart cuts a text to at most so many letters, and marks the cut.
func KeepStart(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// IfElse returns yes if the condition holds, and otherwise no.
func IfElse[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// BoolLabels labels the two values of a switcher of booleans.
func BoolLabels(no, yes string) func(bool) string {
	return func(on bool) string { return IfElse(on, yes, no) }
}
