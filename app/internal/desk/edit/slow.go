package edit

import (
	"cmp"

	"pathcrawl/app/internal/campaign"
)

// A slowChange is one being worked out in the background, as area algebra is.
// There is one at most, and every other change waits for it, so changes keep their order.
type slowChange struct {
	name  string
	after func()
	done  chan struct{}

	// from is the campaign that it began with. Players may have written since.
	from, next *campaign.Campaign
	err        error
}

// DoInBackground is Do for a change that takes time. Settle makes the change, and calls after if it was not refused.
func (e *Editor) DoInBackground(name string, change Change, after func()) {
	e.Settle()
	s := &slowChange{name: name, after: after, done: make(chan struct{}), from: e.Campaign()}
	e.slow = s
	e.jobs.Go(func() { s.next, s.err = change(s.from) }, func(panicked error) {
		s.err = cmp.Or(panicked, s.err)
		close(s.done)
	})
}

// Busy reports whether a change begun in the background has yet to be made.
func (e *Editor) Busy() bool { return e.slow != nil }

// Settle waits for any change that is being worked out, and makes it.
func (e *Editor) Settle() {
	s := e.slow
	if s == nil {
		return
	}
	<-s.done
	e.slow = nil
	if s.next == s.from {
		s.next = e.Campaign()
	}
	e.Do(s.name, func(*campaign.Campaign) (*campaign.Campaign, error) { return s.next, s.err })
	if !e.notice.Problem {
		s.after()
	}
}

// SettleIfDone is Settle, unless that would have to wait.
func (e *Editor) SettleIfDone() {
	if e.slow == nil {
		return
	}
	select {
	case <-e.slow.done:
		e.Settle()
	default:
	}
}
