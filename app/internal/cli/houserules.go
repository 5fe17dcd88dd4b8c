package cli

import (
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/rules"
)

// pickRules finds the set that --rules names: one of the campaign's house rules, a built-in one, or a file.
func pickRules(c *campaign.Campaign, name string, encoding textfile.Encoding) (*rules.Set, error) {
	_, kept := c.HouseRules.Find(name)
	if !disk.Exists(name) && (kept || !strings.ContainsAny(name, `./\`)) {
		return c.RulesNamed(name)
	}
	return readRules(name, encoding)
}
