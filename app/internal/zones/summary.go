package zones

import (
	"fmt"
	"regexp"
	"strings"

	"pathcrawl/app/internal/campaign"
)

var onlyCall = regexp.MustCompile(`^\s*\[[^\[\]|\n]+\]\s*$`)

// Summary says in a few words how a zone differs from any other place.
func Summary(c *campaign.Campaign, z campaign.Zone) string {
	var parts []string
	if z.Realm {
		parts = append(parts, "realm")
	}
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
	if z.IsDry(c.Kinds()) {
		parts = append(parts, "dry")
	} else if z.Watered {
		parts = append(parts, "has water")
	}
	return strings.Join(parts, ", ")
}
