package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Tactic is how a character meets a day of the Isla Grande procedure.
type Tactic uint8

// The tactics, in the order of Member.Modifiers.
const (
	Sneaky Tactic = iota
	Agile
	Strong
	Observant
	Imposing
	Resilient
	// AutoTactic is no tactic itself: it leaves the choice to Member.TacticTaken.
	AutoTactic
)

// Tactics lists the tactics.
func Tactics() []Tactic { return []Tactic{Sneaky, Agile, Strong, Observant, Imposing, Resilient} }

// String is the name that ParseTacticChoice reads.
func (t Tactic) String() string {
	return [...]string{"sneaky", "agile", "strong", "observant", "imposing", "resilient", "auto"}[t]
}

// ParseTactic finds a tactic by its name, whatever its case.
func ParseTactic(name string) (Tactic, error) {
	for _, t := range Tactics() {
		if strings.EqualFold(t.String(), name) {
			return t, nil
		}
	}
	return 0, fmt.Errorf("%q is not a tactic: use sneaky, agile, strong, observant, imposing or resilient", name)
}

// ParseTacticChoice is ParseTactic, and also takes "auto".
func ParseTacticChoice(name string) (Tactic, error) {
	if strings.EqualFold(name, AutoTactic.String()) {
		return AutoTactic, nil
	}
	return ParseTactic(name)
}

// TacticTaken is the tactic that was chosen. With none chosen it is the one
// that gathers the most rations, and of those, the one with the best modifier.
func (m Member) TacticTaken() Tactic {
	if m.Tactic != AutoTactic {
		return m.Tactic
	}
	return slices.MaxFunc(Tactics(), func(a, b Tactic) int {
		return cmp.Or(cmp.Compare(m.mostGathered(a), m.mostGathered(b)), cmp.Compare(m.Modifiers[a], m.Modifiers[b]))
	})
}

// mostGathered is the rations that the member can gather in a day with a tactic: its modifier.
// A member with no modifiers at all counts as an ordinary traveller, who can gather one.
func (m Member) mostGathered(t Tactic) int {
	switch {
	case !Gather.suits(t):
		return 0
	case m.Modifiers == [6]int{}:
		return 1
	default:
		return max(0, m.Modifiers[t])
	}
}

// TacticName is a tactic with the ability that stands for it, if the set names one game's.
func (s *Set) TacticName(t Tactic) string {
	abilities, named := map[string][6]string{
		"ose":       {"DEX", "DEX", "STR", "WIS", "CHA", "CON"},
		"mork-borg": {"Agility", "Agility", "Strength", "Presence", "Presence", "Toughness"},
	}[s.file.Vitality.Names]
	if !named {
		return t.String()
	}
	return fmt.Sprintf("%s (%s)", t, abilities[t])
}

// A Class is how hard a ground is to travel.
type Class string

// The classes.
const (
	Easy      Class = "easy"
	Normal    Class = "normal"
	Difficult Class = "difficult"
)

// ClassOf is the class of a way over a ground.
func (s *Set) ClassOf(way Way, ground Terrain) Class {
	if way == Road || way == Trail {
		return Easy
	}
	for terrain := range s.variants.lineage(s.standIn(ground)) {
		if terrain == Dungeon || slices.Contains(s.file.Vitality.Difficult, terrain) {
			return Difficult
		}
		if slices.Contains(s.file.Vitality.Normal, terrain) {
			return Normal
		}
	}
	return Easy
}

// Difficulty is what the morning's roll must beat.
func (s *Set) Difficulty(class Class, complications int) int {
	v := s.file.Vitality
	var row []int
	switch class {
	case Easy:
		row = v.Difficulty.Easy
	case Normal:
		row = v.Difficulty.Normal
	case Difficult:
		row = v.Difficulty.Difficult
	}
	switch {
	case complications <= 0:
		return row[0]
	case complications < v.Many:
		return row[1]
	default:
		return row[2]
	}
}

// effort is the hit points that a member spends, which never include the last one.
func (s *Set) effort(m Member) int {
	switch {
	case !s.Uses().Effort:
		return 0
	case m.MostHitPoints == 0:
		return m.Effort
	default:
		return min(m.Effort, max(0, m.HitPoints-1))
	}
}

// Bonus is all that a member adds to the next morning's roll.
func (s *Set) Bonus(m Member) int {
	room := m.Room
	if s.Uses().Slots {
		room = max(0, s.file.Vitality.Slots+max(m.Modifiers[Strong], m.Modifiers[Resilient])-m.Items)
	}
	return m.Modifiers[m.TacticTaken()] + room + m.conditionBonus() - m.conditionPenalty() + s.effort(m)
}

func (t *dayPart) d20(purpose string) int {
	return t.roll(Dice{For: purpose, Count: 1, Sides: t.set.file.Vitality.Die, Open: t.use.OpenDice})
}

func (t *dayPart) rollVitality() {
	characters := t.Company.living(Character)
	if !t.use.Vitality || len(characters) == 0 {
		return
	}
	t.Day.Spending = true
	for _, m := range characters {
		bonus, effort := t.set.Bonus(*m), t.set.effort(*m)
		m.Effort = 0
		if effort > 0 {
			t.hurt(Strained, m, effort)
		}
		total := t.d20(m.Name+"'s vitality") + bonus
		m.Vitality, m.Bought = max(1, total-t.at.Difficulty), nil
		t.note(Note{Kind: Woke, Who: m.Name, What: t.set.TacticName(m.TacticTaken()), Count: total, Of: t.at.Difficulty})
		if total < t.at.Difficulty {
			t.afflict(m, Fatigued)
		}
	}
}

// afflict adds a level of a condition. With too many conditions, a character may lose an ability point.
func (t *dayPart) afflict(m *Member, condition string) {
	v, resilient := t.set.file.Vitality, m.Modifiers[Resilient]
	m.changeCondition(condition, 1)
	t.note(Note{Kind: Afflicted, Who: m.Name, What: condition, Count: m.Conditions[m.condition(condition)].Level})
	if t.use.Breaking && m.Role == Character && m.conditionPenalty() > v.Bearable+resilient {
		total, kind := t.d20(m.Name+"'s resilience")+resilient, Endured
		if total < v.BreakingTarget {
			kind = Broke
		}
		t.note(Note{Kind: kind, Who: m.Name, Count: total, Of: v.BreakingTarget})
	}
}
