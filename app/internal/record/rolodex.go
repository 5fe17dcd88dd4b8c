package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/route"
)

// SplitLine divides "a name: one line" at its first colon or dash.
func SplitLine(line string) (name, rest string) {
	name = line
	for _, mark := range []string{":", " - ", " – ", " — "} {
		if before, after, found := strings.Cut(line, mark); found && len(before) < len(name) {
			name, rest = before, after
		}
	}
	return phrase.OneLine(name), phrase.OneLine(rest)
}

// AddLines adds to a text those lines of another that it does not have already.
func AddLines(text, more string) string {
	had := strings.Split(text, "\n")
	for line := range strings.SplitSeq(more, "\n") {
		if line == "" || !slices.Contains(had, line) {
			text += "\n" + line
		}
	}
	return strings.TrimSpace(text)
}

// MeetPerson takes "a name: one line", and adds someone who has just been met where the party is. It returns
// the card's index. Someone who has a card already appears again, and the line is added to it.
// With forGM, the line is private, and a new card is secret. Without it, a secret card goes to the players
// with that line alone, and all that it said before is moved to its private notes.
func MeetPerson(c *campaign.Campaign, line string, forGM bool) (next *campaign.Campaign, card int, err error) {
	name, about := SplitLine(line)
	if next, card, err = AddToCard(c, name, about, forGM); err != nil || forGM {
		return next, card, err
	}
	next, err = ChangePerson(next, card, func(p *campaign.Person) { p.Unlinked = false })
	return next, card, err
}

// AddToCard is MeetPerson for a line that has been split already. It leaves a card Unlinked if it is so.
func AddToCard(c *campaign.Campaign, name, about string, forGM bool) (next *campaign.Campaign, card int, err error) {
	if name == "" {
		return nil, 0, errors.New(`write a name, and after a colon, a line about them: "Old Meg: sells eels"`)
	}
	next, err = c.ChangeRecord(func(r *campaign.Record) error {
		if card = r.PersonNamed(name); card < 0 {
			card, r.People = len(r.People), append(r.People, campaign.Person{Name: name, Secret: true})
		}
		p := &r.People[card]
		if forGM {
			p.GMNotes = AddLines(p.GMNotes, about)
			return nil
		}
		if p.Secret {
			*p = unveiled(c, *p, name)
			meet(c, p)
		}
		p.Notes = AddLines(p.Notes, about)
		*p = p.In(c.Mission())
		return nil
	})
	return next, card, err
}

// unveiled is a secret card as the players get it by naming it: as blank to them as a new one, with all that it said made private.
func unveiled(c *campaign.Campaign, p campaign.Person, name string) campaign.Person {
	private := AddLines(AddLines(p.GMNotes, p.Notes), PastOf(c, p))
	return campaign.Person{Name: name, GMNotes: private, Stats: p.Stats, Haunt: p.Haunt}
}

// PastOf words a card's place, day and missions, so that they can be kept in its private notes.
func PastOf(c *campaign.Campaign, p campaign.Person) string {
	var lines []string
	if p.Placed {
		lines = append(lines, fmt.Sprintf("Placed at %s on %s.", route.Coordinates(p.Met.At), c.MapName(p.Met.Map)))
	}
	if p.Day > 0 {
		lines = append(lines, fmt.Sprintf("Day %d.", p.Day))
	}
	if len(p.Missions) > 0 {
		lines = append(lines, "Missions: "+p.MissionsText()+".")
	}
	return strings.Join(lines, "\n")
}

// meet gives a secret card to the players. Its place, day and missions may have been secret too, so they start afresh.
func meet(c *campaign.Campaign, p *campaign.Person) {
	party := c.PartyInPlay()
	p.GMNotes = AddLines(p.GMNotes, PastOf(c, *p))
	p.Secret, p.Day, p.Met, p.Placed, p.Missions = false, c.Today(), campaign.Spot{Map: party.Map, At: geo.Round(party.Believed())}, len(c.Parties) > 0, nil
	*p = p.In(c.Mission())
}

// ParseMissions reads numbers with commas, semicolons or spaces between them, and puts them in order.
func ParseMissions(text string) (missions []int, err error) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		// A spreadsheet may give a lone number decimals.
		n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSuffix(word, ".00"), ".0"))
		if err != nil || n < 1 {
			return nil, fmt.Errorf("%q is not a mission's number: list them like 1, 4", word)
		}
		missions = append(missions, n)
	}
	return slices.Compact(slices.Sorted(slices.Values(missions))), nil
}

// ChangePerson changes a card. Someone who stops being secret has just been met.
func ChangePerson(c *campaign.Campaign, card int, change func(*campaign.Person)) (*campaign.Campaign, error) {
	return c.ChangeRecord(func(r *campaign.Record) error {
		p := &r.People[card]
		if change(p); c.Record.People[card].Secret && !p.Secret {
			meet(c, p)
		}
		p.Name, p.Missions = phrase.OneLine(p.Name), slices.Compact(slices.Sorted(slices.Values(p.Missions)))
		return nil
	})
}

// RollStats rolls a card's stats with the GM's dice.
func RollStats(c *campaign.Campaign, card int) (*campaign.Campaign, error) {
	rolled, stream := c.Dice.GM.Person()
	next := c.Draft()
	next.Dice.GM = stream
	return ChangePerson(next, card, func(p *campaign.Person) { p.Stats = rolled.String() })
}

// DrawCard draws any card of the rolodex with the GM's dice, and returns its index.
func DrawCard(c *campaign.Campaign) (*campaign.Campaign, int, error) {
	if len(c.Record.People) == 0 {
		return nil, 0, errors.New("the rolodex is empty: add someone first")
	}
	next := c.Draft()
	var roll int
	roll, next.Dice.GM = c.Dice.GM.Roll(len(c.Record.People))
	return next, roll - 1, nil
}

// mentions reports whether a text has a name in it as whole words. Both are given as their atlas.Identity.
func mentions(text, name string) bool {
	inWord := func(r rune, _ int) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	for from := 0; ; {
		i := strings.Index(text[from:], name)
		if i < 0 {
			return false
		}
		if from += i; !inWord(utf8.DecodeLastRuneInString(text[:from])) && !inWord(utf8.DecodeRuneInString(text[from+len(name):])) {
			return true
		}
		from++
	}
}
