package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Dice are a roll that the day asks for.
type Dice struct {
	// For says what the roll decides.
	For string
	// Count dice of so many Sides are added up. With Open, the open dice are rolled instead.
	Count, Sides int
	Open         bool
	// Secret marks a roll of the GM's. Any other is made in the open.
	Secret bool
}

// String is the dice in the usual notation.
func (d Dice) String() string {
	switch {
	case d.Open:
		return "open dice"
	case d.Count == 1:
		return fmt.Sprint("d", d.Sides)
	default:
		return fmt.Sprint(d.Count, "d", d.Sides)
	}
}

// check says why the dice cannot give a total, or returns nil.
func (d Dice) check(total int) error {
	const leastOpen, mostOpen = 2, 1000
	least, most := d.Count, d.Count*d.Sides
	if d.Open {
		least, most = leastOpen, mostOpen
	}
	if total < least || total > most {
		return fmt.Errorf("%s cannot roll %d: give the dice alone, from %d to %d", d, total, least, most)
	}
	return nil
}

// A Throw is the result of some dice.
type Throw struct {
	// Dice is their notation.
	Dice  string
	Total int
	// Faces is empty if only the total was given.
	Faces []int
}

// working shows every die, as in "2d6: 3+4".
func (t Throw) working() string {
	faces := []string{strconv.Itoa(t.Total)}
	if len(t.Faces) > 1 {
		faces = nil
		for _, face := range t.Faces {
			faces = append(faces, strconv.Itoa(face))
		}
	}
	return t.Dice + ": " + strings.Join(faces, "+")
}

// Rolled is the play once the dice that it asked for have given a total. The faces may be left out.
func (p Play) Rolled(d Dice, total int, faces ...int) (Play, error) {
	if err := d.check(total); err != nil {
		return p, err
	}
	p.Day.Throws = append(slices.Clip(p.Day.Throws), Throw{d.String(), total, faces})
	return p, nil
}

// A dayPart plays one part of a day on a copy of the play. The part is written
// straight through, and is played again from its start each time it is given
// another throw, until it has all that it asks for.
type dayPart struct {
	Play
	set *Set
	use Switches
	at  Situation

	// thrown counts the throws used, and told those that a note has shown.
	thrown, told int
	// wanted is the first roll that had no throw. All that follows it is thrown away.
	wanted *Dice
	notes  []Note
}

func (t *dayPart) roll(d Dice) int {
	if throws := t.Day.Throws; t.wanted == nil && t.thrown < len(throws) {
		if next := throws[t.thrown]; next.Dice == d.String() && d.check(next.Total) == nil {
			t.thrown++
			return next.Total
		}
	}
	if t.wanted == nil {
		t.wanted = &d
	}
	return d.Count * d.Sides
}

func (t *dayPart) rollOne(purpose string, sides int) int {
	return t.roll(Dice{For: purpose, Count: 1, Sides: sides})
}

// note records a Note, with the dice rolled since the previous one.
func (t *dayPart) note(n Note) {
	n.Dice, t.told = t.untoldDice(), t.thrown
	t.notes = append(t.notes, n)
}

// untoldDice shows the dice that have been rolled since the last note.
func (t *dayPart) untoldDice() string {
	var dice []string
	for _, throw := range t.Day.Throws[t.told:t.thrown] {
		dice = append(dice, throw.working())
	}
	return strings.Join(dice, "; ")
}
