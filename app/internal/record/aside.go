package record

import (
	"fmt"
	"regexp"

	"pathcrawl/app/internal/campaign"
)

var asideMark = regexp.MustCompile(` \(secret(?: [0-9]+)?\)$`)

// NameAside is a free name for a secret card that has to give up its own to a player's card.
func NameAside(r campaign.Record, name string) string {
	aside := name + " (secret)"
	for n := 2; r.PersonNamed(aside) >= 0; n++ {
		aside = fmt.Sprintf("%s (secret %d)", name, n)
	}
	return aside
}

// OwnName is the name from which NameAside made another.
func OwnName(aside string) string { return asideMark.ReplaceAllString(aside, "") }
