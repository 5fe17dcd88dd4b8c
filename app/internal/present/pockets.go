package present

import (
	"sync"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/render/fault"
)

// A Pocket is somewhere that the players carry their whole copy, such as their phones. Like an Outlet, it is never handed the campaign.
type Pocket interface {
	// Show is called on any goroutine, one call at a time, when what the players have been shown may have changed.
	Show(*pocket.Copy)
}

// An errand is what one copy is made from.
type errand struct {
	// shown is nil if nothing has been shown, and now is the campaign as it stands.
	shown, now *campaign.Campaign
	ahead      string
	hexes      bool
	// pictureWaits saves asking whether anything else does.
	pictureWaits bool
	// showings counts the times that the GM has shown everything.
	showings int
}

// A verdict says whether a showing would have changed the copy of an errand. If the picture waited, it says nothing.
type verdict struct {
	errand
	waits bool
}

// A courier makes the players' copy in the background, and takes it to a pocket. It skips an errand that a later one overtakes.
type courier struct {
	to             Pocket
	waitingChanged func()
	failed         func(error)
	// These two are used only by the goroutine that runs.
	ofShown, ofNow pocket.Maker

	mu sync.Mutex
	// latest is the last errand given, and is pending until it is begun.
	latest                    errand
	given, pending, dismissed bool
	verdict                   verdict
	// done is nil unless a goroutine runs, and is closed when that ends.
	done chan struct{}
}

// send gives the courier an errand, unless it is the same as the last.
func (co *courier) send(e errand) {
	co.mu.Lock()
	defer co.mu.Unlock()
	if co.given && e == co.latest {
		return
	}
	co.latest, co.given, co.pending = e, true, true
	if co.done == nil {
		co.done = make(chan struct{})
		go co.run()
	}
}

func (co *courier) run() {
	for e, more := co.take(); more; e, more = co.take() {
		if err := fault.Catch(func() { co.deliver(e) }); err != nil {
			// The last copy may hold what has since been taken back, so it must not stay up.
			co.ofShown, co.ofNow = pocket.Maker{}, pocket.Maker{}
			_ = fault.Catch(func() { co.to.Show(pocket.Empty()) }) // the first fault is the one to tell of
			if co.failed != nil {
				co.failed(err)
			}
		}
	}
}

// take begins the pending errand. With none, the goroutine must end.
func (co *courier) take() (errand, bool) {
	co.mu.Lock()
	defer co.mu.Unlock()
	if !co.pending || co.dismissed {
		close(co.done)
		co.done = nil
		return errand{}, false
	}
	co.pending = false
	return co.latest, true
}

func (co *courier) deliver(e errand) {
	made, waits := co.make(e)
	co.mu.Lock()
	old, dismissed := co.verdict, co.dismissed
	co.verdict = verdict{e, waits}
	co.mu.Unlock()
	if dismissed {
		return
	}
	co.to.Show(made)
	if waited := old.waits && old.showings == e.showings; waits != waited && co.waitingChanged != nil {
		co.waitingChanged()
	}
}

// make returns the copy that the players have been shown, and whether a showing would change it.
func (co *courier) make(e errand) (made *pocket.Copy, waits bool) {
	if e.shown == nil {
		return pocket.Empty(), false
	}
	made = co.ofShown.AsShown(e.shown, e.now, e.hexes)
	if e.shown != e.now && !e.pictureWaits {
		all := co.ofNow.Of(e.now, e.hexes)
		if waits = !all.ReadsLike(made); !waits {
			made = all
		}
	}
	made.Today.Ahead = e.ahead
	return made, waits
}

func (co *courier) lastVerdict() verdict {
	co.mu.Lock()
	defer co.mu.Unlock()
	return co.verdict
}

// dismiss drops any errand that has not been delivered. It does not wait.
func (co *courier) dismiss() {
	co.mu.Lock()
	defer co.mu.Unlock()
	co.dismissed = true
}

// wait returns when there is nothing left to deliver.
func (co *courier) wait() {
	co.mu.Lock()
	done := co.done
	co.mu.Unlock()
	if done != nil {
		<-done
	}
}
