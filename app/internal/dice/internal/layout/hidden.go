package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	rolls      = `\d{1,6}(?:` + dash + `\d{1,6}|\+)?`
	letters    = `(?:[IVX]+|[A-Z])`
	numberWord = `(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`
	// oddsPiece is a word or a sign that may stand beside a number in odds, as in "5 or less" and "x3".
	oddsPiece = `(?:[^\pL()\[\]]|or|less|more|lower|higher|per ?cent|chance|roll|on|an?|in|to|x|times)`
)

var (
	// lastKey parts an entry from the rolls that end it. They stand in brackets, or after a mark or a space.
	lastKey = regexp.MustCompile(`(?i)^(.*?\S)(?:\s*[(\[{](?:(?:rolls?|on|d\d+):? )?(` + rolls + `)[)\]}]|(?:\s*[:=,;|…]|\s*\.{2,}|(?: \.)+| [-–—]|)\s+(` + rolls + `)|[:=](` + rolls + `))\.?$`)
	// label ends the words before a number that is no roll, as in "HD 2" and "see page 12".
	label = regexp.MustCompile(`(?:\b[A-Z]{2,4}|(?i:\b(?:pp?\.|pg\.?|pages?|level|room|hex|area|no\.|hp|morale|aged?)))$`)
	// oddFirst and oddLast are odds that cannot be read, at either end of an entry.
	oddFirst = regexp.MustCompile(`(?i)^(?:[-−–<>≤≥#№]=? ?\d+(?:[^\dd]|$)|[(\[{] ?` + rolls + ` ?[)\]}]|\d+(?: ?[^\pL\d\s,.-] ?|[- ]in[- ])\d|\d*[.,]\d\d?\s|\d+ ?[*=>→]|` +
		`[^\P{N}0-9]|[⚀-⚅]|(?-i:` + letters + dash + letters + `)\b|` + numberWord + `(?:(?: to | or |-)` + numberWord + `)?[:)] |` +
		`[(\[]?` + frequency + `(?:[:)\]]| [-–—]))`)
	oddLast = regexp.MustCompile(`(?i)\s(?:\d+[- ]in[- ]\d+|0[.,]\d+|\*\d+|\d+ or (?:less|more))$|[(\[,:–—-] ?` + frequency + `[)\]]?$`)
	// oddsAside is a bracket at the end that has nothing in it but a number and the words of odds.
	oddsAside = regexp.MustCompile(`(?i)[(\[]` + oddsPiece + `*\d` + oddsPiece + `*[)\]]$`)
	// weightMark is a weight as some other programs write it.
	weightMark = regexp.MustCompile(`(?i)\pL ?\^\d[\d.]*$|[(\[](?:weight|wt|w)[:= ] ?\d[\d.]*[)\]]`)
	// timesLast and letterRolls are odds even on one line alone: "Wolves ×3" and "III-VI. Ogre".
	timesLast   = regexp.MustCompile(`(?i)\pL[,:]?(?:(?: [(\[]?[x*]| ?[(\[]?×) ?\d+[)\]]?| [(\[]?\d+ ?[x×][)\]]?| [(\[]\d+ ?%[)\]])\.?$`)
	letterRolls = regexp.MustCompile(`^[(\[]?(?:` + letters + `(?:` + dash + `|/|, ?)` + letters + `|[IVX]+\+|[a-z]` + dash + `[a-z]|[ivx]+` + dash + `[ivx]+)[.):\]]?\s`)
)

// keyLast parts an entry from a number or a range at its end, unless that has a label.
func keyLast(text string) (entry, key string, ok bool) {
	if !endsInDigit(text) {
		return text, "", false
	}
	// The pattern is slow, so it is spared the words that cannot be part of a key.
	from := 0
	if words := strings.TrimRightFunc(text, isNoLetter); !strings.ContainsAny(text, "([{") && !strings.HasSuffix(strings.ToLower(words), " to") {
		_, size := utf8.DecodeLastRuneInString(words)
		from = len(words) - size
	}
	m := lastKey.FindStringSubmatch(text[from:])
	if m == nil {
		return text, "", false
	}
	entry = text[:from] + m[1]
	if m[2] == "" && label.MatchString(lastWord(entry)) {
		return text, "", false
	}
	return entry, m[2] + m[3] + m[4], true
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// endsInDigit passes over any closing marks.
func endsInDigit(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, ".)]}+"))
	return unicode.IsDigit(last)
}

