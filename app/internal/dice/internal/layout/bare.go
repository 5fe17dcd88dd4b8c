package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ifEven ends the advice for lines that may be bare entries after all.
const ifEven = `If the lines are equally likely, put "1x " before the first`

// asBareEntries lets rows with no odds be equally likely, if they are plainly entries and nothing more.
func (d Draft) asBareEntries() (Draft, error) {
	if d.inCells {
		if err := d.oddsInColumns(); err != nil {
			return d, err
		}
		return d.onNamedDice()
	}
	d = d.withTitleTaken()
	if rolled, ok := d.withRollsLast(); ok {
		return rolled, nil
	}
	entries := d.column(0)
	if err := cmp.Or(hiddenOdds(entries), laidOut(d.written), groupHeadings(d.written), runningText(entries)); err != nil {
		return d, err
	}
	return d.onNamedDice()
}

var (
	// plainTitle is a first line that cannot be an entry.
	plainTitle = regexp.MustCompile(`(?i)^roll (?:an? )?` + sumOfDice + `\b|^` + sumOfDice + ` (?:result|encounter|entry|event|roll)s?$|^[\pL' ]*\b(?:encounters|(?:encounter|random) table)$`)
	// diceTitle is a title if the lines below it are as many as its dice have totals.
	diceTitle = regexp.MustCompile(`(?:^|\()(?i:` + SomeDice + `)\)?$|^[dD]\d+ \p{Lu}`)
)

// withTitleTaken takes a title out of the entries: "Forest encounters", "Roll 2d6", or "Moor (2d6)" over eleven lines.
func (d Draft) withTitleTaken() Draft {
	if len(d.above) > 0 || len(d.Rows) < 3 {
		return d
	}
	entries := d.column(0)
	alone := func(pattern *regexp.Regexp) bool {
		return pattern.MatchString(entries[0].text) && !slices.ContainsFunc(lineTexts(entries[1:]), pattern.MatchString)
	}
	if alone(plainTitle) || alone(diceTitle) && totalsOf(diceInTitle.FindString(entries[0].text), len(entries)-1) != nil {
		d.entitle(entries[0], nil)
		d.Rows, d.written, d.Apart = d.Rows[1:], d.written[1:], false
	}
	return d
}

var (
	// entryHeading and statHeading head columns that describe what is met, and never hold its odds.
	entryHeading = regexp.MustCompile(`(?i)^(?:creature|monster|beast|foe|npc|person|people|who|what|where|item|thing|treasure|rumou?r|place|feature|` +
		`note|detail|activity|mood|type|kind|first name|surname|trait)s?$`)
	statHeading = regexp.MustCompile(`(?i)^(?:(?:number|no\.?|#)(?: app\pL*\.?)?|qty\.?|quantity|count|amount|how many|size|age|` +
		`hd|hit dice|hp|hit points|ac|armou?r(?: class)?|cr|xp|ml|morale|level|lvl|move|speed|damage|dmg|attacks?|page|pg\.?|price|cost|value|gp|distance|(?:% )?in lair)$`)
	onlyNumbers = regexp.MustCompile(`(?i)^\PL*\p{N}\PL*$|^\d+[- ]in[- ]\d+$|^` + frequency + `$`)
)

const frequency = `(?:very )?(?:common|uncommon|rare|frequent|likely|unlikely)`

// oddsInColumns finds what may be odds, or an entry taken for the header, in cells that seemed to have no odds.
func (d Draft) oddsInColumns() error {
	for i, heading := range d.Columns {
		if statHeading.MatchString(heading) {
			continue
		}
		cells := d.column(i)
		if c := (column{cells: lineTexts(cells)}); c.mostly(onlyNumbers.MatchString) {
			return Wrong(cmp.Or(d.header.number, cells[0].number), "the column of %.20q may hold rolls or odds: head it with the dice, like d6, or with Weight, "+
				"and write numbers in it; or else add a column of rolls", c.filled()[0])
		}
		if err := hiddenOdds(cells); err != nil {
			return err
		}
	}
	if len(d.Columns) == 1 {
		if err := groupHeadings(d.column(0)); err != nil {
			return err
		}
	}
	known := func(heading string) bool {
		return entryHeading.MatchString(heading) || statHeading.MatchString(heading) || regionHeading.MatchString(heading)
	}
	if d.headerGuessed && !d.Apart && !slices.ContainsFunc(d.Columns, known) {
		return Wrong(d.header.number, "%.30q could be the header or an entry: head the first column Result", d.header.text)
	}
	return nil
}

var wideGap = regexp.MustCompile(`\S(?: {3,}| *\t\s*)\S`)

