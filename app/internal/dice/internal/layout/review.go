package layout

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A basis is how a draft came by its odds.
type basis int

const (
	// stated odds are rolls or weights that the text plainly gives.
	stated basis = iota
	// guessed odds are numbers that were taken for weights, with nothing to say that they are.
	guessed
	// even odds are for rows that give none.
	even
)

// reviewed looks again at a draft, for odds that its layout hides. It gives the right tables, or one with a fault.
func (d Draft) reviewed() []Draft {
	if d.Fault != nil || len(d.Rows) == 0 {
		return []Draft{d}
	}
	next, err := d.withOddsChecked()
	var drafts []Draft
	if err == nil {
		drafts, err = next.byRegion()
	}
	if err != nil {
		d.Fault, d.source = err, cmp.Or(d.source, joinLines(slices.Concat([]line{d.header.line}, d.written)))
		return []Draft{d}
	}
	return drafts
}

func joinLines(lines []line) string {
	var b strings.Builder
	for _, l := range lines {
		if l.text != "" {
			b.WriteString(l.text + "\n")
		}
	}
	return b.String()
}

func (d Draft) withOddsChecked() (Draft, error) {
	if d.isLoneCall() {
		return d, nil
	}
	if d.basis != stated && d.inCells {
		d.markup = markupIn(slices.Concat([]line{d.header.line}, d.written))
	}
	if d.basis != stated && d.markup != nil {
		return d, d.markup
	}
	if err := cmp.Or(d.rollPassedOver(), d.unevenDice(), d.rollsAcross(), d.secondOdds()); err != nil {
		return d, err
	}
	switch d.basis {
	case guessed:
		return d, d.unclearWeights()
	case even:
		return d.asBareEntries()
	default:
		return d, d.rollsRunTogether()
	}
}

var (
	loneCall   = regexp.MustCompile(`^\[[^\[\]]*\]$`)
	quotedList = regexp.MustCompile(`^\[ ?["'].*["'] ?, ?["']`)
)

// isLoneCall is true of a text that is only "[Name]", whatever the name looks like.
func (d Draft) isLoneCall() bool {
	text := d.Rows[0].Cells[0]
	return len(d.Rows) == 1 && len(d.Columns) == 1 && loneCall.MatchString(text) && !quotedList.MatchString(text)
}

// column is one cell of each row, with its line.
func (d Draft) column(i int) []line {
	cells := make([]line, len(d.Rows))
	for n, r := range d.Rows {
		cells[n] = line{r.Line, r.Cells[i]}
	}
	return cells
}

var signedStart = regexp.MustCompile(`^(?:[-−–<≤] ?\d+|[(\[]\d+(?:` + dash + `\d+)?[)\]])[\s:.]`)

// rollPassedOver finds a first entry, such as "-1 Storm", that was taken for a title or a remark.
func (d Draft) rollPassedOver() error {
	for _, l := range d.above {
		if start := signedStart.FindString(l.text); start != "" {
			return Wrong(l.number, "%q is not a roll that can be read: write one like 3, 1-2 or \"1 or less\"", strings.TrimSpace(start))
		}
	}
	return nil
}

var keptDice = regexp.MustCompile(`(?i)advantage|\b(?:keep|drop|best|worst|highest|lowest)\b|\d(?:k[hl]|!)`)

// unevenDice finds a header such as "d20 with advantage", whose odds are not those of its dice.
func (d Draft) unevenDice() error {
	for _, cell := range d.header.cells {
		if diceInTitle.MatchString(cell) && keptDice.MatchString(cell) {
			return Wrong(d.header.number, "%.30q cannot be rolled: name plain dice, like d20 or 2d6", cell)
		}
	}
	return nil
}

// rollsAcross finds rolls that run along a row, in a table that is laid sideways or is rolled on two ways.
func (d Draft) rollsAcross() error {
	rows := []Row{{Line: d.header.number, Cells: d.Columns}}
	if d.basis == guessed || d.basis == even && len(d.Columns) > 1 {
		for _, r := range d.Rows {
			rows = append(rows, Row{Line: r.Line, Cells: append([]string{either(d.basis == guessed, r.Key, "")}, r.Cells...)})
		}
	}
	for _, r := range rows {
		rolls := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !isKey(cell) })
		onlyOdds := d.basis == even && len(rolls) > 1 && all(r.Cells, func(cell string) bool { return cell == "" || isKey(cell) || isKeyHeading(cell) })
		if onlyOdds || areRollsInRow(rolls) {
			return Wrong(r.Line, "the odds %.30s run along a row: put them down the first column, with an entry beside each", strings.Join(rolls, ", "))
		}
	}
	return nil
}

