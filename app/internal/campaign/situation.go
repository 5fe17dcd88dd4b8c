package campaign

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// instant is the rounding noise in a sum of days.
const instant = 1e-8

// Day is the number of the day that the party is playing, or will play next.
func (c *Campaign) Day() int {
	return c.Days - c.timekeeper().Behind + 1
}

// DaysAhead is how long the party's journey has to go, by the procedure's count.
func (c *Campaign) DaysAhead() float64 {
	party, _ := c.Party()
	switch j := party.Journey; {
	case j == nil:
		return 0
	case c.Rules.Procedure() != rules.IslaGrande || c.Sheet().Setting != atlas.RegionMap:
		// Under the crossed count, what remains of a route may cost no time.
		return max(c.daysAhead(j), instant)
	case j.Left > 0:
		// A day that was cut short leaves the days whole.
		return wholeFrom(party, int(math.Ceil(j.Left-instant)))
	default:
		return wholeFrom(party, c.marches(party, c.daysAhead(j)))
	}
}

// marches is how many days the party must march on to walk for a time, today among them if any of it is left.
func (c *Campaign) marches(party Party, days float64) int {
	if left := party.Today.Left(c.Rules); left > instant {
		return 1 + c.Rules.WholeDays(days-left)
	}
	return max(1, c.Rules.WholeDays(days))
}

// wholeFrom is the time from now to dusk on the last of some days, of which today is the first if any of it is left.
func wholeFrom(party Party, days int) float64 {
	if party.Today.Camped || party.Today.Clock >= 1-instant {
		return float64(max(1, days))
	}
	return float64(max(1, days)) - party.Today.Clock
}

func groundOf(leg route.Leg) rules.Terrain {
	if leg.Way == route.Boat {
		return rules.Water
	}
	return rules.Terrain(leg.Terrain)
}

// groundAt is the terrain at a point, or Water, or Dungeon.
func (c *Campaign) groundAt(p orb.Point) rules.Terrain {
	if c.Underground() {
		return rules.Dungeon
	}
	if ground := route.GroundAt(c.Atlas(), p); !ground.Wet() {
		return rules.Terrain(ground.Kind())
	}
	return rules.Water
}

// situationAt is what the map alone says of a place.
func (c *Campaign) situationAt(p orb.Point) rules.Situation {
	ground := c.groundAt(p)
	at := rules.Situation{Ground: ground, Underground: c.Underground(), WaterBelow: !c.Defaults(rules.Dungeon).IsDry()}
	zones := c.zonesOver(p, ground)
	for _, z := range zones {
		at.Die = cmp.Or(at.Die, z.Die)
	}
	at.Dry = isDry(zones, c.Tracing(), p)
	return at
}

func isWayNear(f atlas.Feature, p orb.Point, reach float64) bool {
	if !f.Kind.IsWay() {
		return false
	}
	_, off := f.Line.Nearest(p)
	return off <= reach
}

// Situation is what the rules need to know of where the party is, and where it is going.
func (c *Campaign) Situation() rules.Situation {
	party, _ := c.Party()
	at := c.situationAt(party.At)
	at.Ahead = c.DaysAhead()
	if j := party.Journey; j != nil && party.Lost == nil && !party.Today.Navigated && c.canStray() {
		w := wilds{c.Tracing(), j.Legs, c.legDays}
		if days, found := w.daysUntil(j.Leg, j.Share); found {
			at.Trackless = days <= instant && w.offWays(party.At)
			if !at.Trackless {
				// Under Isla Grande the day's clock runs at another rate than the legs' days.
				at.UntilTrackless = max(days, 100*instant) * at.Ahead / max(c.daysAhead(j), instant)
			}
		}
	}
	if c.Rules.Uses().Vitality {
		_, suggested := c.Suggested()
		at.Difficulty = cmp.Or(party.Difficulty, suggested)
	}
	at.Next = func(below bool) rules.Encounter {
		there, zone := c.list(party, below)
		return there.Upcoming(zone, 1)[0]
	}
	at.Find = func() string { return c.nextPeculiarity(party.At) }
	return at
}

