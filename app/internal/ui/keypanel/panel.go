// Package keypanel is the Key tab of Play, and the actions that open a key to read or to write.
// It shows where the party is, unless the GM has turned to something else. It knows nothing of the day or the route.
package keypanel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/reading"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/ui/keypage"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/textpage"
	"pathcrawl/geo/atlas"
)

// A Tab is the page of keys, over the result of the last roll that was made from it.
type Tab struct {
	Object *fyne.Container
	shell  kit.Shell
	view   *mapview.View
	page   *textpage.Page
	news   *widget.Label
	// rolledIn is the log that the news belongs to.
	rolledIn campaign.Log
	// editCard opens the card of the person with an index.
	editCard func(int)

	// shown is what the page was last set from.
	shown subject
	// seen is what was there to read when Beckons was last asked.
	seen     subject
	selected []atlas.ID
}

// A subject is all that the page depends on.
type subject struct {
	campaign *campaign.Campaign
	looks    int
	// target is what the GM has turned to, if anything. Otherwise the page is of the party's spot, and has these places in full.
	target keys.Target
	spot   campaign.Spot
	places []campaign.Place
}

// New builds the tab.
func New(shell kit.Shell, view *mapview.View, editCard func(int)) *Tab {
	t := &Tab{shell: shell, view: view, editCard: editCard, page: textpage.New(), news: kit.ProblemLine()}
	t.Object = container.NewBorder(nil, t.news, nil, nil, t.page)
	return t
}

func subjectOf(d *desk.Desk) subject {
	c := d.Day.Now()
	s := subject{campaign: c, looks: d.Reading.Looks()}
	s.target, _ = d.Reading.Target()
	spot, placed := reading.PartySpot(c)
	if !placed {
		return s
	}
	s.spot, s.places = spot, d.Day.Attention()
	here := keys.Around(c, spot)
	if own := keys.PlaceAt(c, spot); own.Feature != 0 {
		// At a site, the roads and the country round it are only named.
		here = append([]campaign.Place{own}, slices.DeleteFunc(here, func(p campaign.Place) bool { return p.Feature != 0 })...)
	}
	for _, p := range here {
		if !slices.Contains(s.places, p) {
			s.places = append(s.places, p)
		}
	}
	return s
}

// A Call says whether the tab has something to show, since it was last asked.
type Call int

// Looked is for what the GM has turned to, Arrived for a place that the party has come to, and Passed for a move that came to nothing new.
const (
	Quiet Call = iota
	Looked
	Arrived
	Passed
)

// Beckons is asked once at each sync of Play, whichever tab is in view.
func (t *Tab) Beckons(d *desk.Desk) Call {
	if ids := d.Selection.IDs(); !slices.Equal(ids, t.selected) {
		t.selected = slices.Clone(ids)
		if len(ids) == 1 {
			d.Reading.Open(keys.ToPlace(campaign.FeaturePlace(d.Campaign().Open, ids[0])))
		}
	}
	before, now := t.seen, subjectOf(d)
	t.seen = now
	switch {
	case now.looks != before.looks && now.target != keys.Target{}:
		return Looked
	case slices.ContainsFunc(now.places, func(p campaign.Place) bool { return !slices.Contains(before.places, p) }):
		return Arrived
	case now.spot != before.spot && (now.campaign.Sheet().Setting == atlas.RegionMap || len(now.places) == 0):
		return Passed
	default:
		return Quiet
	}
}

// AtAPlace reports whether the party is at a site, or anywhere else with a key.
func (t *Tab) AtAPlace() bool { return len(t.seen.places) > 0 }

// Reset is for a campaign that has just been opened.
func (t *Tab) Reset() { t.shown, t.seen, t.selected = subject{}, subject{}, nil }

// Sync sets the page, after Beckons.
func (t *Tab) Sync() {
	before, now := t.shown, t.seen
	turned := now.target != before.target || now.spot != before.spot || !slices.Equal(now.places, before.places)
	if now.campaign == before.campaign && now.looks == before.looks && !turned {
		return
	}
	t.shown = now
	d := t.shell.Desk()
	a := author{tab: t, c: now.campaign, book: keys.For(now.campaign, true), links: keypage.Links{Shell: t.shell, Open: t.open, Tell: t.tell}, reading: d.Reading}
	t.page.Set(a.write(now))
	if turned || now.campaign.Log != t.rolledIn {
		t.tell("", false)
	}
	if turned {
		t.page.ScrollTo(0)
	}
}

func (t *Tab) tell(text string, problem bool) {
	t.rolledIn = t.shell.Desk().Day.Now().Log
	// A wrapped label knows its height only once it has its width.
	t.news.Resize(fyne.NewSize(t.Object.Size().Width, t.news.Size().Height))
	kit.SetText(t.news, text, kit.IfElse(problem, widget.DangerImportance, widget.HighImportance))
	kit.SetVisible(t.news, text != "")
	kit.Relayout(t.Object)
}

// open follows a link, and points to the place if it is on the map in view.
func (t *Tab) open(target keys.Target) {
	d := t.shell.Desk()
	d.Reading.Open(target)
	if e, ok := keys.For(d.Campaign(), true).Entry(target.Place); ok && target.Kind == keys.PlaceTarget && target.Place.Map == d.Campaign().Open {
		t.view.BringIntoView(e.At)
		t.view.Flash(e.At)
	}
}
