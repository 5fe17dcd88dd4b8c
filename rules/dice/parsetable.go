package dice

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	weightPattern = regexp.MustCompile(`^(?:(\d{1,6}) ?[x×%]|[x×](\d{1,6})):?\s+(.+)$`)
	dieInTitle    = regexp.MustCompile(`(?i)\b` + someDice + `(?:\s*\+\s*` + someDice + `)*(?:[+-]\d+)?`)
	// namedDie is a title such as "Moor (d6)" or "d6". An entry's dice have a count: "Wolves (1d6)".
	namedDie = regexp.MustCompile(`(?i)(?:^|\()d(\d+)\)?:?$`)
	percent  = regexp.MustCompile(`^\d+ ?%:?\s`)
	// ownNumber starts an entry that a number before it cannot be counting.
	ownNumber = regexp.MustCompile(`(?i)^(\d|d\d|(an?|the) )`)
)

// ParseTable reads one entry from each line. The lines are equally likely,
// unless they start with rolls ("1-2", "96-00") or weights ("3x", "40%").
// A first line may be a title, and may name the dice. An error names its line.
func ParseTable(text string) (*Table, error) {
	rows, err := readRows(text)
	if err != nil {
		return nil, err
	}
	var title row
	if hasTitle(rows) {
		title, rows = rows[0], rows[1:]
	}
	switch {
	case slices.ContainsFunc(rows, func(r row) bool { return weightPattern.MatchString(r.text) }):
		if err := checkPercentages(rows); err != nil {
			return nil, err
		}
		return byWeight(rows, markedWeight)
	case areRolls(rows) || all(rows, isNumbered) && dieInTitle.MatchString(title.text):
		return byRoll(title, rows)
	case !all(rows, isNumbered) || len(rows) == 1 || all(rows, isCount):
		if m := namedDie.FindStringSubmatch(title.text); m != nil && m[1] != strconv.Itoa(len(rows)) {
			return nil, title.wrong("the title names d%s, but the entries number %d: change one, or start each line with its rolls", m[1], len(rows))
		}
		return byWeight(rows, func(r row) (int, string) { return 1, r.text })
	case slices.ContainsFunc(rows, func(r row) bool { return r.ranged }) || rise(rows):
		return byRoll(title, rows)
	case slices.ContainsFunc(rows, func(r row) bool { return r.marked || ownNumber.MatchString(r.rest) }):
		return byWeight(rows, func(r row) (int, string) { return r.first, r.rest })
	}
	r := rows[0]
	return nil, r.wrong("the %d could be a weight or a number of creatures: write \"%[1]dx %s\" for a weight, or \"%[2]s (%[1]d)\"", r.first, r.rest)
}

func isNumbered(r row) bool { return r.numbered }

// isCount is true of "3 lost children".
func isCount(r row) bool {
	return !r.marked && strings.IndexFunc(r.rest, unicode.IsLower) == 0 && !ownNumber.MatchString(r.rest)
}

// rise reports whether each row starts one above the last.
func rise(rows []row) bool {
	for i, r := range rows[1:] {
		if r.first != rows[i].last+1 {
			return false
		}
	}
	return len(rows) > 2
}

// areRolls reports whether most rows have numbers that climb from 1, or that follow on from each other.
func areRolls(rows []row) bool {
	numbered := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.numbered })
	if 2*len(numbered) <= len(rows) || len(rows) == 1 && isCount(rows[0]) {
		return false
	}
	last := numbered[len(numbered)-1]
	// "1 bear", "3 wolves" and "12 boars" climb, but leave out most of the rolls.
	sparse := last.last > len(numbered)+2 && all(numbered, func(r row) bool { return isCount(r) && !r.ranged })
	return rise(numbered) || numbered[0].first == 1 && slices.IsSortedFunc(numbered, byFirst) && !sparse
}

func byFirst(a, b row) int { return cmp.Compare(a.first, b.first) }

func hasTitle(rows []row) bool {
	first, body := rows[0], rows[1:]
	if len(body) == 0 || first.numbered || weightPattern.MatchString(first.text) {
		return false
	}
	setApart := len(body) > 1 && body[0].line > first.line+1 && body[len(body)-1].line-body[0].line == len(body)-1
	return setApart || strings.HasSuffix(first.text, ":") || namedDie.MatchString(first.text) || areRolls(body) ||
		all(body, isNumbered) && !all(body, isCount) && len(body) > 1 ||
		all(body, isPercent)
}

func isPercent(r row) bool { return percent.MatchString(r.text) }

func checkPercentages(rows []row) error {
	if !slices.ContainsFunc(rows, isPercent) {
		return nil
	}
	total := 0
	for _, r := range rows {
		if !isPercent(r) {
			return r.wrong("the other lines start with a percentage, and this one does not: give it one")
		}
		weight, _ := markedWeight(r)
		total += weight
	}
	if total != 100 {
		return rows[len(rows)-1].wrong("the percentages add up to %d: make them 100", total)
	}
	return nil
}

func markedWeight(r row) (int, string) {
	m := weightPattern.FindStringSubmatch(r.text)
	if m == nil {
		return 1, r.text
	}
	weight, _ := strconv.Atoi(m[1] + m[2]) // The pattern allows only a few digits.
	return weight, m[3]
}

func byWeight(rows []row, weigh func(row) (int, string)) (*Table, error) {
	t, total := &Table{}, 0
	for _, r := range rows {
		weight, text := weigh(r)
		if total += weight; weight == 0 || total > largest {
			return nil, r.wrong("a weight of %d cannot be used: use a small number, from 1 up", weight)
		}
		if err := t.add(r, text, total); err != nil {
			return nil, err
		}
	}
	t.die = Notation{sum: sum{{count: 1, sides: total, times: 1}}}
	return t, nil
}

func (t *Table) add(r row, text string, last int) error {
	if text == "" {
		return r.wrong("there is a number but no entry: write what is met after it")
	}
	e, err := parseEntry(text, last)
	if err != nil {
		return r.wrong("%w", err)
	}
	t.entries = append(t.entries, e)
	return nil
}
