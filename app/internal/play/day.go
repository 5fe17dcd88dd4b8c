// Package play moves the groups and plays their days: it marches, rolls, traces what is found and logs it.
// It knows nothing of how a report is worded or a map is drawn.
package play

import (
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A dayInPlay is a draft of a campaign while its party plays a day.
type dayInPlay struct {
	*campaign.Campaign
	party  *campaign.Party
	manner Manner
	// goals are those of the journey that the party was on when play began.
	goals []atlas.ID
	// strides have been walked but not yet traced, and untraced is the clock's time when the first of them began.
	strides  []stride
	untraced float64
	// here is the situation where the party stands, or nil if it has moved since.
	here *rules.Situation
	// settled is set by an order that leaves the day where it is.
	settled bool
	// dawned is set once the day's weather has been fixed and logged.
	dawned bool
	// spotted is what has been seen from afar since play began.
	spotted []atlas.ID
	report  Report
	replay  replay
	forces  forceWatch
}

// TravelDay plays the rest of the party's day with the campaign's dice and the
// usual choices. With halt, a party that arrives keeps the rest of the day.
func TravelDay(c *campaign.Campaign, halt bool) (*campaign.Campaign, Report, error) {
	return Play(c, Order{}, Manner{Halt: halt})
}

// Travel plays days until the journey ends, or until a number of them have been
// played if that is not zero.
func Travel(c *campaign.Campaign, days int, halt bool) (*campaign.Campaign, []Report, error) {
	return Repeat(c, days, func(c *campaign.Campaign) (*campaign.Campaign, Report, error) { return TravelDay(c, halt) })
}

// Repeat is Travel, with each day played by a function. It also stops at a day that is left unfinished.
// Underground it plays turns.
func Repeat(c *campaign.Campaign, days int, play func(*campaign.Campaign) (*campaign.Campaign, Report, error)) (*campaign.Campaign, []Report, error) {
	if ahead := c.DaysAhead(); days == 0 && ahead > travel.LongestJourney {
		return nil, nil, tooLongError(ahead)
	}
	var reports []Report
	for {
		next, report, err := play(c)
		if err != nil {
			return nil, nil, err
		}
		c, reports = next, append(reports, report)
		party, _ := c.Party()
		if report.Arrived || report.Barred || days == 0 && party.Journey == nil || report.Stop != AtNight && !Exploring(c, report) || len(reports) == days {
			return c, reports, nil
		}
		if len(reports) == travel.LongestJourney {
			return nil, nil, tooLongError(travel.LongestJourney + c.DaysAhead())
		}
	}
}

// Play gives the party an order, and then plays its day until that ends or
// something stops it. It marches, rolls, traces what is found and makes camp.
// At a private pause, GoOn carries on with the order before, and any other is obeyed where the party has come to.
func Play(c *campaign.Campaign, o Order, m Manner) (*campaign.Campaign, Report, error) {
	party, placed := c.Party()
	switch {
	case !placed:
		return nil, Report{}, fmt.Errorf("the party is %s: put it here, or give it a route with a start", c.PartyElsewhere())
	case party.Pause != nil && o.Do == GoOn && (party.Journey != nil || party.Pause.InCamp):
		o = heldOrder(party.Pause)
	case party.Pause != nil:
		c = StopAtPause(c)
	case o.Do == StopHere:
		return nil, Report{}, errors.New("the party is not paused on its way, so it has stopped already")
	}
	d := newDay(c, m)
	if err := d.run(o); err != nil {
		return nil, Report{}, err
	}
	next := d.Campaign
	if d.report.Stop == AtCue {
		next = d.held(c, o)
	}
	if d.replay.past != nil && d.report.Walked != nil {
		d.report.Walked = d.report.Walked.Slice(min(d.replay.pausedAt(), d.walked()), d.walked())
	}
	return next, d.report, nil
}

// newDay drafts a campaign whose party is on the open map.
func newDay(c *campaign.Campaign, m Manner) *dayInPlay {
	m.Cues = m.Cues && m.Pause
	d := &dayInPlay{Campaign: c.Draft(), manner: m, report: Report{Day: c.Day()}}
	d.party = &d.Parties[d.PartyIndex()]
	d.untraced, d.replay.past, d.party.Pause = d.party.Today.Clock, d.party.Pause, nil
	if d.party.Journey != nil {
		d.goals = d.party.Journey.Goals
	}
	return d
}

// run obeys an order, plays on to the next stop, and traces and logs what happened.
func (d *dayInPlay) run(o Order) (err error) {
	before := *d.party
	d.forces = watchForces(d, o)
	if marches := o.Do == GoOn || o.Do == Force; marches && before.Journey.Barred() && before.Lost == nil && !before.Today.Begun() && !before.Waiting {
		return fmt.Errorf("the journey can go no farther: %s; give the party a new route", before.Journey.Barrier)
	}
	if d.Sheet().Setting != atlas.RegionMap {
		o, err = d.indoorOrder(o)
	}
	if err == nil && !d.settled {
		err = d.obey(o)
	}
	if err == nil && d.report.Stop != AtCue {
		d.report.Stop, err = d.play()
	}
	if err == nil {
		err = d.trace()
	}
	if err == nil && d.report.Walked != nil {
		d.logHexes()
		d.report.Keys = keysAlong(d.Campaign, d.report.Walked, d.report.Events, d.spotted)
	}
	d.forces.finish()
	if err == nil && d.report.Stop == AtNight {
		err = d.endDay()
	}
	if err != nil {
		return err
	}
	d.party.Waiting = d.report.Stop == AtDice
	d.Log = d.Log.WithHeld(d.report.Events, func(e campaign.Event) bool {
		return d.replay.past != nil && e.Day == d.report.Day && e.Clock > before.Today.Clock && (e.Party == "" || e.Party == before.Name)
	})
	return nil
}

func (d *dayInPlay) situation() rules.Situation {
	if d.here == nil {
		d.here = new(Situation(d.Campaign))
	}
	return *d.here
}

// play answers the day's needs until there is a reason to stop.
func (d *dayInPlay) play() (Stop, error) {
	for !d.settled {
		play, notes, need := d.party.InPlay().Advance(d.Rules, d.situation())
		d.party.SetPlay(play)
		d.dawn()
		paused := d.forces.stand(need)
		d.applyNotes(notes)
		if paused {
			return AtCue, nil
		}
		// If the day no longer needs the dice that it was waiting for, the next are the table's again.
		d.party.Waiting = d.party.Waiting && need.Ask == rules.Roll
		stop, stopped, err := d.answer(need)
		if met := slices.ContainsFunc(notes, func(n rules.Note) bool { return n.Kind == rules.Struck }); met && d.manner.Pause && (!stopped || stop == AtMarch) {
			return AtEncounter, err
		}
		if stopped || err != nil {
			return stop, err
		}
	}
	return AtErrand, nil
}

func (d *dayInPlay) answer(need rules.Need) (stop Stop, stopped bool, err error) {
	switch need.Ask {
	case rules.Roll:
		rolled, err := d.roll(need.Dice)
		return AtDice, !rolled, err
	case rules.March:
		if d.manner.Stand {
			return AtMarch, true, nil
		}
		return d.walk(need.Days)
	case rules.Spend:
		if d.manner.Pause {
			return AtSpending, true, nil
		}
		return stop, false, d.spendAll()
	case rules.Choose:
		if d.manner.Halt {
			return AtHalt, true, nil
		}
		d.party.SetPlay(d.party.InPlay().Camp())
	case rules.Dusk:
		if d.manner.Pause && !d.party.Journey.AskedAtDusk && d.mayPushOn() {
			d.party.Journey = new(*d.party.Journey)
			d.party.Journey.AskedAtDusk = true
			return AtDusk, true, nil
		}
		d.party.SetPlay(d.party.InPlay().Camp())
	case rules.Settled:
		return AtErrand, true, nil
	case rules.Over:
		return AtNight, true, nil
	case rules.Proceed:
	}
	return stop, false, nil
}

// mayPushOn reports whether a forced march would end the journey.
func (d *dayInPlay) mayPushOn() bool {
	forced, err := d.party.InPlay().Force(d.Rules)
	return err == nil && d.party.Journey.Barrier == "" && !d.party.Today.Forced && d.Rules.WholeDays(marchAhead(d.Campaign)-forced.Day.Left(d.Rules)) == 0
}
