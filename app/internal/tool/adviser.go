package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A question is what some advice depends on.
type question struct {
	campaign *campaign.Campaign
	// draft counts the changes to the draft.
	draft int
	site  atlas.ID
}

// An adviser works out answers off the desk's goroutine, one at a time and with a
// planner of its own. It gives out only the answer to the question being asked.
type adviser[A campaign.Comparison | Glance | campaign.Reach | proposal] struct {
	planner campaign.Planner
	// asked is the question that is with the worker, or that was last answered.
	asked   question
	working chan A
	answer  A
}

// ask never waits. If the answer is not ready, wake is called when it is worth asking again.
func (a *adviser[A]) ask(q question, wake func(), work func(*campaign.Planner) A) (answer A, ready bool) {
	if a.working != nil {
		select {
		case a.answer = <-a.working:
			a.working = nil
		default:
			return answer, false
		}
	}
	if a.asked == q {
		return a.answer, true
	}
	working := make(chan A, 1)
	a.asked, a.working = q, working
	go func() {
		working <- work(&a.planner)
		if wake != nil {
			wake()
		}
	}()
	return answer, false
}
