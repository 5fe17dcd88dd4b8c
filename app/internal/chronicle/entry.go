package chronicle

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
)

// An Entry is a sentence or two of a report.
type Entry struct {
	// Day is the first that it tells of.
	Day  int
	Text string
	campaign.Spot
	// GMOnly keeps it from the players. LeftOut keeps it out of the narrative, though not out of its mission's report.
	GMOnly, LeftOut bool
	// Mapless is set if the map that it happened on has been deleted.
	Mapless bool
	// Typed marks the GM's own words.
	Typed bool
	// Events are the indexes in the log of those that it tells of. The players' entries have none.
	Events []int
}

// After is the entry's words where they run on from another's, without naming the party again.
func (e Entry) After(previous Entry) string {
	const party = "The party "
	if rest, ok := strings.CutPrefix(e.Text, party); ok && !e.Typed && !previous.Typed && e.Day == previous.Day && strings.HasPrefix(previous.Text, party) {
		return "They " + rest
	}
	return e.Text
}

// ChangeEntry stores the GMOnly and LeftOut of one of the GM's entries. If words is not empty, it replaces the entry's text for
// both sides.
func ChangeEntry(c *campaign.Campaign, entry Entry, words string) *campaign.Campaign {
	return c.ChangeEvents(entry.Events, func(e *campaign.Event) {
		e.Retold, e.LeftOut = campaign.Everyone, entry.LeftOut
		if entry.GMOnly {
			e.Retold = campaign.GMOnly
		}
		e.Words = cmp.Or(phrase.OneLine(words), e.Words)
	})
}

// PlayersWords is how the players read one of the GM's entries, or would if it were theirs.
func PlayersWords(c *campaign.Campaign, entry Entry) string {
	// A sentence draws on no event that is farther off than this.
	const near = 200
	from, to := max(0, entry.Events[0]-near), min(c.Log.Len(), entry.Events[len(entry.Events)-1]+near)
	events := c.Log.Between(from, to)
	for i := range events {
		events[i].Retold = campaign.GMOnly
		if slices.Contains(entry.Events, from+i) {
			events[i].Retold = campaign.Everyone
		}
	}
	if told := (narrator{c, false}).entries(events, from); len(told) > 0 {
		return told[0].Text
	}
	return ""
}

// ForgetWords restores an entry's generated text. An entry that the GM wrote has none, and so disappears.
func ForgetWords(c *campaign.Campaign, entry Entry) *campaign.Campaign {
	return c.ChangeEvents(entry.Events, func(e *campaign.Event) { e.Words = "" })
}

// Entries tells of the events from one index of the log up to another, for the GM or for the players.
func Entries(c *campaign.Campaign, from, to int, forGM bool) []Entry {
	return narrator{c, forGM}.entries(c.Log.Between(from, to), from)
}

// A narrator words events for one side.
type narrator struct {
	*campaign.Campaign
	forGM bool
}

// entries turns events into entries, where first is the log index of the first event. It drops the events that this side may
// not read before it joins runs, so that a hidden event cannot split a run.
func (t narrator) entries(events []campaign.Event, first int) (entries []Entry) {
	if t.forGM {
		for _, w := range t.Wanderings() {
			w.Correct(events)
		}
	}
	var run []campaign.Event
	reached := map[string]int{}
	for i, e := range events {
		text, open := t.sentence(events, i)
		open = isForPlayers(e, open)
		text = cmp.Or(e.Words, text)
		if text == "" || !open && !t.forGM {
			continue
		}
		entry := Entry{Text: text, Spot: campaign.Spot{Map: e.Map, At: geo.Round(e.At)}, GMOnly: !open, LeftOut: e.LeftOut, Mapless: !t.HasMap(e.Map), Typed: e.Words != ""}
		// What is called for between two days has the coming day's number, and what is written after it must not go back.
		entry.Day = max(e.Day, reached[e.Party])
		reached[e.Party] = entry.Day
		if !t.forGM && t.Map(e.Map).Unknown {
			entry.Spot = campaign.Spot{}
		}
		if len(run) == 0 || !sharesSentence(e, run[0]) || entries[len(entries)-1].GMOnly == open {
			entries, run = append(entries, entry), nil
		}
		latest := &entries[len(entries)-1]
		run = append(run, e)
		if len(run) > 1 && e.Words == "" {
			latest.Text = t.runSentence(run)
		}
		if t.forGM {
			latest.Events = append(latest.Events, first+i)
		}
	}
	return entries
}

// sharesSentence reports whether an event is told in one sentence with an earlier one: more days in one town, or more places learned of in one day.
func sharesSentence(e campaign.Event, first campaign.Event) bool {
	if e.Kind != first.Kind || e.Party != first.Party || e.Map != first.Map || e.LeftOut != first.LeftOut || e.Words != first.Words {
		return false
	}
	if e.Kind == campaign.Stayed {
		return e.At == first.At && e.Distance == 0 && first.Distance == 0
	}
	return e.Day == first.Day && slices.Contains([]campaign.EventKind{campaign.Sighted, campaign.Spotted, campaign.Revealed, campaign.Directions}, e.Kind)
}

// isForPlayers says whose report an event is in, given whose it usually would be.
func isForPlayers(e campaign.Event, usually bool) bool {
	if e.Retold != "" {
		return e.Retold == campaign.Everyone
	}
	return usually
}
