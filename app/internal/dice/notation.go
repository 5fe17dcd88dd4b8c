package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A Notation is dice as they are written, such as 2d6+1. Parse makes one.
type Notation struct {
	sum sum
	// hits is the 2 of 2-in-6, and isChance says that it is such a roll.
	hits     int
	isChance bool
}

type sum []term

// A term is one of: a number, a handful of like dice, the open dice, or a sum in brackets.
type term struct {
	minus bool
	// count is the number itself where sides is 0.
	count, sides int
	// faces are set for a die that is read as digits, such as the d66.
	faces []int
	open  bool
	inner sum
	times int
}

// A Result is what a notation came to.
type Result struct {
	// Total is 1 for a chance such as 2-in-6 that came up, and 0 for one that did not.
	Total int
	// Working shows every die, as in "[3, 4] + 1".
	Working string
}

// Roll rolls the dice.
func (n Notation) Roll(s Stream) (Result, Stream) {
	total, working, s := n.sum.roll(s)
	return Result{n.Read(total), working}, s
}

// Read turns what the dice showed into the total. They differ only for a chance.
func (n Notation) Read(shown int) int {
	switch {
	case !n.isChance:
		return shown
	case shown <= n.hits:
		return 1
	default:
		return 0
	}
}

// IsChance reports whether this is a roll such as 2-in-6, whose answer is yes or no.
func (n Notation) IsChance() bool { return n.isChance }

// Allows checks a result that was rolled with real dice against the least and the most that they can show.
func (n Notation) Allows(shown int) error {
	least, most := n.sum.span()
	within := float64(shown) >= least && float64(shown) <= most
	switch {
	case within && n.sum.skips(shown):
		return fmt.Errorf("%s cannot come to %d: it is a die for each digit, so a 3 and a 5 are 35", n, shown)
	case within:
		return nil
	case most > largest:
		return fmt.Errorf("%s cannot come to %d: the least is %.0f", n, shown, least)
	case least < -largest:
		return fmt.Errorf("%s cannot come to %d: the most is %.0f", n, shown, most)
	default:
		return fmt.Errorf("%s cannot come to %d: type a number from %.0f to %.0f", n, shown, least, most)
	}
}

func (n Notation) String() string {
	if n.isChance {
		return fmt.Sprintf("%d-in-%d", n.hits, n.sum[0].sides)
	}
	return n.sum.String()
}

func (terms sum) String() string {
	var b strings.Builder
	for i, t := range terms {
		if t.minus {
			b.WriteString("-")
		} else if i > 0 {
			b.WriteString("+")
		}
		switch {
		case t.open:
			b.WriteString("open")
		case t.inner != nil:
			fmt.Fprintf(&b, "(%s)", t.inner)
		case t.sides == 0:
			fmt.Fprint(&b, t.count)
		case t.count == 1:
			fmt.Fprintf(&b, "d%d", t.sides)
		default:
			fmt.Fprintf(&b, "%dd%d", t.count, t.sides)
		}
		if t.times != 1 {
			fmt.Fprintf(&b, "x%d", t.times)
		}
	}
	return b.String()
}

func (terms sum) roll(s Stream) (total int, working string, next Stream) {
	var b strings.Builder
	for i, t := range terms {
		var value int
		var shown string
		value, shown, s = t.roll(s)
		switch {
		case t.minus && i == 0:
			value, shown = -value, "-"+shown
		case t.minus:
			value, shown = -value, " - "+shown
		case i > 0:
			shown = " + " + shown
		}
		b.WriteString(shown)
		if t.times != 1 {
			fmt.Fprintf(&b, " × %d", t.times)
		}
		total += value * t.times
	}
	return total, b.String(), s
}

func (t term) roll(s Stream) (value int, working string, next Stream) {
	var faces []int
	switch {
	case t.inner != nil:
		value, working, s = t.inner.roll(s)
		return value, "(" + working + ")", s
	case t.open:
		value, faces, s = s.Open()
	case t.sides == 0:
		return t.count, strconv.Itoa(t.count), s
	default:
		faces = make([]int, t.count)
		for i := range faces {
			faces[i], s = t.throw(s)
			value += faces[i]
		}
	}
	return value, strings.ReplaceAll(fmt.Sprint(faces), " ", ", "), s
}

// throw rolls one of a handful's dice.
func (t term) throw(s Stream) (int, Stream) {
	if t.faces == nil {
		return s.Roll(t.sides)
	}
	n, s := s.Roll(len(t.faces))
	return t.faces[n-1], s
}

// endless stands for the most that the open dice can show.
const endless = 1e100

// span is the least and the most that the terms can come to.
func (terms sum) span() (least, most float64) {
	for _, t := range terms {
		low, high := float64(t.count), float64(t.count)*float64(max(t.sides, 1))
		switch {
		case t.open:
			low, high = 2, endless
		case t.inner != nil:
			low, high = t.inner.span()
		case t.faces != nil:
			low *= float64(t.faces[0])
		}
		if t.minus {
			low, high = -high, -low
		}
		least, most = least+low*float64(t.times), most+high*float64(t.times)
	}
	return least, most
}

// size counts the dice, and bounds every partial total, taking the open dice at a generous 1,000.
func (terms sum) size() (dice int, bound float64) {
	for _, t := range terms {
		n, most := t.count*min(t.sides, 1), float64(t.count)*float64(max(t.sides, 1))
		if t.open {
			n, most = 2, 1000
		} else if t.inner != nil {
			n, most = t.inner.size()
		}
		dice, bound = dice+n, bound+most*float64(t.times)
	}
	return dice, bound
}
