package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/rules"
)

// Troubles lists a member's conditions, hunger and thirst, in words.
func Troubles(m rules.Member) []string {
	if m.Dead {
		return []string{"dead"}
	}
	var troubles []string
	if len(m.Conditions) > 0 {
		troubles = append(troubles, ConditionsText(m.Conditions))
	}
	if m.Unfed > 0 {
		troubles = append(troubles, "unfed "+phrase.WholeDays(m.Unfed))
	}
	if m.Parched > 0 {
		troubles = append(troubles, "parched "+phrase.WholeDays(m.Parched))
	}
	return troubles
}

// ConditionsText writes conditions as ParseConditions reads them.
func ConditionsText(conditions []rules.Condition) string {
	words := make([]string, len(conditions))
	for i, c := range conditions {
		words[i] = c.String()
	}
	return strings.Join(words, ", ")
}

// ParseConditions reads a list such as "fatigued 2, sprained ankle, blessed +1". A level is 1
// unless it is given, and 0 is none. A condition helps if its level has a plus sign, and otherwise hinders.
func ParseConditions(text string) (conditions []rules.Condition, err error) {
	for part := range strings.SplitSeq(text, ",") {
		part = strings.Join(strings.Fields(part), " ")
		if part == "" {
			continue
		}
		c, err := parseCondition(part)
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(conditions, func(other rules.Condition) bool { return strings.EqualFold(other.Name, c.Name) }):
			return nil, fmt.Errorf("%s is there twice: give it one level", c.Name)
		case c.Level != 0:
			conditions = append(conditions, c)
		}
	}
	return conditions, nil
}

var (
	// levelLast matches "lame 2", "lame -2", "blessed +1", "blessed+1" and "blessed (+1)".
	levelLast = regexp.MustCompile(`^(.*?)(?:(?:^| )\(?([+\-−–]?) ?|\(?(\+))(\d+)\)?$`)
	// levelFirst matches "+1 blessed" and "-2 lame".
	levelFirst = regexp.MustCompile(`^([+\-−–])(\d+) (.+)$`)
)

func parseCondition(text string) (rules.Condition, error) {
	const highest = 1000
	name, sign, digits := text, "", "1"
	if found := levelLast.FindStringSubmatch(text); found != nil {
		name, sign, digits = strings.TrimSpace(found[1]), found[2]+found[3], found[4]
	} else if found := levelFirst.FindStringSubmatch(text); found != nil {
		name, sign, digits = found[3], found[1], found[2]
	}
	level, err := strconv.Atoi(digits)
	if err != nil || name == "" || level > highest {
		return rules.Condition{}, fmt.Errorf(`%q is not a name and a level from 0 to %d: write it like "fatigued 2" or "blessed +1"`, text, highest)
	}
	if sign == "+" {
		level = -level
	}
	c := rules.Condition{Name: name, Level: level}
	if c.Helps() && c.FromTravel() {
		return c, fmt.Errorf(`a plus sign is for a condition that helps, and being %s cannot: write "%[1]s %s"`, name, digits)
	}
	return c, nil
}
