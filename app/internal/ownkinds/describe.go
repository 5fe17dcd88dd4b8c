package ownkinds

import (
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// Describe says in a few words what a kind is like and how it differs, as in "terrain like desert, speed 0.5, dry".
func Describe(kind atlas.OwnKind) string {
	facts := []string{fmt.Sprint(kind.Class(), " like ", kind.Like)}
	either := func(value *bool, yes, no string) {
		if value != nil && *value {
			facts = append(facts, yes)
		} else if value != nil {
			facts = append(facts, no)
		}
	}
	if kind.Speed > 0 {
		facts = append(facts, "speed "+phrase.Figure(kind.Speed, 2))
	}
	either(kind.Dry, "dry", "has water")
	either(kind.Barren, "nothing grows", "things grow")
	if len(kind.Symbols) > 0 {
		facts = append(facts, phrase.Counted(float64(len(kind.Symbols)), 0, "symbol", "symbols"))
	} else if kind.Drawing != "" {
		facts = append(facts, "drawn as "+string(kind.Drawing))
	}
	return strings.Join(facts, ", ")
}

// Removal says what Remove does to a campaign.
func Removal(c *campaign.Campaign, kind atlas.OwnKind) string {
	words := "Removed " + string(kind.Name)
	if HasZone(c, kind.Name) {
		words += ", and its ground's tables"
	}
	if uses := Uses(c, kind.Name); uses > 0 {
		words += fmt.Sprintf(": %s now %s", phrase.Counted(float64(uses), 0, "feature is", "features are"), kind.Like)
	}
	return words
}
