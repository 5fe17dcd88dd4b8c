package campaigntest

import (
	"fmt"
	"math/rand/v2"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// LongPlayed is the proving ground after some missions, with a rolodex of so many people, of whom one in ten
// is secret. Each mission has four days of travel, three entries, a keyed note, an item and a haul.
func LongPlayed(missions, people int) *campaign.Campaign {
	r := rand.New(rand.NewPCG(7, 7))
	pick := func(words ...string) string { return words[r.IntN(len(words))] }
	line := func() string {
		return pick("Sells eels", "Owes us forty crowns", "Saw lights on the moor", "Knows the old ford", "Lost a mule") + " " +
			pick("since the flood.", "and will not say why.", "near Ísafjörður.", "by the reeve's account.")
	}
	somewhere := func() orb.Point { return geo.Round(orb.Point{5 + 85*r.Float64(), 5 + 80*r.Float64()}) }
	company := []string{"Ansa", "Brok", "Céline", "Dov"}
	c := Must(play.PlaceParty(ProvingGround(), route.Place{Point: Named(ProvingGround(), "Oakford").Point}))
	for _, name := range company {
		c = Must(roster.AddMember(c, name))
	}
	for n := 1; n <= missions; n++ {
		c = Must(record.StartMission(c, campaign.Mission{Title: pick("The ", "Beyond the ") + pick("Ford", "Moor", "Barrow"), Roles: [4]string(company)}, false))
		c = Must(roster.ChangeCompany(c, func(company *rules.Company) error {
			company.Rations, company.Water = 40, 40
			return nil
		}))
		for end := c.Days + 4; c.Days < end; {
			// A point in a lake is refused, and another is drawn.
			if next, err := SetOut(c, "", "across to "+route.Coordinates(somewhere())); err == nil {
				next, _, err = play.Travel(next, end-c.Days, false)
				c = Must(next, err)
			}
		}
		for i := range 3 {
			c = Must(record.AddEntry(c, pick(company...)+": "+line(), i == 2))
		}
		party, _ := c.Party()
		key := keys.Of(c, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: party.At}))
		key.Notes, key.GMNotes, key.Marked = line(), pick("", line()), true
		next, _, err := record.AddItem(Must(keys.Put(c, key)), fmt.Sprintf("%d %s of mission %d", 1+r.IntN(5), pick("pelts", "rings", "scrolls"), n))
		c = Must(record.ChangeMission(Must(next, err), n, func(m *campaign.Mission) {
			if m.Coin = r.IntN(500); n%campaign.PhaseLength == 0 {
				m.Summary = line() + " " + line()
			}
		}))
		c = Must(record.EndMission(c))
	}
	return Must(c.ChangeRecord(func(record *campaign.Record) error {
		for i := range people {
			p := campaign.Person{
				Name:  fmt.Sprint(pick("Meg", "Þóra", "Éamon", "Ольга", "Tam"), " ", pick("Reed", "Müller", "of the Fen"), " ", i+1),
				Notes: line(), GMNotes: pick("", line()), Secret: i%10 == 9,
			}
			if mission := i * missions / people; !p.Secret && missions > 0 {
				p.Met, p.Placed, p.Day, p.Missions = campaign.Spot{At: somewhere()}, true, 4*mission+1, []int{mission + 1}
			}
			record.People = append(record.People, p)
		}
		return nil
	}))
}
