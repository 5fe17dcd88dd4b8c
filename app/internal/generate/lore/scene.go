package lore

import (
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/phrase"
)

// A scene fills the slots of one card: {here} and other places, {woman} and {man}, and {kind}.
type scene struct {
	campaign *campaign.Campaign
	namer    *names.Namer
	places   map[string]*place
	// people has the name in each slot that has been filled. carded lists the slots of those who have cards to link to.
	people map[string]string
	carded []string
}

func isPersonSlot(slot string) bool {
	return strings.HasPrefix(slot, "woman") || strings.HasPrefix(slot, "man")
}

func (s *scene) person(slot string) string {
	if s.people[slot] == "" {
		roll := s.namer.Man
		if strings.HasPrefix(slot, "woman") {
			roll = s.namer.Woman
		}
		s.people[slot] = roll()
	}
	return s.people[slot]
}

// inKey writes a text for a place's key. The first mention of a person is bold, and that of a site has its distance and bearing.
func (s *scene) inKey(text string, of *place) string {
	mentioned := map[string]bool{}
	return s.fill(text, func(slot string) string {
		first := !mentioned[slot]
		mentioned[slot] = true
		switch p := s.places[slot]; {
		case slot == "kind":
			return markup.Escaped(of.feature.Word())
		case p == nil && !first:
			return s.person(slot)
		case p == nil && slices.Contains(s.carded, slot):
			return "**" + markup.Link{Name: s.person(slot)}.String() + "**"
		case p == nil:
			return "**" + s.person(slot) + "**"
		case first && p != of && p.feature.IsSite() && of.feature.IsSite():
			return p.mention(s.campaign).inKey + " (" + wayTo(s.campaign.Sheet(), of.at, p.at) + ")"
		default:
			return p.mention(s.campaign).inKey
		}
	})
}

// inTable writes a text with no links or styles.
func (s *scene) inTable(text string) string {
	return s.fill(text, func(slot string) string {
		if p := s.places[slot]; p != nil {
			return p.mention(s.campaign).inTable
		}
		return s.person(slot)
	})
}

// fill puts words in each slot, with a capital where one begins a sentence. It leaves out a line that names a place which the map lacks.
func (s *scene) fill(text string, words func(slot string) string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		// The even pieces are words, and the odd ones slots.
		pieces := strings.Split(strings.ReplaceAll(line, "}", "{"), "{")
		if !s.canFill(pieces) {
			continue
		}
		for i := 1; i < len(pieces); i += 2 {
			pieces[i] = words(pieces[i])
			if before := strings.TrimRight(pieces[i-1], `*"- `); i == 1 && before == "" || strings.LastIndexAny(" "+before, ".?!") == len(before) {
				pieces[i] = capitalised(pieces[i])
			}
		}
		lines = append(lines, strings.Join(pieces, ""))
	}
	return strings.Join(lines, "\n")
}

func (s *scene) canFill(pieces []string) bool {
	for i := 1; i < len(pieces); i += 2 {
		if slot := pieces[i]; slot != "kind" && !isPersonSlot(slot) && s.places[slot] == nil {
			return false
		}
	}
	return true
}

func capitalised(words string) string {
	bare := strings.TrimLeft(words, "*[")
	return words[:len(words)-len(bare)] + phrase.Sentence(bare)
}
