package present

import "pathcrawl/app/internal/pocket"

// A Pocket is somewhere that the players carry their whole copy, such as their phones. Like an Outlet, it is never handed the campaign.
type Pocket interface {
	// Show is called on any goroutine, one call at a time, when what the players have been shown may have changed.
	Show(*pocket.Copy)
}

// AttachPocket starts handing the players' copy to a pocket, or with nil, stops. It counts as an outlet that watches.
func (p *Presenter) AttachPocket(to Pocket) {}
