package views_test

import (
	"fmt"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/rules"
)

func TestThePlayersSeeEachCharactersRollAndChoicesAndNothingThatWasFound(t *testing.T) {
	c, _, err := zones.Put(playtest.Prairie(playtest.NoEncounters("isla-grande")), campaign.Zone{Ground: "plains", Peculiarities: "A mimic"})
	c = playtest.Eastward(ct.Must(c, err), 60,
		rules.Member{Name: "Ann", Role: rules.Character, Tactic: rules.Observant},
		rules.Member{Name: "Mule", Role: rules.Animal},
		rules.Member{Name: "Bo", Role: rules.Character, Tactic: rules.Agile})
	playtest.WantEqual(t, "before the roll", views.Players(c).Mornings, []views.Morning{{Name: "Ann"}, {Name: "Bo"}})

	_, against := play.SuggestedDifficulty(c)
	c, _ = playtest.Played(t, c, play.Order{}, play.Manner{Table: play.OpenDice, Typed: []int{20, 1}, Pause: true})
	search := rules.Choice{Who: "Ann", Act: rules.Search}
	c, _ = playtest.Played(t, c, play.Order{Do: play.Buy, Choice: search}, play.Manner{Pause: true})
	v := views.Players(c)
	playtest.WantEqual(t, "after it", v.Mornings, []views.Morning{
		{Name: "Ann", Tactic: "observant", Total: 20, Against: against, Vitality: 20 - against, Left: 20 - against - c.Rules.Cost(search), Choices: "search for a peculiarity"},
		{Name: "Bo", Tactic: "agile", Total: 1, Against: against, Vitality: 1, Left: 1, Troubles: "fatigued 1"},
	})
	if shown := fmt.Sprint(v.Mornings, v.Dice); strings.Contains(shown, "mimic") {
		t.Errorf("the players have %s", shown)
	}
}

func TestOtherRulesHaveNoTableOfRolls(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl")), 60, rules.Member{Name: "Ann", Role: rules.Character})
	playtest.WantEqual(t, "the table", views.Players(playtest.Ordered(t, c, play.GoOn)).Mornings, nil)
}
