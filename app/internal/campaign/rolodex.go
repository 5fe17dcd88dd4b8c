package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Person is a card of the rolodex.
type Person struct {
	Name string
	// Notes is the line for the players. GMNotes and Stats never reach them, and nor does any of a Secret card.
	Notes, GMNotes, Stats string
	Secret                bool
	// Met is where, if Placed, and Day is when.
	Met    Spot
	Placed bool
	Day    int
	// Haunt, if set, is where they are to be found. It is private, since it may be a secret place.
	Haunt *Spot
	// Missions lists those that they appeared in, in order.
	Missions []int
}

// In is the card, as having appeared in a mission. Zero is none.
func (p Person) In(mission int) Person {
	if i, listed := slices.BinarySearch(p.Missions, mission); mission > 0 && !listed {
		p.Missions = slices.Insert(slices.Clone(p.Missions), i, mission)
	}
	return p
}

// PersonNamed is the index of a card, by the identity of its name, or -1.
func (r Record) PersonNamed(name string) int {
	key := atlas.Identity(name)
	return slices.IndexFunc(r.People, func(p Person) bool { return atlas.Identity(p.Name) == key })
}

// splitLine divides "a name: one line" at its first colon or dash.
func splitLine(line string) (name, rest string) {
	name = line
	for _, mark := range []string{":", " - ", " – ", " — "} {
		if before, after, found := strings.Cut(line, mark); found && len(before) < len(name) {
			name, rest = before, after
		}
	}
	return OneLine(name), OneLine(rest)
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
func (c *Campaign) MeetPerson(line string, forGM bool) (next *Campaign, card int, err error) {
	name, about := splitLine(line)
	if name == "" {
		return nil, 0, errors.New(`write a name, and after a colon, a line about them: "Old Meg: sells eels"`)
	}
	next, err = c.ChangeRecord(func(r *Record) error {
		if card = r.PersonNamed(name); card < 0 {
			card, r.People = len(r.People), append(r.People, Person{Name: name, Secret: true})
		}
		p := &r.People[card]
		if forGM {
			p.GMNotes = AddLines(p.GMNotes, about)
			return nil
		}
		if p.Secret {
			*p = c.Unveiled(*p, name)
			c.meet(p)
		}
		p.Notes = AddLines(p.Notes, about)
		*p = p.In(c.Mission())
		return nil
	})
	return next, card, err
}

// Unveiled is a secret card as the players get it by naming it: as blank to them as a new one, with all that it said made private.
func (c *Campaign) Unveiled(p Person, name string) Person {
	private := AddLines(AddLines(p.GMNotes, p.Notes), c.PastOf(p))
	return Person{Name: name, GMNotes: private, Stats: p.Stats, Haunt: p.Haunt}
}

// PastOf words a card's place, day and missions, so that they can be kept in its private notes.
func (c *Campaign) PastOf(p Person) string {
	var lines []string
	if p.Placed {
		lines = append(lines, fmt.Sprintf("Placed at %s on %s.", route.Coordinates(p.Met.At), c.MapNames()[p.Met.Map]))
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
func (c *Campaign) meet(p *Person) {
	party := c.timekeeper()
	p.GMNotes = AddLines(p.GMNotes, c.PastOf(*p))
	p.Secret, p.Day, p.Met, p.Placed, p.Missions = false, c.today(), Spot{party.Map, geo.Round(party.Believed())}, len(c.Parties) > 0, nil
	*p = p.In(c.Mission())
}

// Whereabouts says where a spot is, to the GM.
func (c *Campaign) Whereabouts(s Spot) string { return teller{c, true}.whereabouts(s) }

// MissionsText lists the missions that someone appeared in, as ParseMissions reads them.
func (p Person) MissionsText() string {
	numbers := make([]string, len(p.Missions))
	for i, n := range p.Missions {
		numbers[i] = strconv.Itoa(n)
	}
	return strings.Join(numbers, ", ")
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
func (c *Campaign) ChangePerson(card int, change func(*Person)) (*Campaign, error) {
	return c.ChangeRecord(func(r *Record) error {
		p := &r.People[card]
		if change(p); c.Record.People[card].Secret && !p.Secret {
			c.meet(p)
		}
		p.Name, p.Missions = OneLine(p.Name), slices.Compact(slices.Sorted(slices.Values(p.Missions)))
		return nil
	})
}

// RollStats rolls a card's stats with the GM's dice.
func (c *Campaign) RollStats(card int) (*Campaign, error) {
	rolled, stream := c.Dice.GM.Person()
	next := c.draft()
	next.Dice.GM = stream
	return next.ChangePerson(card, func(p *Person) { p.Stats = rolled.String() })
}

// DrawCard draws any card of the rolodex with the GM's dice, and returns its index.
func (c *Campaign) DrawCard() (*Campaign, int, error) {
	if len(c.Record.People) == 0 {
		return nil, 0, errors.New("the rolodex is empty: add someone first")
	}
	next := c.draft()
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
