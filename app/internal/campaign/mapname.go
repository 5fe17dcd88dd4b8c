package campaign

import (
	"strings"

	"pathcrawl/geo/atlas"
)

// PublicName is what the players call the map.
func (m Map) PublicName() string { return m.Sheet().Public().Name }

func (m Map) isCalled(name string) bool {
	return strings.EqualFold(m.Sheet().Name, name) || strings.EqualFold(m.Sheet().PlayerName, name)
}

// withPlayersMapName gives the open map, which the players are about to learn of, a name for them if its own may be a secret.
func withPlayersMapName(c *Campaign) *Campaign {
	sheet := c.Sheet()
	if sheet.PlayerName != "" {
		return c
	}
	name := playersMapName(c)
	if name == "" {
		return c
	}
	sheet.PlayerName = c.FreshMapName(name)
	// Only the name changes, and a fresh one is always allowed.
	if next, err := c.WithSheet(sheet); err == nil {
		return next
	}
	return c
}

// playersMapName is the players' name for a site that leads to the open map, if the GM calls that site something
// else. A level that is named after the map above it follows that map. It is empty if the map's own name will do.
func playersMapName(c *Campaign) string {
	own := c.Sheet().Name
	for id, m := range c.Maps() {
		if id == c.Open {
			continue
		}
		for entrance := range m.Tracing.GM().All() {
			if c.MapNamed(entrance.LeadsTo) != c.Open {
				continue
			}
			if above := m.Sheet(); above.PlayerName != "" && strings.Contains(own, above.Name) {
				return strings.ReplaceAll(own, above.Name, above.PlayerName)
			}
			if disguises(entrance, own) {
				return entrance.PlayerName
			}
		}
	}
	return ""
}

// disguises reports whether a site has a name for the players that the name of the map beyond it does not keep to.
func disguises(entrance atlas.Feature, mapName string) bool {
	theirs := entrance.PlayerName
	if theirs == "" || theirs == entrance.Name {
		return false
	}
	if entrance.Kind.HasPrivateName() {
		return entrance.Name != "" && strings.Contains(atlas.Fold(mapName), atlas.Fold(entrance.Name))
	}
	return mapName != theirs && mapName != "Under "+theirs
}
