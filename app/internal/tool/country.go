package tool

import (
	"errors"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
)

// country is the desk's work on open country, which is done in the background.
type country struct {
	showsReach bool
	reacher    adviser[planning.Reach]
	// reach stays on the map until the next is ready, so that it does not blink.
	reach planning.Reach

	proposer adviser[proposal]
	// proposing is the campaign that paths are being proposed for, if any.
	proposing *campaign.Campaign
}

type proposal struct {
	planning.Proposal
	err error
}

// ShowsReach reports whether the party's reach is turned on.
func (d *Desk) ShowsReach() bool { return d.country.showsReach }

// ToggleReach turns the party's reach on or off.
func (d *Desk) ToggleReach() {
	if _, placed := d.Campaign().Party(); !placed && !d.country.showsReach {
		d.Refuse(errors.New("the party is not on the map yet: place it, to see how far it can get"))
		return
	}
	d.country.showsReach, d.country.reach = !d.country.showsReach, planning.Reach{}
	if d.Tell(""); d.country.showsReach {
		d.Tell("The lines show how far the party can get by each of the next three evenings. They stop at the frame, and with no boat at water.")
	}
}

// Reach is how far the party can get, or nothing if that is turned off. It is worked
// out in the background: Wake is called when there is a newer one.
func (d *Desk) Reach() planning.Reach {
	if !d.country.showsReach || d.Campaign().Sheet().Setting != atlas.RegionMap {
		return planning.Reach{}
	}
	c, draft := d.Campaign(), d.Draft()
	// Of the draft, only its choice of ways and its boat matter.
	q := question{campaign: c, draft: slices.Index([]Ways{KnownWays, AllWays, PlayersMap}, d.Ways()), boat: draft.Boat}
	if reach, ready := d.country.reacher.ask(d, q, func(pl *planning.Planner) planning.Reach { return pl.Reach(c, draft) }); ready {
		d.country.reach = reach
	}
	return d.country.reach
}

// ProposePaths starts to work out the missing trails and sight lines. Nothing waits
// for it: Poll adds them when they are ready.
func (d *Desk) ProposePaths() {
	for _, tier := range []atlas.Tier{atlas.Local, atlas.Spotted} {
		if !d.mayDraw(atlas.Feature{Kind: atlas.Path, Tier: tier}) {
			return
		}
	}
	d.Settle()
	d.country.proposing = d.Campaign()
	d.Tell("Looking for the easiest ground…")
	d.pollProposal()
}

func (d *Desk) pollProposal() {
	c := d.country.proposing
	if c == nil {
		return
	}
	p, ready := d.country.proposer.ask(d, question{campaign: c}, func(pl *planning.Planner) proposal {
		p, err := pl.Propose(c)
		return proposal{p, err}
	})
	if !ready {
		return
	}
	d.country.proposing = nil
	if d.Settle(); d.Campaign() != c || d.pressed {
		d.Refuse(errors.New("the map was changed while paths were being worked out, so none was added: ask again"))
		return
	}
	if d.Do("propose paths", func(*campaign.Campaign) (*campaign.Campaign, error) { return p.Campaign, p.err }) {
		d.Pick(Select)
		d.SelectOnly(p.Paths...)
	}
	if p.err == nil {
		d.notice = Notice{Text: p.Summary(), Problem: len(p.Paths) == 0 && len(p.Stranded) > 0}
	}
}

// KeepShortcut makes trails of the off-trail stretches of the party's latest journey.
func (d *Desk) KeepShortcut() {
	var kept []atlas.ID
	if !d.mayDraw(atlas.Feature{Kind: atlas.Path, Tier: atlas.Local}) {
		return
	}
	before := d.Campaign()
	if !d.Do("keep the shortcut", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, kept, err = disclose.KeepShortcut(&d.planner, c)
		return next, err
	}) {
		return
	}
	c := d.Campaign()
	var length float64
	var loose bool
	for _, trail := range c.Features(kept) {
		length += trail.Line.Length()
		loose = loose || !disclose.Anchored(before, trail.Line.Start()) || !disclose.Anchored(before, trail.Line.End())
	}
	text := "Kept " + phrase.Counted(float64(len(kept)), 0, "trail", "trails") + " that the players know: " +
		phrase.Figure(length, 1) + " " + string(c.Sheet().Unit) + "."
	if loose {
		text += " An end of it is at no way or site."
	}
	d.Tell(text)
}
