package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func meet(c *campaign.Campaign, line string, forGM bool) *campaign.Campaign {
	c, _, err := record.MeetPerson(c, line, forGM)
	return ct.Must(c, err)
}

func keyed(c *campaign.Campaign, at orb.Point, notes, gmNotes string) *campaign.Campaign {
	n := keys.Of(c, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: at}))
	n.Marked = true
	n.Notes, n.GMNotes = notes, gmNotes
	return ct.Must(keys.Put(c, n))
}

func TestAHaulIsSplitWithNoCoinLost(t *testing.T) {
	for _, c := range []struct{ coin, came, each, toFund int }{{100, 5, 10, 50}, {101, 4, 12, 53}, {7, 0, 0, 7}, {3, 2, 0, 3}} {
		each, toFund := campaign.Mission{Coin: c.coin, Came: make([]string, c.came)}.Split()
		playtest.WantEqual(t, fmt.Sprint(c.coin, " among ", c.came), []int{each, toFund}, []int{c.each, c.toFund})
	}
	playtest.WantEqual(t, "the fund", campaign.Fund([]campaign.Mission{{Coin: 100, Came: []string{"Ann"}}, {Coin: 10, Spent: 25}}), 35)
}

func TestMissionsFollowEachOtherAndEveryTenthAsksForASummary(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Oakford", "to Wayside Inn", 0)
	c = ct.Must(record.StartMission(c, campaign.Mission{Came: []string{" Ann ", "ann", ""}, Roles: [4]string{"Bo", "", "Ann"}}, true))
	m := c.Record.Missions[0]
	playtest.WantEqual(t, "who came, and the unfilled roles", [][]string{m.Came, m.Unfilled()}, [][]string{{"Ann", "Bo"}, {"quartermaster", "chronicler"}})
	playtest.WantEqual(t, "the entries of a mission started late", len(chronicle.Of(c, true).Chapters[0].Entries), len(playtest.Told(c, true)))
	if _, err := record.StartMission(c, m, false); err == nil {
		t.Error("two missions are under way")
	}
	for range campaign.PhaseLength - 1 {
		c = ct.Must(record.EndMission(c))
		c = ct.Must(record.StartMission(c, record.NextMission(c), false))
	}
	playtest.WantEqual(t, "the tenth's roles", c.Record.Missions[9].Roles, m.Roles)
	playtest.WantEqual(t, "owed before it ends", record.SummaryOwed(c), 0)
	c = ct.Must(record.EndMission(c))
	playtest.WantEqual(t, "owed after", record.SummaryOwed(c), 10)
	playtest.WantEqual(t, "owed once it is written", record.SummaryOwed(ct.Must(record.ChangeMission(c, 10, func(m *campaign.Mission) { m.Summary = "We lived." }))), 0)
	if _, err := record.EndMission(c); err == nil {
		t.Error("a mission ended twice")
	}
}

func TestWhoeverStaysAwayGivesUpTheirRole(t *testing.T) {
	m := campaign.Mission{Came: []string{"Ann", "Bo"}, Roles: [4]string{"Ann", "Bo", "Ann", "Bo"}}.WithCame([]string{" bo", "Cy"})
	playtest.WantEqual(t, "the roles", m.Roles, [4]string{"", "Bo", "", "Bo"})
}

func TestCoinIsAddedToTheHaulAndNothingElseIs(t *testing.T) {
	c := playtest.QuietRoad()
	for _, line := range []string{"120 gp", "5 Coins", "3 torches", "2 gold rings", "-4 gp", "some gold"} {
		next, _, err := record.AddItem(c, line)
		c = ct.Must(next, err)
	}
	playtest.WantEqual(t, "the coin", c.Record.Missions[0].Coin, 125)
	playtest.WantEqual(t, "what was spent", c.Record.Missions[0].Spent, 4)
}

