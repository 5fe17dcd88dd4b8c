package campaign

import (
	"fmt"
	"slices"
)

// AsOfDay is the campaign with its tracings, its keyed notes and the party's flag as they stood at the end of a day. It is only
// for looking at. What has since been concealed or brushed out stays out, and what is known has its present shape and name.
func (c *Campaign) AsOfDay(day int) (*Campaign, error) {
	if day < 0 || day > c.LastDay() {
		return nil, fmt.Errorf("there is no day %d: the days so far run from 0, before the first, to %d", day, c.LastDay())
	}
	if day == c.LastDay() {
		return c, nil
	}
	events := slices.DeleteFunc(c.Log.Events(), func(e Event) bool { return e.Day > day })
	return c.past(events, func(n KeyedNote) bool { return n.Day <= day }, func(m *Map) (err error) {
		m.Tracing, err = m.Tracing.AsOfDay(day)
		return err
	})
}

// LastDay is the latest that any group has begun.
func (c *Campaign) LastDay() int {
	if slices.ContainsFunc(c.Parties, func(p Party) bool { return p.Behind == 0 && p.Today.Begun() }) {
		return c.Days + 1
	}
	return c.Days
}

// AsOfMission is AsOfDay for the end of a mission. For the one under way it is the present.
func (c *Campaign) AsOfMission(number int) (*Campaign, error) {
	if err := c.CheckMission(number); err != nil {
		return nil, err
	}
	if number == c.Mission() {
		return c, nil
	}
	_, to := c.MissionSpan(number)
	return c.past(c.Log.Between(0, to), func(n KeyedNote) bool { return n.Mission <= number }, func(m *Map) (err error) {
		m.Tracing, err = m.Tracing.AsOfMission(number)
		return err
	})
}

// past cuts back each tracing, keeps some of the notes, and puts the flag where some events leave it.
func (c *Campaign) past(events []Event, kept func(KeyedNote) bool, cut func(*Map) error) (*Campaign, error) {
	then := c.Draft()
	for i := range then.Maps() {
		if err := cut(then.Map(i)); err != nil {
			return nil, err
		}
	}
	then.Record.Notes = slices.DeleteFunc(slices.Clone(c.Record.Notes), func(n KeyedNote) bool { return !kept(n) })
	then.Parties, then.Active = nil, 0
	for _, e := range slices.Backward(events) {
		if e.PlacesTheParty() {
			if c.HasMap(e.Map) {
				then.Parties = []Party{{Name: e.Party, Map: e.Map, At: e.At}}
			}
			for _, w := range c.Wanderings() {
				then.pastWanderings = append(then.pastWanderings, w.until(e))
			}
			break
		}
	}
	return then, nil
}

// PlacesTheParty reports whether an event is one of play that tells the players where they were.
func (e Event) PlacesTheParty() bool {
	return e.Audience == Everyone && slices.Contains([]EventKind{Camped, Stayed, Arrived, Entered, Visited, Checked, Encounter}, e.Kind)
}
