package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func realmOver(name string, area *geo.Area) atlas.Feature {
	return atlas.Feature{Kind: atlas.Realm, Name: name, Area: area}
}

// bordersCrossed is the GM's line for each crossing in the log.
func bordersCrossed(c *campaign.Campaign) (lines []string) {
	for _, e := range c.Log.Events() {
		if e.IsBorder() {
			lines = append(lines, chronicle.Told(c, e))
		}
	}
	return lines
}

func TestTheDayTellsOnceOfEachBorderAndGivesTheKeyOfTheRealmEntered(t *testing.T) {
	aldmark, brenn := realmOver("Aldmark", ct.Box(50, 50, 110, 150)), realmOver("Usurper's Brenn", ct.Box(110, 50, 160, 150))
	aldmark.Notes, brenn.Notes, brenn.PlayerName = "Home.", "Tolls are high.", "Duchy of Brenn"
	c, reports := playtest.Travelled(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), brenn, aldmark), 70), 0, false)
	c = playtest.Reopened(c)
	playtest.WantEqual(t, "the log", bordersCrossed(c), []string{"Left Aldmark", "Crossed into Usurper's Brenn", "Left Usurper's Brenn"})
	var keyed []string
	for _, r := range reports {
		for _, key := range r.Keys {
			keyed = append(keyed, key.Notes)
		}
	}
	playtest.WantEqual(t, "the keys", keyed, []string{"Tolls are high."})
	story := strings.Join(playtest.Told(c, false), " ")
	if !strings.Contains(story, "crossed from Aldmark into the Duchy of Brenn.") || !strings.Contains(story, "left the Duchy of Brenn behind.") ||
		strings.Contains(story, "Usurper") || strings.Contains(story, "sight") || strings.Contains(story, "could see") {
		t.Errorf("the players read: %s", story)
	}
}

func TestARoadThatWeavesAlongABorderForDaysCrossesItOnlyWhenItTurnsAway(t *testing.T) {
	points := []orb.Point{{100, 90}}
	for i := range 30 {
		points = append(points, orb.Point{100 + 3*float64(i), 99 + 2*float64(i%2)})
	}
	c := playtest.Prairie(playtest.NoEncounters("bx"), realmOver("South", ct.Box(0, 0, 300, 100)), realmOver("North", ct.Box(0, 100, 300, 200)),
		playtest.Trail("March Way", append(points, orb.Point{187, 110})...), playtest.RuinAt("Start", 1, 100, 90), playtest.RuinAt("End", 1, 187, 110))
	c = ct.Travelled(c, "Start", "to End", 0)
	playtest.WantEqual(t, "the log", bordersCrossed(c), []string{"Left South", "Crossed into North"})
	if c.Days < 4 {
		t.Errorf("the way took only %d days", c.Days)
	}
}

func TestABorderIsCrossedOnACoastRoadAndByArrivingJustOverIt(t *testing.T) {
	c := playtest.Prairie(playtest.NoEncounters("bx"), atlas.Feature{Kind: atlas.Land, Area: ct.Box(0, 99.5, 300, 300)},
		realmOver("West", ct.Box(0, 99.5, 110, 300)), realmOver("East", ct.Box(110, 99.5, 300, 300)))
	for _, miles := range []float64{20, 10.8} {
		walked, _ := playtest.Travelled(t, playtest.Eastward(c, miles), 0, false)
		playtest.WantEqual(t, "the log", bordersCrossed(walked), []string{"Left West", "Crossed into East"})
	}
}

func TestASecretRealmIsToldOnlyToTheGM(t *testing.T) {
	open := []atlas.Feature{realmOver("Aldmark", ct.Box(50, 50, 110, 150)), realmOver("Brenn", ct.Box(110, 50, 160, 150))}
	cult := realmOver("The Cult", ct.Box(110, 80, 130, 120))
	cult.Secret = true
	walk := func(features ...atlas.Feature) *campaign.Campaign {
		c, _ := playtest.Travelled(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), features...), 40), 0, false)
		return c
	}
	with, without := walk(slices.Insert(slices.Clone(open), 1, cult)...), walk(open...)
	if lines := bordersCrossed(with); !slices.Contains(lines, "Crossed into the Cult") || !slices.Contains(lines, "Left the Cult") {
		t.Errorf("the GM reads %q", lines)
	}
	playtest.WantEqual(t, "the players' chronicle", chronicle.Of(with, false), chronicle.Of(without, false))
	playtest.WantEqual(t, "their map", playtest.OnScreen(t, with), playtest.OnScreen(t, without))
}

func TestALostPartyLearnsOfABorderThatItCrossedWhenItFindsItsBearings(t *testing.T) {
	north := realmOver("Northmark", ct.Box(0, 105, 300, 300))
	north.Tier = atlas.Major
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), north), 96))
	playtest.WantEqual(t, "the GM's log", bordersCrossed(c), []string{"Crossed into Northmark"})
	if story := strings.Join(playtest.Told(c, false), " "); strings.Contains(story, "Northmark") {
		t.Errorf("while lost, the players read: %s", story)
	}
	c = playtest.Ordered(t, playtest.Reopened(c), play.Reorient)
	if story := strings.Join(playtest.Told(c, false), " "); strings.Count(story, "crossed into Northmark") != 1 {
		t.Errorf("afterwards, the players read: %s", story)
	}
}
