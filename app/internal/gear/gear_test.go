package gear

import (
	"strings"
	"testing"
)

func TestALineGivesItsKindCountAndName(t *testing.T) {
	for text, want := range map[string]Line{
		"rope": {Thing, 1, "rope", ""}, "3 torches": {Thing, 3, "torches", ""}, "-2 torches": {Thing, -2, "torches", ""},
		"−2 torches": {Thing, -2, "torches", ""}, "-rope": {Thing, -1, "rope", ""}, "10": {Thing, 1, "10", ""},
		"1,000 arrows": {Thing, 1000, "arrows", ""}, "1 000 arrows": {Thing, 1000, "arrows", ""}, "1'000 arrows": {Thing, 1000, "arrows", ""},
		"torches x3": {Thing, 3, "torches", ""}, "torches × 3": {Thing, 3, "torches", ""}, "3x torches": {Thing, 3, "torches", ""},
		"3 x torches": {Thing, 3, "torches", ""}, "torches (3)": {Thing, 3, "torches", ""}, "key 3": {Thing, 1, "key 3", ""},
		"box 3": {Thing, 1, "box 3", ""}, "2 xylophones": {Thing, 2, "xylophones", ""},

		"+1 sword": {Thing, 1, "+1 sword", ""}, "sword +1": {Thing, 1, "sword +1", ""}, "20 +1 arrows": {Thing, 20, "+1 arrows", ""},
		"+1 arrows x20": {Thing, 20, "+1 arrows", ""}, "1 -1 sword": {Thing, 1, "-1 sword", ""},
		"10 foot pole": {Thing, 1, "10 foot pole", ""}, "10-foot pole": {Thing, 1, "10-foot pole", ""}, "50' rope": {Thing, 1, "50' rope", ""},
		"50 ft. of rope": {Thing, 1, "50 ft. of rope", ""}, "2 10 foot poles": {Thing, 2, "10 foot poles", ""},
		"2 100 foot ropes": {Thing, 2, "100 foot ropes", ""}, "-50' rope": {Thing, -1, "50' rope", ""}, "1.5 lb cheese": {Thing, 1, "1.5 lb cheese", ""},
		"3 pints of oil": {Thing, 3, "pints of oil", ""}, "2 maps": {Thing, 2, "maps", ""},

		"120 gp": {Coin, 120, "gp", ""}, "1,200 GP": {Coin, 1200, "GP", ""}, "+120gp": {Coin, 120, "gp", ""}, "gp 120": {Coin, 120, "gp", ""},
		"-375 gp": {Coin, -375, "gp", ""}, "-75 gold pieces for a horse": {Coin, -75, "gold pieces", "for a horse"},
		"2 gold rings": {Thing, 2, "gold rings", ""}, "coin": {Thing, 1, "coin", ""}, "300sp": {Thing, 300, "sp", ""}, "+30 silver": {Thing, 30, "silver", ""},

		"40 rations": {Rations, 40, "rations", ""}, "-1 ration": {Rations, -1, "ration", ""}, "+5 Iron Rations": {Rations, 5, "Iron Rations", ""},
		"rations x4": {Rations, 4, "rations", ""}, "7 rations x4": {Rations, 28, "rations", ""}, "3 days' food": {Rations, 3, "days' food", ""},
		"2 weeks of rations": {Rations, 14, "weeks of rations", ""}, "2 rations (7 days)": {Rations, 14, "rations (7 days)", ""},
		"10 water": {Water, 10, "water", ""}, "6 water rations": {Water, 6, "water rations", ""}, "4 days of water": {Water, 4, "days of water", ""},
		"5 days of rations for 4": {Rations, 20, "days of rations for 4", ""}, "1 week of water for 2 people": {Water, 14, "week of water for 2 people", ""},
		"2 holy water": {Thing, 2, "holy water", ""}, "2 decorations": {Thing, 2, "decorations", ""},
	} {
		if got, err := Parse(text, ""); got != want || err != nil {
			t.Errorf("%q gives %+v, %v, not %+v", text, got, err, want)
		}
	}
}

func TestANoteThatIsOnlyANumberIsTheCount(t *testing.T) {
	if got, err := Parse("rations", "40"); got != (Line{Rations, 40, "rations", ""}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADoubtfulCountIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1.000 arrows": "digits alone", "1,5 rations": "digits alone", "2.5 gp": "digits alone", "1/2 cheese": "digits alone",
		"0 torches": "from 1 to", "99999999999999999999 gp": "from 1 to", "2d6 arrows": "no plain count", "10k gp": "no plain count",
		"3 gp 5 sp": "one kind of coin", "50 gp gem": "coin or a thing", "- 2 torches": "a dash alone", "": "write what it is",
	} {
		if got, err := Parse(text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}
