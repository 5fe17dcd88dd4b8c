package dice

import (
	"regexp"
	"strings"

	"pathcrawl/app/internal/dice/internal/layout"
)

// An expression is dice in a sentence, with all the arithmetic round them: "10+2d6", "4d6kh3" or "1d6/2".
// It is found whole, whether or not Parse can read it, so that no half of it is ever rolled.
type expression struct{ start, end int }

const (
	// operandsBefore is the "2 x (10 + " that may lead up to dice.
	operandsBefore = `(?:\(*\d+(?:[.,]\d+)*\)* ?[-−–+＋x×*/÷^] ?)*`
	// longestLead is how far before dice the start of their expression is looked for.
	longestLead = 60
)

var (
	handfulInText = regexp.MustCompile(`(?i)` + layout.SomeDice)
	leadsToDice   = regexp.MustCompile(`(?i)(?:\p{Latin}[+×*/]?)?` + operandsBefore + `(?:\d[.,]|[½¼¾] ?|\d/\d )?$|` + operandsBefore + `\d?\(+$`)
	// goesOn is the next piece of an expression.
	goesOn = regexp.MustCompile(`(?i)^(?:` + strings.Join([]string{
		`d%|[\p{Latin}\p{Cyrillic}\p{N}]|!`,             // 4d6kh3, 1d6!
		`[.,%]\d| 000\b`,                                // 3d6x1,000
		` ?[+＋×*÷^] ?\(*[\pL\p{N}]|/\pL| x \pL`,         // 2d6 + 1, 1d6 x level
		` ?[-−–－x·/<>=≤≥]=? ?\(*(?:\p{N}|d[\d%])`,       // 1d4 - 1, 1d6/2, 5d10>=8
		`[-−–](?-i:[A-Z]{3})\b`,                         // 1d6-CON
		` (?:plus|minus|times|divided by|[kd][hl]) ?\d`, // 1d6 times 10
		`,? \(?(?:(?:drop|keep|take|discard)(?:p?ing)? (?:the )?(?:high|low|best|worst|\d)|re-?roll|exploding\)|halved|with (?:dis)?advantage)`,
	}, "|") + `)`)
	unitAfter = regexp.MustCompile(`(?i)[\d%)](ft|yds?|m|km|mi|lbs?|kg|hp|[cseg]p|pp)$`)
	thousands = regexp.MustCompile(`,(\d{3})\b`)
	// A hyphen before a space may be a minus, or a dash in the sentence.
	unclearDash = regexp.MustCompile(`[-–] `)
)

// expressionsIn finds the expressions in a text, in order.
func expressionsIn(text string) (found []expression) {
	for from := 0; ; {
		handful := handfulInText.FindStringIndex(text[from:])
		if handful == nil {
			return found
		}
		e := expression{from + handful[0], from + handful[1]}
		e.start -= len(leadsToDice.FindString(text[max(from, e.start-longestLead):e.start]))
		e.end = endOfExpression(text, e)
		from = e.end
		found = append(found, e.trimmed(text))
	}
}

func endOfExpression(text string, e expression) int {
	open := openBrackets(text[e.start:e.end])
	for {
		piece := goesOn.FindString(text[e.end:])
		if open > 0 && strings.HasPrefix(text[e.end:], ")") {
			piece = ")"
		}
		if piece == "" {
			return e.end
		}
		open += openBrackets(piece)
		e.end += len(piece)
		// A piece may end in the d of d%.
		if strings.HasSuffix(strings.ToLower(piece), "d") && strings.HasPrefix(text[e.end:], "%") {
			e.end++
		}
	}
}

func openBrackets(text string) int { return strings.Count(text, "(") - strings.Count(text, ")") }

// trimmed leaves out what belongs to the sentence: a unit, as in "3d6ft", and the brackets of "Wolves (2d6)" or "(2d6 wolves)".
func (e expression) trimmed(text string) expression {
	if m := unitAfter.FindStringSubmatch(text[e.start:e.end]); m != nil {
		e.end -= len(m[1])
	}
	for text[e.start] == '(' {
		inside := text[e.start+1 : e.end]
		switch {
		case openBrackets(inside) >= 0:
			e.start++
		case strings.HasSuffix(inside, ")") && strings.Index(inside, "(") < strings.Index(inside, ")"):
			e.start++
			e.end--
		default:
			return e
		}
	}
	return e
}

// rollable gives an expression as Parse reads it, unless it is to be left as written.
// A plain handful is always given, so that one of too many dice is refused.
func rollable(written string) (string, bool) {
	if handfulInText.FindString(written) == written {
		return written, true
	}
	text := thousands.ReplaceAllString(written, "$1")
	_, err := Parse(text)
	return text, err == nil && !unclearDash.MatchString(text)
}
