package cli

import (
	"reflect"
	"strings"
	"testing"

	"pathcrawl/rules"
)

func TestChoicesMayHaveATitleButNoMistakeIsTakenForOne(t *testing.T) {
	company := rules.Company{Members: []rules.Member{{Name: "Zoë", Role: rules.Character}}}
	want := []choiceLine{{number: 3, day: 3, choice: rules.Choice{Who: "Zoë", Act: rules.Gather, Rations: 2}}}
	for _, text := range []string{"\n\n3: Zoë: gather 2", "Our plans: week 2\n\nDay 3 : ZOË : Gather  2\n"} {
		if got, err := parseChoices(text, company); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"\nzoe gathers", "\n3 Zeo gather", "\nday 3: Zeo gather", "\nx: Zeo: gather", "*: Zoë: follow\nThe end"} {
		if _, err := parseChoices(text, company); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
