package store

import (
	"cmp"
	"fmt"
)

// mostTally is beyond any play, and far enough from the largest int that counting on from it is safe.
const mostTally = 1 << 30

// within checks a figure that only a text editor could have put out of range.
func within[N int | float64](name string, n, least, most N) error {
	if n < least || n > most {
		return fmt.Errorf("%q is %v, and must be from %.10g to %.10g", name, n, float64(least), float64(most))
	}
	return nil
}

func tally(name string, n int) error { return within(name, n, 0, mostTally) }

// absurdity finds a figure with which play would overflow, or make a campaign that cannot be saved and opened again.
func (f fileCampaign) absurdity() error {
	for _, m := range f.Maps {
		if err := m.absurdity(); err != nil {
			return fmt.Errorf("map %q: %w", m.Name, err)
		}
	}
	for _, p := range f.Parties {
		if err := p.absurdity(); err != nil {
			return fmt.Errorf("party %q: %w", p.Name, err)
		}
	}
	return tally("days", f.Days)
}

func (m fileMap) absurdity() error {
	err := within("last_id", float64(m.LastID), 0, mostTally)
	for _, z := range m.Zones {
		err = cmp.Or(err, tally("met", z.Met), tally("found", z.Found))
	}
	return err
}

func (p fileParty) absurdity() error {
	if !p.At.onAMap() {
		return fmt.Errorf("it is at %v, which is off every map", p.At)
	}
	err := cmp.Or(tally("turns", p.Today.Turns), tally("checks", p.Today.Checks), tally("hunted", p.Today.Hunted),
		within("marched", p.Marched, -mostTally, mostTally), tally("complications", p.Complications), tally("difficulty", p.Difficulty))
	for _, m := range p.Members {
		err = cmp.Or(err, tally("unfed", m.Unfed), tally("parched", m.Parched), tally("vitality", m.Vitality))
		for _, c := range m.Conditions {
			err = cmp.Or(err, tally("level", c.Level))
		}
	}
	if p.Lost != nil {
		err = cmp.Or(err, within("veer", p.Lost.Veer, -mostTally, mostTally))
	}
	if j := p.Journey; j != nil {
		err = cmp.Or(err, within("days_left", j.Left, 0, mostTally))
		for _, leg := range j.Legs {
			err = cmp.Or(err, within("factor", leg.Factor, 1e-100, 1e100))
		}
	}
	return err
}
