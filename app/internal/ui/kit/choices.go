package kit

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// KindLabel names a kind in a list or on a button.
func KindLabel(k atlas.Kind) string { return phrase.Sentence(string(k)) }

// ClimateLabel names a climate on a button.
func ClimateLabel(c atlas.Climate) string { return phrase.Sentence(c.Word()) }

// AllTiers lists the three tiers.
func AllTiers() []atlas.Tier { return []atlas.Tier{atlas.Major, atlas.Local, atlas.Spotted} }

// SiteTierLabel names the tier of a site.
func SiteTierLabel(t atlas.Tier) string {
	return map[atlas.Tier]string{atlas.NoTier: "Usual tier", atlas.Major: "1 Major", atlas.Local: "2 Local", atlas.Spotted: "3 Spotted"}[t]
}

// PathTierLabel names the tier of a path.
func PathTierLabel(t atlas.Tier) string {
	if t == atlas.NoTier {
		return "Suit its sites"
	}
	return fmt.Sprint(t, " ", phrase.Sentence(atlas.Feature{Kind: atlas.Path, Tier: t}.Word()))
}

// All reports whether there are features, and every one passes a test.
func All(features []atlas.Feature, test func(atlas.Feature) bool) bool {
	return len(features) > 0 && !slices.ContainsFunc(features, func(f atlas.Feature) bool { return !test(f) })
}

// Is makes a test for All, which features of one kind pass.
func Is(kind atlas.Kind) func(atlas.Feature) bool {
	return func(f atlas.Feature) bool { return f.Kind == kind }
}

// IsPath is a test for All.
func IsPath(f atlas.Feature) bool { return f.Kind == atlas.Path }

// IsSite is a test for All.
func IsSite(f atlas.Feature) bool { return f.IsSite() }

// IsLine is a test for All.
func IsLine(f atlas.Feature) bool { return f.Line != nil }

// IsAny is the test that every feature passes.
func IsAny(atlas.Feature) bool { return true }

// Papers lists the sizes of paper that dialogs offer.
func Papers() []export.Paper { return []export.Paper{export.A4, export.Letter, export.A3} }
