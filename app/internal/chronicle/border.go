package chronicle

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
)

// crossesOver reports whether a passage is the coming into one realm that goes with the leaving of another just before it.
func (s *story) crossesOver(left, p passage) bool {
	// The two are logged a little way apart, where their realms' borders differ.
	const sameCrossing = 0.1
	other := left
	other.Kind = p.Kind
	return left.Kind == campaign.LeftRealm && len(left.indexes) == 1 && p.Kind == campaign.EnteredRealm && alike(other, p) &&
		left.Feature != p.Feature && left.Day == p.Day && p.Clock-left.Clock < sameCrossing
}

// crossed tells of leaving a realm, of coming into one, or of both at once.
func (s *story) crossed(p passage, v *voice) string {
	first, last := realmNoun(s.nameIn(p.Event)), realmNoun(s.nameIn(s.events[p.last()]))
	var deed string
	switch {
	case len(p.indexes) > 1:
		deed = fmt.Sprintf("crossed from %s into %s", first, last)
	case p.Kind == campaign.LeftRealm:
		deed = fmt.Sprintf("left %s behind", first)
	default:
		deed = "crossed into " + first
	}
	if when := v.when(hourOf(p.Clock)); when != "" {
		return fmt.Sprintf("%s%s %s.", when, v.who, deed)
	}
	return fmt.Sprintf(v.next("%s %s."), v.who, deed)
}

// realmNoun is a realm's name in the middle of a sentence: "Aldmark", "the Duchy of Tollan" or "the Orran Empire".
func realmNoun(name string) string {
	name = phrase.OneLine(name)
	words := strings.Fields(name)
	if lowered := lowerArticle(name); len(words) < 2 || lowered != name || words[0] == "the" || words[0] == "a" {
		return lowered
	}
	forms := []string{
		"Empire", "Kingdom", "Republic", "Duchy", "Principality", "League", "Union", "Federation", "Confederation", "Confederacy",
		"Commonwealth", "Theocracy", "Dominion", "Horde", "Khanate", "Marches", "Lands", "Isles", "States", "Cities", "Company",
	}
	if slices.Contains(words, "of") || slices.Contains(forms, words[len(words)-1]) {
		return "the " + name
	}
	return name
}

// crossesLater reports whether this side reads of a crossing into a realm on the day that an event first had it in sight.
func (s *story) crossesLater(sighting int) bool {
	seen := s.events[sighting]
	for _, e := range s.events[sighting:] {
		if e.Party != seen.Party || !s.forGM && !isForPlayers(e, e.Audience == campaign.Everyone) {
			continue
		}
		if e.Day != seen.Day {
			break
		}
		if e.Kind == campaign.EnteredRealm && s.nameIn(e) == s.nameIn(seen) {
			return true
		}
	}
	return false
}
