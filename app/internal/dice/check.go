package dice

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulties names the d6 check's targets, from 2 up.
func Difficulties() []string {
	return []string{"easy", "normal", "challenging", "hard", "severe", "heroic", "epic"}
}

// Modifiers lists those that the d6 check takes.
func Modifiers() []int { return []int{-1, 0, 1, 2} }

// mostOpposed is the largest modifier, up or down, that an opponent may have. A beast may be far stronger than any character.
const mostOpposed = 20

// A Check is the d6 check of Jorune: Evolutions: a d6 plus a modifier, to reach a target.
type Check struct {
	// Mixed makes the exact target a mixed result.
	Mixed bool

	modifier, target int
	against          string
}

// An Outcome is how a check went.
type Outcome string

// The outcomes.
const (
	Failure Outcome = "failure"
	Mixed   Outcome = "mixed result"
	Success Outcome = "success"
)

// NewCheck is a check against one of the Difficulties, with a modifier of -1 to +2.
func NewCheck(modifier int, difficulty string) (Check, error) {
	i := slices.Index(Difficulties(), strings.ToLower(difficulty))
	if i < 0 {
		return Check{}, fmt.Errorf("%q is not a difficulty: use %s", difficulty, strings.Join(Difficulties(), ", "))
	}
	return Check{modifier: modifier, target: i + 2, against: Difficulties()[i]}, checkModifier(modifier)
}

// Opposed is a check against 4 plus an opponent's modifier.
func Opposed(modifier, opponent int) (Check, error) {
	if opponent < -mostOpposed || opponent > mostOpposed {
		return Check{}, fmt.Errorf("an opponent's modifier is from -%d to +%[1]d, not %+d", mostOpposed, opponent)
	}
	return Check{modifier: modifier, target: 4 + opponent, against: "opposed"}, checkModifier(modifier)
}

func checkModifier(m int) error {
	if !slices.Contains(Modifiers(), m) {
		return fmt.Errorf("the d6 check takes a modifier of -1 to +2, not %+d", m)
	}
	return nil
}

// Outcome is the result for a face of the d6.
func (c Check) Outcome(face int) Outcome {
	switch total := face + c.modifier; {
	case total < c.target:
		return Failure
	case total == c.target && c.Mixed:
		return Mixed
	default:
		return Success
	}
}

// Chance tells the odds, as in "3 in 6" or "2 in 6, and 1 mixed".
func (c Check) Chance() string {
	faces := map[Outcome]int{}
	for face := 1; face <= 6; face++ {
		faces[c.Outcome(face)]++
	}
	if faces[Mixed] > 0 {
		return fmt.Sprintf("%d in 6, and %d mixed", faces[Success], faces[Mixed])
	}
	return fmt.Sprintf("%d in 6", faces[Success])
}

// Tell gives the result for a face, as in "success: [4] + 1 against hard 5".
func (c Check) Tell(face int) string {
	modifier := ""
	if c.modifier > 0 {
		modifier = fmt.Sprintf(" + %d", c.modifier)
	} else if c.modifier < 0 {
		modifier = fmt.Sprintf(" - %d", -c.modifier)
	}
	return fmt.Sprintf("%s: [%d]%s against %s %d", c.Outcome(face), face, modifier, c.against, c.target)
}
