package present

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// An Outlet is somewhere that the players watch, such as the TV or a PNG. It is
// handed their view and never the campaign, so it cannot give a secret away.
type Outlet interface {
	// Show is called often, mostly with an unchanged view. A view with no atlas means that nothing has been shown yet.
	Show(v views.View, hexes bool)
}

// A Presenter decides what the players see of a campaign, and hands that to the outlets.
// While any outlet is attached, new tracing waits until the GM shows it. The zero value is ready to use.
type Presenter struct {
	// Live shows new tracing at once, except what would uncover a bought map.
	Live bool
	// Hexes draws the grid on the players' map.
	Hexes bool
	// WaitingChanged is called when Waiting turns out to differ because of words alone, and Failed when the players' copy
	// cannot be made. Either may be nil. They are read by AttachPocket, and called on any goroutine.
	WaitingChanged func()
	Failed         func(error)

	showing Showing
	outlets []Outlet
	// courier is nil unless a pocket is attached.
	courier *courier
	// showings counts the calls of Show and Start.
	showings int
}

// AttachPocket starts handing the players' copy to a pocket, from the next Publish, or with nil, stops. It counts as an outlet that watches.
func (p *Presenter) AttachPocket(to Pocket) {
	if p.courier != nil {
		p.courier.dismiss()
		p.courier = nil
	}
	if to != nil {
		p.courier = &courier{to: to, waitingChanged: p.WaitingChanged, failed: p.Failed}
	}
	if err := p.showing.keepWhole(to != nil); err != nil && p.Failed != nil {
		p.Failed(err)
	}
}

// Settle returns when the pocket has what was last published, and Waiting is up to date. It is for tests: a window must not wait.
func (p *Presenter) Settle() {
	if p.courier != nil {
		p.courier.wait()
	}
}

// Attach adds an outlet.
func (p *Presenter) Attach(o Outlet) { p.outlets = append(p.outlets, o) }

// Detach removes an outlet, if it is attached.
func (p *Presenter) Detach(o Outlet) {
	p.outlets = slices.DeleteFunc(p.outlets, func(other Outlet) bool { return other == o })
}

// Watched reports whether any outlet is attached.
func (p *Presenter) Watched() bool { return len(p.outlets) > 0 || p.courier != nil }

// Start turns to another campaign, and ends live updates. If it is withheld, the players see none of it until Show.
func (p *Presenter) Start(c *campaign.Campaign, withheld bool) {
	p.showing, p.Live = Showing{whole: p.courier != nil}, false
	p.showings++
	if withheld {
		_ = p.showing.Follow(c) // with nothing shown there is nothing to take back
	} else {
		p.showing.Show(c)
	}
}

// Follow takes note of the campaign as it is now. An error means that something could not be taken off the players' map.
func (p *Presenter) Follow(c *campaign.Campaign) error {
	if v, judged := p.verdict(); judged && !v.waits && v.now == p.showing.followed && v.shown == p.showing.shown {
		// Nothing waits, so the campaign as it stands is as good as shown.
		p.showing.shown = v.now
	}
	if p.Watched() && p.Live && !p.gmLooksElsewhere(c) || !p.Watched() && !p.showing.Waiting() {
		return p.showing.KeepUp(c)
	}
	return p.showing.Follow(c)
}

// verdict is the courier's latest word on whether anything but the picture waits, if it has given one since the last showing.
func (p *Presenter) verdict() (v verdict, judged bool) {
	if p.courier == nil {
		return v, false
	}
	v = p.courier.lastVerdict()
	return v, v.shown != nil && !v.pictureWaits && v.showings == p.showings
}

// gmLooksElsewhere reports whether the GM has turned from the map on show to one that the party is not on. Live updates do not follow there.
func (p *Presenter) gmLooksElsewhere(c *campaign.Campaign) bool {
	_, here := c.Party()
	shown := p.showing.View().Atlas
	return !here && len(c.Parties) > 0 && shown != nil && shown.Sheet().Name != c.Sheet().Public().Name
}

// Show shows the players all that they know. The outlets get it at the next Publish.
func (p *Presenter) Show(c *campaign.Campaign) {
	p.showing.Show(c)
	p.showings++
}

// Publish hands every outlet what is on show.
func (p *Presenter) Publish() {
	for _, o := range p.outlets {
		o.Show(p.showing.View(), p.Hexes)
	}
	if s := &p.showing; p.courier != nil {
		p.courier.send(errand{shown: s.shown, now: s.followed, ahead: s.view.Ahead, hexes: p.Hexes, pictureWaits: s.waiting, showings: p.showings})
	}
}

// View is what is on show.
func (p *Presenter) View() views.View { return p.showing.View() }

// Waiting reports whether Show would change what the players see. Whether only words wait for a pocket is known a moment after Publish.
func (p *Presenter) Waiting() bool {
	v, judged := p.verdict()
	return p.showing.Waiting() || judged && v.waits && p.showing.shown != p.showing.followed
}

// Uncovers reports whether Show would uncover any of a bought map.
func (p *Presenter) Uncovers() bool { return p.showing.Uncovers() }

// Preview is the players' view for the GM's own window. Tracing does not wait there, unless it would uncover a bought map.
func (p *Presenter) Preview(c *campaign.Campaign) views.View {
	now, shown := views.Players(c), p.showing.View()
	switch {
	case !p.showing.Uncovers():
		return now
	case shown.Atlas != nil && shown.Atlas.Sheet() == now.Atlas.Sheet():
		return shown
	default:
		return views.View{Atlas: atlas.New(now.Atlas.Sheet()), Theme: now.Theme}
	}
}

// Unshown returns the parts of the open map that wait to be shown. With nobody watching there are none.
func (p *Presenter) Unshown(c *campaign.Campaign) []atlas.Feature {
	if !p.Watched() || c.Map(c.Open).Unknown {
		return nil
	}
	return p.showing.Fresh()
}
