package store

import (
	"cmp"
	"fmt"
)

// maxCount is larger than any count that play reaches, and small enough that adding to it cannot overflow.
const maxCount = 1 << 30

// checkRange returns an error that names the field if n is out of range, which only editing the file by hand can cause.
func checkRange[N int | float64](name string, n, least, most N) error {
	if n < least || n > most {
		return fmt.Errorf("%q is %v, and must be from %.10g to %.10g", name, n, float64(least), float64(most))
	}
	return nil
}

func checkCount(name string, n int) error { return checkRange(name, n, 0, maxCount) }

// checkRanges refuses numbers that would overflow in play, or give a campaign that cannot be saved and opened again.
func (f fileCampaign) checkRanges() error {
	for _, m := range f.Maps {
		if err := m.checkRanges(); err != nil {
			return fmt.Errorf("map %q: %w", m.Name, err)
		}
	}
	for _, p := range f.Parties {
		if err := p.checkRanges(); err != nil {
			return fmt.Errorf("party %q: %w", p.Name, err)
		}
	}
	return checkCount("days", f.Days)
}

func (m fileMap) checkRanges() error {
	err := checkRange("last_id", float64(m.LastID), 0, maxCount)
	for _, z := range m.Zones {
		err = cmp.Or(err, checkCount("met", z.Met), checkCount("found", z.Found))
	}
	return err
}

func (p fileParty) checkRanges() error {
	if !p.At.inRange() {
		return fmt.Errorf("it is at %v, which is off every map", p.At)
	}
	err := cmp.Or(checkCount("turns", p.Today.Turns), checkCount("checks", p.Today.Checks), checkCount("hunted", p.Today.Hunted),
		checkRange("marched", p.Marched, -maxCount, maxCount), checkCount("complications", p.Complications), checkCount("difficulty", p.Difficulty))
	for _, m := range p.Members {
		err = cmp.Or(err, checkCount("unfed", m.Unfed), checkCount("parched", m.Parched), checkCount("vitality", m.Vitality))
		for _, c := range m.Conditions {
			err = cmp.Or(err, checkCount("level", c.Level))
		}
	}
	if p.Lost != nil {
		err = cmp.Or(err, checkRange("veer", p.Lost.Veer, -maxCount, maxCount))
	}
	if j := p.Journey; j != nil {
		err = cmp.Or(err, checkRange("days_left", j.Left, 0, maxCount))
		for _, leg := range j.Legs {
			err = cmp.Or(err, checkRange("factor", leg.Factor, 1e-100, 1e100))
		}
	}
	return err
}
