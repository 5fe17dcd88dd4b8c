package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

// Look turns the desk to another map. The party stays where it is, and nothing is left to undo.
func (d *Desk) Look(open campaign.MapID) {
	d.Settle()
	before := d.Campaign()
	if open != before.Open {
		d.cancelGesture()
		d.history.Look(open)
		d.notice, d.typing = Notice{}, ""
		d.leaveMap(before)
	}
}

// leaveMap drops all that meant something only on the map that was open, if another is, or it has another scale.
func (d *Desk) leaveMap(before *campaign.Campaign) {
	c := d.Campaign()
	rescaled := c.Backdrop().Bound != before.Backdrop().Bound
	if c.Open != before.Open || len(c.MapIDs()) != len(before.MapIDs()) || rescaled {
		d.selection, d.zoning, d.country.reach = nil, zoning{}, planning.Reach{}
		d.Options.dropMajor()
		d.SetDraft(Draft{})
	}
}

// GoIn takes the party through a place, to the map that it leads to.
func (d *Desk) GoIn(place atlas.Feature) {
	d.goThrough("go into "+place.LeadsTo, func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.GoIn(c, place.ID) })
}

// GoOut takes the party back out of the open map.
func (d *Desk) GoOut() {
	d.goThrough("go out of "+d.Campaign().Sheet().Name, play.GoOut)
}

func (d *Desk) goThrough(step string, change func(*campaign.Campaign) (*campaign.Campaign, error)) {
	if d.Do(step, change) {
		d.Pick(Route)
		d.Tell(play.Status(d.Campaign()))
	}
}

// Subject is the place that a new map would be for: the one that is selected, or else one that the party is at and that leads nowhere yet.
func (d *Desk) Subject() (atlas.Feature, bool) {
	if selected := d.Selection(); len(selected) == 1 && selected[0].Kind.IsPlace() {
		return selected[0], true
	}
	for _, f := range play.PartyPlaces(d.Campaign()) {
		if _, leads := d.Campaign().Beyond(f); !leads && f.Kind != atlas.Corridor {
			return f, true
		}
	}
	return atlas.Feature{}, false
}

// A NewMap is a map to be added to the campaign.
type NewMap struct {
	Sheet atlas.Sheet
	// From, if it has an id, is the place on the open map that leads there.
	From atlas.Feature
	// Enter takes the party in by that place.
	Enter bool
	// Picture, if set, fills the frame.
	Picture  *backdrop.Picture
	PlayedOn bool
}

// AddMap adds a map and turns to it. An empty dungeon that a place leads to starts with stairs back up.
func (d *Desk) AddMap(m NewMap) bool {
	return d.Do("add "+m.Sheet.Name, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		if m.From.ID == 0 {
			next, err = c.AddMap(m.Sheet)
		} else {
			next, err = mapedit.AddMapAt(c, m.From.ID, m.Sheet)
		}
		switch {
		case err != nil:
			return nil, err
		case m.Picture != nil:
			return mapedit.WithPicture(next, m.Picture, m.Sheet.Frame, m.PlayedOn)
		case m.From.ID == 0:
			return next, nil
		case next.Underground():
			next, err = mapedit.AddStairsTo(next, c.Open)
		}
		if err != nil || !m.Enter {
			return next, err
		}
		return play.GoIn(next.WithOpen(c.Open), m.From.ID)
	})
}
