package pocket

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/calendar"
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/rules"
)

func emptyToday() Today { return Today{Supplies: []Supply{}, Dice: []string{}, Mornings: []Morning{}} }

// AtParty is the campaign open at the map of the party whose day the players see. Their dice and their choices are for that party.
func AtParty(c *campaign.Campaign) *campaign.Campaign {
	c = c.ForPlayers()
	if len(c.Parties) == 0 {
		return c
	}
	return c.WithOpen(c.PartyInPlay().Map)
}

// TodayIn is how the day stands for the players.
func TodayIn(c *campaign.Campaign) Today {
	v, today := views.PlayersDay(c), emptyToday()
	today.Day, today.Ahead, today.Dice, today.Wanted = v.Day, v.Ahead, append(today.Dice, v.Dice...), WantedIn(c)
	today.Date, today.Weather, today.Occasions = v.Sky.Date, v.Sky.Weather.String(), v.Sky.Occasions
	if v.Sky.HasMoon {
		today.Moon = calendar.Phase(v.Sky.Moon).String()
	}
	c = AtParty(c)
	today.Supplies = append(today.Supplies, suppliesIn(c)...)
	offers := play.Offers(c)
	for _, m := range v.Mornings {
		row := Morning{Name: m.Name, Vitality: m.Vitality, Left: m.Left, Choices: m.Choices, Troubles: m.Troubles}
		if m.Tactic != "" {
			row.Roll = fmt.Sprintf("%s: %d against %d", m.Tactic, m.Total, m.Against)
		}
		for _, choice := range offers {
			if choice.Who == m.Name {
				row.Offers = append(row.Offers, Offer{ID: offerID(c, choice), Words: choice.String(), Cost: c.Rules.Cost(choice)})
			}
		}
		today.Mornings = append(today.Mornings, row)
	}
	return today
}

// suppliesIn counts nothing for a party that has no members, since nobody eats.
func suppliesIn(c *campaign.Campaign) (supplies []Supply) {
	if len(c.PartyInPlay().Company.Members) == 0 {
		return nil
	}
	rations, water := chronicle.Supplies(c)
	if c.Rules.Uses().Food {
		supplies = append(supplies, Supply{"rations", rations})
	}
	if c.Rules.Uses().Water {
		supplies = append(supplies, Supply{"water", water})
	}
	return supplies
}

// WantedIn is the open roll that the day waits for, or nil.
func WantedIn(c *campaign.Campaign) *Wanted {
	c = AtParty(c)
	dice, waiting := play.Wanted(c)
	if !waiting || dice.Secret {
		return nil
	}
	id := digest(fmt.Sprintf("%q %q %s %v", c.PartyInPlay().Name, dice.For, dice, []int{c.Day(), openRulings(c), openThrows(c)}))
	return &Wanted{ID: id, Dice: dice.String(), For: dice.For}
}

// openRulings counts what the rules have decided in the open since the party last camped.
func openRulings(c *campaign.Campaign) (count int) {
	for e := range c.Log.Backward() {
		switch {
		case e.Audience != campaign.Everyone:
		case e.Kind == campaign.Camped:
			return count
		case e.Kind == campaign.Checked || e.Kind == campaign.Encounter || e.Kind == campaign.Ruled:
			count++
		}
	}
	return count
}

// openThrows counts the open dice of the part of the day that is being played, which are not in the log yet.
func openThrows(c *campaign.Campaign) (count int) {
	party, at := c.PartyInPlay(), play.Situation(c)
	for i := range party.Today.Throws {
		earlier := party.InPlay()
		earlier.Day.Throws = slices.Clip(party.Today.Throws[:i])
		if _, _, need := earlier.Advance(c.Rules, at); !need.Dice.Secret {
			count++
		}
	}
	return count
}

// ChoiceIn finds what one of a character's offers stands for, if it is still open to them.
func ChoiceIn(c *campaign.Campaign, character, offer string) (rules.Choice, bool) {
	c = AtParty(c)
	offers := play.Offers(c)
	i := slices.IndexFunc(offers, func(choice rules.Choice) bool { return choice.Who == character && offerID(c, choice) == offer })
	if i < 0 {
		return rules.Choice{}, false
	}
	return offers[i], true
}

// offerID changes once the character has spent anything, so that an offer which is tapped twice is taken once.
func offerID(c *campaign.Campaign, choice rules.Choice) string {
	company := c.PartyInPlay().Company
	m := company.Members[company.Index(choice.Who)]
	return digest(fmt.Sprintf("%#v %d %d %d", choice, c.Day(), m.Vitality, len(m.Bought)))
}
