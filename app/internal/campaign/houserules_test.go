package campaign_test

import (
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/rules"
)

func TestHouseRulesAreKeptWhateverIsPickedAfterThem(t *testing.T) {
	t.Parallel()
	slow, slower := ct.Rules("bx", "name", "Ours", "paces.120", "20"), ct.Rules("bx", "name", "Ours", "paces.120", "10")
	unnamed := ct.Rules("bx", "paces.120", "15")
	c := playtest.Reopened(playtest.Prairie(slow))
	c = playtest.Reopened(playtest.Reopened(c.WithRules(ct.Rules("srd5"))).WithRules(unnamed))
	c = playtest.Reopened(c.WithRules(slower).WithRules(unnamed).WithRules(ct.Rules("bx")))
	playtest.WantEqual(t, "kept", c.HouseRules.Names(), []string{"Ours (older)", "bx, house rules", "Ours"})
	for name, miles := range map[string]float64{"ours": 10, "Ours (older)": 20, "bx, house rules": 15, "bx": 24} {
		set, err := c.RulesNamed(name)
		picked := playtest.Reopened(ct.Must(c, err).WithRules(set))
		playtest.WantEqual(t, name, picked.Rules.Speed(rules.Mobility{Pace: "120"}, "", "plains"), miles)
		playtest.WantEqual(t, "kept after picking "+name, picked.HouseRules.Names(), c.HouseRules.Names())
	}
}

func TestAmendingHouseRulesReplacesThemUnlessTheyAreRenamed(t *testing.T) {
	t.Parallel()
	c := playtest.Prairie(ct.Rules("bx", "name", "Ours"))
	amended := c.AmendRules(ct.Rules("bx", "name", "Ours", "paces.120", "20"))
	set, _ := amended.HouseRules.Find("Ours")
	playtest.WantEqual(t, "kept", amended.HouseRules.Names(), []string{"Ours"})
	playtest.WantEqual(t, "their pace", set.Speed(rules.Mobility{Pace: "120"}, "", "plains"), 20)
	playtest.WantEqual(t, "kept after a new name", c.AmendRules(ct.Rules("bx", "name", "Theirs")).HouseRules.Names(), []string{"Ours", "Theirs"})
}
