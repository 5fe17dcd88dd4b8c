package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/route"
)

// The carrier stands in for the Route or Select tool while the party's pennant is held.
type carrier struct {
	trail stroke
	held  Pointer
	from  orb.Point
	cue   snap
}

func (c *carrier) busy() bool { return true }

func (c *carrier) press(d *Desk, p Pointer) {
	party, _ := d.Campaign().Party()
	c.held, c.from = p, party.At
	c.move(d, p, true)
}

func (c *carrier) move(d *Desk, p Pointer, _ bool) {
	c.trail.add(p)
	c.cue = d.snap(p, siteOrWay)
}

func (c *carrier) release(d *Desk, p Pointer) {
	if d.tool = newTool(d.name); c.trail.dragged {
		d.placeParty(c.cue)
		return
	}
	// A click is for whatever lies under the pennant.
	d.tool.press(d, c.held)
	d.tool.release(d, p)
}

func (c *carrier) preview() Preview {
	if !c.trail.dragged {
		return Preview{}
	}
	return Preview{Stroke: []orb.Point{c.from, c.cue.at}, Snaps: []orb.Point{c.cue.at}}
}

func (c *carrier) hint(*Desk) string { return "Let go to put the party there. No time passes." }

// placeParty moves the party with no time passing, and reports whether it is there.
func (d *Desk) placeParty(to snap) bool {
	place := route.Place{Point: to.at}
	if to.to.Kind.IsSite() {
		place.Site = to.to.ID
	}
	if party, placed := d.Campaign().Party(); placed && party.At == place.Point && party.Lost == nil {
		return true
	}
	return d.Do("place the party", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.PlaceParty(c, place) })
}