// withRollsLast reads lines such as "Wolves (1-4)", if their rolls go up without overlapping. The first line may be a title.
func (d Draft) withRollsLast() (Draft, bool) {
	rows := slices.Clone(d.Rows)
	if _, _, ok := keyLast(rows[0].Cells[0]); !ok && len(d.above) == 0 && len(rows) > 2 {
		d.entitle(line{rows[0].Line, rows[0].Cells[0]}, nil)
		rows, d.Apart = rows[1:], false
	}
	var keys []string
	for i, r := range rows {
		entry, key, ok := keyLast(r.Cells[0])
		if !ok {
			return d, false
		}
		rows[i].Key, rows[i].Cells, keys = key, []string{entry}, append(keys, key)
	}
	spans := spansOf(keys)
	for i := 1; i < len(spans); i++ {
		if spans[i].First <= spans[i-1].Last {
			return d, false
		}
	}
	d.Rows, d.Weighted = rows, false
	return d, len(spans) > 1 && slices.ContainsFunc(keys, isRange) && (spans[0].First == 1 || d.Dice != "" || column{cells: keys}.followsOn() && spans[0].First <= 3 && len(spans) > 2)
}

// hiddenOdds finds rolls or weights among entries that seemed to have none.
func hiddenOdds(written []line) error {
	entries := make([]line, len(written))
	for i, l := range written {
		entries[i] = line{l.number, width.Fold.String(l.text)}
	}
	wrong := func(l line, what string) error {
		return Wrong(l.number, "%.30q may be rolls or odds: write those first, then a space and the entry, like \"1-2 Wolves\" or \"3x Wolves\". %s", strings.TrimSpace(what), ifEven)
	}
	// Entries that are wrapped have fewer numbers than lines.
	numbered := slices.DeleteFunc(slices.Clone(entries), func(l line) bool {
		if !hasDigit(l.text) {
			return true
		}
		it := newItem(l)
		return !isNumbered(it) || !it.marked && !ownNumber.MatchString(it.rest)
	})
	first, found := rollsAmong(entries)
	if len(numbered) > 1 {
		first, found = number{line: numbered[0]}, true
	}
	if found && isNumbered(newItem(first.line)) {
		if i := slices.IndexFunc(entries, func(l line) bool { return l.number > first.line.number && !isNumbered(newItem(l)) }); i >= 0 {
			return Wrong(entries[i].number, "line %d starts with a roll, and this one does not: give it one, or join it to the line above", first.line.number)
		}
	}
	if found {
		return wrong(first.line, either(first.text == "", first.line.text, first.text))
	}
	unread := map[string]bool{}
	for _, l := range entries {
		if hasUnreadOdds(l.text) {
			unread[l.text] = true
		}
	}
	if l, ok := common(entries, func(text string) bool { return unread[text] }); ok {
		return wrong(l, l.text)
	}
	for _, l := range entries {
		if odds := loneOdds(l.text); odds != "" {
			return wrong(l, odds)
		}
	}
	if l, ok := common(entries, func(text string) bool { return unread[text] || endsInKey(text) }); ok && !endInCounts(entries) {
		return wrong(l, l.text)
	}
	return nil
}

