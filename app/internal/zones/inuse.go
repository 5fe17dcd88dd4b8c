package zones

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// InUse lists the open map's areas and the realms that have rules of their own, and then the default zone of each terrain that it has, or that the GM has written encounters for.
func InUse(c *campaign.Campaign) []campaign.Zone {
	all := append(Areas(c), savedRealms(c.Map(c.Open))...)
	if c.Underground() {
		return append(all, Defaults(c, rules.Dungeon))
	}
	has := map[rules.Terrain]bool{rules.Terrain(atlas.Plains): true}
	for f := range c.Atlas().All() {
		has[rules.Terrain(f.Kind)] = true
		if f.Kind.HasShore() {
			has[rules.Water] = true
		}
	}
	for _, ground := range campaign.Grounds(c.Kinds()) {
		if zone := Defaults(c, ground); has[ground] || zone.Encounters != "" || len(zone.Listed) > 0 {
			all = append(all, zone)
		}
	}
	return all
}
