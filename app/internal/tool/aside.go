package tool

import (
	"cmp"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/fault"
	"pathcrawl/geo/atlas"
)

// A job is a change being worked out off the desk's goroutine, as area algebra is.
// There is one at most, and every other change waits for it, so the order holds.
type job struct {
	name string
	// preview stays on show until the job is done.
	preview Preview
	done    chan struct{}

	next     *campaign.Campaign
	selected []atlas.ID
	err      error
}

// doAside is Do for a slow change, which also says what to select.
func (d *Desk) doAside(name string, preview Preview, change func(*campaign.Campaign) (*campaign.Campaign, []atlas.ID, error)) {
	d.Settle()
	j, c := &job{name: name, preview: preview, done: make(chan struct{})}, d.Campaign()
	d.aside = j
	d.inBackground(func() { j.next, j.selected, j.err = change(c) }, func(panicked error) {
		j.err = cmp.Or(panicked, j.err)
		close(j.done)
	})
}

// inBackground does some work on another goroutine, calls finished there even if it panics, and wakes the desk.
func (d *Desk) inBackground(work func(), finished func(panicked error)) {
	wake, failed := d.Wake, d.Failed
	go func() {
		err := fault.Catch(work)
		if finished(err); err != nil && failed != nil {
			failed(err)
		}
		if wake != nil {
			wake()
		}
	}()
}

// Settle waits for any change that is being worked out, and makes it.
func (d *Desk) Settle() {
	j := d.aside
	if j == nil {
		return
	}
	<-j.done
	d.aside = nil
	if d.Do(j.name, func(*campaign.Campaign) (*campaign.Campaign, error) { return j.next, j.err }); !d.notice.Problem {
		d.SelectOnly(j.selected...)
	}
}

// Poll is Settle, if that need not wait. It also adds any proposed paths that are ready.
func (d *Desk) Poll() {
	d.pollProposal()
	if d.aside != nil {
		select {
		case <-d.aside.done:
			d.Settle()
		default:
		}
	}
}
