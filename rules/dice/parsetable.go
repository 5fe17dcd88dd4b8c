package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	weightPattern = regexp.MustCompile(`^(?:(\d{1,6}) ?[x×%]|[x×](\d{1,6})):?\s+(.+)$`)
	dieInTitle    = regexp.MustCompile(`(?i)\b` + someDice + `(?:\s*\+\s*` + someDice + `)*(?:[+-]\d+)?`)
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
		return byWeight(rows, markedWeight)
	case areRolls(rows) || all(rows, isNumbered) && dieInTitle.MatchString(title.text):
		return byRoll(title, rows)
	case !all(rows, isNumbered) || len(rows) == 1 || all(rows, isCount):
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
	return rise(numbered) || numbered[0].first == 1 && slices.IsSortedFunc(numbered, byFirst)
}

func byFirst(a, b row) int { return cmp.Compare(a.first, b.first) }

func hasTitle(rows []row) bool {
	first, body := rows[0], rows[1:]
	if len(body) == 0 || first.numbered || weightPattern.MatchString(first.text) {
		return false
	}
	setApart := len(body) > 1 && body[0].line > first.line+1 && body[len(body)-1].line-body[0].line == len(body)-1
	return setApart || strings.HasSuffix(first.text, ":") || areRolls(body) ||
		all(body, isNumbered) && !all(body, isCount) && len(body) > 1 ||
		all(body, func(r row) bool { return strings.Contains(r.text, "% ") && weightPattern.MatchString(r.text) })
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

func byRoll(title row, rows []row) (*Table, error) {
	for _, r := range rows {
		if !r.numbered {
			return nil, r.wrong("the other lines start with a roll, and this one does not: give it one, or join it to the line above")
		}
		if r.last < r.first {
			return nil, r.wrong("the rolls %d-%d run backwards: put the lower one first", r.first, r.last)
		}
	}
	rows = slices.SortedStableFunc(slices.Values(rows), byFirst)
	die, err := dieFor(title, rows)
	if err != nil {
		return nil, err
	}
	least, most := die.sum.span()
	t, next := &Table{die: die}, int(least)
	for i, r := range rows {
		switch {
		case r.first < int(least) || r.last > int(most):
			return nil, r.wrong("%s gives %.0f to %.0f, not %s: change the roll, or name the right dice on the first line", die, least, most, rollsText(r.first, r.last))
		case r.first > next:
			return nil, r.wrong("nothing covers %s: widen this line's rolls, or add a line before it", rollsText(next, r.first-1))
		case r.first < next:
			return nil, r.wrong("line %d also covers %s: give each roll to one line", rows[i-1].line, rollsText(r.first, min(r.last, next-1)))
		}
		if err := t.add(r, r.rest, r.last); err != nil {
			return nil, err
		}
		next = r.last + 1
	}
	if next <= int(most) {
		return nil, rows[len(rows)-1].wrong("nothing covers %s on %s: widen this line's rolls, or add a line after it", rollsText(next, int(most)), die)
	}
	return t, nil
}

// dieFor is the dice that the title names, or else the ones that the rolls imply.
func dieFor(title row, sorted []row) (Notation, error) {
	name := dieInTitle.FindString(title.text)
	if name == "" {
		switch span := [2]int{sorted[0].first, sorted[len(sorted)-1].last}; span {
		case [2]int{2, 12}:
			name = "2d6"
		case [2]int{3, 18}:
			name = "3d6"
		default:
			most := slices.MaxFunc(sorted, func(a, b row) int { return cmp.Compare(a.last, b.last) }).last
			name = fmt.Sprintf("d%d", max(most, 1))
		}
	}
	die, err := Parse(name)
	if err != nil {
		return Notation{}, title.wrong("%w", err)
	}
	return die, nil
}

func rollsText(first, last int) string {
	if first == last {
		return fmt.Sprintf("a roll of %d", first)
	}
	return fmt.Sprintf("the rolls %d-%d", first, last)
}
