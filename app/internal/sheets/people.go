package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func personColumns(c *campaign.Campaign) columns[campaign.Card] {
	type card = campaign.Card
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

func metAt(c *campaign.Campaign, p campaign.Card) (mapName, at string) {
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

func setSecret(p *campaign.Card, cell string) error {
	switch strings.ToLower(cell) {
	case "yes", "y", "true", "1", "x":
		p.Secret = true
	case "no", "n", "false", "0":
		p.Secret = false
	default:
		return errors.New("write yes or no")
	}
	return nil
}

// missionsOf joins with semicolons, since a spreadsheet may take "1, 3" for a date.
func missionsOf(p campaign.Card) string {
	return strings.ReplaceAll(p.MissionsText(), ",", ";")
}

func setMissions(c *campaign.Campaign, p *campaign.Card, cell string) (err error) {
	if p.Missions, err = campaign.ParseMissions(cell); len(p.Missions) == 0 {
		return err
	}
	return missionExists(c, slices.Max(p.Missions))
}

func mergePeople(s *sheet, c *campaign.Campaign, record *campaign.Record) error {
	indexes, shown := map[string]int{}, map[string]campaign.Card{}
	for i, p := range record.People {
		indexes[atlas.Identity(p.Name)] = i
	}
	for _, card := range c.Cards(s.forGM) {
		shown[atlas.Identity(card.Name)] = card
	}
	all, places, seen := personColumns(c), newGazetteer(c, s.forGM), firstLines[string]{}
	var met []string
	for _, r := range s.rows {
		key := atlas.Identity(r.name())
		i, exists := indexes[key]
		if !exists && r.isSum() && r.cells["notes"] == "" {
			s.remark("The row %q was taken for a sum, and left out: give it notes if it is a person.", r.name())
			continue
		}
		if !exists {
			i, record.People = len(record.People), append(record.People, campaign.Person{Name: r.name()})
		}
		old := record.People[i]
		card := campaign.Card{Person: old}
		if old.Secret && !s.forGM {
			card.Person, met = unveiled(c, old, r.name()), append(met, old.Name)
		}
		if err := cmp.Or(seen.add(key, r), all.apply(&card, r), places.meet(&card.Person, shown[key], r)); err != nil {
			return err
		}
		record.People[i] = card.Person
		s.count(!exists, !reflect.DeepEqual(old, card.Person))
	}
	if met != nil {
		s.remark("The players named a secret card: %s. They have only what their sheet says, and the rest is now in your private notes.", campaign.Listed(met))
	}
	return nil
}

// unveiled is a secret card as the players get it by naming it: as blank to them as a new one, with all that it said made private.
func unveiled(c *campaign.Campaign, p campaign.Person, name string) campaign.Person {
	lines := []string{p.GMNotes, p.Notes}
	if mapName, at := metAt(c, campaign.Card{Person: p}); p.Placed {
		lines = append(lines, fmt.Sprintf("Placed at %s on %s.", at, mapName))
	}
	if len(p.Missions) > 0 {
		lines = append(lines, "Missions: "+missionsOf(campaign.Card{Person: p})+".")
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return campaign.Person{Name: name, GMNotes: strings.Join(lines, "\n"), Stats: p.Stats, Haunt: p.Haunt}
}

// meet moves a person, if the row's at, or else its where, is not what was written for their card.
func (g *gazetteer) meet(p *campaign.Person, written campaign.Card, r row) error {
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
