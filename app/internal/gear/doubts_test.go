package gear

import "testing"

func TestANameThatHidesACountIsRefused(t *testing.T) {
	for name, refused := range map[string]bool{
		"rations each": true, "rations for 4": true, "days of food for four": true, "water per person": true, "torches each": true, "rations from the inn": true,
		"ration tin": false, "water skins": false, "food bowl": false, "gems worth 50 gp each": false, "peach": false, "decorations": false,
	} {
		if err := CheckName(name); (err != nil) != refused {
			t.Errorf("%q gives %v", name, err)
		}
	}
}

func TestAPlusIsABonusOnlyWhereItIsNoLikelyCount(t *testing.T) {
	gear := map[string]bool{"torches": true, "sword": true, "daggers": true, "arrows": true, "rope": true, "bolts": true, "+1 bolts": true}
	for text, refused := range map[string]bool{
		"+2 torches": true, "+1 torch": true, "+1 rope": true, "+3 spikes": true, "+2 flasks of oil": true, "+2 arrows": true, "+20 chalk": true,
		"+1 sword": false, "+2 sword": false, "+1 dagger": false, "+1 bolts": false, "+2 bracers": false, "+1 cutlass": false, "+1 amulet": false,
	} {
		if err := CheckPlus(text, func(name string) bool { return gear[name] }); (err != nil) != refused {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
