package zones

import (
	"fmt"
	"regexp"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
)

var onlyCall = regexp.MustCompile(`^\s*\[[^\[\]|\n]+\]\s*$`)

// Summary says in a few words how a zone differs from any other place.
func Summary(z campaign.Zone) string {
	var parts []string
	switch {
	case onlyCall.MatchString(z.Encounters):
		parts = append(parts, "table "+strings.TrimSpace(z.Encounters))
	case z.Encounters != "":
		parts = append(parts, "own table")
	case z.Area == nil:
		parts = append(parts, "starter table")
	default:
		parts = append(parts, "the ground's table")
	}
	if z.Die > 0 {
		parts = append(parts, fmt.Sprint("d", z.Die))
	}
	if z.IsDry() {
		parts = append(parts, "dry")
	} else if z.Watered {
		parts = append(parts, "has water")
	}
	return strings.Join(parts, ", ")
}

// All lists the zones, and then every ground's defaults.
func All(c *campaign.Campaign) []campaign.Zone {
	zones := Areas(c)
	for _, ground := range campaign.Grounds() {
		zones = append(zones, Defaults(c, ground))
	}
	return zones
}

// Find finds a zone by its name, or else a ground's defaults, whatever the case.
func Find(c *campaign.Campaign, name string) (campaign.Zone, bool) {
	for _, z := range All(c) {
		if strings.EqualFold(z.Title(), phrase.OneLine(name)) {
			return z, true
		}
	}
	return campaign.Zone{}, false
}

// FreshName is a name that no zone has.
func FreshName(c *campaign.Campaign) string {
	for n := len(Areas(c)) + 1; ; n++ {
		if _, taken := Find(c, fmt.Sprint("Zone ", n)); !taken {
			return fmt.Sprint("Zone ", n)
		}
	}
}

// checkZoneName keeps a name to one zone or ground, so that it can be asked for by that name.
func checkZoneName(c *campaign.Campaign, z campaign.Zone) error {
	if other, taken := Find(c, z.Name); taken && z.Name != "" && !other.Is(z) {
		return fmt.Errorf("%s is the name of a ground or of another zone: give this one another", z.Name)
	}
	return nil
}