func areRollsInRow(cells []string) bool {
	return column{cells: cells}.followsOn() && (len(cells) > 2 || slices.ContainsFunc(cells, isRange))
}

// secondOdds finds a column of another table's odds, which would be read as part of each entry.
func (d Draft) secondOdds() error {
	for i, heading := range d.Columns {
		if len(d.Columns) == 1 || statHeading.MatchString(heading) {
			continue
		}
		c := column{cells: lineTexts(d.column(i))}
		percentages := c.mostly(func(cell string) bool { return isWeight(cell) && strings.HasSuffix(cell, "%") }) && sumOf(c.filled()) == 100
		rolls := c.mostly(isSpan) && slices.ContainsFunc(c.cells, isRange) && (c.tiles() || slices.ContainsFunc(c.cells, percentile.MatchString))
		if d.Weighted && percentages && !weightHeading.MatchString(heading) || rolls {
			return Wrong(d.Rows[0].Line, "the column of %q seems to hold odds too: give each table its own rolls and entries, or take that column out", c.filled()[0])
		}
	}
	return nil
}

// percentile is rolls on a d100, which no number of creatures looks like.
var percentile = regexp.MustCompile(`^0\d\D|\D00$`)

func lineTexts(lines []line) []string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return texts
}

// unclearWeights refuses numbers that would make as much sense as rolls.
func (d Draft) unclearWeights() error {
	var numbers []int
	for _, r := range d.Rows {
		s, ok := SpanOf(r.Key)
		if !ok {
			return nil
		}
		numbers = append(numbers, s.First)
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(numbers)))
	// They may be rolls out of order, or the highest roll of each entry.
	likeRolls := len(distinct) == len(numbers) && (len(numbers) > 2 && (slices.IsSorted(numbers) || distinct[len(distinct)-1]-distinct[0] == len(distinct)-1) ||
		numbers[len(numbers)-1] == 100)
	if _, inText := rollsAmong(d.written); likeRolls || inText || distinct[0] == 0 || d.Dice != "" {
		return Wrong(d.Rows[0].Line, "the numbers could be rolls or weights: write rolls in order and in full, like 1-3, or weights like 3x")
	}
	return nil
}

var rangeThenEntry = regexp.MustCompile(`[\s,;](\d+` + dash + `\d+)[.):]? \p{Lu}`)

// rollsRunTogether finds further entries on a table's last line. On any other line, they leave a gap in the rolls.
func (d Draft) rollsRunTogether() error {
	last := d.Rows[len(d.Rows)-1]
	rolls, ok := SpanOf(last.Key)
	if d.Weighted || !ok || d.Dice != "" {
		return nil
	}
	text := last.Cells[len(last.Cells)-1]
	_, runOn := rollsAmong([]line{{last.Line, last.Key + ". " + text}})
	if m := rangeThenEntry.FindStringSubmatch(text); m != nil {
		next, _ := SpanOf(m[1])
		runOn = runOn || next.First == rolls.Last+1
	}
	if runOn {
		return Wrong(last.Line, "more rolls seem to follow %s on the same line: put each entry on a line of its own, or name the dice above the table", last.Key)
	}
	return nil
}

var likeDice = regexp.MustCompile(`(?i)^(\d{0,2})d(\d{1,6})$`)

// totalsOf lists what some like dice can show, if that is so many things.
func totalsOf(dice string, count int) (totals []string) {
	m := likeDice.FindStringSubmatch(strings.Replace(dice, "%", "100", 1))
	if m == nil {
		return nil
	}
	thrown, _ := strconv.Atoi(cmp.Or(m[1], "1")) // The pattern allows only digits.
	sides, _ := strconv.Atoi(m[2])
	for i := range count {
		switch {
		case thrown*(sides-1)+1 == count:
			totals = append(totals, strconv.Itoa(thrown+i))
		case thrown == 1 && sides == 66 && count == 36:
			totals = append(totals, fmt.Sprint(11+i/6*10+i%6))
		}
	}
	return totals
}

// onNamedDice gives bare entries the totals of the dice that are named above them, one each.
func (d Draft) onNamedDice() (Draft, error) {
	if d.Dice == "" || d.Apart {
		return d, nil
	}
	totals := totalsOf(d.Dice, len(d.Rows))
	if totals == nil {
		return d, Wrong(d.Line, "the title names %s, but the entries number %d: change one, or start each line with its rolls", d.Dice, len(d.Rows))
	}
	if totals[0] == "1" {
		return d, nil
	}
	d.Rows, d.Weighted = slices.Clone(d.Rows), false
	for i := range d.Rows {
		d.Rows[i].Key = totals[i]
	}
	return d, nil
}
