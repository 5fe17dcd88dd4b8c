package rules

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAConditionThatHelpsAddsToTheRollAndIsNeitherABurdenNorEased(t *testing.T) {
	blessed := Condition{"blessed", -3}
	s := scripted(t, tuned(t, "isla-grande", "use.breaking=true"),
		Member{Name: "Ann", Tactic: Resilient, Conditions: []Condition{blessed, {Fatigued, 2}}},
		Member{Name: "Bo", Conditions: []Condition{blessed, {"cold", 9}}},
		Member{Name: "Cy", Conditions: []Condition{blessed, {"cold", 10}}})
	s.at.Difficulty = 12
	// Ten levels can be borne: Bo comes to ten and Cy to eleven, whatever helps them.
	s.want("d20=19 d20=7 d20=8 d20=15",
		"woke Ann resilient 20; woke Bo sneaky 1; afflicted Bo fatigued 1; woke Cy sneaky 1; afflicted Cy fatigued 1; endured Cy 15")
	offers := s.Offers(s.set, s.at)
	same(t, "fatigue can be eased", slices.Contains(offers, Choice{Who: "Ann", Act: Land, Condition: Fatigued}), true)
	same(t, "the blessing can be eased", slices.ContainsFunc(offers, func(c Choice) bool { return c.Condition == "blessed" }), false)
}

func TestACharacterWithNoTacticChosenTakesTheOneThatGathersMost(t *testing.T) {
	for _, c := range []struct {
		member  Member
		tactic  Tactic
		rations int
	}{
		{Member{Tactic: AutoTactic}, Sneaky, 1},
		{Member{Tactic: AutoTactic, Modifiers: [6]int{Agile: 1, Strong: 2, Observant: 3}}, Strong, 2},
		{Member{Tactic: AutoTactic, Modifiers: [6]int{Sneaky: -1, Imposing: 2}}, Imposing, 0},
		{Member{Tactic: Sneaky, Modifiers: [6]int{Strong: 2}}, Sneaky, 0},
	} {
		c.member.Name, c.member.Vitality = "Ann", 9
		s := scripted(t, mustSet(t, "isla-grande"), c.member)
		s.Day.Spending = true
		usual, _ := s.Usual(s.set, s.at)
		same(t, "the tactic", c.member.TacticTaken(), c.tactic)
		same(t, "rations gathered when "+c.tactic.String(), usual.Rations, c.rations)
	}
}

func TestSpareVitalityEasesTheWorstFatigueOrHungerAndNoOtherCondition(t *testing.T) {
	s := scripted(t, mustSet(t, "isla-grande"), Member{Name: "Ann", Tactic: Imposing, Vitality: 9, Conditions: []Condition{{"cursed", 5}, {Fatigued, 1}}},
		Member{Name: "Bo", Role: Follower, Conditions: []Condition{{Hungry, 2}}})
	s.Day.Spending = true
	usual, _ := s.Usual(s.set, s.at)
	same(t, "the usual choice", usual, Choice{Who: "Ann", Act: Heal, On: "Bo", Condition: Hungry})
}

func TestFourCharactersWithBlankSheetsNearlyFeedThemselvesOnEasyGround(t *testing.T) {
	const days = 4000
	set, r := mustSet(t, "isla-grande"), rand.New(rand.NewPCG(1, 2))
	at, gathered := Situation{Ahead: 9, Difficulty: 8}, 0
	for range days {
		var p Play
		for _, name := range []string{"Ann", "Bo", "Cy", "Di"} {
			p.Company.Members = append(p.Company.Members, Member{Name: name, Role: Character, Tactic: AutoTactic})
		}
		for !p.Day.Spending {
			var need Need
			if p, _, need = p.Advance(set, at); need.Ask == Roll {
				p, _ = p.Rolled(need.Dice, 1+r.IntN(20))
			}
		}
		for c, ok := p.Usual(set, at); ok; c, ok = p.Usual(set, at) {
			p, _, _ = p.Buy(set, at, c)
		}
		gathered += p.Company.Rations
	}
	// Each gathers one, unless all four roll 9 or less, when one of them has only enough to follow the path.
	if got, want := float64(gathered)/days, 4-math.Pow(9.0/20, 4); math.Abs(got-want) > 0.015 {
		t.Errorf("they gather %v rations a day, want %v", got, want)
	}
}
