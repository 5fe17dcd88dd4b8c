package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// arrange finds the columns of rolls or the column of weights. The rest are results.
func (g grid) arrange(d Draft, columns []column) ([]Draft, error) {
	weights := slices.IndexFunc(columns, column.holdsWeights)
	rolls := rollColumns(columns, weights >= 0)
	if len(rolls) > 0 {
		return g.byRolls(d, columns, rolls)
	}
	d.Weighted = true
	if weights < 0 && len(columns) > 1 {
		first, last := columns[0], columns[len(columns)-1]
		switch {
		case first.mostly(isKey) && first.heading != "":
			return nil, Wrong(g.line, "the numbers under %.30q could be rolls or weights: head them with the dice, like d6, or with Weight", first.heading)
		case first.mostly(isKey):
			weights = 0
		case last.mostly(isKey) && last.heading == "":
			weights = len(columns) - 1
		}
		if weights >= 0 {
			d.basis = guessed
			d.remark("the numbers were read as weights: if they are rolls, put a header above them that names the dice")
		}
	}
	keys := slices.Repeat([]string{"1"}, len(g.rows))
	if weights >= 0 {
		keys = columns[weights].weights()
		columns = slices.Delete(columns, weights, weights+1)
		if len(columns) > 1 && indexHeading.MatchString(columns[0].heading) && columns[0].followsOn() {
			columns = columns[1:]
		}
	} else {
		d.basis = even
		if g.headerGuessed {
			d.remark("line %d was taken for the header, and not an entry", g.header.number)
		}
	}
	if len(columns) == 0 {
		return nil, Wrong(g.line, "there are no entries: write what is met beside each number")
	}
	g.fill(&d, keys, columns)
	return []Draft{d.finished()}, nil
}

func (c column) holdsWeights() bool {
	if weightHeading.MatchString(c.heading) {
		return !slices.ContainsFunc(c.cells, isRange) && slices.ContainsFunc(c.cells, func(cell string) bool { return strings.ContainsAny(cell, "0123456789") })
	}
	return c.mostly(func(cell string) bool { return isWeight(cell) && strings.ContainsAny(cell, "%x×") })
}

var scientific = regexp.MustCompile(`^[\d.,]+[eE][+-]?\d\d?$`)

// weights are percentages if the heading says so, unless they are the fractions that a spreadsheet keeps for those.
func (c column) weights() []string {
	cells := slices.Clone(c.cells)
	for i, cell := range cells {
		if n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && scientific.MatchString(cell) {
			cells[i] = strconv.FormatFloat(n, 'f', mostPlaces, 64)
		}
	}
	percent := strings.Contains(c.heading, "%") || strings.HasPrefix(Key(c.heading), "percent")
	if percent && !all(cells, func(cell string) bool { return strings.IndexAny(cell, "0.,") == 0 }) {
		for i, cell := range cells {
			if isWeight(cell) && !strings.HasSuffix(cell, "%") {
				cells[i] += "%"
			}
		}
	}
	return cells
}

// rollColumns gives the places of the columns of rolls.
func rollColumns(columns []column, weighed bool) (rolls []int) {
	for i, c := range columns {
		ranged := slices.ContainsFunc(c.cells, isRange)
		var is bool
		switch first := len(rolls) == 0; {
		case isRollHeading(c.heading):
			// A later column headed "Dice" or "Range" may be part of the result.
			is = first && (i == 0 || c.mostly(isKey)) || c.followsOn() && diceHeading.MatchString(c.heading) ||
				!first && Key(c.heading) == Key(columns[rolls[0]].heading) && c.mostly(isKey)
			is = is && (!weighed || i == 0 || c.followsOn())
		case weightHeading.MatchString(c.heading):
			is = first && ranged && !c.holdsWeights()
		case i == 0:
			dated := slices.ContainsFunc(c.cells, datePattern.MatchString) || !weighed && slices.ContainsFunc(c.cells, serialPattern.MatchString)
			is = c.mostly(isKey) && (ranged || dated || !weighed && (c.followsOn() || c.climbs()))
		case !first:
			// Rolls by terrain stand together, and a table folded in two has no heading of its own.
			is = (c.followsOn() || c.tiles()) && (ranged && rolls[len(rolls)-1] == i-1 && !isRollHeading(columns[i-1].heading) ||
				i < len(columns)-1 && Key(c.heading) == Key(columns[rolls[0]].heading) && rolls[len(rolls)-1] < i-1)
		default:
			is = !weighed && (ranged && (c.followsOn() || c.tiles() && !statHeading.MatchString(c.heading) || c.heading == "" && c.mostly(isKey)))
		}
		if is || len(rolls) > 0 && c.heading != "" && !isRollHeading(columns[rolls[0]].heading) && rolls[len(rolls)-1] == i-1 && i < len(columns)-1 && c.mostly(isRange) && c.climbs() {
			rolls = append(rolls, i)
		}
	}
	return rolls
}

