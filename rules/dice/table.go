package dice

import (
	"errors"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// A Table is an immutable list of entries to roll on. ParseTable makes one.
type Table struct {
	die     Notation
	entries []entry
}

// An entry answers the rolls above those of the entry before it, up to last.
type entry struct {
	last int
	// words has one more element than dice, which go between them.
	words []string
	dice  []Notation
}

// Roll returns an entry's text with the dice inside it rolled: "2d6 wolves" may give "7 wolves".
func (t *Table) Roll(s Stream) (string, Stream) {
	r, s := t.die.Roll(s)
	e := t.entries[sort.Search(len(t.entries), func(i int) bool { return t.entries[i].last >= r.Total })]
	var b strings.Builder
	for i, n := range e.dice {
		r, s = n.Roll(s)
		b.WriteString(e.words[i] + strconv.Itoa(r.Total))
	}
	return b.String() + e.words[len(e.dice)], s
}

const (
	someDice = `\d*d(?:\d+|%)`
	// A minus between spaces is a dash in the sentence.
	moreTerms = `(?:(?: ?[+x×*] ?|[-−–])(?:` + someDice + `|\d+))*`
)

var (
	diceInText = regexp.MustCompile(`(?i)(\(` + someDice + moreTerms + `\) ?[x×*] ?\d+|\b` + someDice + moreTerms + `)(\pL*)`)
	unit       = regexp.MustCompile(`(?i)^(|ft|yds?|m|km|mi|lbs?|kg|hp|[cseg]p|pp)$`)
	call       = regexp.MustCompile(`\[\[.*\]\]|\{.*\}|\[[^\]]*\pL\pL[^\]]*\]`)
)

func parseEntry(text string, last int) (entry, error) {
	if name := call.FindString(text); name != "" {
		return entry{}, fmt.Errorf("%s looks like a roll on another table, which a table cannot make: write the entry out, or put a remark in round brackets", name)
	}
	e, from, count := entry{last: last}, 0, 0
	for _, m := range diceInText.FindAllStringSubmatchIndex(text, -1) {
		if !unit.MatchString(text[m[4]:m[5]]) {
			continue // A word that only starts like dice, such as d20s.
		}
		n, err := Parse(text[m[2]:m[3]])
		if err != nil {
			return entry{}, err
		}
		dice, _ := n.sum.size()
		if count += dice; count > mostDice {
			return entry{}, errors.New("the entry has more than 1,000 dice")
		}
		e.words, e.dice, from = append(e.words, text[from:m[2]]), append(e.dice, n), m[3]
	}
	e.words = append(e.words, text[from:])
	return e, nil
}
