package play

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/route"
)

// firstObstacle finds the first barrier that stops a walker on a line of the open map.
func firstObstacle(c *campaign.Campaign, line *geo.Line) (route.Obstacle, bool) {
	if !c.Atlas().HasBarrier() {
		return route.Obstacle{}, false
	}
	return new(route.Network).FirstObstacle(c.Atlas(), line, c.Timing().RouteOptions())
}

// logBarred logs why the party can go no farther, in the GM's words. If it is up against a barrier,
// the players trace that and read of it, by their own name for it.
func (d *dayInPlay) logBarred(why string) error {
	e := d.NewEvent(campaign.Barred, campaign.GMOnly)
	for _, f := range d.Features(new(route.Network).BarriersAt(d.Atlas(), d.party.At)) {
		// The march is traced first, so that a barrier comes in sight before it is met.
		if err := d.trace(); err != nil {
			return err
		}
		t, err := d.Tracing().Meet(f.ID, d.party.At, d.report.Day)
		if err != nil {
			return err
		}
		d.Map(d.Open).Tracing = t
		if e.Audience == campaign.GMOnly {
			e = d.EventAbout(campaign.Barred, f)
		}
	}
	e.Name = why
	d.addEvent(e)
	return nil
}
