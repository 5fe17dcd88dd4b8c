package rules

import "fmt"

// A Day is one travel day as a state machine. Next says what it needs, and each
// answer gives the day after it. Its fields are its whole state, so it can be
// saved at any point. The zero Day is dawn.
type Day struct {
	// Clock is the share of the day's march that is used up, from 0 to 1.
	Clock float64
	// Checks is how many of the day's encounter checks have been made.
	Checks int
	// Camped is set once the party has made camp.
	Camped bool
}

// An Ask is a kind of thing that a day can need.
type Ask uint8

const (
	// March asks the party to walk for Need.Days. Answer with Marched.
	March Ask = iota
	// Roll asks for an encounter check on Need.Die. Answer with Rolled.
	Roll
	// Choose says that the party has nowhere to go. Answer with Camp, or leave
	// the day as it is and give the party a new route.
	Choose
	// Dusk says that the march is used up. Answer with Camp.
	Dusk
	// Over says that the day has ended.
	Over
)

// A Need is what a day is waiting for.
type Need struct {
	Ask   Ask
	Days  float64
	Watch string
	Die   int
}

// instant is the rounding noise in a sum of shares of a day.
const instant = 1e-9

// Next says what the day needs, given the days of route that lie ahead.
func (d Day) Next(s *Set, ahead float64) Need {
	day := s.file.Day
	until := 1.0
	if d.Checks < len(day.Watches) {
		watch := day.Watches[d.Checks]
		if d.Camped || !watch.Camp && d.Clock >= float64(watch.At)-instant {
			return Need{Ask: Roll, Watch: watch.Name, Die: day.Die}
		}
		if !watch.Camp {
			until = float64(watch.At)
		}
	}
	left := until - d.Clock
	switch {
	case d.Camped:
		return Need{Ask: Over}
	case ahead <= 0:
		return Need{Ask: Choose}
	case ahead <= left+instant || until == 1 && ahead <= left+float64(day.Forgive):
		return Need{Ask: March, Days: ahead}
	case left <= instant:
		return Need{Ask: Dusk}
	default:
		return Need{Ask: March, Days: left}
	}
}

// Marched is the day after the party has walked for a time.
func (d Day) Marched(days float64) Day {
	d.Clock = min(1, d.Clock+days)
	return d
}

// Rolled is the day after an encounter check, and whether the roll is an encounter.
func (d Day) Rolled(s *Set, roll int) (next Day, encounter bool, err error) {
	if roll < 1 || roll > s.file.Day.Die {
		return d, false, fmt.Errorf("a d%d cannot roll %d", s.file.Day.Die, roll)
	}
	d.Checks++
	return d, roll <= s.file.Day.Encounter, nil
}

// Camp is the day after the party has made camp. The checks that remain fall there.
func (d Day) Camp() Day {
	d.Camped = true
	return d
}
