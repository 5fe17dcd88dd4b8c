package campaign

import (
	"fmt"
	"strings"
)

// Summary says in a few words how a zone differs from any other place.
func (z Zone) Summary() string {
	var parts []string
	switch {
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
	if z.Dry {
		parts = append(parts, "dry")
	}
	return strings.Join(parts, ", ")
}

// FindZone finds a zone by its name, or else a ground's defaults, whatever the case.
func (c *Campaign) FindZone(name string) (Zone, bool) {
	zones := c.Zones()
	for _, ground := range Grounds() {
		zones = append(zones, c.Defaults(ground))
	}
	for _, z := range zones {
		if strings.EqualFold(z.Title(), OneLine(name)) {
			return z, true
		}
	}
	return Zone{}, false
}
