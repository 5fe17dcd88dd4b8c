package rules

import (
	"fmt"
	"strings"
	"testing"
)

// play tells a day on which the party walks each route in turn, and camps when it can do no more.
func play(t *testing.T, routes ...float64) string {
	t.Helper()
	set := mustSet(t, Default)
	var p Play
	var told []string
	for range 60 {
		next, notes, need := p.Advance(set, Situation{Ahead: routes[0]})
		for _, n := range notes {
			told = append(told, n.What)
		}
		switch p = next; {
		case need.Ask == Proceed:
		case need.Ask == March:
			p, routes[0] = p.Marched(set, need.Days), routes[0]-need.Days
			told = append(told, fmt.Sprintf("%.3g", need.Days))
		case need.Ask == Roll:
			p, _ = p.Rolled(need.Dice, 12)
		case need.Ask == Over:
			return strings.Join(told, " ")
		case need.Ask == Choose && len(routes) > 1:
			routes, told = routes[1:], append(told, "halt")
		default:
			p, told = p.Camp(), append(told, "camp")
		}
	}
	return "a day without end"
}

func TestTheChecksFallByTheClock(t *testing.T) {
	for want, routes := range map[string][]float64{
		"0.25 morning 0.25 noon 0.5 evening camp night":            {3},
		"0.25 morning 0.05 camp noon evening night":                {0.3},
		"camp morning noon evening night":                          {0},
		"0.25 morning 0.05 halt 0.2 noon 0.5 evening camp night":   {0.3, 3},
		"0.25 morning halt 0.1 camp noon evening night":            {0.25, 0.1},
		"0.25 morning 0.25 noon 0.504 evening camp night":          {1.004},
		"0.25 morning 0.25 noon 0.5 evening halt camp night":       {1, 0.006},
		"0.25 morning 0.25 noon 0.1 halt 0.4 evening camp night":   {0.6, 0.406},
		"0.25 morning 0.25 noon 0.004 halt 0.1 camp evening night": {0.504, 0.1},
	} {
		if got := play(t, routes...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