// climbs reports whether the numbers go up from 1.
func (c column) climbs() bool {
	var firsts []int
	for _, cell := range c.filled() {
		if s, ok := SpanOf(cell); ok {
			firsts = append(firsts, s.First)
		}
	}
	return len(firsts) > 0 && firsts[0] == 1 && slices.IsSorted(firsts) && (len(firsts) == 1 || firsts[len(firsts)-1] > 1)
}

// byRolls gives each column of rolls the results to its right. One whose rolls go on from the last's is the same table, folded.
func (g grid) byRolls(blank Draft, columns []column, rolls []int) (drafts []Draft, err error) {
	for n, at := range rolls {
		results, shared := resultsOf(columns, rolls, n)
		if len(results) == 0 {
			return nil, Wrong(g.line, "there are rolls but no entries: write what is met beside each roll")
		}
		d, key := blank, columns[at]
		d.Remarks = slices.Clone(d.Remarks)
		if named := diceInTitle.FindString(key.heading); named != "" {
			d.Dice, d.Line = named, g.header.number
		}
		g.fill(&d, key.cells, results)
		if len(rolls) > 1 {
			d.Rows = slices.DeleteFunc(d.Rows, func(r Row) bool { return isNothing(r.Key) && (shared || all(r.Cells, isNothing)) })
		}
		if last := len(drafts) - 1; last >= 0 && !shared && drafts[last].goesOnIn(d) {
			drafts[last].Rows = append(drafts[last].Rows, d.Rows...)
			continue
		}
		if shared {
			d.Name = Name(d.Name + " " + key.heading)
		}
		drafts = append(drafts, d)
	}
	for i, d := range drafts {
		drafts[i] = d.finished()
	}
	return drafts, nil
}

// resultsOf gives the results for the nth column of rolls, and whether other rolls share them.
func resultsOf(columns []column, rolls []int, n int) (results []column, shared bool) {
	first, last := n, n
	for first > 0 && rolls[first-1] == rolls[first]-1 {
		first--
	}
	for last+1 < len(rolls) && rolls[last+1] == rolls[last]+1 {
		last++
	}
	before, after := 0, len(columns)
	if first > 0 {
		before = rolls[first-1] + 1
	}
	if last+1 < len(rolls) {
		after = rolls[last+1]
	}
	left, right := columns[before:rolls[first]], columns[rolls[last]+1:after]
	switch {
	case first == 0 && last == len(rolls)-1:
		results = slices.Concat(left, right)
	case rolls[0] > 0:
		results = left
	default:
		results = right
	}
	// Odds that are written beside the rolls only repeat them.
	odds := func(c column) bool {
		return weightHeading.MatchString(c.heading) && c.mostly(func(cell string) bool { return strings.HasSuffix(cell, "%") }) && len(results) == 2
	}
	return slices.DeleteFunc(slices.Clone(results), odds), first != last
}

func (d Draft) goesOnIn(next Draft) bool {
	if len(d.Rows) == 0 || len(next.Rows) == 0 || len(d.Columns) != len(next.Columns) || !strings.EqualFold(d.Dice, next.Dice) {
		return false
	}
	was, _ := SpanOf(d.Rows[0].Key)
	now, _ := SpanOf(next.Rows[0].Key)
	return now.First != was.First
}

func (g grid) fill(d *Draft, keys []string, results []column) {
	results, seen := takeSeen(results)
	for _, c := range results {
		d.Columns = append(d.Columns, strings.TrimSuffix(brackets.Replace(c.heading), ":"))
	}
	d.Columns = numbered(d.Columns)
	for i, r := range g.rows {
		row := Row{Line: r.number, Key: keys[i]}
		if seen != nil {
			row.Seen = seen[i]
		}
		for _, c := range results {
			row.Cells = append(row.Cells, c.cells[i])
		}
		d.Rows = append(d.Rows, row)
	}
}

const wholeRow = `one roll gives a whole row: to roll each column apart, write "Roll for each column" above the table`

func (d Draft) finished() Draft {
	if d.Apart = d.Apart && len(d.Columns) > 1; len(d.Columns) > 1 && !d.Apart && cmp.Or(d.Columns...) != "" {
		d.Remarks = append(d.Remarks, wholeRow)
	}
	return d
}
