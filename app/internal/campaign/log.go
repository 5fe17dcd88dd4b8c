package campaign

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// An EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	Placed     EventKind = "placed"
	SetOut     EventKind = "set-out"
	Checked    EventKind = "checked"
	Encounter  EventKind = "encounter"
	Sighted    EventKind = "sighted"
	Spotted    EventKind = "spotted"
	Visited    EventKind = "visited"
	Forded     EventKind = "forded"
	Arrived    EventKind = "arrived"
	Camped     EventKind = "camped"
	Revealed   EventKind = "revealed"
	Concealed  EventKind = "concealed"
	Directions EventKind = "directions"
	Rolled     EventKind = "rolled"
	Ruled      EventKind = "ruled"
	Stayed     EventKind = "stayed"
	Reoriented EventKind = "reoriented"
	Parted     EventKind = "parted"
	Rejoined   EventKind = "rejoined"
	Noted      EventKind = "noted"
	Entered    EventKind = "entered"
)

// An Audience is who may read an event.
type Audience string

// An event for everyone is told to the players with its PlayerName, never its Name.
const (
	Everyone Audience = "everyone"
	GMOnly   Audience = "gm"
)

// An Event is one line of the campaign's record.
type Event struct {
	Kind EventKind
	// Day and Clock are when it happened, and Map and At are where.
	Day   int
	Clock float64
	Map   int
	At    orb.Point
	// Mapless is set if its map has been deleted. Map and At then say nothing.
	Mapless  bool
	Audience Audience
	// Party is the group's name, if there was more than one.
	Party string

	// Name is the GM's name for the feature concerned, or the words of a route.
	Name string
	// PlayerName is what the players called that feature at the time.
	PlayerName string
	// Watch, Die and Roll describe an encounter check.
	Watch     string
	Die, Roll int
	// Distance is how far the party marched that day, to an arrival or a camp, or how far astray it was.
	Distance float64
	// Note is what was Ruled.
	Note rules.Note
	// Seen is all that the players may read of the creatures or the peculiarity in Note.
	Seen string

	// Words are a line that the GM Noted, or has written in place of the report's own.
	Words string
	// Retold, if set, is whose report the GM has put it in. LeftOut keeps it out of the narrative.
	Retold  Audience
	LeftOut bool
}

// Text tells the event to the GM. It is empty for a kind that does not exist.
func (e Event) Text(unit atlas.Unit) string {
	switch e.Kind {
	case Placed:
		if e.Party != "" {
			return fmt.Sprintf("The group %q is at %s", e.Party, e.Name)
		}
		return "The party is at " + e.Name
	case SetOut:
		return "Set out: " + e.Name
	case Checked:
		return rules.Note{Kind: rules.Quiet, What: e.Watch, Count: e.Roll, Of: e.Die}.String()
	case Encounter:
		return rules.Note{Kind: rules.Struck, What: e.Watch, Count: e.Roll, Of: e.Die}.String()
	case Ruled:
		if e.Note.Kind == rules.Met && e.Note.Who != "" {
			return e.Note.String() + ". " + e.Note.Who
		}
		return e.Note.String()
	case Stayed:
		if e.Distance > 0 {
			return fmt.Sprintf("Lodged in town after %s %s", Figure(e.Distance, 1), unit)
		}
		return "Spent the day in town"
	case Reoriented:
		return fmt.Sprintf("Found its bearings, %s %s from where it thought it was", Figure(e.Distance, 1), unit)
	case Parted:
		return e.Name + " split off"
	case Rejoined:
		return e.Name + " joined again"
	case Noted:
		if cmp.Or(e.Retold, e.Audience) == GMOnly {
			return "GM's note: " + e.Words
		}
		return "Note: " + e.Words
	case Entered:
		return "Came into " + e.Name
	case Sighted:
		return "Traced " + e.Name
	case Spotted:
		return "Spotted " + e.Name
	case Visited:
		return "Came to " + e.Name
	case Forded:
		return "Forded " + e.Name
	case Arrived:
		return "Reached the end of the route"
	case Camped:
		return fmt.Sprintf("Made camp after %s %s", Figure(e.Distance, 1), unit)
	case Revealed:
		return "Revealed " + e.Name
	case Concealed:
		return "Concealed " + e.Name
	case Directions:
		return "Gave directions to " + e.Name
	case Rolled:
		return e.Name
	default:
		return ""
	}
}

// Told is an event's Text, in the unit of the map where it happened.
func (c *Campaign) Told(e Event) string { return e.Text(c.Maps[e.Map].Tracing.GM().Sheet().Unit) }

// A Log is an immutable list of events. Its versions share their common past.
type Log struct{ last *logEntry }

type logEntry struct {
	Event
	before *logEntry
	// count is of the events up to and with this one.
	count int
}

// With returns the log with events added at its end.
func (l Log) With(events ...Event) Log {
	for _, e := range events {
		l.last = &logEntry{e, l.last, l.Len() + 1}
	}
	return l
}

// Len is the number of events.
func (l Log) Len() int {
	if l.last == nil {
		return 0
	}
	return l.last.count
}

// upTo is the log's first so many events.
func (l Log) upTo(count int) Log {
	for l.Len() > count {
		l.last = l.last.before
	}
	return l
}

// Between returns the events from one index up to another, in the order that they happened.
func (l Log) Between(from, to int) []Event {
	events := make([]Event, to-from)
	for at := l.upTo(to).last; at != nil && at.count > from; at = at.before {
		events[at.count-1-from] = at.Event
	}
	return events
}

// rewritten is the log with a change made to each event.
func (l Log) rewritten(change func(*Event)) Log {
	events := l.Events()
	for i := range events {
		change(&events[i])
	}
	return Log{}.With(events...)
}

// Backward yields the events, the latest first.
func (l Log) Backward() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for at := l.last; at != nil && yield(at.Event); {
			at = at.before
		}
	}
}

// Events returns the events in the order that they happened.
func (l Log) Events() []Event { return l.Between(0, l.Len()) }
