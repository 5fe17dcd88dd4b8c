package chronicle

import (
	"slices"

	"pathcrawl/app/internal/campaign"
)

// tellingOrder lists the events from one index up to another. A player's entry outlives an undo, and so may be in the log before
// days that are played again. It is told after those.
func tellingOrder(events []campaign.Event, from, to int) []int {
	order, waiting := make([]int, 0, to-from), map[int][]int{}
	for i := from; i < to; i++ {
		order = append(order, waiting[i]...)
		if due := dueAt(events[:to], i); due > i {
			waiting[due] = append(waiting[due], i)
		} else {
			order = append(order, i)
		}
	}
	return slices.Concat(order, waiting[to])
}

// dueAt is the index of the event before which one is told. It is its own, unless it is an entry that earlier days follow.
func dueAt(events []campaign.Event, i int) int {
	entry, due := events[i], i
	if entry.Kind != campaign.Noted {
		return i
	}
	for j := i + 1; j < len(events); j++ {
		switch e := events[j]; {
		case e.Party != entry.Party || !e.PlacesTheParty():
		case e.Day >= entry.Day:
			return due
		default:
			due = j + 1
		}
	}
	return due
}
