package edit

import "pathcrawl/app/internal/campaign"

// A history is the campaign as it is now, with the named steps that can be undone
// and redone. Each step holds the whole campaign from before or after it.
type history struct {
	now            *campaign.Campaign
	past, upcoming []step
}

type step struct {
	name     string
	campaign *campaign.Campaign
}

// do makes next the present, as one step. An unchanged campaign leaves no step.
func (h *history) do(name string, next *campaign.Campaign) {
	if next != h.now {
		h.past, h.upcoming, h.now = append(h.past, step{name, h.now}), nil, next
	}
}

// amend makes next the present as part of the last step, as when a name is still being typed.
func (h *history) amend(next *campaign.Campaign) { h.upcoming, h.now = nil, next }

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
	*from, *to, h.now = (*from)[:len(*from)-1], append(*to, step{s.name, h.now}), s.campaign
	return s.name
}
