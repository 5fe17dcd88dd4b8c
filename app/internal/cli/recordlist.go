package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
)

type peopleJSON struct {
	People []personJSON `json:"people"`
}

type personJSON struct {
	Name     string `json:"name"`
	Notes    string `json:"notes"`
	GMNotes  string `json:"gm_notes,omitempty"`
	Stats    string `json:"stats,omitempty"`
	Secret   bool   `json:"secret,omitempty"`
	Day      int    `json:"day,omitempty"`
	Missions []int  `json:"missions,omitempty"`
	Where    string `json:"where,omitempty"`
	*spotJSON
}

type spotJSON struct {
	Map      string    `json:"map"`
	Position [2]figure `json:"position"`
}

type inventoryJSON struct {
	Items        []itemJSON `json:"items"`
	Rations      int        `json:"rations"`
	Water        int        `json:"water"`
	FoodCarrier  string     `json:"food_carrier,omitempty"`
	WaterCarrier string     `json:"water_carrier,omitempty"`
	Fund         int        `json:"fund"`
}

type itemJSON struct {
	Name    string         `json:"name"`
	Count   int            `json:"count"`
	Carrier string         `json:"carrier,omitempty"`
	Share   campaign.Share `json:"share"`
	Notes   string         `json:"notes"`
	GMNotes string         `json:"gm_notes,omitempty"`
	Mission int            `json:"mission,omitempty"`
}

type keysJSON struct {
	Notes []keyJSON `json:"notes"`
}

type keyJSON struct {
	Mark    string `json:"mark"`
	Name    string `json:"name"`
	Notes   string `json:"notes"`
	GMNotes string `json:"gm_notes,omitempty"`
	*spotJSON
}

func spotAsJSON(c *campaign.Campaign, s campaign.Spot) *spotJSON {
	return &spotJSON{c.Map(s.Map).PublicName(), position(s.At)}
}

// cardAt returns the GM's card for one person of the record, as a list of one.
func cardAt(c *campaign.Campaign, index int) []chronicle.Card {
	return slices.DeleteFunc(chronicle.Cards(c, true), func(card chronicle.Card) bool { return card.Index != index })
}

func cardLine(p chronicle.Card) string {
	var secret string
	setIf(p.Secret, &secret, "secret")
	return listLine(p.Name, p.Notes, strings.TrimSpace(p.GMNotes+" "+p.Stats), secret, p.Where, ifAny("day %d", p.Day))
}

func printCards(cmd *cobra.Command, c *campaign.Campaign, cards []chronicle.Card, asJSON bool) error {
	out, lines := peopleJSON{[]personJSON{}}, []string{}
	for _, p := range cards {
		person := personJSON{p.Name, p.Notes, p.GMNotes, p.Stats, p.Secret, p.Day, p.Missions, p.Where, nil}
		if p.Placed {
			person.spotJSON = spotAsJSON(c, p.Met)
		}
		out.People, lines = append(out.People, person), append(lines, cardLine(p))
	}
	if asJSON {
		return printJSON(cmd, out)
	}
	return printLines(cmd.OutOrStdout(), lines, `The rolodex is empty: add someone with --add "Name: a line".`)
}

func itemLine(it campaign.Item) string {
	return listLine(fmt.Sprint(it.Count, " ", it.Name), it.Notes, it.GMNotes, string(it.Share), ifAny("with %s", it.Carrier), ifAny("mission %d", it.Mission))
}

func printInventory(cmd *cobra.Command, c *campaign.Campaign, forGM, asJSON bool) error {
	all := chronicle.Of(c, forGM)
	out, lines := inventoryJSON{[]itemJSON{}, all.Rations, all.Water, all.FoodCarrier, all.WaterCarrier, all.Fund}, []string{}
	for _, it := range all.Items {
		out.Items, lines = append(out.Items, itemJSON(it)), append(lines, itemLine(it))
	}
	if asJSON {
		return printJSON(cmd, out)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Rations %d%s, water %d%s, common fund %d\n",
		all.Rations, ifAny(" with %s", all.FoodCarrier), all.Water, ifAny(" with %s", all.WaterCarrier), all.Fund)
	return printLines(cmd.OutOrStdout(), lines, `There are no items: add some with --add "3 torches".`)
}

func printKeys(cmd *cobra.Command, c *campaign.Campaign, forGM, asJSON bool) error {
	out, lines := keysJSON{[]keyJSON{}}, []string{}
	for i := range c.Maps() {
		name := c.Map(i).PublicName()
		for _, key := range keys.For(c, forGM).All(i) {
			out.Notes = append(out.Notes, keyJSON{key.Mark, key.Title, key.Notes, key.GMNotes, spotAsJSON(c, campaign.Spot{Map: i, At: key.At})})
			lines = append(lines, listLine(ifAny("%s. ", key.Mark)+key.Title, key.Notes, key.GMNotes, name))
		}
	}
	if asJSON {
		return printJSON(cmd, out)
	}
	return printLines(cmd.OutOrStdout(), lines, "There are no keys: add one with --at PLACE --add TEXT.")
}
