package rules

import "math"

// An Outlook is what a route may be expected to cost, if camp is made at its end.
type Outlook struct {
	// Rations is how many will be eaten, with none foraged, and Carried how many there are.
	Rations, Carried int
	Checks           int
	// Encounter is the chance of at least one, and Lost that of getting lost at least once.
	Encounter, Lost float64
}

// Outlook looks over a route of some days. Along gives the situation so many days into it.
func (p Play) Outlook(s *Set, days float64, along func(days float64) Situation) Outlook {
	use, watches := s.Uses(), s.file.Day.Watches
	o := Outlook{Carried: p.Company.Rations}
	quiet, sure := 1.0, 1.0
	// Dawn is when each day begins, as a time along the route: today's is already past.
	for dawn, first := -p.Day.Clock, true; days > 0 && (first || dawn < days-float64(s.file.Day.Forgive)); dawn, first = dawn+1, false {
		at := func(share float64) Situation { return along(min(max(dawn+share, 0), days)) }
		for i, w := range watches {
			if w.Camp {
				w.At = 1
			}
			if use.Encounters && (!first || i >= p.Day.Checks) {
				o.Checks++
				quiet *= 1 - odds(s.file.Day.Encounter, s.checkDie(at(float64(w.At)).Die))
			}
		}
		if start := at(0); use.GettingLost && start.Trackless && !p.Company.guided() && !(first && p.Day.Begun()) {
			sure *= 1 - odds(s.file.Lost.On[start.Ground], s.file.Lost.Die)
		}
		if use.Food {
			o.Rations += len(s.eaters(p.Company, s.green(at(0).Ground) || s.green(at(1).Ground)))
		}
	}
	o.Encounter, o.Lost = 1-quiet, 1-sure
	return o
}

func odds(on, sides int) float64 { return math.Min(1, float64(max(0, on))/float64(sides)) }
