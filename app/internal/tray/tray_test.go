package tray_test

import (
	"fmt"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/tray"
)

func trayDice(t *testing.T, text string) dice.Notation {
	t.Helper()
	n, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestAnOpenRollShowsEveryDieAndASecretOneTouchesNothingOfThePlayers(t *testing.T) {
	c := ct.ProvingGround()
	for _, secret := range []bool{false, true} {
		want, mark := c.Dice, ""
		stream, audience := &want.Open, campaign.Everyone
		if secret {
			stream, audience, mark = &want.GM, campaign.GMOnly, " (GM alone)"
		}
		var a, b int
		a, *stream = stream.Roll(6)
		b, *stream = stream.Roll(6)
		text := fmt.Sprintf("%d on 2d6+1: [%d, %d] + 1", a+b+1, a, b)
		next, err := tray.RollDice(c, trayDice(t, "2d6+1"), tray.Roll{Secret: secret})
		if err != nil {
			t.Fatal(err)
		}
		e := next.Log.Events()[len(c.Log.Events())]
		if next.Dice != want || tray.LastRoll(next) != text+mark || e.Audience != audience || (e.PlayerName == text) == secret || secret && e.PlayerName != "" {
			t.Errorf("secret %v: got %+v, want %q", secret, e, text)
		}
	}
	if next := tray.RollPerson(c, true); next.Dice.Open != c.Dice.Open || next.Dice.GM == c.Dice.GM || tray.LastRoll(c) != "" {
		t.Error("a secret person must come from the GM's stream, and leave the old campaign as it was")
	}
}

func TestRealDiceAreLoggedIfTheyCouldBeAndUseNoStream(t *testing.T) {
	c := ct.ProvingGround()
	for _, r := range []struct {
		dice  string
		shown int
		want  string
	}{
		{"2d6+1", 13, "13 on 2d6+1 (real dice)"}, {"2d6+1", 14, ""}, {"2d6+1", 2, ""}, {"open", 57, "57 on open (real dice)"}, {"open", 1, ""},
		{"2-in-6", 2, "Yes on 2-in-6: [2] (real dice)"}, {"2-in-6", 3, "No on 2-in-6: [3] (real dice)"},
		{"check", 4, "Check, success: [4] + 1 against hard 5 (real dice)"}, {"check", 7, ""},
	} {
		check, _ := dice.NewCheck(1, "hard")
		next, err := tray.RollCheck(c, check, tray.Roll{Real: &r.shown})
		if r.dice != "check" {
			next, err = tray.RollDice(c, trayDice(t, r.dice), tray.Roll{Real: &r.shown})
		}
		if (err != nil) != (r.want == "") || err == nil && (tray.LastRoll(next) != r.want || next.Dice != c.Dice) {
			t.Errorf("%v: %v", r, err)
		}
	}
}
