package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// An item is a plain line, with what its start could mean.
type item struct {
	line
	// written is the line before it was cleaned.
	written  string
	bulleted bool
	// key is the rolls that it starts with, if any, and rest follows them.
	key, rest string
	Span
	// marked is set if more than a space parts the number from the rest.
	marked bool
}

var (
	rollStart   = regexp.MustCompile(`(?i)^((?:[≤≥]|[<>]=) ?\d{1,6}|\d{1,6}(?:` + dash + `\d{1,6}|\+| or (?:more|less|higher|lower))?)([.):]\s+|[):]| *\t\s*| *\| *| +[-–—=] +|[,;] | +|[.):]?$)(.*)$`)
	weightStart = regexp.MustCompile(`^(\d{1,6}(?:[.,]\d{1,6})? ?[x×%]|[x×]\d{1,6}):?\s+(.+)$`)
	dateStart   = regexp.MustCompile(`(?i)^(` + dashedDate + `)(?:[\s,;:]|$)`)
	// strayKey is rolls or odds in a place where they are not read: alone, in brackets, run into a word, or last.
	strayKey = regexp.MustCompile(`^\d+(?:` + dash + `\d+)?$|^[(\[]\d+(?:` + dash + `\d+)?[)\]]|^\d+(?:` + dash + `\d+|\.)[\p{Lu}%]|\b\d+ ?%\)?$|[ (][x×]\d+\)?$`)
	// laterKey is rolls in the middle of a line.
	laterKey = regexp.MustCompile(` (\d{1,6}(?:` + dash + `\d{1,6})?)[.):]? \S`)
	bullet   = regexp.MustCompile(`^[-*+•]\s+`)
	quoted   = regexp.MustCompile(`^"((?:[^"]|"")*)"$`)
	// namedDie is a title such as "Moor (d6)" or "d6". An entry's dice have a count: "Wolves (1d6)".
	namedDie = regexp.MustCompile(`(?i)(?:^|\()d\d+\)?:?$`)
	// ownNumber starts an entry that a number before it cannot be counting.
	ownNumber = regexp.MustCompile(`(?i)^(\[?\d|d\d|(an?|the) )`)
)

func newItem(l line) item {
	text := strings.TrimSpace(l.text)
	it := item{line: l, written: l.text, bulleted: bullet.MatchString(text)}
	if m := quoted.FindStringSubmatch(text); m != nil {
		text = strings.ReplaceAll(m[1], `""`, `"`)
	}
	text = bullet.ReplaceAllString(text, "")
	if narrow := narrowed(text); narrow != text && rollStart.MatchString(clean(narrow)) {
		text = narrow
	}
	it.text = clean(text)
	if m := rollStart.FindStringSubmatch(it.text); m != nil {
		it.key, it.rest = m[1], m[3]
		it.marked = m[2] != " " || strings.HasPrefix(text, m[1]+"  ") || strings.HasPrefix(text, m[1]+"\t")
		it.Span, _ = SpanOf(it.key)
	}
	return it
}

// readItems reads a table of one entry a line, under a heading that may be blank.
func readItems(heading line, items []item) Draft {
	d := Draft{Columns: []string{""}}
	var prose []line
	for _, it := range items[:leadIn(items, heading.text != "")] {
		prose, items = append(prose, it.line), items[1:]
	}
	d.above = prose
	title := heading
	if len(prose) > 0 && (heading.text == "" || !strings.HasPrefix(heading.text, "##") && diceInTitle.MatchString(prose[0].text)) {
		title, prose = prose[0], prose[1:]
	}
	d.entitle(title, prose)
	if words := strings.Fields(title.text); len(words) == 2 && isKeyHeading(words[0]) && isResultHeading(words[1]) || isResultHeading(title.text) && heading.text == "" {
		d.Name = ""
	}
	for _, l := range prose {
		if named := diceInTitle.FindStringIndex(l.text); named != nil && named[0] == 0 && d.Dice == "" {
			d.Dice, d.Line = l.text[:named[1]], l.number
		} else if !askedRoll.MatchString(l.text) {
			d.remark("line %d was taken for a remark, and not an entry", l.number)
		}
	}
	d.Apart = false
	split := d.splitter(items)
	for _, it := range items {
		key, text := split(it)
		d.Rows = append(d.Rows, Row{Line: it.number, Key: key, Cells: []string{text}})
		d.written = append(d.written, line{it.number, it.written})
	}
	if d.Fault != nil {
		d.source = strings.Join(texts(items), "\n") + "\n"
	}
	return d
}

