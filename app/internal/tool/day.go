package tool

import (
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
)

// Travel plays some days, or all the way if days is zero, each as one undo step.
// The party first sets out on the draft, if there is one.
func (d *Desk) Travel(days int, halt bool) {
	d.cancelGesture()
	d.Settle()
	plan, planned := d.Plan()
	if err := d.PlanProblem(); err != nil {
		d.Refuse(err)
		return
	}
	var reports []campaign.Report
	for more := true; more; planned = false {
		before := d.Campaign()
		if !d.Do(fmt.Sprintf("travel day %d", before.Days+1), func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
			if planned {
				if c, err = d.planner.SetOut(c, *plan); err != nil {
					return nil, err
				}
			}
			party, _ := c.Party()
			next, report, err := c.TravelDay(halt && party.Journey != nil)
			reports = append(reports, report)
			return next, err
		}) {
			return
		}
		if planned {
			d.route.setOut, d.route.before = d.Draft(), before
			d.clearDraft()
		}
		party, _ := d.Campaign().Party()
		more = party.Journey != nil && len(reports) != days && len(reports[len(reports)-1].Encounters()) == 0
	}
	if d.name == Measure {
		d.name = Route
	}
	d.Tell(d.summary(reports[len(reports)-1]))
}

func (d *Desk) summary(r campaign.Report) string {
	parts := []string{fmt.Sprintf("Day %d: %s %s", r.Day, campaign.Figure(r.Distance, 1), d.Campaign().Sheet().Unit)}
	if r.Distance == 0 && !r.Arrived {
		parts[0] = fmt.Sprintf("Day %d: made camp", r.Day)
	}
	for _, watch := range r.Encounters() {
		parts = append(parts, watch+" encounter!")
	}
	if len(r.Found) > 0 {
		parts = append(parts, "found "+strings.Join(r.Found, ", "))
	}
	if r.Arrived {
		parts = append(parts, "arrived")
	}
	return strings.Join(parts, " · ")
}
