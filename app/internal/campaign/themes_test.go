package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo/atlas"
)

func dusk(paper string) campaign.OwnTheme { return ct.OwnTheme("Dusk", "gm.paper = '"+paper+"'") }

func themeNames(c *campaign.Campaign) (names []string) {
	for _, own := range c.OwnThemes {
		names = append(names, own.Name)
	}
	return names
}

// twoMapsAtDusk is open at the second of two maps, which was added while the first was cold and in a theme of the GM's.
func twoMapsAtDusk() *campaign.Campaign {
	c := ct.Must(ct.ProvingGround().WithOwnTheme(dusk("#112233")).WithClimate(atlas.Cold))
	return ct.Must(c.AddMap(campaign.NewSheet("Cellar", atlas.DungeonMap, "")))
}

func TestANewMapTakesTheThemeAndClimateOfTheOpenOne(t *testing.T) {
	if c := twoMapsAtDusk(); c.Open != 1 || c.Map(1).Theme != "Dusk" || c.Sheet().Climate != atlas.Cold {
		t.Errorf("it is in %q, and %q", c.Map(1).Theme, c.Sheet().Climate)
	}
}

func TestANewThemeTakesAnEarlierOnesNameAndLeavesOtherMapsAsTheyLooked(t *testing.T) {
	before := twoMapsAtDusk()
	c := before.WithOwnTheme(dusk("#445566"))
	if !slices.Equal(themeNames(c), []string{"Dusk (older)", "Dusk"}) || c.Map(0).Theme != "Dusk (older)" || c.Map(1).Theme != "Dusk" {
		t.Errorf("it keeps %q, with its maps in %q and %q", themeNames(c), c.Map(0).Theme, c.Map(1).Theme)
	}
	if again := c.WithTheme("survey").WithOwnTheme(dusk("#112233")); len(again.OwnThemes) != 2 || again.Map(1).Theme != "Dusk (older)" {
		t.Errorf("the first theme, brought again, gives %q", themeNames(again))
	}
	if !slices.Equal(themeNames(before), []string{"Dusk"}) || before.Map(0).Theme != "Dusk" {
		t.Error("the earlier campaign was written to")
	}
}

func TestAnAmendedThemeChangesEveryMapThatHasIt(t *testing.T) {
	changed := dusk("#445566")
	if c := twoMapsAtDusk().AmendTheme(changed); len(c.OwnThemes) != 1 || c.OwnThemes[0] != changed || c.Map(0).Theme != "Dusk" {
		t.Errorf("it keeps %q", themeNames(c))
	}
	if c := twoMapsAtDusk().WithTheme("survey").AmendTheme(changed); len(c.OwnThemes) != 2 {
		t.Errorf("a changed survey that is given the name Dusk leaves %q", themeNames(c))
	}
}

func TestAThemeIsRemovedOnlyIfNoOtherMapHasIt(t *testing.T) {
	if _, err := twoMapsAtDusk().WithoutTheme(); err == nil || !strings.Contains(err.Error(), "is drawn in Dusk too") {
		t.Errorf("it says %v", err)
	}
	if c := ct.Must(twoMapsAtDusk().WithTheme("survey").WithOpen(0).WithoutTheme()); len(c.OwnThemes) > 0 || c.Map(0).Theme != "" || c.Map(1).Theme != "survey" {
		t.Errorf("it keeps %q", themeNames(c))
	}
}
