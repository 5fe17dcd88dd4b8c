package desk

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/background"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
)

// Trails adds paths that the program works out: proposed ones, and the party's own shortcuts.
type Trails struct {
	editor    *edit.Editor
	planner   *planning.Planner
	selection *selection.Selection
	tools     Tools
	jobs      *background.Runner

	proposals background.Worker[planning.Planner, *campaign.Campaign, proposal]
	// proposing is the campaign that paths are being proposed for, if any.
	proposing *campaign.Campaign
	version   edit.Version
}

type proposal struct {
	planning.Proposal
	err error
}

// Propose starts to work out the missing trails and sight lines. Nothing waits
// for it: Desk.Poll adds them when they are ready.
func (t *Trails) Propose() {
	for _, tier := range []atlas.Tier{atlas.Local, atlas.Spotted} {
		if !t.editor.PrepareLayer(atlas.Feature{Kind: atlas.Path, Tier: tier}) {
			return
		}
	}
	t.editor.Settle()
	t.proposing, t.version = t.editor.Campaign(), t.editor.Version()
	t.editor.Tell("Looking for the easiest ground…")
	t.poll()
}

func (t *Trails) poll() {
	c := t.proposing
	if c == nil {
		return
	}
	p, ready := t.proposals.Ask(t.jobs, c, func(pl *planning.Planner) proposal {
		p, err := pl.Propose(c)
		return proposal{p, err}
	})
	if !ready {
		return
	}
	t.proposing = nil
	t.editor.Settle()
	if t.editor.Version() != t.version || t.tools.Pressed() {
		t.editor.Refuse(errors.New("the map was changed while paths were being worked out, so none was added: ask again"))
		return
	}
	if p.Campaign == c {
		// Nothing was proposed, and what players have written meanwhile is no step.
		p.Campaign = t.editor.Campaign()
	}
	if t.editor.Do("propose paths", func(*campaign.Campaign) (*campaign.Campaign, error) { return p.Campaign, p.err }) {
		t.tools.PickSelect()
		t.selection.Select(p.Paths...)
	}
	switch {
	case p.err != nil: // Do has given notice of it.
	case len(p.Paths) == 0 && len(p.Stranded) > 0:
		t.editor.Refuse(errors.New(p.Summary()))
	default:
		t.editor.Tell(p.Summary())
	}
}

// KeepShortcut makes trails of the off-trail stretches of the party's latest journey.
func (t *Trails) KeepShortcut() {
	var kept []atlas.ID
	if !t.editor.PrepareLayer(atlas.Feature{Kind: atlas.Path, Tier: atlas.Local}) {
		return
	}
	before := t.editor.Campaign()
	if !t.editor.Do("keep the shortcut", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, kept, err = disclose.KeepShortcut(t.planner, c)
		return next, err
	}) {
		return
	}
	c := t.editor.Campaign()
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
	t.editor.Tell(text)
}
