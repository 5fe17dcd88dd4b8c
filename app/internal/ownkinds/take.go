package ownkinds

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// A Taking says what became of some kinds that were brought from elsewhere.
type Taking struct {
	Added []string
	// Differing are those that the campaign has in another form, which it keeps.
	Differing []string
}

// Take adds those of some kinds that a campaign has no kind by the name of. It changes none that it has.
func Take(c *campaign.Campaign, kinds []atlas.OwnKind) (*campaign.Campaign, Taking, error) {
	var taking Taking
	own := c.Kinds().Own()
	for _, kind := range kinds {
		switch held, err := Find(c, string(kind.Name)); {
		case err != nil:
			own, taking.Added = append(own, kind), append(taking.Added, string(kind.Name))
		case !held.Equal(kind):
			taking.Differing = append(taking.Differing, string(held.Name))
		}
	}
	if len(taking.Added) == 0 {
		return c, taking, nil
	}
	table, err := atlas.NewKindTable(own)
	if err != nil {
		return nil, taking, err
	}
	next, err := withTable(c, table, renaming{})
	return next, taking, err
}

// NothingNew is what to say in place of an empty Summary, when the GM has asked for the kinds.
const NothingNew = "This campaign has all of those kinds already.\n"

// Summary is whole lines. It is empty if nothing was added and nothing differs.
func (t Taking) Summary() string {
	var lines strings.Builder
	if len(t.Added) > 0 {
		fmt.Fprintf(&lines, "Added %s: %s.\n", phrase.Counted(float64(len(t.Added)), 0, "kind", "kinds"), phrase.Listed(t.Added))
	}
	if len(t.Differing) > 0 {
		fmt.Fprintf(&lines, "Kept this campaign's own %s, though the file has them otherwise.\n", phrase.Listed(t.Differing))
	}
	return lines.String()
}

// TakeFrom is Take for all the kinds of another campaign, which must have some.
func TakeFrom(c, other *campaign.Campaign) (*campaign.Campaign, Taking, error) {
	if len(other.Kinds().Own()) == 0 {
		return nil, Taking{}, errors.New("it has no kinds of its own to give")
	}
	return Take(c, other.Kinds().Own())
}

// AddWithKinds adds features that some other table describes, and with them any of its kinds that they need and the campaign lacks.
func AddWithKinds(c *campaign.Campaign, features []atlas.Feature, from *atlas.KindTable) (*campaign.Campaign, []atlas.ID, error) {
	c, _, err := Take(c, slices.DeleteFunc(from.Own(), func(k atlas.OwnKind) bool {
		return !slices.ContainsFunc(features, func(f atlas.Feature) bool { return f.Kind == k.Name })
	}))
	if err != nil {
		return nil, nil, err
	}
	features = slices.Clone(features)
	for i, f := range features {
		// The campaign may have the kind under other capitals.
		if held, has := c.Kinds().Named(string(f.Kind)); has {
			features[i].Kind = held
		}
	}
	return c.Add(features...)
}