func hasWideGap(text string) bool {
	return (strings.Contains(text, "   ") || strings.Contains(text, "\t")) && wideGap.MatchString(text)
}

// laidOut finds lines whose places mean something: columns, a list inside a list, or groups under headings.
func laidOut(written []line) error {
	if l, ok := common(written, hasWideGap); ok {
		return Wrong(l.number, "it seems to have columns, parted by spaces: part them with tabs, or put each entry on a line of its own")
	}
	indent := func(l line) int {
		text := strings.ReplaceAll(l.text, "\t", "    ")
		return len(text) - len(strings.TrimLeft(text, " "))
	}
	bulleted := func(l line) bool { return bullet.MatchString(strings.TrimSpace(l.text)) }
	for _, l := range written {
		if step := indent(l) - indent(written[0]); step > 1 || step < -1 || bulleted(l) != bulleted(written[0]) {
			return Wrong(l.number, "it is not set like line %d, so one may be part of the other: put each entry on one line, and start them all alike", written[0].number)
		}
		if text := clean(l.text); strings.HasSuffix(text, ":") && len(written) > 1 {
			return Wrong(l.number, "%.30q seems to head the lines below it: put a blank line before it, to start another table, or join them to it", text)
		}
	}
	var groups []line
	for i, l := range written {
		startsGroup := i == 0 || l.number > written[i-1].number+1
		if startsGroup && i+2 < len(written) && written[i+2].number == l.number+2 && fewWords.MatchString(clean(l.text)) {
			groups = append(groups, l)
		}
	}
	if len(groups) > 1 && groups[0] == written[0] {
		return Wrong(groups[1].number, "%.30q may be the title of another table: end each title with a colon, or take out the gap above this line", clean(groups[1].text))
	}
	return nil
}

var (
	fewWords    = regexp.MustCompile(`^\p{Lu}\pL*(?: \pL+){0,2}$`)
	article     = regexp.MustCompile(`(?i)^(?:an?|the) `)
	unfinished  = regexp.MustCompile(`(?: (?:the|an?|and|or|but|whose|its|their)|\p{Ll}-|,)$`)
	finished    = regexp.MustCompile(`[.!?…。]["'”’)]?$`)
	sentenceEnd = regexp.MustCompile(`\p{Ll}{2}[.!?]["'”’)]? \p{Lu}`)
	diceFirst   = regexp.MustCompile(`^d[\d%]`)
	webAddress  = regexp.MustCompile(`https?://|©`)
)

// runningText finds prose, and entries that were wrapped onto a second line.
func runningText(entries []line) error {
	const (
		// A page wraps no line that is shorter than shortestWrapped, unless its entries are sentences.
		shortestWrapped = 45
		paragraph       = 200
	)
	texts := lineTexts(entries)
	sentences := slices.ContainsFunc(texts, isFinished)
	capitals := !startsSmall(texts[0])
	for i, l := range entries[1:] {
		above := texts[i]
		cutShort := !isFinished(above) && (sentences || len(above) >= shortestWrapped && startsUpper(above) && !article.MatchString(l.text))
		if unfinished.MatchString(lastWord(above)) || capitals && startsSmall(l.text) && cutShort {
			return Wrong(l.number, "it seems to go on from the line above: put each entry on one line. %s", ifEven)
		}
	}
	isParagraph := func(text string) bool {
		if !strings.ContainsAny(text, ".!?:©") {
			return false
		}
		ends := len(sentenceEnd.FindAllString(text, 3))
		return ends > 2 || ends > 0 && (len(text) > paragraph || len(entries) > 1 && entries[1].number > entries[0].number+1) || webAddress.MatchString(text)
	}
	if l, ok := common(entries, isParagraph); ok || len(entries) == 1 && isParagraph(texts[0]) {
		return Wrong(cmp.Or(l.number, entries[0].number), "this looks like prose, and not a list of entries: start each entry with its roll, like \"1. Wolves\". %s", ifEven)
	}
	return nil
}

func isFinished(text string) bool { return finished.MatchString(lastWord(text)) }

// lastWord keeps the space before it. A pattern for a line's end is much quicker on that than on the line.
func lastWord(text string) string { return text[max(0, strings.LastIndex(text, " ")):] }

func startsSmall(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first) && !diceFirst.MatchString(text)
}

func startsUpper(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// common gives the first line that passes a test, if two or more do, and they are a third of the lines or more.
func common(lines []line, test func(string) bool) (line, bool) {
	passed := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !test(l.text) })
	if len(passed) < 2 || 3*len(passed) < len(lines) {
		return line{}, false
	}
	return passed[0], true
}
