package keys

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A Suggestion is a way to finish a link.
type Suggestion struct {
	// Name goes between the brackets, and Word says what it is.
	Name, Word string
}

// A Suggester finishes the links of a key on one map. It holds every name that the campaign had when it was made.
type Suggester struct {
	c     *campaign.Campaign
	from  campaign.MapID
	names []candidate
}

type candidate struct {
	target       Target
	folded, word string
}

// NewSuggester gathers the names: the map's own places, then people and tables, and then the other maps' places.
func NewSuggester(c *campaign.Campaign, from campaign.MapID) Suggester {
	s := Suggester{c: c, from: from}
	addPlaces := func(mapID campaign.MapID) {
		for f := range c.Map(mapID).Tracing.GM().All() {
			if f.Name != "" || f.Number > 0 {
				s.names = append(s.names, candidate{ToPlace(campaign.FeaturePlace(mapID, f.ID)), atlas.Fold(f.Name + " " + f.Key()), f.Word()})
			}
		}
	}
	addPlaces(from)
	for kind, names := range map[TargetKind][]string{PersonTarget: personNames(c), TableTarget: tableNames(c)} {
		for _, name := range names {
			s.names = append(s.names, candidate{Target{Kind: kind, Name: name}, atlas.Fold(name), string(kind)})
		}
	}
	slices.SortStableFunc(s.names, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.folded, b.folded), cmp.Compare(a.word, b.word))
	})
	for mapID := range c.Maps() {
		if mapID != from {
			addPlaces(mapID)
		}
	}
	return s
}

// Suggest lists names that hold what has been typed, whatever its case or accents. Those that start
// with it come first, and then those with a word that does.
func (s Suggester) Suggest(typed string, most int) (found []Suggestion) {
	wanted := atlas.Fold(typed)
	matches := []func(string) bool{
		func(name string) bool { return strings.HasPrefix(name, wanted) },
		func(name string) bool { return strings.Contains(name, " "+wanted) },
		func(name string) bool { return strings.Contains(name, wanted) },
	}
	for _, match := range matches {
		for _, candidate := range s.names {
			if len(found) == most {
				return found
			}
			if !match(candidate.folded) {
				continue
			}
			// Of a river's pieces, only the one that its name stands for is offered.
			name, ok := NameOf(s.c, s.from, candidate.target)
			piece := candidate.target.Kind == PlaceTarget && strings.Contains(name, " @") && !s.isPlace(candidate.target.Place)
			if offer := (Suggestion{name, candidate.word}); ok && !piece && !slices.Contains(found, offer) {
				found = append(found, offer)
			}
		}
	}
	return found
}

func (s Suggester) isPlace(p campaign.Place) bool {
	f, _ := featureOf(s.c, p)
	return f.IsPlace()
}
