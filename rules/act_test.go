package rules

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestEachActHasItsTacticsItsCostAndItsEffect(t *testing.T) {
	const untouched = "0 0 [fatigued 3 hungry 1] [cold 2]"
	for _, c := range []struct {
		choice  Choice
		tactics []Tactic
		cost    int
		again   bool
		// after is the rations, the steps crafted, and Ann's and Bo's conditions.
		after string
	}{
		{Choice{Act: Follow}, Tactics(), 1, false, untouched},
		{Choice{Act: Heal, On: "Bo", Condition: "cold"}, Tactics(), 2, false, "0 0 [fatigued 3 hungry 1] [cold 1]"},
		{Choice{Act: Gather, Rations: 1}, []Tactic{Sneaky, Agile, Strong}, 1, true, "1 0 [fatigued 3 hungry 1] [cold 2]"},
		{Choice{Act: Gather, Rations: 3}, []Tactic{Sneaky, Agile, Strong}, 3, false, "3 0 [fatigued 3 hungry 1] [cold 2]"},
		{Choice{Act: Gather, Rations: 4}, nil, 0, false, ""},
		{Choice{Act: Conceal}, []Tactic{Sneaky}, 4, false, untouched},
		{Choice{Act: Craft}, []Tactic{Agile, Strong}, 2, false, "0 1 [fatigued 3 hungry 1] [cold 2]"},
		{Choice{Act: Track}, []Tactic{Observant}, 2, true, untouched},
		{Choice{Act: Search}, []Tactic{Observant, Imposing}, 3, true, untouched},
		{Choice{Act: Commune}, []Tactic{Imposing}, 3, true, untouched},
		{Choice{Act: Power}, []Tactic{Resilient}, 3, false, "0 0 [fatigued 2] [cold 2]"},
		{Choice{Act: Land, Condition: Fatigued}, []Tactic{Resilient}, 3, false, "0 0 [fatigued 1 hungry 1] [cold 2]"},
	} {
		for _, tactic := range Tactics() {
			s := scripted(t, mustSet(t, "isla-grande"), Member{
				Name: "Ann", Tactic: tactic, Modifiers: [6]int{3, 3, 3, 3, 3, 3}, Vitality: 10, Project: Project{Steps: 3},
				Conditions: []Condition{{Fatigued, 3}, {Hungry, 1}},
			}, Member{Name: "Bo", Role: Follower, Conditions: []Condition{{"cold", 2}}})
			s.Day.Spending, s.at.Ahead, c.choice.Who = true, 1, "Ann"
			name := fmt.Sprint(tactic, " ", c.choice)
			p, notes, err := s.Buy(s.set, s.at, c.choice)
			if same(t, name+" is legal", err == nil, slices.Contains(c.tactics, tactic)); err != nil {
				continue
			}
			ann := p.Company.Members[0]
			same(t, name+" costs", 10-ann.Vitality, c.cost)
			same(t, name, fmt.Sprint(p.Company.Rations, ann.Project.Done, ann.Conditions, p.Company.Members[1].Conditions), c.after)
			same(t, name+" finds a well", notes[len(notes)-1].What == "a well", c.choice.Act == Search)
			_, _, err = p.Buy(s.set, s.at, c.choice)
			same(t, name+" again", err == nil, c.again)
		}
	}
}

// everyChoice is all that could be asked for by or on some members, legal or not.
func everyChoice(members []Member) (all []Choice) {
	for _, m := range members {
		for _, act := range []Act{Follow, Conceal, Craft, Track, Search, Commune, Power, "fly"} {
			all = append(all, Choice{Who: m.Name, Act: act})
		}
		for n := -1; n <= 5; n++ {
			all = append(all, Choice{Who: m.Name, Act: Gather, Rations: n})
		}
		for _, condition := range []string{Fatigued, Hungry, "cold"} {
			all = append(all, Choice{Who: m.Name, Act: Land, Condition: condition})
			for _, patient := range members {
				all = append(all, Choice{Who: m.Name, Act: Heal, On: patient.Name, Condition: condition})
			}
		}
	}
	return all
}

func TestTheOffersAreExactlyWhatCanBeBought(t *testing.T) {
	set := mustSet(t, "isla-grande")
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
		p, at := Play{Day: Day{Dawned: true, Spending: upTo(9) < 9, Camped: upTo(5) == 5}}, Situation{Ahead: float64(upTo(3)), Find: func() string { return "" }}
		for i := range 1 + upTo(3) {
			m := Member{Name: fmt.Sprint("M", i), Role: Roles()[upTo(4)%3], Dead: upTo(4) == 4, Tactic: Tactic(upTo(5)), Vitality: upTo(12), Project: Project{Steps: upTo(2)}}
			m.Modifiers[m.Tactic] = upTo(5) - 1
			m.changeCondition(Fatigued, upTo(2))
			m.changeCondition("cold", upTo(2))
			p.Company.Members = append(p.Company.Members, m)
		}
		for {
			offers, before := p.Offers(set, at), fmt.Sprint(p)
			for _, c := range everyChoice(p.Company.Members) {
				next, _, err := p.Buy(set, at, c)
				if (err == nil) != slices.Contains(offers, c) || next.Company.Check() != nil || fmt.Sprint(p) != before {
					t.Fatalf("%#v gave %v and %v, from %v with offers %v", c, err, next, before, offers)
				}
			}
			if len(offers) == 0 {
				return
			}
			p, _, _ = p.Buy(set, at, rapid.SampledFrom(offers).Draw(t, "choice"))
		}
	})
}
