package themefile

import (
	"cmp"
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/views"
	"pathcrawl/render/themes"
)

// BuiltIn lists the built-in themes.
func BuiltIn() (all []Named) {
	for _, name := range themes.Names() {
		theme, _ := themes.BuiltIn(name)
		all = append(all, Named{name, theme})
	}
	return all
}

// All lists the themes that a campaign's maps can be put in: the built-in ones, and then its own.
func All(c *campaign.Campaign) []Named {
	all := BuiltIn()
	for _, own := range c.OwnThemes {
		theme, _ := own.Theme.(*themes.Theme) // the only kind there is
		all = append(all, Named{own.Name, theme})
	}
	return all
}

// Of is the theme of a campaign's open map.
func Of(c *campaign.Campaign) Named {
	return Named{cmp.Or(c.Map(c.Open).Theme, themes.Usual), views.Theme(c)}
}

// About says in a line what the theme looks like, or else that it is the GM's.
func (n Named) About() string { return cmp.Or(phrase.OneLine(n.Theme.About()), "a theme of your own") }

// Find gives the one of some themes that has a name, whatever its case.
func Find(among []Named, name string) (Named, error) {
	var names []string
	for _, theme := range among {
		if strings.EqualFold(theme.Name, strings.TrimSpace(name)) {
			return theme, nil
		}
		names = append(names, theme.Name)
	}
	return Named{}, fmt.Errorf("there is no theme called %q: use %s, or a %s file", name, strings.Join(names, ", "), Extension)
}

// IsBuiltIn reports whether the theme comes with the program.
func (n Named) IsBuiltIn() bool {
	_, builtIn := themes.BuiltIn(n.Name)
	return builtIn
}

// Use puts a campaign's open map in the theme. The campaign keeps it, if it is the GM's own.
func (n Named) Use(c *campaign.Campaign) *campaign.Campaign {
	switch kept, _ := c.OwnThemes.Find(n.Name); {
	case n.Name == themes.Usual:
		return c.WithTheme("")
	case n.IsBuiltIn(), kept == n.Own():
		return c.WithTheme(n.Name)
	default:
		return c.WithOwnTheme(n.Own())
	}
}