// loneOdds is what can only be odds in an entry, or is empty.
func loneOdds(text string) string {
	switch {
	case letterRolls.MatchString(text):
		return letterRolls.FindString(text)
	case !hasDigit(text):
		return ""
	case strings.ContainsAny(text, "xX×*%") && timesLast.MatchString(text):
		return text
	case strings.ContainsAny(text, "^(["):
		return weightMark.FindString(text)
	default:
		return ""
	}
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func hasUnreadOdds(text string) bool {
	const longestOdds = 20
	end := text[max(0, len(text)-longestOdds):]
	bracketed := strings.HasSuffix(text, ")") || strings.HasSuffix(text, "]")
	return oddFirst.MatchString(text) || oddLast.MatchString(end) || bracketed && oddsAside.MatchString(text) && !endsInKey(text)
}

func endsInKey(text string) bool {
	_, _, ok := keyLast(text)
	return ok
}

// endInCounts is true where the numbers that end entries cannot change their odds:
// they count the lines from 1, or they are numbers of creatures such as 2-8, 1-4 and 3-18.
func endInCounts(entries []line) bool {
	var items []item
	counting := true
	for i, l := range entries {
		_, key, ok := keyLast(l.text)
		s, _ := SpanOf(key)
		counting = counting && s == Span{First: i + 1, Last: i + 1}
		if ok {
			items = append(items, item{Span: s, key: key})
		}
	}
	return counting || jumbled(items) && 2*count(items, func(it item) bool { return isRange(it.key) }) > len(items)
}

// A number is a number or a range anywhere in a line.
type number struct {
	Span
	line line
	text string
	// leads is set if it starts its line, and counts if it is like the 3 of "3 lost children".
	leads, counts bool
}

var (
	notRolls     = regexp.MustCompile(`(?i)\((?:surprises on|seen:)[^)]*\)|` + SomeDice + `(?: ?[-+x×*] ?\d+)*`)
	numberInText = regexp.MustCompile(`(?i)(\d{1,6})(?:(?:` + dash + `| (?:bis|à|a|al|tot|till|до|or|through|thru) | ?… ?)(\d{1,6}))?`)
	rollWord     = regexp.MustCompile(`(?i)\b(?:an?|rolls?|on|of|case) $`)
)

func numbersIn(lines []line) (numbers []number) {
	for _, l := range lines {
		if !hasDigit(l.text) {
			continue
		}
		text := notRolls.ReplaceAllString(strings.TrimSpace(l.text), "_")
		for _, at := range numberInText.FindAllStringSubmatchIndex(text, -1) {
			n := number{line: l, text: text[at[0]:at[1]], leads: at[0] == 0}
			n.First = face(text[at[2]:at[3]])
			n.Last = n.First
			if at[4] >= 0 {
				n.Last = face(text[at[4]:at[5]])
			}
			after, spaced := strings.CutPrefix(text[at[1]:], " ")
			n.counts = spaced && startsSmall(after) && !article.MatchString(after) && !rollWord.MatchString(text[max(0, at[0]-8):at[0]])
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// rollsAmong finds the first of some numbers that follow on from each other as rolls do, wherever they stand in the lines.
func rollsAmong(lines []line) (number, bool) {
	numbers := numbersIn(lines)
	leading := slices.DeleteFunc(slices.Clone(numbers), func(n number) bool { return !n.leads })
	for _, among := range [][]number{leading, numbers} {
		start := slices.IndexFunc(among, func(n number) bool { return n.First <= 3 || n.First == 11 })
		if start < 0 {
			continue
		}
		run := []number{among[start]}
		for _, n := range among[start+1:] {
			if n.First == run[len(run)-1].Last+1 {
				run = append(run, n)
			}
		}
		if 2*len(run) > len(among) && likeRolls(run, len(lines)) {
			return run[0], true
		}
	}
	return number{}, false
}

// likeRolls tells a run of rolls from "1 bear", "2 wolves" and "3 boars", and from "Room 1", "Room 2" and "Room 3".
func likeRolls(run []number, lines int) bool {
	ranges := count(run, func(n number) bool { return n.Last > n.First })
	counts := all(run, func(n number) bool { return n.counts })
	oneEach := len(run) == lines && run[0].First == 1 && run[0].line != run[len(run)-1].line
	switch {
	case ranges == 0:
		return len(run) > 2 && !counts && !oneEach
	case len(run) == 2:
		return run[0].First == 1 && (!counts || ranges == 2)
	default:
		return len(run) > 2
	}
}
