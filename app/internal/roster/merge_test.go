package roster_test

import (
	"reflect"
	"testing"

	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

func TestAnEditedMemberKeepsWhatTheirPlayerDidMeanwhile(t *testing.T) {
	opened := rules.Member{Name: "Ansa", Vitality: 5, HitPoints: 4, Conditions: []rules.Condition{{Name: "fatigued", Level: 1}}, Project: rules.Project{Name: "a bow", Steps: 5}}
	now := rules.Member{Name: "Ansa", Vitality: 1, HitPoints: 5, Watch: 2, Unfed: 1, Project: rules.Project{Name: "a bow", Steps: 5, Done: 1}}
	edited := opened
	edited.Name, edited.HitPoints, edited.Vitality = "Anna", 2, 6
	want := rules.Member{Name: "Anna", Vitality: 2, HitPoints: 2, Watch: 2, Unfed: 1, Project: rules.Project{Name: "a bow", Steps: 5, Done: 1}}
	if got := roster.MergedMember(opened, now, edited); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
