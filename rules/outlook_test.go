package rules

import (
	"math"
	"math/rand/v2"
	"testing"
)

type playedDay struct {
	Play
	ahead float64
	notes []Note
}

// playOut plays the rest of a day with the usual choices.
func playOut(set *Set, p Play, at Situation, roll func(Dice) int) playedDay {
	var all []Note
	for {
		next, notes, need := p.Advance(set, at)
		p, all = next, append(all, notes...)
		switch need.Ask {
		case Over:
			return playedDay{Play{Company: p.Company}, at.Ahead, all}
		case Roll:
			p, _ = p.Rolled(need.Dice, roll(need.Dice))
		case March:
			p, at.Ahead = p.Marched(set, need.Days, at.Ground), at.Ahead-need.Days
		case Choose, Dusk:
			p = p.Camp()
		case Spend:
			p.Day.Followed = true
			p = p.Spent()
		case Proceed, Settled:
		}
	}
}

func outlookCompany(owed int) Company {
	return Company{Rations: 99, Owed: owed, Members: []Member{{Name: "Ann", Role: Character}, {Name: "Bo", Role: Follower}, {Name: "Mule", Role: Animal}}}
}

type outlookCase struct {
	set                    string
	today                  Day
	owed                   int
	days                   float64
	rations, checks, dawns int
}

// outlookCases are in trackless forest, where two people eat. Dawns counts the rolls for getting lost.
func outlookCases() map[string]outlookCase {
	noon, dusk := Day{Dawned: true, Navigated: true, Clock: 0.5, Checks: 2}, Day{Dawned: true, Clock: 1, Checks: 3}
	return map[string]outlookCase{
		"from dawn":          {"bx", Day{}, 0, 2.5, 6, 12, 3},
		"forgiven":           {"bx", Day{}, 0, 2.004, 4, 8, 2},
		"from noon":          {"bx", noon, 0, 0.75, 4, 6, 1},
		"off a road at noon": {"bx", Day{Dawned: true, Clock: 0.5, Checks: 2}, 0, 0.75, 4, 6, 2},
		"from dusk":          {"bx", dusk, 0, 1, 4, 5, 1},
		"from camp":          {"bx", Day{Dawned: true, Camped: true, Checks: 3}, 0, 0.5, 4, 5, 1},
		"rest owed":          {"bx", Day{}, 1, 1, 4, 8, 1},
		"forced, arriving":   {"bx", Day{Forced: true}, 0, 1.5, 2, 4, 1},
		"forced, and on":     {"bx", Day{Forced: true}, 0, 2, 6, 12, 2},
		"never lost":         {Default, Day{}, 0, 2, 4, 8, 0},
		"isla grande":        {"isla-grande", Day{}, 0, 3, 6, 3, 0},
		"a concealed camp":   {"isla-grande", Day{Dawned: true, Concealed: true}, 0, 3, 6, 2, 0},
	}
}

func wildForest(float64) Situation { return Situation{Ground: "forest", Trackless: true} }

func TestAnOutlookGivesTheFiguresWorkedOutByHand(t *testing.T) {
	for name, c := range outlookCases() {
		die := map[bool]float64{false: 12, true: 6}[c.set == "isla-grande"]
		o := Play{c.today, outlookCompany(c.owed)}.Outlook(mustSet(t, c.set), c.days, wildForest)
		if o.Rations != c.rations || o.Carried != 99 || o.Checks != c.checks ||
			math.Abs(1-o.Encounter-math.Pow(1-1/die, float64(c.checks))) > 1e-12 || math.Abs(1-o.Lost-math.Pow(4.0/6, float64(c.dawns))) > 1e-12 {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestAnOutlookUsesTheDieOfThePlaceWhereEachCheckFalls(t *testing.T) {
	o := Play{Company: outlookCompany(0)}.Outlook(mustSet(t, Default), 1, func(days float64) Situation {
		return Situation{Ground: "desert", Die: map[bool]int{true: 8}[days > 0.4 && days < 0.6]}
	})
	if want := 1 - 7.0/8*(11*11*11)/(12*12*12); math.Abs(o.Encounter-want) > 1e-12 || o.Rations != 3 {
		t.Errorf("got %+v, want a chance of %v and 3 rations", o, want)
	}
}

func TestAnOutlookAgreesWithJourneysThatArePlayed(t *testing.T) {
	const journeys = 1000
	r := rand.New(rand.NewPCG(1, 2))
	for name, c := range outlookCases() {
		set, start := tuned(t, c.set, "use.meetings=false"), Play{c.today, outlookCompany(c.owed)}
		var met, lost, checks, eaten float64
		for range journeys {
			count, at := map[NoteKind]float64{}, wildForest(0)
			at.Next = func(bool) Encounter { return Encounter{} }
			for day := (playedDay{Play: start, ahead: c.days}); day.ahead > 0; {
				at.Ahead = day.ahead
				day = playOut(set, day.Play, at, func(d Dice) int { return 1 + r.IntN(d.Sides) })
				for _, n := range day.notes {
					if count[n.Kind]++; n.Kind == Ate {
						eaten += float64(n.Count)
					}
				}
			}
			met, lost, checks = met+min(1, count[Struck]), lost+min(1, count[Strayed]), checks+count[Struck]+count[Quiet]
		}
		near := func(times, chance float64) bool {
			return math.Abs(times/journeys-chance) <= 4*math.Sqrt(chance*(1-chance)/journeys)
		}
		o := start.Outlook(set, c.days, wildForest)
		if !near(met, o.Encounter) || !near(lost, o.Lost) || checks != float64(o.Checks*journeys) || eaten != float64(o.Rations*journeys) {
			t.Errorf("%s: %v met, %v lost, %v checks and %v rations, against %+v", name, met, lost, checks, eaten, o)
		}
	}
}
