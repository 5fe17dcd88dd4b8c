package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
)

// A question is what some advice depends on.
type question struct {
	campaign *campaign.Campaign
	// draft counts the changes to the draft.
	draft int
	site  atlas.ID
	boat  bool
}

// An adviser works out answers off the desk's goroutine, one at a time and with a
// planner of its own. It gives out only the answer to the question being asked.
type adviser[A planning.Comparison | Glance | planning.Reach | proposal] struct {
	planner planning.Planner
	// asked is the question that is with the worker, or that was last answered.
	asked   question
	working chan *A
	// answer is nil if the work panicked.
	answer *A
}

// ask never waits. If the answer is not ready, the desk is woken when it is worth asking again.
func (a *adviser[A]) ask(d *Desk, q question, work func(*planning.Planner) A) (answer A, ready bool) {
	if a.working != nil {
		select {
		case a.answer = <-a.working:
			a.working = nil
		default:
			return answer, false
		}
	}
	if a.asked == q {
		if a.answer == nil {
			return answer, false
		}
		return *a.answer, true
	}
	var found *A
	working := make(chan *A, 1)
	a.asked, a.working = q, working
	d.inBackground(func() { found = new(work(&a.planner)) }, func(panicked error) {
		if panicked != nil {
			a.planner = planning.Planner{}
		}
		working <- found
	})
	return answer, false
}
