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
				row.Offers = append(row.Offers, Offer{ID: offerID(choice), Words: choice.String(), Cost: c.Rules.Cost(choice)})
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
	party := c.PartyInPlay()
	return &Wanted{ID: digest(fmt.Sprint(party.Name, c.Day(), party.Today.Turns, dice, dice.For)), Dice: dice.String(), For: dice.For}
}

// ChoiceIn finds what one of a character's offers stands for, if it is still open to them.
func ChoiceIn(c *campaign.Campaign, character, offer string) (rules.Choice, bool) {
	offers := play.Offers(AtParty(c))
	i := slices.IndexFunc(offers, func(choice rules.Choice) bool { return choice.Who == character && offerID(choice) == offer })
	if i < 0 {
		return rules.Choice{}, false
	}
	return offers[i], true
}

func offerID(choice rules.Choice) string { return digest(fmt.Sprintf("%#v", choice)) }
