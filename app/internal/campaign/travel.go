package campaign

import (
	"cmp"
	"errors"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// A Report is what happened in one day, or in the part of it that was played.
type Report struct {
	Day      int
	Distance float64
	// Checks holds the encounter rolls, and Found the GM's names of the sites discovered.
	Checks []int
	Found  []string
	Events []Event
	// Arrived is set if the journey ended.
	Arrived bool
}

// Encounters names the watches in which an encounter was rolled.
func (r Report) Encounters() []string {
	var watches []string
	for _, e := range r.Events {
		if e.Kind == Encounter {
			watches = append(watches, e.Watch)
		}
	}
	return watches
}

// A dayInPlay is a draft of a campaign while its party plays a day.
type dayInPlay struct {
	*Campaign
	party   *Party
	goals   []atlas.ID
	dawn    float64
	strides []stride
	report  Report
}

// TravelDay plays the party's day with the campaign's dice: it marches, makes the
// encounter checks, traces what it finds and makes camp. With halt, a party that
// arrives keeps the rest of the day for its next route. A party that has halted
// and has no route makes camp.
func (c *Campaign) TravelDay(halt bool) (*Campaign, Report, error) {
	party, placed := c.Party()
	if !placed || party.Journey == nil && (halt || party.Today == rules.Day{}) {
		return nil, Report{}, errors.New("no journey is under way: give the party a route")
	}
	d := dayInPlay{Campaign: c.draft(), dawn: party.Today.Clock, report: Report{Day: c.Days + 1}}
	d.party = &d.Parties[d.partyIndex()]
	if party.Journey != nil {
		d.goals = party.Journey.Goals
	}
	over, err := d.play(halt)
	if err == nil {
		err = d.trace()
	}
	if err == nil && over {
		err = d.endDay()
	}
	if err != nil {
		return nil, Report{}, err
	}
	d.Log = d.Log.With(d.report.Events...)
	return d.Campaign, d.report, nil
}

// Travel plays days until the journey ends, or until a number of them have been
// played if that is not zero.
func (c *Campaign) Travel(days int, halt bool) (*Campaign, []Report, error) {
	if ahead, _ := c.JourneyPlan(); days == 0 && ahead.Days > longestJourney {
		return nil, nil, tooLong(ahead.Days)
	}
	var reports []Report
	for {
		next, report, err := c.TravelDay(halt)
		if err != nil {
			return nil, nil, err
		}
		c, reports = next, append(reports, report)
		if party, _ := c.Party(); party.Journey == nil || len(reports) == days {
			return c, reports, nil
		}
	}
}

// play answers the day's needs until it is over or the party halts.
func (d *dayInPlay) play(halt bool) (over bool, err error) {
	for {
		ahead := d.daysAhead(d.party.Journey)
		if d.party.Journey != nil {
			// Under the crossed count, what remains of a route may cost no time.
			ahead = max(ahead, 1e-12)
		}
		switch need := d.party.Today.Next(d.Rules, ahead); need.Ask {
		case rules.March:
			d.walk(need.Days)
		case rules.Roll:
			if err := d.check(need); err != nil {
				return false, err
			}
		case rules.Choose, rules.Dusk:
			if need.Ask == rules.Choose && halt {
				return false, nil
			}
			d.party.Today = d.party.Today.Camp()
		case rules.Over:
			return true, nil
		}
	}
}

func (d *dayInPlay) note(e Event) {
	e.Day = d.report.Day
	d.report.Events = append(d.report.Events, e)
}

func (d *dayInPlay) walk(days float64) {
	var strides []stride
	d.party.Journey, strides = d.march(*d.party.Journey, days)
	before := d.party.Today
	for _, s := range strides {
		d.party.At, d.party.Today = s.line.End(), d.party.Today.Marched(s.days)
		d.report.Distance += s.distance
		if s.leg.Ford && s.finishes {
			e := d.event(Forded, GMOnly)
			e.Name = s.leg.Name
			d.note(e)
		}
	}
	d.party.Today = before.Marched(days)
	d.strides = append(d.strides, strides...)
	if d.party.Journey == nil {
		d.report.Arrived = true
		e := d.event(Arrived, Everyone)
		e.Distance = d.report.Distance
		d.note(e)
	}
}

func (d *dayInPlay) check(need rules.Need) error {
	var roll int
	roll, d.Dice.Open = d.Dice.Open.Roll(need.Die)
	today, encounter, err := d.party.Today.Rolled(d.Rules, roll)
	if err != nil {
		return err
	}
	d.party.Today = today
	e := d.event(Checked, Everyone)
	if encounter {
		e.Kind = Encounter
	}
	e.Watch, e.Die, e.Roll = need.Watch, need.Die, roll
	d.note(e)
	d.report.Checks = append(d.report.Checks, roll)
	return nil
}

// trace traces the day's march as one line, and sorts its finds in among the checks.
func (d *dayInPlay) trace() error {
	if len(d.strides) == 0 {
		return nil
	}
	lines := make([]*geo.Line, len(d.strides))
	for i, s := range d.strides {
		lines[i] = s.line
	}
	line := geo.Chain(lines...)
	t, finds, err := d.Tracing().Walk(line, d.report.Day, d.goals)
	if err != nil {
		return err
	}
	d.Maps[d.Open].Tracing = t
	checks := d.report.Events
	d.report.Events = nil
	for _, find := range finds {
		e, worth := d.findEvent(find)
		if !worth {
			continue
		}
		e.At, e.Clock = line.At(find.Along), min(d.clockAt(find.Along), d.party.Today.Clock)
		d.note(e)
		if find.New && find.How != tracing.Traced {
			d.report.Found = append(d.report.Found, e.Name)
		}
	}
	d.report.Events = append(d.report.Events, checks...)
	slices.SortStableFunc(d.report.Events, func(a, b Event) int { return cmp.Compare(a.Clock, b.Clock) })
	return nil
}

// clockAt is the time at which the party was at a position on the day's line.
func (d *dayInPlay) clockAt(along float64) float64 {
	// A find at a watch's very end is told before that watch's check.
	clock := d.dawn - 1e-9
	for _, s := range d.strides {
		if length := s.line.Length(); along < length {
			return max(d.dawn, clock+s.days*along/length)
		}
		along, clock = along-s.line.Length(), clock+s.days
	}
	return max(d.dawn, clock)
}

func (d *dayInPlay) endDay() error {
	t, err := d.Tracing().Camp(d.party.At, d.report.Day)
	if err != nil {
		return err
	}
	d.Maps[d.Open].Tracing = t
	e := d.event(Camped, Everyone)
	e.Distance = d.report.Distance
	for earlier := range d.Log.Backward() {
		if earlier.Day < d.report.Day {
			break
		}
		e.Distance += earlier.Distance // each halt of the day
	}
	d.note(e)
	d.Days, d.party.Today = d.report.Day, rules.Day{}
	return nil
}

// event starts an event at the party's present time and place.
func (c *Campaign) event(kind EventKind, audience Audience) Event {
	party, _ := c.Party()
	return Event{Kind: kind, Day: c.today(), Clock: party.Today.Clock, Map: c.Open, At: party.At, Audience: audience}
}

// eventAbout starts an event that names a feature, for the players too if they know it.
func (c *Campaign) eventAbout(kind EventKind, f atlas.Feature) Event {
	e := c.event(kind, GMOnly)
	e.Name = f.Title()
	for _, shown := range c.Tracing().Shown(f.ID) {
		if e.Audience != Everyone || shown.Name != "" {
			e.Audience, e.PlayerName = Everyone, shown.Title()
		}
	}
	return e
}

// findEvent tells of a find. Nameless country is not worth telling.
func (c *Campaign) findEvent(find tracing.Find) (e Event, worth bool) {
	f, _ := c.Atlas().Get(find.Source)
	kinds := map[tracing.How]EventKind{tracing.Traced: Sighted, tracing.Seen: Spotted, tracing.Visited: Visited}
	return c.eventAbout(kinds[find.How], f), f.Name != "" || f.Kind.IsSite()
}