func texts(items []item) (all []string) {
	for _, it := range items {
		all = append(all, it.text)
	}
	return all
}

// splitter decides what the lines start with, and gives what parts that from the entry.
func (d *Draft) splitter(items []item) func(item) (key, text string) {
	atNumber := func(it item) (string, string) { return it.key, either(isNumbered(it), it.rest, it.text) }
	whole := func(it item) (string, string) { return "1", it.text }
	if i := slices.IndexFunc(items, func(it item) bool { return dateStart.MatchString(it.text) }); i >= 0 {
		d.Fault = dateFault(items[i].number, dateStart.FindStringSubmatch(items[i].text)[1])
		return whole
	}
	stray := func(it item) bool {
		return hasDigit(it.text) && strayKey.MatchString(it.text) && (!isNumbered(it) || it.rest == "")
	}
	if n := count(items, stray); n > 1 && 2*n >= len(items) && !slices.ContainsFunc(items, isWeighed) && !all(items, isNumbered) {
		it := items[slices.IndexFunc(items, stray)]
		d.Fault = Wrong(it.number, "%q may be rolls or odds: write those first, then a space and the entry, like \"1-2 Wolves\" or \"40%% Wolves\"", strayKey.FindString(it.text))
		return whole
	}
	if key, ok := fold(items); ok {
		d.Fault = Wrong(items[0].number, "the rolls seem to go on from %s in a second column: put each entry on a line of its own, or part the columns with tabs", key)
		return whole
	}
	ranged := func(it item) bool { return isNumbered(it) && isRange(it.key) }
	switch {
	case slices.ContainsFunc(items, isWeighed):
		d.Weighted = true
		return func(it item) (string, string) {
			if m := weightStart.FindStringSubmatch(it.text); m != nil {
				return m[1], m[2]
			}
			return whole(it)
		}
	case areRolls(items) || all(items, isNumbered) && d.Dice != "":
		return atNumber
	case !all(items, isNumbered) && 2*count(items, func(it item) bool { return ranged(it) && !isCount(it) }) >= len(items):
		return atNumber
	case !all(items, isNumbered) || len(items) == 1 && !ranged(items[0]) || all(items, isCount) && (!slices.ContainsFunc(items, ranged) || jumbled(items)):
		d.Weighted, d.basis = true, even
		return whole
	case slices.ContainsFunc(items, ranged) || rise(items):
		return atNumber
	case slices.ContainsFunc(items, func(it item) bool { return it.marked || ownNumber.MatchString(it.rest) }):
		d.Weighted, d.basis = true, guessed
		return atNumber
	}
	it := items[0]
	d.Fault = Wrong(it.number, "the %d could be a weight or a number of creatures: write \"%[1]dx %s\" for a weight, or \"1x %[1]d %[2]s\" for a number", it.First, it.rest)
	return whole
}