// canStray reports whether a party can get lost on the open map.
func (c *Campaign) canStray() bool {
	return c.Rules.Uses().GettingLost && c.Sheet().Setting == atlas.RegionMap
}

// Suggested is the class of ground that covers most of the day's stretch, and the difficulty that gives.
func (c *Campaign) Suggested() (class rules.Class, difficulty int) {
	party, _ := c.Party()
	class = c.Rules.ClassOf("", c.groundAt(party.At))
	if party.Today.Below {
		class = c.Rules.ClassOf("", rules.Dungeon)
	} else if j := party.Journey; j != nil && party.Today.Use == rules.Marching && !party.Today.Camped {
		_, strides := c.march(*j, c.daysAhead(j)/max(1, c.DaysAhead()))
		covered := map[rules.Class]float64{}
		for _, s := range strides {
			covered[c.Rules.ClassOf(rules.Way(s.leg.Way), groundOf(s.leg))] += s.distance
		}
		most := slices.MaxFunc([]rules.Class{rules.Difficult, rules.Normal, rules.Easy}, func(a, b rules.Class) int {
			return cmp.Compare(covered[a], covered[b])
		})
		if covered[most] > 0 {
			class = most
		}
	}
	return class, c.Rules.Difficulty(class, party.Complications)
}

// An Outlook is what a route may be expected to cost.
type Outlook = rules.Outlook

// Outlook looks over a plan as if the party set out on it now.
func (c *Campaign) Outlook(p Plan) Outlook {
	party, _ := c.Party()
	if !p.Walkable() || len(p.Legs) == 0 || p.Days > LongestJourney {
		return Outlook{Carried: party.Company.Rations}
	}
	days := p.Days
	if c.Rules.Procedure() == rules.IslaGrande {
		days = wholeFrom(party, c.marches(party, p.Days))
	}
	w := wilds{c.Tracing(), p.Legs, c.legDays}
	return party.play().Outlook(c.Rules, days, func(along float64) rules.Situation {
		along *= p.Days / days
		i := 0
		for ; i < len(p.Legs)-1 && along >= p.LegDays[i]; i++ {
			along -= p.LegDays[i]
		}
		line, share := p.Legs[i].Line, along/max(p.LegDays[i], instant)
		at := c.situationAt(line.At(line.Length() * share))
		if !c.canStray() {
			return at
		}
		if until, found := w.daysUntil(i, share); found {
			at.Trackless, at.UntilTrackless = until <= instant, until*days/max(p.Days, instant)
		}
		return at
	})
}

// WithJourneyDays sets how many whole days the party's journey has to go, today
// among them, under the Isla Grande procedure.
func (c *Campaign) WithJourneyDays(days int) (*Campaign, error) {
	if days < 1 || days > LongestJourney {
		return nil, fmt.Errorf("a journey takes from 1 to %d days, not %d", LongestJourney, days)
	}
	return c.changeJourney(func(party Party, j *Journey) { j.Left, j.Untold = wholeFrom(party, days), Untold{} })
}

// WithJourneyConcealed says whether the players are told how long the journey has to go.
func (c *Campaign) WithJourneyConcealed(concealed bool) (*Campaign, error) {
	return c.changeJourney(func(_ Party, j *Journey) { j.Concealed = concealed })
}

func (c *Campaign) changeJourney(change func(Party, *Journey)) (*Campaign, error) {
	return c.changeParty(func(party *Party) error {
		if party.Journey == nil {
			return errNoJourney
		}
		party.Journey = new(*party.Journey)
		change(*party, party.Journey)
		return nil
	})
}

// WithDifficulty sets the count of complications, and the GM's own difficulty, or zero for the suggested one.
func (c *Campaign) WithDifficulty(complications, difficulty int) (*Campaign, error) {
	const most = 99
	if min(complications, difficulty) < 0 || max(complications, difficulty) > most {
		return nil, fmt.Errorf("complications and the difficulty must each be from 0 to %d", most)
	}
	return c.changeParty(func(party *Party) error {
		party.Complications, party.Difficulty = complications, difficulty
		return nil
	})
}
