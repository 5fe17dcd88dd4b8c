package campaign

import (
	"fmt"
	"regexp"
	"strings"
)

var onlyCall = regexp.MustCompile(`^\s*\[[^\[\]|\n]+\]\s*$`)

// Summary says in a few words how a zone differs from any other place.
func (z Zone) Summary() string {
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

// AllZones lists the zones, and then every ground's defaults.
func (c *Campaign) AllZones() []Zone {
	zones := c.Zones()
	for _, ground := range Grounds() {
		zones = append(zones, c.Defaults(ground))
	}
	return zones
}

// FindZone finds a zone by its name, or else a ground's defaults, whatever the case.
func (c *Campaign) FindZone(name string) (Zone, bool) {
	for _, z := range c.AllZones() {
		if strings.EqualFold(z.Title(), OneLine(name)) {
			return z, true
		}
	}
	return Zone{}, false
}

// FreshZoneName is a name that no zone has.
func (c *Campaign) FreshZoneName() string {
	for n := len(c.Zones()) + 1; ; n++ {
		if _, taken := c.FindZone(fmt.Sprint("Zone ", n)); !taken {
			return fmt.Sprint("Zone ", n)
		}
	}
}

// checkZoneName keeps a name to one zone or ground, so that it can be asked for by that name.
func (c *Campaign) checkZoneName(z Zone) error {
	if other, taken := c.FindZone(z.Name); taken && z.Name != "" && !other.is(z) {
		return fmt.Errorf("%s is the name of a ground or of another zone: give this one another", z.Name)
	}
	return nil
}
