package roster_test

import (
	"testing"

	"pathcrawl/app/internal/roster"
)

func TestAPlusSignMakesAConditionHelp(t *testing.T) {
	for typed, want := range map[string]string{
		"blessed +1, fatigued 2, lame":   "blessed +1, fatigued 2, lame 1",
		"blessed+1, well  fed (+2)":      "blessed +1, well fed +2",
		"+1 blessed, -2 cursed":          "blessed +1, cursed 2",
		"cursed -1, cold −2, blessed +0": "cursed 1, cold 2",
		"curse-2":                        "curse-2 1",
	} {
		conditions, err := roster.ParseConditions(typed)
		if got := roster.ConditionsText(conditions); err != nil || got != want {
			t.Errorf("%q is read as %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"Fatigued +1", "+1", "2", "blessed +1001", "blessed +1, Blessed 1"} {
		if _, err := roster.ParseConditions(typed); err == nil {
			t.Errorf("%q is accepted", typed)
		}
	}
}