// fold finds the first rolls of a second column that only spaces part from the first, as in a table that was copied from a page.
func fold(items []item) (key string, folded bool) {
	if len(items) < 2 || !all(items, isNumbered) {
		return "", false
	}
	next := items[len(items)-1].Last + 1
	for _, it := range items[:2] {
		keys := laterKey.FindAllStringSubmatch(it.rest, -1)
		i := slices.IndexFunc(keys, func(m []string) bool {
			span, _ := SpanOf(m[1])
			return span.First == next
		})
		if i < 0 {
			return "", false
		}
		span, _ := SpanOf(keys[i][1])
		key, next = cmp.Or(key, keys[i][1]), span.Last+1
	}
	return key, true
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func isNumbered(it item) bool { return it.key != "" }

func isWeighed(it item) bool { return weightStart.MatchString(it.text) }

func isPercent(it item) bool {
	m := weightStart.FindStringSubmatch(it.text)
	return m != nil && strings.HasSuffix(m[1], "%")
}

// isCount is true of "3 lost children".
func isCount(it item) bool {
	return !it.marked && strings.IndexFunc(it.rest, unicode.IsLower) == 0 && !ownNumber.MatchString(it.rest)
}

// rise reports whether each line starts one above the last.
func rise(items []item) bool {
	for i, it := range items[1:] {
		if it.First != items[i].Last+1 {
			return false
		}
	}
	return len(items) > 2
}

// jumbled is true of numbers of creatures such as 2-8, 1-4 and 3-18, which are out of order and overlap.
func jumbled(items []item) bool {
	sorted := slices.SortedFunc(slices.Values(items), byFirst)
	for i, it := range sorted[1:] {
		if it.First <= sorted[i].Last {
			return !slices.IsSortedFunc(items, byFirst)
		}
	}
	return false
}

func byFirst(a, b item) int { return cmp.Compare(a.First, b.First) }

// areRolls reports whether most lines have numbers that climb from 1, or that follow on from each other.
func areRolls(items []item) bool {
	numbered := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !isNumbered(it) })
	if 2*len(numbered) <= len(items) || len(items) == 1 && isCount(items[0]) {
		return false
	}
	last := numbered[len(numbered)-1]
	// "1 bear", "3 wolves" and "12 boars" climb, but leave out most of the rolls.
	sparse := last.Last > len(numbered)+2 && all(numbered, func(it item) bool { return isCount(it) && !isRange(it.key) })
	climb := slices.IsSortedFunc(numbered, byFirst)
	// Markdown lets every item of a list be numbered 1.
	ones := len(numbered) > 1 && all(numbered, func(it item) bool { return it.key == "1" })
	return rise(numbered) || numbered[0].First == 1 && climb && !sparse && !ones
}

// leadIn counts the lines that stand before the entries: a title, and any prose.
func leadIn(items []item, headed bool) int {
	if n := slices.IndexFunc(items, func(it item) bool { return it.bulleted }); n > 0 && n < len(items)-1 && all(items[n:], func(it item) bool { return it.bulleted }) {
		return n
	}
	n := slices.IndexFunc(items, func(it item) bool { return isNumbered(it) || isWeighed(it) })
	if n > 1 && n < len(items)-1 && (all(items[n:], isPercent) || all(items[n:], isNumbered) && areRolls(items[n:]) && !all(items[n:], isCount)) {
		return n
	}
	// A header such as "d4 Thing" ends the lead-in, whatever is wrong below it.
	if n > 1 && diceHeading.MatchString(strings.SplitN(items[n-1].text, " ", 2)[0]) && diceFirst.MatchString(items[n-1].text) && areRolls(items[n:]) {
		return n
	}
	first, body := items[0], items[1:]
	if len(body) == 0 || n == 0 || first.bulleted {
		return 0
	}
	setApart := !headed && len(body) > 1 && body[0].number > first.number+1 && body[len(body)-1].number-body[0].number == len(body)-1
	if setApart || isTitle(first) || isResultHeading(first.text) || areRolls(body) ||
		all(body, isNumbered) && !all(body, isCount) && len(body) > 1 || all(body, isPercent) || all(body, isWeighed) && body[0].number > first.number+1 {
		return 1
	}
	return 0
}

func isTitle(it item) bool {
	return !isNumbered(it) && !it.bulleted && (strings.HasSuffix(it.text, ":") || namedDie.MatchString(it.text))
}
