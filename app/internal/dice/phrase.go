package dice

import (
	"errors"
	"regexp"
	"strings"

	"pathcrawl/app/internal/dice/internal/layout"
)

// A phrase is an entry's text, parted into what is said as it stands and what is rolled.
type phrase []part

// A part is one of: words, dice, a choice among phrases, or a call to a table.
type part struct {
	words   string
	dice    Notation
	choices []phrase
	call    string
	// instead is said where there is no table to call.
	instead phrase
}

// A minus between spaces is a dash in the sentence.
const moreTerms = `(?:(?: ?[+x×*] ?|[-−–])(?:` + layout.SomeDice + `|\d+))*`

var (
	diceInText = regexp.MustCompile(`(?i)(\(` + layout.SomeDice + moreTerms + `\) ?[x×*] ?\d+|\b` + layout.SomeDice + moreTerms + `)(\pL*)`)
	unit       = regexp.MustCompile(`(?i)^(|ft|yds?|m|km|mi|lbs?|kg|hp|[cseg]p|pp)$`)
	onlyDice   = regexp.MustCompile(`(?i)^[\d\s+x×*()-]*(?:d[\d%][\d\s+x×*()-]*)+$`)
	aName      = regexp.MustCompile(`^[^\[\]{}]*\pL[^\[\]{}]*$`)
	wikiLink   = regexp.MustCompile(`^\[([^\[\]|]*)(?:\|[^\[\]]*)?\]$`)
)

// A phraser parses one entry.
type phraser struct {
	text string
	// closes has the place of the closing bracket for each opening one that has any.
	closes map[int]int
	dice   int
}

func parseEntry(text string) (phrase, error) {
	p := phraser{text: text, closes: map[int]int{}}
	var open []int
	for i := range len(text) {
		switch c := text[i]; {
		case c == '[' || c == '{':
			if open = append(open, i); len(open) > mostDepth {
				return nil, errors.New("its brackets go more than 20 deep: close some")
			}
		case len(open) > 0 && (c == ']' && text[open[len(open)-1]] == '[' || c == '}' && text[open[len(open)-1]] == '{'):
			p.closes[open[len(open)-1]], open = i, open[:len(open)-1]
		}
	}
	return p.phrase(0, len(text))
}

func (p *phraser) phrase(from, to int) (out phrase, err error) {
	for i := from; i < to; i++ {
		end, opens := p.closes[i]
		if !opens {
			continue
		}
		before, err := p.plain(p.text[from:i])
		if err != nil {
			return nil, err
		}
		inside, err := p.bracket(i, end)
		if err != nil {
			return nil, err
		}
		out, from, i = append(append(out, before...), inside...), end+1, end
	}
	rest, err := p.plain(p.text[from:to])
	return append(out, rest...), err
}

// bracket parses what stands between two brackets: dice, a choice such as [a|b], a call, or a remark.
func (p *phraser) bracket(open, end int) (phrase, error) {
	inside := p.text[open+1 : end]
	link := wikiLink.FindStringSubmatch(inside)
	if link != nil {
		inside = link[1]
	}
	if inside == "" {
		return nil, nil
	}
	if onlyDice.MatchString(inside) {
		return p.rolled(inside)
	}
	var choices []phrase
	from := open + 1
	for i := from; i <= end; i++ {
		if inner, opens := p.closes[i]; opens {
			i = inner
		} else if p.text[i] == '|' || i == end && choices != nil {
			choice, err := p.phrase(from, i)
			if err != nil {
				return nil, err
			}
			choices, from = append(choices, choice), i+1
		}
	}
	if choices != nil {
		return phrase{{choices: choices}}, nil
	}
	var said phrase
	var err error
	if link != nil {
		said, err = p.plain(inside)
	} else {
		said, err = p.phrase(open+1, end)
	}
	said = append(append(phrase{{words: p.text[open : open+1]}}, said...), part{words: p.text[end : end+1]})
	if aName.MatchString(inside) {
		return phrase{{call: strings.TrimSpace(inside), instead: said}}, err
	}
	return said, err
}

// plain parses text that has no brackets.
func (p *phraser) plain(text string) (out phrase, err error) {
	from := 0
	for _, m := range diceInText.FindAllStringSubmatchIndex(text, -1) {
		if !unit.MatchString(text[m[4]:m[5]]) {
			continue // A word that only starts like dice, such as d20s.
		}
		dice, err := p.rolled(text[m[2]:m[3]])
		if err != nil {
			return nil, err
		}
		out, from = append(out, part{words: text[from:m[2]]}, dice[0]), m[3]
	}
	return append(out, part{words: text[from:]}), nil
}

func (p *phraser) rolled(text string) (phrase, error) {
	n, err := Parse(text)
	if err != nil {
		return nil, err
	}
	dice, _ := n.sum.size()
	if p.dice += dice; p.dice > mostDice {
		return nil, errors.New("the entry has more than 1,000 dice")
	}
	return phrase{{dice: n}}, nil
}
