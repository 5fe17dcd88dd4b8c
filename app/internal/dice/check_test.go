package dice

import "testing"

func TestAChecksChanceCountsTheFacesThatReachItsTarget(t *testing.T) {
	for _, c := range []struct {
		difficulty   string
		modifier     int
		plain, mixed string
	}{
		{"easy", 0, "5 in 6", "4 in 6, and 1 mixed"}, {"easy", 2, "6 in 6", "6 in 6"}, {"Normal", -1, "3 in 6", "2 in 6, and 1 mixed"},
		{"challenging", 0, "3 in 6", "2 in 6, and 1 mixed"}, {"hard", 1, "3 in 6", "2 in 6, and 1 mixed"}, {"severe", 0, "1 in 6", "0 in 6, and 1 mixed"},
		{"heroic", 0, "0 in 6", "0 in 6"}, {"epic", 2, "1 in 6", "0 in 6, and 1 mixed"},
	} {
		check, err := NewCheck(c.modifier, c.difficulty)
		plain := check.Chance()
		if check.Mixed = true; err != nil || plain != c.plain || check.Chance() != c.mixed {
			t.Errorf("%v: got %q and %q, %v", c, plain, check.Chance(), err)
		}
	}
}

func TestAnOpposedCheckIsAgainstFourPlusTheOpponentsModifier(t *testing.T) {
	check, err := Opposed(-1, 1)
	if got := check.Tell(5) + "; " + check.Tell(6); err != nil || got != "failure: [5] - 1 against opposed 5; success: [6] - 1 against opposed 5" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnOpponentMayBeStrongerOrWeakerThanAnyCharacter(t *testing.T) {
	for modifiers, want := range map[[2]int]string{{2, 3}: "2 in 6", {2, 4}: "1 in 6", {0, 3}: "0 in 6", {-1, -2}: "4 in 6", {-1, -3}: "5 in 6"} {
		if check, err := Opposed(modifiers[0], modifiers[1]); err != nil || check.Chance() != want {
			t.Errorf("%v: got %q, %v", modifiers, check.Chance(), err)
		}
	}
	if _, err := Opposed(0, 21); err == nil {
		t.Error("an opponent of +21 was allowed")
	}
}
