package csvlist

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func personColumns(c *campaign.Campaign) columns[chronicle.Card] {
	type card = chronicle.Card
	return columns[card]{
		{heading{name: "name"}, func(p card) string { return p.Name }, nil},
		textColumn(heading{name: "notes"}, func(p *card) *string { return &p.Notes }),
		textColumn(heading{name: "gm_notes", private: true, kept: true}, func(p *card) *string { return &p.GMNotes }),
		textColumn(heading{name: "stats", private: true, kept: true}, func(p *card) *string { return &p.Stats }),
		{heading{name: "secret", private: true, kept: true}, func(p card) string { return yesOrNo(p.Secret) }, setSecret},
		{heading{name: "day", number: true}, func(p card) string { return unlessZero(p.Day) }, func(p *card, cell string) (err error) {
			p.Day, err = number(cell)
			return err
		}},
		{heading{name: "missions", number: true}, missionsOf, func(p *card, cell string) error { return setMissions(c, p, cell) }},
		{heading{name: "where"}, func(p card) string { return p.Where }, nil},
		{heading{name: "map"}, func(p card) string { name, _ := metAt(c, p); return name }, nil},
		{heading{name: "at"}, func(p card) string { _, at := metAt(c, p); return at }, nil},
	}
}

func metAt(c *campaign.Campaign, p chronicle.Card) (mapName, at string) {
	if !p.Placed {
		return "", ""
	}
	return nameOfMap(c, p.Met.Map), route.Coordinates(p.Met.At)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// setSecret is given yes or no, however the spreadsheet put it.
func setSecret(p *chronicle.Card, cell string) error {
	p.Secret = cell == "yes"
	return nil
}

// missionsOf joins with semicolons, since a spreadsheet may take "1, 3" for a date.
func missionsOf(p chronicle.Card) string {
	return strings.ReplaceAll(p.MissionsText(), ",", ";")
}

func setMissions(c *campaign.Campaign, p *chronicle.Card, cell string) (err error) {
	if p.Missions, err = record.ParseMissions(cell); len(p.Missions) == 0 {
		return err
	}
	return missionExists(c, slices.Max(p.Missions))
}

func mergePeople(s *spreadsheet, c *campaign.Campaign, kept *campaign.Record) error {
	indexes, shown := map[string]int{}, map[string]chronicle.Card{}
	for i, p := range kept.People {
		indexes[atlas.Identity(p.Name)] = i
	}
	for _, card := range chronicle.Cards(c, s.forGM) {
		shown[atlas.Identity(card.Name)] = card
	}
	if err := updatePeople(s, c, kept, indexes); err != nil {
		return err
	}
	all, places, seen := personColumns(c), newGazetteer(c, s.forGM), firstLines[string]{}
	for _, r := range s.rows {
		key := atlas.Identity(r.name())
		i, exists := indexes[key]
		if !exists && r.isSum() && r.cells["notes"] == "" {
			s.remark("The row %q was taken for a sum, and left out: give it notes if it is a person.", r.name())
			continue
		}
		if !exists {
			i, kept.People = len(kept.People), append(kept.People, campaign.Person{Name: r.name()})
		}
		old := kept.People[i]
		if old.Secret && !s.forGM {
			if err := seen.add(key, r); err != nil {
				return err
			}
			kept.People[i] = s.notePrivately(old, r)
			continue
		}
		card := chronicle.Card{Person: old}
		if err := cmp.Or(seen.add(key, r), all.apply(&card, r), places.meet(&card.Person, shown[key], r)); err != nil {
			return err
		}
		if old.Secret && !card.Secret {
			withholdUnlisted(c, &card.Person, r)
		}
		if !s.forGM {
			card.GMNotes = keepLostLinks(old.Notes, card.Notes, card.GMNotes)
		}
		kept.People[i] = card.Person
		s.count(!exists, !reflect.DeepEqual(old, card.Person))
	}
	return nil
}

// notePrivately takes a row that names a secret card, from a spreadsheet that says nothing of secrets.
// The GM may have typed that spreadsheet as well as a player, so the card stays secret.
func (s *spreadsheet) notePrivately(p campaign.Person, r row) campaign.Person {
	words := without(linesOf(r.cells["notes"]), linesOf(p.Notes+"\n"+p.GMNotes))
	done := "stays as it is"
	if len(words) > 0 {
		p.GMNotes = record.AddLines(p.GMNotes, strings.Join(words, "\n"))
		done = "the row's notes went to its private notes"
	}
	s.count(false, len(words) > 0)
	s.remark("Line %d, %s: the card is secret, and %s. To give it to the players, add a column headed secret, with no in this row.", r.line, p.Name, done)
	return p
}

// updatePeople brings the rows of the cards that exist up to date.
func updatePeople(s *spreadsheet, c *campaign.Campaign, kept *campaign.Record, indexes map[string]int) error {
	all := personColumns(c)
	var matches []match
	for _, r := range s.rows {
		i, exists := indexes[atlas.Identity(r.name())]
		if !exists || kept.People[i].Secret && !s.forGM {
			continue
		}
		p := kept.People[i]
		newGazetteer(c, s.forGM).restoreLinks(keys.HomeMap(c), p.Notes, r)
		edited := chronicle.Card{Person: p}
		if err := all.apply(&edited, r); err != nil {
			return err
		}
		m := all.match(r, p, edited)
		if where, given := r.cells["where"]; r.cells["at"] != "" || given && where == "" {
			m.says[campaign.AtField] = r.cells["at"]
		}
		matches = append(matches, m)
	}
	return s.update(kept, matches)
}

// withholdUnlisted is for a card that a row gives to the players. Its place, day and
// missions go to its private notes, unless the row has them, so that the GM has seen them.
func withholdUnlisted(c *campaign.Campaign, p *campaign.Person, r row) {
	var past campaign.Person
	if r.cells["at"] == "" && r.cells["where"] == "" {
		past.Met, past.Placed = p.Met, p.Placed
		p.Met, p.Placed = campaign.Spot{}, false
	}
	if r.cells["day"] == "" {
		past.Day, p.Day = p.Day, 0
	}
	if r.cells["missions"] == "" {
		past.Missions, p.Missions = p.Missions, nil
	}
	p.GMNotes = record.AddLines(p.GMNotes, record.PastOf(c, past))
}

// meet moves a person, if the row's at, or else its where, is not what was written for their card.
func (g *gazetteer) meet(p *campaign.Person, written chronicle.Card, r row) error {
	mapName, at := metAt(g.c, written)
	where, hasWhere := r.cells["where"]
	otherMap := written.Placed && r.cells["map"] != "" && atlas.Identity(r.cells["map"]) != atlas.Identity(mapName)
	var column string
	switch {
	case r.cells["at"] != "" && r.cells["at"] != at:
		column = "at"
	case where != "" && (otherMap || atlas.Identity(where) != atlas.Identity(written.Where)):
		column = "where"
	case hasWhere && where == "" && written.Placed:
		p.Met, p.Placed = campaign.Spot{}, false
		return nil
	default:
		return nil
	}
	index, err := g.mapOf(r)
	if err != nil {
		return err
	}
	found, err := g.locateInWords(index, r.cells[column])
	if err != nil {
		return r.refuse(column, err)
	}
	p.Met, p.Placed = found.Spot, true
	return nil
}
