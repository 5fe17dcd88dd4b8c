package play_test

import (
	"math"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/zones"
	"pathcrawl/rules"
)

func TestSeededDaysMatchTheOddsOfEncountersAndForaging(t *testing.T) {
	days := 50_000
	if testing.Short() {
		days = 2_000
	}
	for seed, c := range []struct {
		die     int
		skilled bool
		forage  float64
	}{{12, false, 1.0 / 6}, {8, true, 2.0 / 6}} {
		zone := campaign.Zone{Area: ct.Box(0, 0, 300, 300), Encounters: "wolves"}
		if c.die != 12 {
			zone.Die = c.die
		}
		start, _, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl")).WithSeed(uint64(seed)), zone)
		start = playtest.Eastward(ct.Must(start, err), 48, rules.Member{Name: "Ann", Role: rules.Character, Skilled: c.skilled})
		var met, troubled, finds, rations float64
		// Each day starts from the same place, with the dice as the day before left them.
		today := *start
		for range days {
			next, report := playtest.Played(t, &today, play.Order{}, play.Manner{})
			today.Dice = next.Dice
			found, encounters := float64(playtest.PartyOf(next).Company.Rations-49), float64(len(report.Encounters()))
			met, troubled, finds, rations = met+encounters, troubled+min(1, encounters), finds+min(1, found), rations+found
		}
		n, odds := float64(days), 1/float64(c.die)
		want := func(what string, sum, count, mean, variance float64) {
			errors := (sum/count - mean) / math.Sqrt(variance/count)
			if t.Logf("d%d, %s: %.4f against %.4f, %+.1f standard errors", c.die, what, sum/count, mean, errors); !(math.Abs(errors) <= 4) {
				t.Fail()
			}
		}
		calm := math.Pow(1-odds, 4)
		want("encounters a check", met, 4*n, odds, odds*(1-odds))
		want("days with an encounter", troubled, n, 1-calm, calm*(1-calm))
		want("days with forage", finds, n, c.forage, c.forage*(1-c.forage))
		want("rations a find", rations, finds, 3.5, 35.0/12)
	}
}
