package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const (
	mostDice    = 1000
	mostNumber  = 1_000_000
	mostLetters = 200
	largest     = 2_000_000_000
)

var (
	chancePattern = regexp.MustCompile(`^(\d+)[ -]*in[ -]*(\d+)$`)
	tokenPattern  = regexp.MustCompile(`open|\d*d(?:\d+|%)|\d+|\S`)

	errShape = errors.New("write them like 2d6+1, 4d6x30, d%, 2-in-6 or open")
)

// Parse reads dice such as 2d6+1, 4d6x30, (d4+1)x10, d%, d66, 2-in-6 or open+3. It allows at most 1,000 dice.
func Parse(text string) (Notation, error) {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return Notation{}, fmt.Errorf("there are no dice to roll: %w", errShape)
	}
	if len(text) > mostLetters {
		return Notation{}, fmt.Errorf("%.20q… is too long for dice: %w", text, errShape)
	}
	n, err := parse(strings.NewReplacer("×", "x", "*", "x", "−", "-", "–", "-").Replace(strings.ToLower(text)))
	if err != nil {
		return Notation{}, fmt.Errorf("%q cannot be rolled: %w", text, err)
	}
	return n, nil
}

func parse(text string) (Notation, error) {
	if m := chancePattern.FindStringSubmatch(text); m != nil {
		die, err := handful("1", m[2])
		if err != nil {
			return Notation{}, err
		}
		hits, err := whole(m[1])
		if err != nil || hits > die.sides {
			return Notation{}, fmt.Errorf("a chance is at most %d-in-%[1]d", die.sides)
		}
		return Notation{sum: oneDie(die.sides).sum, hits: hits, isChance: true}, nil
	}
	p := parser(tokenPattern.FindAllString(text, -1))
	terms, err := p.sum()
	if err != nil {
		return Notation{}, err
	}
	switch dice, bound := terms.size(); {
	case len(p) > 0 || dice == 0:
		return Notation{}, errShape
	case dice > mostDice:
		return Notation{}, fmt.Errorf("that is %d dice, and the most is 1,000", dice)
	case bound > largest:
		return Notation{}, errors.New("the total could pass 2,000,000,000: use smaller numbers")
	}
	return Notation{sum: terms}, nil
}

// A parser is the tokens that are left.
type parser []string

func (p *parser) take(token string) bool {
	if len(*p) == 0 || (*p)[0] != token {
		return false
	}
	*p = (*p)[1:]
	return true
}

func (p *parser) sum() (sum, error) {
	var terms sum
	for {
		minus := p.take("-")
		if !minus && !p.take("+") && terms != nil {
			return terms, nil
		}
		t, err := p.product()
		if err != nil {
			return nil, err
		}
		t.minus = minus
		terms = append(terms, t)
	}
}

func (p *parser) product() (term, error) {
	t, err := p.factor()
	if err != nil || !p.take("x") {
		return t, err
	}
	by, err := p.factor()
	if err != nil {
		return term{}, err
	}
	if t.isNumber() {
		t, by = by, t
	}
	switch {
	case t.isNumber():
		// Game books mean (1d4+1)x10 by 1d4+1x10, and arithmetic does not.
		return term{}, errors.New("it is not clear what is multiplied: use brackets, like (1d4+1)x10")
	case !by.isNumber() || by.count == 0:
		return term{}, errors.New("dice are multiplied by a plain number from 1 up, like 4d6x30")
	}
	t.times = by.count
	return t, nil
}

func (t term) isNumber() bool { return t.sides == 0 && !t.open && t.inner == nil }

func (p *parser) factor() (term, error) {
	switch {
	case len(*p) == 0:
		return term{}, errShape
	case p.take("open"):
		return term{open: true, times: 1}, nil
	case p.take("("):
		inner, err := p.sum()
		if err == nil && !p.take(")") {
			err = errors.New("a bracket is not closed")
		}
		return term{inner: inner, times: 1}, err
	}
	token := (*p)[0]
	*p = (*p)[1:]
	if count, sides, ok := strings.Cut(token, "d"); ok {
		return handful(count, sides)
	}
	n, err := whole(token)
	return term{count: n, times: 1}, err
}

func handful(count, sides string) (term, error) {
	if count == "" {
		count = "1"
	}
	if sides == "%" || sides == "00" {
		sides = "100"
	}
	t := term{times: 1}
	var err error
	if t.count, err = whole(count); err != nil {
		return term{}, err
	}
	if t.sides, err = whole(sides); err != nil {
		return term{}, err
	}
	if t.count == 0 || t.sides == 0 {
		return term{}, errors.New("it takes at least one die, of at least one side")
	}
	if readsAsDigits(t.sides) {
		t.faces = digitFaces(t.sides)
	}
	return t, nil
}

func whole(digits string) (int, error) {
	n, err := strconv.Atoi(digits)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, errShape
	}
	if err != nil || n > mostNumber {
		return 0, fmt.Errorf("%s is too large: the most is 1,000,000", digits)
	}
	return n, nil
}
