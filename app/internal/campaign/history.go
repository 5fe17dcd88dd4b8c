package campaign

// A History is the campaign as it is now, with the named steps that can be undone
// and redone. Each step is just the campaign before or after it.
type History struct {
	now            *Campaign
	past, upcoming []step
}

type step struct {
	name     string
	campaign *Campaign
}

// NewHistory starts a history with nothing to undo.
func NewHistory(c *Campaign) *History { return &History{now: c} }

// Now is the present campaign.
func (h *History) Now() *Campaign { return h.now }

// Do makes next the present, as one step. An unchanged campaign leaves no step.
func (h *History) Do(name string, next *Campaign) {
	if next != h.now {
		h.past, h.upcoming, h.now = append(h.past, step{name, h.now}), nil, next
	}
}

// Look turns to another map. That is no step.
func (h *History) Look(open MapID) { h.now = h.now.WithOpen(open) }

// Amend makes next the present as part of the last step, as when a name is still being typed.
func (h *History) Amend(next *Campaign) { h.upcoming, h.now = nil, next }

// Retract takes back the last step as if it had never been, so that it cannot be redone.
func (h *History) Retract() {
	h.Undo()
	h.upcoming = nil
}

// Undo takes back the last step and returns its name, or "" if there is none.
func (h *History) Undo() string { return h.shift(&h.past, &h.upcoming) }

// Redo does again the last step undone and returns its name, or "" if there is none.
func (h *History) Redo() string { return h.shift(&h.upcoming, &h.past) }

func (h *History) shift(from, to *[]step) string {
	if len(*from) == 0 {
		return ""
	}
	s := (*from)[len(*from)-1]
	*from, *to, h.now = (*from)[:len(*from)-1], append(*to, step{s.name, h.now}), s.campaign
	return s.name
}
