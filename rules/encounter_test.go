package rules

import (
	"fmt"
	"strings"
	"testing"
)

func TestAOneOnAnyOfTheFourChecksIsAnEncounter(t *testing.T) {
	for local, die := range map[int]int{0: 12, 10: 10, 8: 8} {
		for i, watch := range []string{"morning", "noon", "evening", "night"} {
			s := scripted(t, tuned(t, Default, "use.meetings=false"))
			s.at.Die, s.at.Ahead = local, 2
			quiet := fmt.Sprintf("d%d=2 ", die)
			s.want(strings.Repeat(quiet, i)+fmt.Sprintf("d%d=1 ", die)+strings.Repeat(quiet, 3-i), "struck "+watch+" 1; met wolves")
		}
	}
}

func TestAMeetingRollsSurpriseDistanceAndReaction(t *testing.T) {
	const ambush, stalker = "cats (surprises on 1-3)", "a lynx (Stalker)"
	for _, c := range []struct {
		what             string
		surprised, below bool
		dice, want       string
	}{
		{"wolves", false, false, "d6=3 !4d6=14 2d6=7", "alert; distance 420; greeted 7; reacted avoids trouble 9"},
		{"wolves", false, false, "d6=2 !4d6=4 2d6=7", "startled; distance 120; greeted 7; reacted uncertain 7"},
		{"wolves", true, false, "d6=3 !4d6=24 2d6=10", "free-round; distance 720; greeted 10; reacted friendly 12"},
		{"wolves", true, false, "d6=1 !2d6=5 2d6=2", "both-startled; distance 150; greeted 2; reacted attack 2"},
		{"rats", false, true, "d6=6 !2d6=7 2d6=2", "alert; distance 70; greeted 2; reacted hostile 4"},
		{"rats", true, true, "d6=2 !d6=4 2d6=12", "both-startled; distance 40; greeted 12; reacted friendly 12"},
		{ambush, false, false, "d6=3 !4d6=10 2d6=5", "startled; distance 300; greeted 5; reacted hostile 5"},
		{ambush, false, false, "d6=4 !4d6=10 2d6=5", "alert; distance 300; greeted 5; reacted uncertain 7"},
		{"imps (surprises on 1-5)", false, false, "d6=5 !4d6=10 2d6=5", "startled; distance 300; greeted 5; reacted hostile 5"},
		{"ghouls (attitude: Attack)", false, false, "d6=4 !4d6=10", "alert; distance 300; obvious attack"},
		{stalker, false, false, "d6=1 !2d6=2 !4d6=5", "startled; reacted attack 2; stalked attack; distance 150"},
		{stalker, false, false, "d6=1 !2d6=5", "startled; reacted hostile 5; stalked hostile"},
		{stalker, false, false, "d6=1 !2d6=6 !2d6=8 !2d6=9", "startled; reacted uncertain 6; reacted uncertain 8; reacted avoids trouble 9; stalked avoids trouble"},
		{stalker, false, false, "d6=1 !2d6=12 !4d6=5", "startled; reacted friendly 12; stalked friendly; distance 150"},
		{stalker, true, false, "d6=1 !2d6=5 2d6=7", "both-startled; distance 150; greeted 7; reacted uncertain 7"},
		{stalker, false, false, "d6=3 !4d6=5 2d6=2", "alert; distance 150; greeted 2; reacted hostile 4"},
	} {
		s := scripted(t, mustSet(t, Default), Member{Name: "Ann", Charisma: -1}, Member{Name: "Bo", Charisma: 2}, Member{Name: "Cy", Charisma: 3, Dead: true})
		s.at.Next = func(bool) Encounter { return Encounter{c.what, c.surprised} }
		s.Day.Below = c.below
		s.Play = s.Call(Errand{Kind: Meet})
		s.want(c.dice, "met "+c.what+map[bool]string{true: " 1"}[c.below]+"; "+c.want)
	}
}

