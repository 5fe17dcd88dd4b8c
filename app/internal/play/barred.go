package play

import (
	"github.com/paulmach/orb"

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

// logBarred tells the GM why the party can go no farther. It goes by the GM's name for what is in the way.
func (d *dayInPlay) logBarred(why string) {
	e := d.NewEvent(campaign.Barred, campaign.GMOnly)
	e.Name = why
	d.addEvent(e)
}

// meetSecretBarriers traces any secret barrier that the party has come up against at a point. Any other is traced by sight.
func (d *dayInPlay) meetSecretBarriers(at orb.Point) error {
	if !d.Atlas().HasBarrier() {
		return nil
	}
	for _, f := range d.Features(new(route.Network).BarriersAt(d.Atlas(), at)) {
		if !d.Tracing().Withholds(f) {
			continue
		}
		t, err := d.Tracing().Meet(f.ID, at, d.report.Day)
		if err != nil {
			return err
		}
		d.Map(d.Open).Tracing = t
	}
	return nil
}
