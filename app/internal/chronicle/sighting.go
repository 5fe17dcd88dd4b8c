package chronicle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
)

// No wording of a table reaches the players unless it was written for them: in the
// entry's mark "(seen: a pedlar)", or by the GM afterwards.

// A Sighting is an encounter that is in the players' report.
type Sighting struct {
	// Number counts the campaign's encounters from 1, whether or not the players saw them.
	Number, Day int
	// What is the table's entry. Seen is what the players read of it, and is empty until it is worded for them.
	What, Seen string

	event int
}

// firstClause ends at a bracket, a dash or a mark of punctuation, but not at one inside a number.
var firstClause = regexp.MustCompile(`^(?:\d[,:.]\d|[^,:;(\[–—])*`)

// Suggestion is the start of the entry, for the GM to approve or change. It may well hold a secret.
func (s Sighting) Suggestion() string { return strings.TrimSpace(firstClause.FindString(s.What)) }

// Sightings lists the encounters that the players' report tells of in Pathcrawl's own sentences, from one index of the log up to another.
func Sightings(c *campaign.Campaign, from, to int) []Sighting {
	events := c.Log.Between(0, to)
	var sightings []Sighting
	number := 0
	for i, e := range events {
		if !isMeeting(e.Note.Kind) {
			continue
		}
		number++
		if faced, _ := meetingAfter(e, events[i+1:]); i >= from && isForPlayers(e, faced) && e.Words == "" {
			sightings = append(sightings, Sighting{Number: number, Day: e.Day, What: e.Note.What, Seen: e.Seen, event: i})
		}
	}
	return sightings
}

// Unworded keeps the sightings that the players know only as "an encounter".
func Unworded(sightings []Sighting) []Sighting {
	return slices.DeleteFunc(slices.Clone(sightings), func(s Sighting) bool { return s.Seen != "" })
}

// WordSighting says what the players saw in the encounter with a number. With no words, they read only that they had one.
func WordSighting(c *campaign.Campaign, number int, seen string) (*campaign.Campaign, error) {
	sightings := Sightings(c, 0, c.Log.Len())
	i := slices.IndexFunc(sightings, func(s Sighting) bool { return s.Number == number })
	if i < 0 {
		return nil, fmt.Errorf("the players' report has no encounter %d to word", number)
	}
	if sightings[i].Seen == phrase.OneLine(seen) {
		return c, nil
	}
	return c.ChangeEvents([]int{sightings[i].event}, func(e *campaign.Event) { e.Seen = phrase.OneLine(seen) }), nil
}

// MissionSightings lists the sightings of one mission.
func MissionSightings(c *campaign.Campaign, number int) []Sighting {
	from, to := c.MissionSpan(number)
	return Sightings(c, from, to)
}