func TestEveryReactionTotalHasItsAttitude(t *testing.T) {
	for attitude, totals := range map[Attitude][]int{
		Attack: {-1, 1, 2}, Hostile: {3, 4, 5}, Uncertain: {6, 7, 8}, Avoids: {9, 10, 11}, Friendly: {12, 15},
	} {
		for _, total := range totals {
			s := scripted(t, mustSet(t, Default), Member{Name: "Ann", Charisma: -1})
			s.Play = s.Call(Errand{Reaction, total - 6})
			s.want("2d6=7", fmt.Sprint("greeted 7; reacted ", attitude, " ", total))
		}
	}
}

func TestDrawingAttentionCostsACheckAtOnceAndNoneOfTheDays(t *testing.T) {
	s := scripted(t, tuned(t, Default, "use.meetings=false"))
	s.Play = s.Call(Errand{Kind: Attention})
	s.want("d12=1", "struck attention 1; soon wolves")
	s.want(quietDay, "")
}

func TestADungeonHasACheckEachTurnWhileTheWatchesFallOnTheCampOutside(t *testing.T) {
	for outside, c := range map[string]struct{ dice, want string }{
		"true":  {"d12=1 d8=1", "struck turn 12 1; met rats 1; struck morning 1; outside wolves"},
		"false": {"d12=1", "struck turn 12 1; met rats 1"},
	} {
		s := scripted(t, tuned(t, Default, "use.meetings=false", "dungeon.camp_outside="+outside))
		s.at.Die = 8
		s.at.Next = func(below bool) Encounter {
			return Encounter{What: map[bool]string{true: "rats", false: "wolves"}[below]}
		}
		for range 11 {
			s.Play = s.Call(Errand{Kind: Turn})
			s.want("d12=2", "")
		}
		s.Play = s.Call(Errand{Kind: Turn})
		s.want(c.dice, c.want)
		s.at.Ahead = 2
		s.want("d8=1 d8=2 d8=2", "struck noon 1; met wolves")
	}
}

func TestAWatchIsToldWithACapitalInAnyAlphabet(t *testing.T) {
	same(t, "the note", Note{Kind: Quiet, What: "été", Count: 3, Of: 12}.String(), "Été: 3 on a d12, all quiet")
}

func TestDiceRefuseATotalThatTheyCannotRoll(t *testing.T) {
	for total, legal := range map[int]bool{1: false, 2: true, 12: true, 13: false} {
		_, err := Play{}.Rolled(Dice{Count: 2, Sides: 6}, total)
		same(t, fmt.Sprint("2d6 rolls ", total), err == nil, legal)
	}
}

func TestEachSwitchTurnsItsOwnRuleOff(t *testing.T) {
	// Every rule bites on this day, and each switch must take out its own notes and no others.
	kinds := func(set *Set) map[NoteKind]bool {
		p := Play{Day: Day{Forced: true}, Company: Company{Members: []Member{{Name: "Ann", Role: Character}, {Name: "Bo", Role: Follower}}}}
		at := Situation{Ahead: 9, Ground: "forest", Dry: true, Trackless: true, Next: func(bool) Encounter { return Encounter{What: "(stalker)"} }}
		seen := map[NoteKind]bool{}
		for _, n := range playOut(set, p, at, func(d Dice) int { return d.Count }).notes {
			seen[n.Kind] = true
		}
		// With stalkers off the players roll the reaction, which is one more kind.
		delete(seen, Greeted)
		return seen
	}
	all := kinds(mustSet(t, "bx"))
	for key, off := range map[string][]NoteKind{
		"encounters": {Struck, Met, Startled, Reacted, Stalked, Distance}, "meetings": {Startled, Reacted, Stalked, Distance}, "stalkers": {Stalked},
		"food": {Foraged, Ate, Starved}, "water": {Thirsted}, "foraging": {Foraged, Ate}, "rest": {Forced}, "getting_lost": {Strayed},
	} {
		left := kinds(tuned(t, "bx", "use."+key+"=false"))
		same(t, key+": kinds of note", len(left), len(all)-len(off))
		for _, kind := range off {
			same(t, fmt.Sprint(key, ": ", kind), [2]bool{all[kind], left[kind]}, [2]bool{true, false})
		}
	}
	same(t, "a ford with fords off", tuned(t, Default, "use.fords=false").Days(Mobility{Pace: "laden"}, Leg{Terrain: "plains", Ford: true}), 0)
}
