package rules

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func mustSet(t *testing.T, name string) *Set {
	t.Helper()
	set, err := BuiltIn(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheBuiltInSetsGiveTheirPublishedMilesADay(t *testing.T) {
	order := []Terrain{"plains", "forest", "jungle", "hills", "mountains", "swamp", "desert", "tundra"}
	for _, c := range []struct {
		set, pace string
		way       Way
		want      [8]float64
	}{
		{"pathcrawl", "", "off-trail", [8]float64{24, 12, 12, 12, 12, 12, 12, 12}},
		{"pathcrawl", "LIGHT", Trail, [8]float64{36, 27, 27, 27, 27, 27, 27, 27}},
		{"pathcrawl", "heavy", Road, [8]float64{12, 12, 12, 12, 12, 12, 12, 12}},
		{"bx", "", "river", [8]float64{24, 16, 12, 16, 12, 12, 16, 16}},
		{"bx", "120", Road, [8]float64{36, 36, 36, 36, 36, 36, 36, 36}},
		{"bx", "90", "off-trail", [8]float64{18, 12, 9, 12, 9, 9, 12, 12}},
		{"bx", "90", Road, [8]float64{27, 27, 27, 27, 27, 27, 27, 27}},
		{"bx", "60", Trail, [8]float64{12, 8, 6, 8, 6, 6, 8, 8}},
		{"bx", "30", "sight", [8]float64{6, 4, 3, 4, 3, 3, 4, 4}},
		{"srd5", "", "off-trail", [8]float64{24, 12, 12, 24, 12, 12, 24, 12}},
		{"srd5", "fast", Trail, [8]float64{30, 30, 30, 30, 30, 30, 30, 30}},
		{"srd5", "slow", Road, [8]float64{18, 18, 18, 18, 18, 18, 18, 18}},
	} {
		set := mustSet(t, c.set)
		pace, err := set.Pace(c.pace)
		for i, terrain := range order {
			if got := set.Speed(Mobility{Pace: pace}, c.way, terrain); err != nil || math.Abs(got-c.want[i]) > 1e-9 {
				t.Errorf("%v in %s: got %v, %v", c, terrain, got, err)
			}
		}
	}
}

func TestALegTakesItsMilesOverItsSpeedAndHalfADayForAFord(t *testing.T) {
	for leg, want := range map[Leg]float64{
		{Way: Trail, Terrain: "forest", Miles: 27}:           1.5,
		{Way: Road, Terrain: "plains", Miles: 12, Factor: 2}: 0.25,
		{Terrain: "plains", Factor: 2, Ford: true}:           0.5,
	} {
		if got := mustSet(t, Default).Days(Mobility{Pace: "laden"}, leg); got != want {
			t.Errorf("%+v: got %v, want %v", leg, got, want)
		}
	}
}

func TestWholeDaysAreRoundedUpAfterForgivingALittle(t *testing.T) {
	for days, want := range map[float64]int{0: 0, 0.004: 0, 0.006: 1, 1: 1, 2.0049: 2, 2.0051: 3, 6.125: 7} {
		if got := mustSet(t, Default).WholeDays(days); got != want {
			t.Errorf("%v days: got %d, want %d", days, got, want)
		}
	}
}

func TestAFaultyRuleSetIsRefusedInTheGMsWords(t *testing.T) {
	var manyPaces string
	for i := range 100 {
		manyPaces += fmt.Sprintln(i, "= 10")
	}
	for _, c := range []struct{ old, new, want string }{
		{`name = "pathcrawl"`, ``, "needs a name"},
		{`name = "pathcrawl"`, `name = "pathcrawl`, "line 2"},
		{`name = "pathcrawl"`, `name = 7`, "line 2"},
		{`default_pace = "laden"`, `default_pace = "slow"`, "use light, laden, heavy"},
		{`default_pace`, `usual_pace`, `line 4: a rule set has no setting named "usual_pace"`},
		{`light = 36`, `light = 0`, "paces.light is 0"},
		{`light = 36`, `light = nan`, "paces.light is NaN"},
		{`light = 36`, `light = "quick"`, `line 7: light is "quick", and must be a number`},
		{`light = 36`, `light = 0o5`, `line 7: "light = 0o5" cannot be read (unable to parse float):`},
		{`light = 36`, `light = true`, `line 7: light is "true", and must be a number`},
		{`light = 36`, `light = 1,000`, `line 7: light is "1,000", and could be 1000 or 1.000`},
		{`light = 36`, `light = 36 miles`, `line 7: light is "36 miles", and must be a number`},
		{`light = 36`, "light = 36" + strings.Repeat("\n#", 60000), `up to 100 kB`},
		{`light = 36`, manyPaces, `line 6: paces has 102 paces, and may have up to 100`},
		{`ford = 0.5`, "ford = 0.5\nFord = 1", `line 30`},
		{`forest = 0.5`, "forest = 0.5\nForest = 1", `line 14`},
		{`name = "pathcrawl"`, "procedure: isla-grande\nname = 'x'", `line 2: "procedure: isla-grande" cannot be read`},
		{`food = true`, `food = maybe`, `food is "maybe", and must be true or false`},
		{`encounter_on = 1`, `encounter_on = "d6"`, `line 34: encounter_on is "d6", and must be a whole number`},
		{`encounter_on = 1`, `encounter_on = 1.5`, `line 34: encounter_on is "1.5", and must be a whole number`},
		{`light = 36`, `light = [36]`, `line 7`},
		{`light = 36`, `LADEN = 36`, `differ only in case`},
		{`forest = 0.5`, `forest = "1/0"`, `line 13: forest is "1/0"`},
		{`forest = 0.5`, ``, "no factor for forest"},
		{`elsewhere = 0.75`, `woods = 0.75`, `line 26: trail.woods is not known`},
		{`ford = 0.5`, `ford = -1`, "day.ford"},
		{`forgive = 0.005`, `forgive = 1`, "day.forgive"},
		{`encounter_die = 12`, `encounter_die = 0`, "encounter_die"},
		{`encounter_die = 12`, `encounter_die = "2d6"`, `line 33: encounter_die is "2d6", and must be one die`},
		{`at = 0.5`, `at = 0.1`, `"noon"`},
	} {
		_, err := Parse(strings.Replace(mustSet(t, Default).source, c.old, c.new, 1), nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "rules.") || strings.Contains(err.Error(), "struct") {
			t.Errorf("%q for %q: got %v, want %q", c.new, c.old, err, c.want)
		}
	}
}
