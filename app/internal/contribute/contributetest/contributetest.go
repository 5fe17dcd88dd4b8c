// Package contributetest has the campaigns and the acts that the tests of players' writings share. Only tests import it.
package contributetest

import (
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

// Table is the proving ground with a mission under way, and Ansa, Brok and Cai about to leave Oakford for Highkeep with 50 rations.
func Table() *campaign.Campaign {
	company := rules.Company{Rations: 50}
	for _, name := range []string{"Ansa", "Brok", "Cai"} {
		company.Members = append(company.Members, rules.Member{Name: name, Role: rules.Character, Tactic: rules.AutoTactic})
	}
	return ct.Must(roster.WithCompany(ct.Must(ct.SetOut(playtest.QuietRoad(), "Oakford", "to Highkeep")), company))
}

// Line is an act of Ann's that has only a text, which serves as its id too.
func Line(kind pocket.ActKind, text string) pocket.Act {
	return pocket.Act{ID: text, By: "Ann", Kind: kind, Text: text}
}

// Note is a note of Ann's on the map that the players have in view.
func Note(c *campaign.Campaign, text string, x, y float64) pocket.Act {
	act := Line(pocket.WriteNote, text)
	act.Map, act.At = pocket.Of(c, false).Shown, orb.Point{x, y}
	return act
}

// Withdrawal is the act that takes another back.
func Withdrawal(act pocket.Act) pocket.Act {
	return pocket.Act{ID: "not " + act.ID, By: act.By, Kind: pocket.Withdraw, Name: act.ID}
}

// Done is a campaign after some acts, which must succeed.
func Done(t rapid.TB, c *campaign.Campaign, acts ...pocket.Act) *campaign.Campaign {
	t.Helper()
	for _, act := range acts {
		var err error
		if c, _, err = contribute.Do(c, act, play.Manner{}); err != nil {
			t.Fatalf("%+v: %v", act, err)
		}
	}
	return c
}

// Act draws a writing for the Table, or the withdrawal of one. There are few ids, so that some acts come twice.
// Its names and places are those at which tests hide things.
func Act(t *rapid.T, on pocket.MapID) pocket.Act {
	pick := func(label string, values ...string) string { return rapid.SampledFrom(values).Draw(t, label) }
	id := rapid.StringMatching(`[a-l]`)
	act := pocket.Act{ID: id.Draw(t, "id"), By: pick("by", "Ann", "Ann", "Ann", "Bo [[Old Meg]]")}
	act.Kind = pocket.ActKind(pick("kind", "note", "note", "note", "person", "person", "entry", "gear", "gear", "carrier", "order", "watch", "withdraw", "withdraw"))
	words := rapid.OneOf(rapid.SampledFrom([]string{"wolves", "[[Old Meg]]", "[[Wyrm Lair]]", "[[Oakford]]"}), ct.Typed(true)).Draw(t, "words")
	switch act.Kind {
	case pocket.WriteNote:
		spots := []orb.Point{{14, 61}, {36, 60}, {50, 40}, {60, 30}, {70, 69}, {-500, 0}}
		act.Text, act.Map, act.At = words, on, rapid.SampledFrom(spots).Draw(t, "at")
	case pocket.MeetPerson:
		act.Text = pick("name", "Old Meg", "old meg", "Old Meg (secret)", "Wyrm Lair", "Tam") + pick("line", "", ": "+words)
	case pocket.StowGear:
		act.Text = pick("gear", "3 torches", "-2 torches", "ring", "40 rations", "-60 rations", "120 gp", "-5 gp") + pick("note", "", ": "+words)
	case pocket.HandGear:
		act.Name, act.Text = pick("item", "torches", "ring", "(rations)"), pick("carrier", "", "Ansa", "brok", "Old Meg")
	case pocket.MoveMember, pocket.SetWatch:
		act.Name, act.Number = pick("member", "Ansa", "cai", "Old Meg"), rapid.IntRange(0, 5).Draw(t, "number")
	case pocket.Withdraw:
		act.Name = id.Draw(t, "withdrawn")
	default:
		act.Text = words
	}
	return act
}
