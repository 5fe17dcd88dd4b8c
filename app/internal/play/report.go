package play

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A Report is what happened in one day, or in the part of it that was played.
type Report struct {
	Day      int
	Distance float64
	// Checks holds the encounter rolls, and Found the GM's names of the sites discovered.
	Checks []int
	Found  []string
	Events []campaign.Event
	// Arrived is set if the journey ended, and Barred if it came to something that it cannot pass.
	Arrived, Barred bool
	// Stop is why play stopped where it did.
	Stop Stop
	// Throws are all the dice, in order. Manner.Overrules counts them from zero.
	Throws []Throw
	// Walked is where the party truly went since it last stood still, or nil.
	Walked *geo.Line
	// Keys are those of the places that it reached or passed, secret ones too.
	Keys []Key
	// Cues are those of the Events that Manner.Cues asks to stop for, and that are where play stopped.
	Cues []campaign.Event
	// Forks are the paths that a stop AtFork is for, and InSight the sites that one AtSite is for.
	Forks   []Fork
	InSight []atlas.ID
}

// A Throw is some dice and what they gave.
type Throw struct {
	rules.Dice
	Total int
}

// A Stop is a reason for play to stop.
type Stop uint8

// The reasons to stop. Only AtNight, AtHalt, AtErrand and AtDice happen without Manner.Pause.
const (
	AtNight Stop = iota
	AtHalt
	AtErrand
	AtDice
	AtSpending
	AtEncounter
	AtSite
	AtFork
	AtRiver
	AtDusk
	AtBearings
	// AtCue is a private pause: see campaign.Pause.
	AtCue
	// AtMarch is before a march, for Manner.Stand.
	AtMarch
)

// Encounters names the checks on which an encounter was rolled.
func (r Report) Encounters() []string {
	var watches []string
	for _, e := range r.Events {
		if e.Kind == campaign.Encounter {
			watches = append(watches, e.Watch)
		}
	}
	return watches
}
