package tool

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/atlas"
)

// A played is the last order that was given, kept so that it can be given again with other dice.
type played struct {
	before, after *campaign.Campaign
	order         play.Order
	manner        play.Manner
	report        play.Report
}

// playing is the desk's memory of the day.
type playing struct {
	last played
	// steps are the campaign before today's first order, and after each one since.
	steps []*campaign.Campaign
	// pending is the campaign as it would be once the party set out on pendingPlan.
	pending     *campaign.Campaign
	pendingPlan *planning.Plan
}

// Order gives the party an order in the desk's manner, and reports whether it was
// obeyed. To go on, the party first sets out on the draft, if there is one. Typed
// is a total from the table, for the dice that the day is waiting on.
func (d *Desk) Order(o play.Order, typed ...int) bool {
	d.cancelGesture()
	d.Settle()
	start, manner := d.Campaign(), d.Manner
	_, waiting := play.Wanted(start)
	setsOut := (o.Do == play.GoOn && !waiting || o.Do == play.Force) && strings.TrimSpace(d.Draft().Route) != ""
	c := start
	if setsOut {
		var err error
		if c, err = d.setOut(); err != nil {
			d.Refuse(err)
			return false
		}
	}
	// An arrival is something to decide. A party with nowhere to go makes camp, or takes the rest that it owes.
	party, _ := c.Party()
	manner.Halt, manner.Typed = (manner.Halt || manner.Pause) && party.Journey != nil, typed
	if o.Do == play.GoOn && owesRest(c) {
		o.Do = play.Rest
	}
	next, report, err := play.Play(c, o, manner)
	if err != nil {
		d.Refuse(err)
		return false
	}
	if setsOut {
		d.leaveDraft(start)
	}
	if d.name == Measure {
		d.name = Route
	}
	d.record(start, played{c, next, o, manner, report})
	return true
}

func owesRest(c *campaign.Campaign) bool {
	party, _ := c.Party()
	return c.Sheet().Setting == atlas.RegionMap && party.Company.Owed > 0 && c.Rules.Uses().Rest && !party.Today.Begun() && !party.Waiting
}

// record makes an order one undo step. Those of an unbroken day become one step when it ends.
func (d *Desk) record(start *campaign.Campaign, p played) {
	steps := []*campaign.Campaign{start}
	if i := slices.Index(d.day.steps, start); i >= 0 {
		steps = d.day.steps[:i+1]
	}
	d.day.last, d.day.steps = p, slices.Concat(steps, []*campaign.Campaign{p.after})
	if p.report.Stop == play.AtNight {
		for range len(steps) - 1 {
			d.history.Retract()
		}
		d.day.steps = nil
	}
	step := fmt.Sprintf("travel day %d", p.report.Day)
	if p.report.Stop != play.AtNight && p.after.Sheet().Setting != atlas.RegionMap {
		step = map[bool]string{true: "a turn", false: "a walk in town"}[p.after.Underground()]
	}
	d.Do(step, func(*campaign.Campaign) (*campaign.Campaign, error) { return p.after, nil })
	d.Tell(d.summary(p.report))
}

func (d *Desk) setOut() (*campaign.Campaign, error) {
	plan, _ := d.Plan()
	if err := d.PlanProblem(); err != nil {
		return nil, err
	}
	return play.SetOut(&d.planner, d.Campaign(), *plan)
}

// leaveDraft clears a draft that the party has set out on, and keeps it for an undo.
func (d *Desk) leaveDraft(before *campaign.Campaign) {
	d.route.setOut, d.route.before = d.Draft(), before
	d.clearDraft()
}

// Pending is the campaign as it will be when the party has set out on the draft, if there is one that it can walk.
func (d *Desk) Pending() *campaign.Campaign {
	plan, planned := d.Plan()
	if planned && plan != d.day.pendingPlan {
		d.day.pendingPlan = plan
		d.day.pending, _ = d.setOut() // the route box says what is wrong
	}
	if !planned || d.day.pending == nil {
		return d.Campaign()
	}
	return d.day.pending
}