func TestAPersonIsAddedInALineAndAppearsWhenNamed(t *testing.T) {
	c := meet(ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn", 0), "Ásta - sells eels: fresh", false)
	c = meet(meet(c, "ásta: is a hag", true), "Al", false)
	for _, line := range []string{"All was quiet.", "We paid ÁSTA."} {
		c = ct.Must(record.AddEntry(ct.Must(record.StartMission(ct.Must(record.EndMission(c)), campaign.Mission{}, false)), line, false))
	}
	cards := chronicle.Cards(c, true)
	playtest.WantEqual(t, "the cards", []string{cards[1].Name, cards[1].Notes, cards[1].GMNotes, cards[1].Where, cards[1].MissionsText(), cards[0].MissionsText()},
		[]string{"Ásta", "sells eels: fresh", "is a hag", "at Wayside Inn", "1, 3", "1"})
	if _, err := record.ChangePerson(c, 1, func(p *campaign.Person) { p.Name = "ÁSTA" }); err == nil || !strings.Contains(err.Error(), "another person") {
		t.Errorf("two cards with one name gave %v", err)
	}
}

func TestASecretPersonIsMetAfreshWithNothingOfTheirPast(t *testing.T) {
	c := meet(ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn", 0), "The Wyrm: sleeps", true)
	c = ct.Must(record.ChangePerson(c, 0, func(p *campaign.Person) {
		p.Met, p.Placed, p.Missions = campaign.Spot{At: ct.Named(c, "Wyrm Lair").Point}, true, []int{1}
	}))
	c = ct.Must(record.StartMission(ct.Must(record.EndMission(c)), campaign.Mission{}, false))
	for _, met := range []*campaign.Campaign{meet(c, "the wyrm", false), ct.Must(record.ChangePerson(c, 0, func(p *campaign.Person) { p.Secret = false }))} {
		card := chronicle.Cards(met, false)[0]
		playtest.WantEqual(t, "their card", []string{card.Where, card.MissionsText(), card.Notes}, []string{"at Wayside Inn", "2", ""})
	}
}

func TestEveryCardCanBeDrawnAndTheOpenDiceAreLeftAlone(t *testing.T) {
	first := meet(meet(meet(playtest.QuietRoad(), "A", false), "B", true), "C", false)
	c, drawn := ct.Must(record.RollStats(first, 0)), map[int]bool{}
	for range 40 {
		next, card, err := record.DrawCard(c)
		c, drawn[card] = ct.Must(next, err), true
	}
	playtest.WantEqual(t, "the cards drawn", drawn, map[int]bool{0: true, 1: true, 2: true})
	if c.Record.People[0].Stats == "" || c.Dice.Open != first.Dice.Open {
		t.Errorf("the stats are %q, or the open dice moved", c.Record.People[0].Stats)
	}
}

func TestItemsAddUpAndFollowACarriersNewName(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl")), 1, rules.Member{Name: "Mule", Role: rules.Character})
	for _, line := range []string{"3 torches: damp", "2 Torches", "10"} {
		next, _, err := record.AddItem(c, line)
		c = ct.Must(next, err)
	}
	c = ct.Must(c.ChangeRecord(func(r *campaign.Record) error {
		r.Items[0].Carrier, r.FoodCarrier = "Mule", "Mule"
		return nil
	}))
	c = ct.Must(roster.ChangeMember(c, "Mule", func(m *rules.Member) error {
		m.Name = "Bishop"
		return nil
	}))
	playtest.WantEqual(t, "the items", c.Record.Items, []campaign.Item{
		{Name: "torches", Count: 5, Notes: "damp", Carrier: "Bishop", Share: campaign.Group}, {Name: "10", Count: 1, Share: campaign.Group},
	})
	playtest.WantEqual(t, "who has the food", c.Record.FoodCarrier, "Bishop")
}

func TestTheGMsPartOfTheRecordChangesNothingOfThePlayers(t *testing.T) {
	open := func(c *campaign.Campaign) *campaign.Campaign {
		return keyed(meet(ct.Must(record.AddEntry(c, "Rain.", false)), "Meg: eels", false), orb.Point{20, 20}, "Wolves", "")
	}
	start := ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn", 0)
	lair := ct.Named(start, "Wyrm Lair").Point
	c := keyed(keyed(meet(ct.Must(record.AddEntry(start, "Spies.", true)), "Aaron: a spy", true), lair, "Gold", "and a wyrm"), orb.Point{20.5, 20.5}, "", "Werewolves")
	c = ct.Must(record.RollStats(meet(open(c), "Meg: a hag", true), 1))
	c = playtest.Reopened(ct.Must(record.ChangePerson(c, 1, func(p *campaign.Person) { p.Haunt = &campaign.Spot{At: lair} })))
	playtest.WantEqual(t, "where the GM finds Meg", chronicle.Cards(c, true)[1].Haunts, "at Wyrm Lair")
	playtest.WantEqual(t, "their chronicle", chronicle.Of(c, false), chronicle.Of(open(start), false))
	playtest.WantEqual(t, "their keys", keys.For(c, false).Marked(0), keys.For(open(start), false).Marked(0))
	marks := func(c *campaign.Campaign) (all []string) {
		for _, key := range keys.For(c, true).Marked(0) {
			all = append(all, key.Mark+" "+key.Notes)
		}
		return all
	}
	playtest.WantEqual(t, "the GM's marks", marks(c), []string{"A Gold", "1 Wolves"})
	playtest.WantEqual(t, "their notes once they know the lair", len(keys.For(ct.Must(disclose.Reveal(c, ct.Named(c, "Wyrm Lair").ID)), false).Marked(0)), 2)
}

func TestOneSearchFindsEveryKindWhateverTheCaseOrAccents(t *testing.T) {
	c := meet(ct.With(playtest.QuietRoad(), playtest.RuinAt("Tour d'Émile", atlas.Local, 20, 30)), "Meg: wife of EMILE", true)
	c, _, err := record.AddItem(keyed(c, orb.Point{20, 20}, "", "émile's grave"), "Emile's ring")
	c = ct.Must(record.AddEntry(ct.Must(c, err), "We buried Émile.", false))
	var finder chronicle.Finder
	kinds := func(text string, most int) (all []chronicle.HitKind, total int) {
		hits, total := finder.Find(c, text, most)
		for _, hit := range hits {
			all = append(all, hit.Kind)
		}
		return all, total
	}
	found, _ := kinds("èMiLe", 10)
	playtest.WantEqual(t, "the kinds found", found, []chronicle.HitKind{chronicle.PersonHit, chronicle.SiteHit, chronicle.NoteHit, chronicle.ItemHit, chronicle.EntryHit})
	found, _ = kinds("grave emile", 10)
	playtest.WantEqual(t, "two words", found, []chronicle.HitKind{chronicle.NoteHit})
	c = meet(c, "Emile", false)
	found, total := kinds("emile", 2)
	playtest.WantEqual(t, "the most, and the total after a change", []int{len(found), total}, []int{2, 6})
}
