package views

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/render/themes"
)

// Theme is the theme of the open map.
func Theme(c *campaign.Campaign) *themes.Theme {
	name := c.Map(c.Open).Theme
	if own, ok := c.OwnThemes.Find(name); ok {
		theme, _ := own.Theme.(*themes.Theme) // the only kind there is
		return theme
	}
	theme, _ := themes.BuiltIn(name) // a name is checked when it is given, and when the campaign is read
	return theme
}
