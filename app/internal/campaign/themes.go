package campaign

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo/atlas"
)

// A Theme is one of the GM's own themes. The campaign keeps it, and never looks into it.
type Theme interface {
	// Hash is the same for two themes only if their text and their font are.
	Hash() string
}

// An OwnTheme is one of the GM's own themes, and the name by which maps refer to it.
type OwnTheme struct {
	Name  string
	Theme Theme
}

// OwnThemes are the GM's own themes. No two have the same name, and none has that of a built-in theme.
type OwnThemes []OwnTheme

// Find gives the theme with a name, whatever its case.
func (o OwnThemes) Find(name string) (OwnTheme, bool) {
	if i := o.indexOfName(name); i >= 0 {
		return o[i], true
	}
	return OwnTheme{}, false
}

func (o OwnThemes) indexOfName(name string) int {
	return slices.IndexFunc(o, func(own OwnTheme) bool { return strings.EqualFold(own.Name, name) })
}

// WithTheme puts the open map in the theme of a name, which the caller has found among the built-in or the campaign's own.
func (c *Campaign) WithTheme(name string) *Campaign {
	if name == c.Map(c.Open).Theme {
		return c
	}
	next := c.Draft()
	next.Map(c.Open).Theme = name
	return next
}

// WithOwnTheme puts the open map in a theme of the GM's, and throws none away. A new theme takes its name
// from any earlier one, which is then called "NAME (older)", and which other maps stay in.
func (c *Campaign) WithOwnTheme(own OwnTheme) *Campaign {
	if i := slices.IndexFunc(c.OwnThemes, func(kept OwnTheme) bool { return kept.Theme.Hash() == own.Theme.Hash() }); i >= 0 {
		return c.WithTheme(c.OwnThemes[i].Name)
	}
	next := c.Draft()
	next.OwnThemes = slices.Clone(c.OwnThemes)
	if i := c.OwnThemes.indexOfName(own.Name); i >= 0 {
		earlier := &next.OwnThemes[i]
		older := olderName(earlier.Name, c.OwnThemes.indexOfName)
		for id, m := range c.Maps() {
			if m.Theme == earlier.Name {
				next.Map(id).Theme = older
			}
		}
		earlier.Name = older
	}
	next.OwnThemes = append(next.OwnThemes, own)
	return next.WithTheme(own.Name)
}

// AmendTheme is WithOwnTheme for a changed copy of the open map's theme. If that is the GM's own
// and keeps its name, the copy takes its place, in every map that has it.
func (c *Campaign) AmendTheme(own OwnTheme) *Campaign {
	i := c.OwnThemes.indexOfName(own.Name)
	if i < 0 || c.OwnThemes[i].Name != c.Map(c.Open).Theme || c.OwnThemes[i].Theme.Hash() == own.Theme.Hash() {
		return c.WithOwnTheme(own)
	}
	next := c.Draft()
	next.OwnThemes = slices.Clone(c.OwnThemes)
	next.OwnThemes[i].Theme = own.Theme
	return next
}

// WithoutTheme takes the open map's theme, if it is the GM's own, out of the campaign. The map goes back to the usual one.
func (c *Campaign) WithoutTheme() (*Campaign, error) {
	name := c.Map(c.Open).Theme
	for id, m := range c.Maps() {
		if id != c.Open && m.Theme == name {
			return nil, fmt.Errorf("%s is drawn in %s too: give that map another theme first", c.MapName(id), name)
		}
	}
	next := c.WithTheme("").Draft()
	next.OwnThemes = slices.DeleteFunc(slices.Clone(c.OwnThemes), func(own OwnTheme) bool { return own.Name == name })
	return next, nil
}

// WithClimate changes the open map's climate.
func (c *Campaign) WithClimate(climate atlas.Climate) (*Campaign, error) {
	sheet := c.Sheet()
	sheet.Climate = climate
	return c.WithSheet(sheet)
}
