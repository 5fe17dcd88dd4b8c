package names

import (
	"strings"

	"pathcrawl/geo/atlas"
)

// Bay and Sound are the kinds of a Subject that is a part of the sea: one with land round it, and one between two shores.
const (
	Bay   atlas.Kind = "bay"
	Sound atlas.Kind = "sound"
)

// A Subject is what a name is wanted for. All but its Kind may be left out.
type Subject struct {
	// Kind is a built-in one, atlas.Sea, Bay or Sound. A path's Tier tells a road from a trail.
	Kind atlas.Kind
	Tier atlas.Tier
	// Ferry, Boat and Street say that a path is a ferry, a sea route or in a town.
	Ferry, Boat, Street bool
	// Secret marks what is hidden, such as a smugglers' path.
	Secret bool
	// Small marks a brook, a pool or an islet.
	Small bool
	// Ground is the terrain there, and River the name of a river that it stands on.
	Ground atlas.Kind
	River  string
	// Coastal, Lakeside, Mouth and Crossing say that it stands by the sea, by a lake, at a river's mouth, and where a way crosses a river.
	Coastal, Lakeside, Mouth, Crossing bool
	// Near is the name of a place that it lies by or leads to.
	Near string
}

// list names the list of a grammar that the subject's names come from.
func (s Subject) list(g *grammar) string {
	switch {
	case s.Kind != atlas.Path:
	case s.Boat:
		return "sea_route"
	case s.Ferry:
		return "ferry_route"
	case s.Street:
		return "street"
	case s.Tier == atlas.Major:
		return "road"
	default:
		return "trail"
	}
	if g.lists[listName(s.Kind)] != nil {
		return listName(s.Kind)
	}
	for kind := range atlas.BuiltInKinds().Lineage(s.Kind) {
		if g.lists[listName(kind)] != nil {
			return listName(kind)
		}
	}
	return "own"
}

func listName(kind atlas.Kind) string { return strings.ReplaceAll(string(kind), " ", "_") }

// surroundings are what a grammar can ask of a subject.
type surroundings struct {
	// traits choose among the variants of a list. The most telling is first.
	traits []string
	// river and near are single words that a name may borrow, or are empty.
	river, near string
}

func (s Subject) surroundings() surroundings {
	around := surroundings{river: riverStem(s.River)}
	if !strings.Contains(s.Near, " ") && isLetters(s.Near) {
		around.near = s.Near
	}
	note := func(trait string, has bool) {
		if has {
			around.traits = append(around.traits, trait)
		}
	}
	note("secret", s.Secret)
	note("minor", s.Small)
	note("mouth", s.Mouth && around.river != "")
	note("crossing", s.Crossing)
	note("coast", s.Coastal || s.Mouth)
	note("lake", s.Lakeside)
	note("river", around.river != "")
	note(listName(atlas.BuiltInKinds().Base(s.Ground)), s.Ground != "")
	return around
}

// riverStem is the word by which a river lends its name, as Otter for Otter Beck. It is empty if there is none short enough.
func riverStem(name string) string {
	const longestStem = 8
	for word := range strings.FieldsSeq(name) {
		if isPlain(strings.ToLower(word)) {
			continue
		}
		if word = strings.TrimSuffix(word, "water"); len(word) <= longestStem && isLetters(word) {
			return word
		}
		break
	}
	return ""
}
