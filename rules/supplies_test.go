package rules

import (
	"fmt"
	"testing"
)

func TestForagingIsOneInSixOrTwoWithSkillWherePlantsGrow(t *testing.T) {
	for _, c := range []struct {
		ground     Terrain
		skilled    bool
		dice, want string
		left       int
	}{
		{"plains", false, "d6=1 d6=4", "foraged 4; ate 1", 8}, {"forest", false, "d6=2", "foraged; ate 1", 4},
		{"jungle", true, "d6=2 d6=6", "foraged 6; ate 1", 10}, {"hills", true, "d6=3", "foraged; ate 1", 4},
		{"swamp", false, "d6=1 d6=1", "foraged 1; ate 1", 5},
		{"desert", true, "", "ate 1", 4}, {"tundra", true, "", "ate 1", 4}, {"mountains", true, "", "ate 1", 4}, {Water, true, "", "ate 1", 4},
	} {
		s := scripted(t, tuned(t, Default, noChecks), Member{Name: "Ann", Skilled: c.skilled})
		s.at.Ground, s.at.Ahead, s.Company.Rations = c.ground, 1, 5
		s.want(c.dice, c.want)
		same(t, "rations in "+string(c.ground), s.Company.Rations, c.left)
		s.want("", "ate 1") // A day in camp has no march to forage on.
	}
}

func TestHuntingTakesADayWithACheckForEachPartyAndOneForTheCamp(t *testing.T) {
	s := scripted(t, tuned(t, Default, "use.meetings=false"), Member{Name: "Ann"}, Member{Name: "Bo", Skilled: true})
	if _, err := s.SpendOn(s.set, Hunting, 3); err == nil {
		t.Error("two people made three hunting parties")
	}
	s.at.Ahead = 2
	s.must(s.SpendOn(s.set, Hunting, 2))
	s.want("d8=8 d12=2 d6=3 d12=1 d12=1 "+quietDay, "hunted 8; hunted 3; struck hunt 2 1; met wolves; struck hunters' camp 1; met wolves; ate 2")
	same(t, "rations", s.Company.Rations, 9)
	same(t, "days ahead", s.at.Ahead, 2)
	if _, err := s.Marched(s.set, 0.1).SpendOn(s.set, Hunting, 1); err == nil {
		t.Error("a hunt began after the march had")
	}
}

func TestGatheringNeverMakesACompanyThatCannotBeSaved(t *testing.T) {
	s := scripted(t, tuned(t, Default, noChecks))
	s.Company.Rations = 1_000_000
	s.must(s.SpendOn(s.set, Hunting, 1))
	s.want("d6=6", "hunted 6")
	s.must(s.Play, s.Company.Check())
}

func TestADayWithoutFoodCostsAHitPointAndShortRationsGoRound(t *testing.T) {
	s := scripted(t, tuned(t, Default, noChecks), Member{Name: "Ann"}, Member{Name: "Bo", Role: Follower, HitPoints: 2, MostHitPoints: 4})
	s.Company.Rations = 1
	s.want("", "ate 1; starved Bo 1")
	same(t, "Bo's hit points", s.Company.Members[1].HitPoints, 1)
	s.Company.Rations = 1
	s.want("", "ate 1; starved Ann 1")
	s.want("", "starved Ann 1; starved Bo 1; fell Bo")
}

func TestPackAnimalsEatRationsOnlyWhereTheyCannotGraze(t *testing.T) {
	for ground, want := range map[Terrain]string{"plains": "ate 1", "desert": "ate 2"} {
		s := scripted(t, tuned(t, Default, noChecks), Member{Name: "Ann"}, Member{Name: "Mule", Role: Animal}, Member{Name: "Cy", Dead: true})
		s.at.Ground, s.Company.Rations = ground, 9
		s.want("", want)
	}
}

func TestThirstCostsAD4ADayAndKillsAfterThreeDaysPlusAConstitutionBonus(t *testing.T) {
	for bonus, lasts := range map[int]int{-2: 3, -1: 3, 0: 3, 2: 5} {
		s := scripted(t, tuned(t, Default, noChecks, noFood), Member{Name: "Ann", Constitution: bonus, HitPoints: 20, MostHitPoints: 20})
		s.Company.Water = 1
		s.want("", "")
		s.at.Dry = true
		s.want("", "drank 1")
		for range lasts - 1 {
			s.want("d4=3", "thirsted Ann 3")
		}
		s.want("d4=1", fmt.Sprint("thirsted Ann 1; died Ann ", lasts))
		same(t, "hit points", s.Company.Members[0].HitPoints, 20-3*(lasts-1)-1)
		s.want("", "")
	}
}

func TestADrinkStartsTheCountOfDryDaysAgain(t *testing.T) {
	s := scripted(t, tuned(t, Default, noChecks, noFood), Member{Name: "Ann", Parched: 2})
	s.want("", "")
	s.at.Dry = true
	s.want("d4=2", "thirsted Ann 2")
}

func TestWaterIsDrunkOnADaySpentInADungeonAndNotAfterALookInside(t *testing.T) {
	for turns, want := range map[int]string{1: "", 23: "", 24: "drank 1", 48: "drank 1"} {
		s := scripted(t, tuned(t, Default, noChecks, noFood), Member{Name: "Ann"})
		s.Company.Water = 3
		for turn := range turns {
			s.Play = s.Call(Errand{Kind: Turn})
			s.want("", fmt.Sprint("delved ", turn+1))
		}
		s.want("", want)
	}
}

func TestADayInTownHasNoChecksAndNoRations(t *testing.T) {
	for _, name := range Names() {
		s := scripted(t, mustSet(t, name), Member{Name: "Ann"})
		s.Company.Rations, s.Company.Owed, s.at.Dry, s.at.Ahead = 3, 1, true, 2
		s.must(s.SpendOn(s.set, InTown, 0))
		s.want("", "")
		same(t, "rations, rest owed and days ahead", [3]int{s.Company.Rations, s.Company.Owed, int(s.at.Ahead)}, [3]int{3, 0, 2})
	}
}