// Adjust changes the party's journey, which is first made from the draft if there is one.
func (d *Desk) Adjust(name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) {
	before, pending := d.Campaign(), d.Pending()
	if d.Do(name, func(*campaign.Campaign) (*campaign.Campaign, error) { return change(pending) }) && pending != before {
		d.leaveDraft(before)
	}
}

// Travel goes on for some days, or all the way if days is zero. It stops sooner at a pause or an encounter.
func (d *Desk) Travel(days int, halt bool) {
	d.Manner.Halt = halt
	for played := 1; d.Order(play.Order{}); played++ {
		party, _ := d.Campaign().Party()
		if r := d.day.last.report; party.Journey == nil || played == days || r.Stop != play.AtNight && !play.Exploring(d.Campaign(), r) || len(r.Encounters()) > 0 {
			return
		}
	}
}

// Stay spends some days in town, as one undo step.
func (d *Desk) Stay(days int) {
	if d.Do("stay in town", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.StayInTown(c, days) }) {
		d.Tell(phrase.Counted(float64(days), 0, "day", "days") + " passed in town")
	}
}

// Played is the report of the last order, unless the campaign has changed since.
func (d *Desk) Played() (play.Report, bool) {
	return d.day.last.report, d.day.last.after == d.Campaign()
}

// Overrule plays the last order again with other totals for some of its throws.
func (d *Desk) Overrule(totals map[int]int) error {
	p := d.day.last
	if p.after != d.Campaign() {
		return errors.New("only the dice of the last order can be overruled: undo, and give the order again")
	}
	p.manner.Overrules = maps.Clone(p.manner.Overrules)
	if p.manner.Overrules == nil {
		p.manner.Overrules = map[int]int{}
	}
	// Another total may call for other dice after it, to which no earlier ruling applies.
	maps.DeleteFunc(p.manner.Overrules, func(i, _ int) bool { return len(totals) > 0 && i > slices.Min(slices.Collect(maps.Keys(totals))) })
	maps.Copy(p.manner.Overrules, totals)
	next, report, err := play.Play(p.before, p.order, p.manner)
	if err != nil {
		return err
	}
	d.Do("overrule the dice", func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
	p.after, p.report = next, report
	d.day.last, d.day.steps = p, nil
	d.Tell(d.summary(report))
	return nil
}

// PlaceFind puts a peculiarity that was found today on the map.
func (d *Desk) PlaceFind() {
	party, _ := d.Campaign().Party()
	if d.Do("put a find on the map", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, _, err := play.PlaceFind(c)
		return next, err
	}) {
		d.Tell(party.Finds[0].Name() + " is on the map")
	}
}

// marched is how far the party has come in a report's day, before any pause too. Underground it is the last stretch alone.
func marched(c *campaign.Campaign, r play.Report) float64 {
	party, _ := c.Party()
	if c.Underground() {
		return r.Distance
	}
	for _, e := range r.Events {
		if e.Kind == campaign.Camped || e.Kind == campaign.Stayed {
			return e.Distance
		}
	}
	return max(r.Distance, party.Marched)
}

func (d *Desk) summary(r play.Report) string {
	c := d.Campaign()
	party, _ := c.Party()
	parts := []string{fmt.Sprintf("Day %d", r.Day)}
	if c.Underground() && party.Today.Turns > 0 {
		parts[0] = fmt.Sprintf("Turn %d", party.Today.Turns)
	}
	switch {
	case r.Distance > 0 || r.Arrived:
		parts[0] += fmt.Sprintf(": %s %s", phrase.Figure(marched(c, r), 1), c.Sheet().Unit)
	case r.Stop == play.AtNight && r.Events[len(r.Events)-1].Kind == campaign.Stayed:
		parts[0] += ": lodged in town"
	case r.Stop == play.AtNight:
		parts[0] += ": made camp"
	case len(r.Events) > 0 && len(r.Encounters()) == 0:
		parts[0] += ": " + chronicle.Told(c, r.Events[len(r.Events)-1])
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
	if party.Lost != nil {
		parts = append(parts, "lost")
	}
	return strings.Join(parts, " · ")
}
