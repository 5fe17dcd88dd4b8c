package dice

import (
	"cmp"
	"fmt"
	"slices"
)

// byRoll makes a table of rows that start with rolls, which must cover its dice once each.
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
