package campaign

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

func (c *Campaign) LegDays(leg route.Leg) float64 {
	if c.Underground() {
		return c.exploring(leg.Distance)
	}
	return c.Rules.Days(c.Mobility(), rules.Leg{
		Way: rules.Way(leg.Going()), Terrain: rules.Terrain(leg.Terrain),
		Miles: c.Sheet().Unit.To(atlas.Miles, leg.Charged), Factor: leg.Factor, Ford: leg.Ford,
	})
}

func (c *Campaign) RouteOptions() route.Options {
	unit := c.Sheet().Unit
	return route.Options{
		Speed: func(way route.Way, terrain atlas.Kind) float64 {
			return atlas.Miles.To(unit, c.Rules.Speed(c.Mobility(), rules.Way(way), rules.Terrain(terrain)))
		},
		Ford: c.Rules.Ford(), Count: c.Counting(), Revealed: c.Tracing().Knows,
	}
}

// Counting is how routes on the open map are counted. Only a region's cells are counted as crossed.
func (c *Campaign) Counting() route.Count {
	if sheet := c.Sheet(); sheet.Setting != atlas.RegionMap || sheet.Grid.Shape == hex.None {
		return route.Measured
	}
	return c.Count
}

// exploring is the share of a day that it takes to go a distance underground.
func (c *Campaign) exploring(distance float64) float64 {
	feet, turn := c.Rules.Turn(c.Mobility())
	return c.Sheet().Unit.To(atlas.Feet, distance) / feet * turn
}

func (c *Campaign) WalkingDays(j *Journey) float64 {
	if j == nil {
		return 0
	}
	days := -j.Share * c.LegDays(j.Legs[j.Leg])
	for _, leg := range j.Legs[j.Leg:] {
		days += c.LegDays(leg)
	}
	return days
}

// Instant is the rounding noise in a sum of days.
const Instant = 1e-8

// DaysAhead is how long the party's journey has to go, by the procedure's count.
func (c *Campaign) DaysAhead() float64 {
	party, _ := c.Party()
	switch j := party.Journey; {
	case j == nil:
		return 0
	case c.Rules.Procedure() != rules.IslaGrande || c.Sheet().Setting != atlas.RegionMap:
		// Under the crossed count, what remains of a route may cost no time.
		return max(c.WalkingDays(j), Instant)
	case j.Left > 0:
		// A day that was cut short leaves the days whole.
		return UntilDuskOf(party, int(math.Ceil(j.Left-Instant)))
	default:
		return UntilDuskOf(party, c.MarchingDays(party, c.WalkingDays(j)))
	}
}

// MarchingDays is how many days the party must march on to walk for a time, today among them if any of it is left.
func (c *Campaign) MarchingDays(party Party, days float64) int {
	if left := party.Today.Left(c.Rules); left > Instant {
		return 1 + c.Rules.WholeDays(days-left)
	}
	return max(1, c.Rules.WholeDays(days))
}

// UntilDuskOf is the time from now to dusk on the last of some days, of which today is the first if any of it is left.
func UntilDuskOf(party Party, days int) float64 {
	if party.Today.Camped || party.Today.Clock >= 1-Instant {
		return float64(max(1, days))
	}
	return float64(max(1, days)) - party.Today.Clock
}

// WholeDaysAhead is the days on which the party has yet to march, today among them.
func (c *Campaign) WholeDaysAhead() int {
	party, _ := c.Party()
	if party.Journey == nil {
		return 0
	}
	return c.MarchingDays(party, c.DaysAhead())
}

// TerrainVariants tells a rule set which terrains are like which others, since rules know nothing of maps.
func TerrainVariants() rules.Variants {
	variants := rules.Variants{}
	for _, kind := range atlas.Terrains() {
		if row := kind.Row(); row.Like != "" {
			variants[rules.Terrain(kind)] = rules.Variant{Like: rules.Terrain(row.Like), Barren: row.Barren}
		}
	}
	return variants
}

// Mobility is how fast the party goes.
func (c *Campaign) Mobility() rules.Mobility { return rules.Mobility{Pace: c.Pace} }
