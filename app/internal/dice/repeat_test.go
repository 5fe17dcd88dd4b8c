package dice

import "testing"

func TestASeenMarkRepeatsWhatItsEntryRolled(t *testing.T) {
	wantRolls(t, "1d2 dogs, fanning out (stalker) (seen: 1d2 dogs)", "1 dogs, fanning out (stalker) (seen: 1 dogs)", "2 dogs, fanning out (stalker) (seen: 2 dogs)")
	wantRolls(t, "[1d2] dogs (Seen: (just) d2 shapes)", "1 dogs (Seen: (just) 1 shapes)", "2 dogs (Seen: (just) 2 shapes)")
	wantRolls(t, "A [red|grey] fox (seen: a [red|grey] tail)", "A grey fox (seen: a grey tail)", "A red fox (seen: a red tail)")
	wantRolls(t, ";top\n1,[beast] asleep (seen: [Beast])\n;beast\n1,cat\n1,dog", "cat asleep (seen: cat)", "dog asleep (seen: dog)")
	wantRolls(t, "d2 orcs, d2 elves (seen: d2 elves)",
		"1 orcs, 1 elves (seen: 1 elves)", "1 orcs, 2 elves (seen: 2 elves)", "2 orcs, 1 elves (seen: 1 elves)", "2 orcs, 2 elves (seen: 2 elves)")
	wantRolls(t, "d2 a, d2 b (seen: d2 c, d2 e)", "1 a, 1 b (seen: 1 c, 1 e)", "1 a, 2 b (seen: 1 c, 2 e)", "2 a, 1 b (seen: 2 c, 1 e)", "2 a, 2 b (seen: 2 c, 2 e)")
	wantRolls(t, "A hag (seen: 1d2 lights)", "A hag (seen: 1 lights)", "A hag (seen: 2 lights)")
}

func TestARepeatedCallGivesOnlyTheWordsThatItsTableHasForPlayers(t *testing.T) {
	wantRolls(t, ";top\n1,[foe] (seen: [foe], waving)\n;foe\n1,a vampire (seen: a pedlar)", "a vampire (seen: a pedlar, waving)")
}

func TestACalledEntrysWordsForThePlayersCountOnlyWhereTheCallStandsAlone(t *testing.T) {
	const undead = "\n;undead\n1,ghouls (seen: ghouls)"
	wantRolls(t, ";top\n1,[undead] (stalker)"+undead, "ghouls (seen: ghouls) (stalker)")
	wantRolls(t, ";top\n1,[undead] disguised as pilgrims"+undead, "ghouls disguised as pilgrims")
	wantRolls(t, ";top\n1,[[undead]|[undead]] (in disguise)"+undead, "ghouls (in disguise)")
}

func TestAnEntryRollsTheSameWithAndWithoutItsMark(t *testing.T) {
	bare, after := parsed(t, "9d20 [red|grey] dogs").Roll(Resume(4, 0))
	marked, afterMarked := parsed(t, "9d20 [red|grey] dogs (seen: 9d20 [red|grey] dogs)").Roll(Resume(4, 0))
	if marked != bare+" (seen: "+bare+")" || after != afterMarked {
		t.Errorf("got %q and %q, and the streams %v and %v", bare, marked, after, afterMarked)
	}
}

func TestAColumnOfWhatPlayersSeeBecomesTheMark(t *testing.T) {
	const want = "d2 / 1 A vampire (seen: a pedlar, pale) / 2 Wolves"
	wantTold(t, map[string]string{
		"d2,Encounter,Seen\n1,A vampire,\"a pedlar, pale\"\n2,Wolves,":                                    want,
		"Encounter;They see\nA vampire;a pedlar, pale\nWolves;":                                           want,
		"| Players see | Weight | Foe |\n|-|-|-|\n| a pedlar, pale | 1 | A vampire |\n| — | 1 | Wolves |": want,
		"d2,Encounter\n1,A vampire (seen: a pedlar, pale)\n2,Wolves":                                      want,
		"Wolves (seen: dogs,3)\nBoars (seen: pigs,2;1)":                                                   "d2 / 1 Wolves (seen: dogs,3) / 2 Boars (seen: pigs,2;1)",
		"d1,Foe,Seen,Count\n1,Wolves,2d6 dogs :),2d6":                                                     "d1 / 1 Wolves; Count: 2d6 (seen: 2d6 dogs :)",
		"d2,Foe,Seen\n1,Wolves,yes\n2,Boars,no":                                                           "d2 / 1 Wolves; Seen: yes / 2 Boars; Seen: no",
	})
}
