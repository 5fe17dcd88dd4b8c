package markup

import (
	"regexp"
	"strings"

	"pathcrawl/app/internal/dice"
)

// dicePattern finds 2d6, d20+3, 3d6x10, 2d6 x 10, 1d4+1d6 and 2-in-6, bare or in a link's brackets.
var dicePattern = regexp.MustCompile(`(?:\[\[)?\b(?:[0-9]*d(?:[0-9]+\b|%|[0-9]+[x×][0-9]+\b)(?:(?:[+*-]| [+*x×] )(?:[0-9]*d)?[0-9]+\b)*|[0-9]+-in-[0-9]+\b)(?:\]\])?`)

func isDice(text string) bool {
	if text == "" || !strings.ContainsAny(text[:1], "0123456789d") || dicePattern.FindString(text) != text {
		return false
	}
	_, err := dice.Parse(text)
	return err == nil
}

// withDice splits a span at the dice in its text.
func withDice(s Span) (spans []Span) {
	done := 0
	for _, at := range dicePattern.FindAllStringIndex(s.Text, -1) {
		notation := strings.Trim(s.Text[at[0]:at[1]], "[]")
		if !isDice(notation) {
			continue
		}
		if at[0] > done {
			spans = append(spans, Span{Text: s.Text[done:at[0]], Style: s.Style})
		}
		spans, done = append(spans, Span{Text: notation, Style: s.Style, Dice: true}), at[1]
	}
	if done < len(s.Text) {
		spans = append(spans, Span{Text: s.Text[done:], Style: s.Style})
	}
	return spans
}
