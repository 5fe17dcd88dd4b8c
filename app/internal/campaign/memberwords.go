package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/rules"
)

// Troubles lists what ails a member, in words.
func Troubles(m rules.Member) []string {
	if m.Dead {
		return []string{"dead"}
	}
	var troubles []string
	if len(m.Conditions) > 0 {
		troubles = append(troubles, ConditionsText(m.Conditions))
	}
	if m.Unfed > 0 {
		troubles = append(troubles, "unfed "+WholeDays(m.Unfed))
	}
	if m.Parched > 0 {
		troubles = append(troubles, "parched "+WholeDays(m.Parched))
	}
	return troubles
}

// WholeDays writes a count of days.
func WholeDays(days int) string {
	if days == 1 {
		return "1 day"
	}
	return fmt.Sprint(days, " days")
}

// ConditionsText writes conditions as ParseConditions reads them.
func ConditionsText(conditions []rules.Condition) string {
	words := make([]string, len(conditions))
	for i, c := range conditions {
		words[i] = fmt.Sprint(c.Name, " ", c.Level)
	}
	return strings.Join(words, ", ")
}

// ParseConditions reads a list such as "fatigued 2, sprained ankle". A level is 1 unless it is given, and 0 is none.
func ParseConditions(text string) (conditions []rules.Condition, err error) {
	const highest = 1000
	for part := range strings.SplitSeq(text, ",") {
		words, level := strings.Fields(part), 1
		if len(words) == 0 {
			continue
		}
		if n, err := strconv.Atoi(words[len(words)-1]); err == nil {
			words, level = words[:len(words)-1], n
		}
		name := strings.Join(words, " ")
		switch {
		case name == "" || level < 0 || level > highest:
			return nil, fmt.Errorf(`%q is not a name and a level from 0 to %d: write it like "fatigued 2"`, strings.TrimSpace(part), highest)
		case slices.ContainsFunc(conditions, func(c rules.Condition) bool { return strings.EqualFold(c.Name, name) }):
			return nil, fmt.Errorf("%s is there twice: give it one level", name)
		case level > 0:
			conditions = append(conditions, rules.Condition{Name: name, Level: level})
		}
	}
	return conditions, nil
}

// ProjectSteps lists the sizes that a crafting project comes in.
func ProjectSteps() []int { return []int{1, 3, 10, 30} }
