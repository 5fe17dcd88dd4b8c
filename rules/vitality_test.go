package rules

import (
	"fmt"
	"slices"
	"testing"
)

func TestTheDifficultyFollowsTheGroundAndTheComplications(t *testing.T) {
	set := mustSet(t, "isla-grande")
	for least, grounds := range map[int][]Terrain{8: {"plains"}, 12: {"forest", "hills"}, 16: {"mountains", "tundra", "desert", "swamp", "jungle", Dungeon}} {
		for _, ground := range grounds {
			for complications, more := range []int{0, 2, 2, 2, 4, 4} {
				same(t, fmt.Sprint(ground, complications), set.Difficulty(set.ClassOf("", ground), complications), least+more)
			}
			same(t, "a road and a trail", [2]Class{set.ClassOf(Road, ground), set.ClassOf(Trail, ground)}, [2]Class{Easy, Easy})
		}
	}
}

func TestTheMorningsMarginIsVitalityAndAMissBringsFatigue(t *testing.T) {
	ill := []Condition{{Fatigued, 2}, {Hungry, 1}}
	for _, c := range []struct {
		use            string
		member         Member
		dice, want     string
		vitality, left int
	}{
		{"", Member{Modifiers: [6]int{2, 9}, Room: 3, Conditions: ill}, "d20=15", "woke Ann sneaky 17", 5, 0},
		{"", Member{Room: -2}, "d20=14", "woke Ann sneaky 12", 1, 0},
		{"", Member{}, "d20=11", "woke Ann sneaky 11; afflicted Ann fatigued 1", 1, 0},
		{"", Member{Conditions: ill}, "d20=4", "woke Ann sneaky 1; afflicted Ann fatigued 3", 1, 0},
		{"", Member{Effort: 3, HitPoints: 5, MostHitPoints: 5, Items: 4}, "d20=14", "woke Ann sneaky 14", 2, 5},
		{"effort", Member{Effort: 3, HitPoints: 5, MostHitPoints: 5}, "d20=14", "strained Ann 3; woke Ann sneaky 17", 5, 2},
		{"effort", Member{Effort: 9, HitPoints: 5, MostHitPoints: 5}, "d20=14", "strained Ann 4; woke Ann sneaky 18", 6, 1},
		{"slots", Member{Modifiers: [6]int{Strong: 1, Resilient: 3}, Items: 9, Room: 7}, "d20=10", "woke Ann sneaky 14", 2, 0},
		{"slots", Member{Items: 15}, "d20=14", "woke Ann sneaky 14", 2, 0},
		{"open_dice", Member{}, "open=25", "woke Ann sneaky 25", 13, 0},
		{"", Member{Conditions: []Condition{{"cold", 11}}}, "d20=12", "woke Ann sneaky 1; afflicted Ann fatigued 1", 1, 0},
		{"breaking", Member{Modifiers: [6]int{Resilient: 1}, Conditions: []Condition{{"cold", 10}}}, "d20=11", "woke Ann sneaky 1; afflicted Ann fatigued 1", 1, 0},
		{"breaking", Member{Modifiers: [6]int{Resilient: 1}, Conditions: []Condition{{"cold", 11}}}, "d20=12 d20=14", "woke Ann sneaky 1; afflicted Ann fatigued 1; endured Ann 15", 1, 0},
		{"breaking", Member{Modifiers: [6]int{Resilient: 1}, Conditions: []Condition{{"cold", 11}}}, "d20=12 d20=13", "woke Ann sneaky 1; afflicted Ann fatigued 1; broke Ann 14", 1, 0},
	} {
		set := mustSet(t, "isla-grande")
		if c.member.Name = "Ann"; c.use != "" {
			set = tuned(t, "isla-grande", "use."+c.use+"=true")
		}
		s := scripted(t, set, c.member, Member{Name: "Bo", Role: Follower})
		s.at.Difficulty = 12
		s.want(c.dice, c.want)
		same(t, c.want+": vitality and hit points", [2]int{s.Company.Members[0].Vitality, s.Company.Members[0].HitPoints}, [2]int{c.vitality, c.left})
	}
	same(t, "the conditions that were handed in", ill[0].Level, 2)
}

func TestTheTacticsHaveTheirOSEAndMorkBorgNames(t *testing.T) {
	for names, want := range map[string]string{
		"ose":       "[sneaky (DEX) agile (DEX) strong (STR) observant (WIS) imposing (CHA) resilient (CON)]",
		"mork-borg": "[sneaky (Agility) agile (Agility) strong (Strength) observant (Presence) imposing (Presence) resilient (Toughness)]",
	} {
		var got []string
		for _, tactic := range Tactics() {
			got = append(got, tuned(t, "isla-grande", "vitality.names="+names).TacticName(tactic))
		}
		same(t, names, fmt.Sprint(got), want)
	}
}

func TestAtNightEachEatsOrGrowsHungryAndVitalityIsLost(t *testing.T) {
	s := scripted(t, mustSet(t, "isla-grande"), Member{Name: "Ann"}, Member{Name: "Bo", Role: Follower}, Member{Name: "Mule", Role: Animal})
	s.Company.Rations, s.at.Ahead, s.at.Dry, s.at.Die = 1, 3, true, 8
	s.want("d20=9", "woke Ann sneaky 9")
	s.Play = s.Spent()
	s.want("d6=1", "struck night 1; met wolves; ate 1; afflicted Bo hungry 1")
	same(t, "days ahead, with nobody following the path", s.at.Ahead, 3)
	same(t, "vitality", s.Company.Members[0].Vitality, 0)

	s.Company.Rations = 2
	s.want("d20=9", "woke Ann sneaky 9")
	for _, act := range []Act{Follow, Conceal} {
		p, _, err := s.Buy(s.set, s.at, Choice{Who: "ann", Act: act})
		s.must(p, err)
	}
	s.Play = s.Spent()
	s.want("", "ate 2")
	same(t, "days ahead", s.at.Ahead, 2)
}

func TestWithVitalityOffOrNoCharactersThePartyJustMarches(t *testing.T) {
	for _, s := range []*script{scripted(t, tuned(t, "isla-grande", "use.vitality=false", noFood), Member{Name: "Ann"}), scripted(t, mustSet(t, "isla-grande"))} {
		s.at.Ahead = 3
		s.want("d6=2", "")
		same(t, "days ahead", s.at.Ahead, 2)
	}
}

func TestTheUsualChoicesAreThePathAndThenAllTheRationsThatCanBeHad(t *testing.T) {
	s := scripted(t, mustSet(t, "isla-grande"),
		Member{Name: "Ann", Modifiers: [6]int{3}, Vitality: 2}, Member{Name: "Bo", Tactic: Imposing, Vitality: 1}, Member{Name: "Cy", Modifiers: [6]int{1}, Vitality: 1})
	s.Day.Spending, s.at.Ahead = true, 1
	var bought []string
	for c, ok := s.Usual(s.set, s.at); ok && len(bought) < 9; c, ok = s.Usual(s.set, s.at) {
		p, _, err := s.Buy(s.set, s.at, c)
		s.must(p, err)
		bought = append(bought, c.Who+" "+c.String())
	}
	if want := []string{"Bo follow the path", "Ann gather 2 rations", "Cy gather 1 ration"}; !slices.Equal(bought, want) {
		t.Errorf("bought %q", bought)
	}
}
