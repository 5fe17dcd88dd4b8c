package play

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// lookAhead finds the time at which some strides first come to something to decide.
func (d *dayInPlay) lookAhead(strides []stride) (days float64, stop Stop, found bool, err error) {
	line := lineOf(strides)
	_, finds, err := d.Tracing().Walk(line, d.report.Day, d.goals)
	if err != nil {
		return 0, stop, false, err
	}
	for _, find := range finds {
		switch {
		case found || !find.New || find.How == tracing.Traced || find.Along <= d.Sheet().Ranges.Join:
		case find.How != tracing.Stub:
			days, stop, found = daysTo(strides, find.Along), AtSite, true
		case !knowsPathNear(d.Campaign, find.Source, line.At(find.Along)):
			days, stop, found = daysTo(strides, find.Along), AtFork, true
		}
	}
	reached, j := 0.0, d.party.Journey
	for i, s := range strides {
		begun := i == 0 && j.Share*d.Timing().LegDays(s.leg) > travel.Instant || j.AskedAtRiver && reached <= travel.Instant
		if s.leg.Ford && s.days > travel.Instant && !begun && (!found || reached < days) {
			return reached, AtRiver, true, nil
		}
		reached += s.days
	}
	return days, stop, found, nil
}

// knowsPathNear reports whether the players have the mouth of a path already. One that
// leaves at a slant is met again a little further on, and is no new fork.
func knowsPathNear(c *campaign.Campaign, path atlas.ID, p orb.Point) bool {
	return slices.ContainsFunc(c.Tracing().Shown(path), func(run atlas.Feature) bool {
		_, off := run.Line.Nearest(p)
		return off <= c.Sheet().Ranges.Stub
	})
}
