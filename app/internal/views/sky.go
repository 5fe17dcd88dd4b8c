package views

import (
	"strings"

	"pathcrawl/app/internal/almanac"
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/weather"
)

// Sky is the date and the weather, as the players know them. It is zero in a campaign with no calendar.
type Sky struct {
	Date string
	// Weather is none until the day has begun for them.
	Weather weather.Weather
	// Occasions are the day's feasts and open events, in words.
	Occasions string
	// Moon is the phase of the calendar's first moon, if HasMoon, in eighths from new.
	Moon    int
	HasMoon bool
}

// skyOf takes the weather from what the log has told the players, so that none can show before its day.
func skyOf(c *campaign.Campaign) Sky {
	a, day := c.Almanac, max(1, c.Today())
	if !a.InUse() {
		return Sky{}
	}
	// A calendar that was started between two days opens on the coming one.
	day = max(day, min(a.From, c.Day()))
	sky := Sky{Date: almanac.Date(c, day), Weather: almanac.Seen(c, day), Occasions: strings.Join(almanac.Heard(c, day), " · ")}
	if c.Today() > 0 && day > c.Today() {
		sky.Date = "Tomorrow: " + sky.Date
	}
	if moons := a.Calendar.Moons; len(moons) > 0 {
		sky.Moon, sky.HasMoon = int(a.Calendar.Phase(moons[0], a.Date(day))), true
	}
	return sky
}
