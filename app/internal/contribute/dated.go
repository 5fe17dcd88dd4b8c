package contribute

import (
	"slices"

	"pathcrawl/app/internal/campaign"
)

// datedAsIn gives the entries and cards that a campaign has gained by catching up the day and place that they have in the later one.
func datedAsIn(before, caughtUp, later *campaign.Campaign) *campaign.Campaign {
	if caughtUp == before {
		return before
	}
	var gained []int
	for i := before.Log.Len(); i < caughtUp.Log.Len(); i++ {
		gained = append(gained, i)
	}
	next := caughtUp.ChangeEvents(gained, func(e *campaign.Event) { dateEntry(e, caughtUp, later) }).Draft()
	next.Record.People = slices.Clone(next.Record.People)
	for i := range next.Record.People {
		p := &next.Record.People[i]
		had, has := before.Record.PersonNamed(p.Name), later.Record.PersonNamed(p.Name)
		if p.Secret || had >= 0 && !before.Record.People[had].Secret || has < 0 || later.Record.People[has].Secret {
			continue
		}
		written := later.Record.People[has]
		p.Day = written.Day
		if written.Placed && sameGround(next, later, written.Met.Map) {
			p.Met, p.Placed = written.Met, true
		}
	}
	return next
}

func dateEntry(e *campaign.Event, c, later *campaign.Campaign) {
	if e.Kind != campaign.Noted || e.Words == "" {
		return
	}
	for written := range later.Log.Backward() {
		if written.Kind == e.Kind && written.Words == e.Words && written.Audience == e.Audience {
			e.Day, e.Clock = written.Day, written.Clock
			if sameGround(c, later, written.Map) {
				e.Map, e.At = written.Map, written.At
			}
			return
		}
	}
}
