package edit

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/contribute"
)

// A history is the campaign as it is now, with the named steps that can be undone
// and redone. Each step holds the whole campaign from before or after it.
// What the players have written since is added to that campaign when it becomes the present again.
type history struct {
	now            state
	past, upcoming []step
	// latest is the last version that was given out.
	latest Version
}

// A Version tells one state of the GM's work from every other. Undo brings a version back, and a player's writing leaves it
// as it is. None is zero.
type Version int

type state struct {
	campaign *campaign.Campaign
	version  Version
}

type step struct {
	name string
	state
}

// set makes a campaign the present, as a new version.
func (h *history) set(c *campaign.Campaign) {
	h.latest++
	h.now = state{c, h.latest}
}

// do makes next the present, as one step. An unchanged campaign leaves no step.
func (h *history) do(name string, next *campaign.Campaign) {
	if next != h.now.campaign {
		h.past = append(h.past, step{name, h.now})
		h.amend(next)
	}
}

// amend makes next the present as part of the last step, as when a name is still being typed.
func (h *history) amend(next *campaign.Campaign) {
	h.upcoming = nil
	if next != h.now.campaign {
		h.set(next)
	}
}

// retract takes back the last step so that it cannot be redone.
func (h *history) retract() {
	h.undo()
	h.upcoming = nil
}

// undo takes back the last step and returns its name, or "" if there is none.
func (h *history) undo() string { return h.shift(&h.past, &h.upcoming) }

// redo does again the last step undone and returns its name, or "" if there is none.
func (h *history) redo() string { return h.shift(&h.upcoming, &h.past) }

func (h *history) shift(from, to *[]step) string {
	if len(*from) == 0 {
		return ""
	}
	s := (*from)[len(*from)-1]
	s.campaign = contribute.CatchUp(s.campaign, h.now.campaign)
	*from, *to, h.now = (*from)[:len(*from)-1], append(*to, step{s.name, h.now}), s.state
	return s.name
}
