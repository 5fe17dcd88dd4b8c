package campaign

import (
	"cmp"
	"slices"

	"pathcrawl/rules"
)

// A Pause is a private one: a march that has stopped for the GM alone. None of that march is in the party, the
// tracing or the log yet, so all that is made for the players is as it was before the order. Going on
// plays the order again from its start, with the same dice, and so ends as if it had never paused.
type Pause struct {
	// Forced and Refrained say which order began the march, if it was not simply to go on.
	Forced, Refrained bool
	// Along is the length of the line walked since that order, and Clock is the time of day at its end.
	Along, Clock float64
	// Throws are the order's dice so far. The campaign's dice have gone past them.
	Throws []rules.Throw
	// Cues are what the pause is about.
	Cues []Event
}

// IsCue reports whether an event is one that calls for the GM's attention, and that the players know nothing of.
func (e Event) IsCue() bool {
	return e.Kind == KeyReached || e.Kind == SecretPassed || e.Kind == MaskCrossed
}

// WithHeld adds the events of a march that was held at private pauses. What was written or rolled during
// those pauses is at the log's end already, and is sorted in among them. Meanwhile picks it out.
func (l Log) WithHeld(events []Event, meanwhile func(Event) bool) Log {
	first := l.Len()
	for e := range l.Backward() {
		if !meanwhile(e) {
			break
		}
		first--
	}
	if first < l.Len() {
		events = slices.Concat(events, l.Between(first, l.Len()))
		slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.Clock, b.Clock) })
	}
	return l.upTo(first).With(events...)
}
