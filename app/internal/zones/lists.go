package zones

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/entrances"
	"pathcrawl/app/internal/starter"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// EncounterSource returns the zone whose list gives a party's encounters, below ground or above, and the campaign open at that
// zone's map.
func EncounterSource(c *campaign.Campaign, party campaign.Party, below bool) (*campaign.Campaign, campaign.Zone) {
	if below && !c.Underground() {
		return c, Defaults(c, rules.Dungeon)
	}
	if !below && c.Underground() {
		outside := entrances.Surface(c, party)
		c, party.At = c.SharedWithOpen(outside.Map), outside.At
	}
	over := covering(c, party.At, GroundAt(c, party.At))
	return c, over[slices.IndexFunc(over, func(z campaign.Zone) bool {
		return z.Area == nil || strings.TrimSpace(z.Encounters) != "" || len(z.Listed) > 0
	})]
}

// PartyEncounterSource returns the zone whose list gives the party's encounters now.
func PartyEncounterSource(c *campaign.Campaign) campaign.Zone {
	party, _ := c.Party()
	_, zone := EncounterSource(c, party, c.Underground() || party.Today.Below && !party.Today.Camped)
	return zone
}

// Upcoming returns a zone's next count encounters, in the GM's words. Only an area with no table has fewer.
func Upcoming(c *campaign.Campaign, z campaign.Zone, count int) []rules.Encounter {
	list := UpcomingMarked(c, z, count)
	for i, e := range list {
		gm, seen := dice.SplitSeen(e.What)
		list[i].What = cmp.Or(gm, seen)
	}
	return list
}

// UpcomingMarked is Upcoming, with the marks that say what the players see.
func UpcomingMarked(c *campaign.Campaign, z campaign.Zone, count int) []rules.Encounter {
	list := slices.Clone(z.Listed[:min(count, len(z.Listed))])
	text := z.Encounters
	if strings.TrimSpace(text) == "" && z.Area == nil {
		text, _ = starter.Tables(c.Kinds(), z.Ground)
	}
	if strings.TrimSpace(text) == "" {
		return list
	}
	table := c.TableForPlay(text)
	note := campaign.MendingNote(table)
	for n := z.Met; len(list) < count; n++ {
		what, rest := table.Roll(listDice(c, z, "encounter", n))
		sides, on := c.Rules.Surprise()
		roll, _ := rest.Roll(sides)
		list = append(list, rules.Encounter{What: what + note, Surprised: roll <= on})
	}
	return list
}

// Strike returns a zone without one of its next encounters, counted from 0. Those before it become the GM's own.
func Strike(c *campaign.Campaign, z campaign.Zone, entry int) campaign.Zone {
	if list := UpcomingMarked(c, z, max(entry+1, len(z.Listed))); entry >= 0 && entry < len(list) {
		z.Met += len(list) - len(z.Listed)
		z.Listed = append([]rules.Encounter(nil), slices.Delete(list, entry, entry+1)...)
	}
	return z
}

// listDice are the dice for one entry of one of a zone's lists.
func listDice(c *campaign.Campaign, z campaign.Zone, list string, entry int) dice.Stream {
	seed, _ := c.Dice.GM.State()
	hash := fnv.New64a()
	fmt.Fprint(hash, seed, z.ID, z.Ground, list, entry)
	if c.Sheet().Setting != atlas.RegionMap {
		// Two dungeons on the starter table must not hold the same creatures in the same order.
		fmt.Fprint(hash, c.Sheet().Name)
	}
	return dice.Resume(hash.Sum64(), 0)
}

// TakeEncounter removes a zone's next encounter from its list. It writes to c, which must be a draft.
func TakeEncounter(c *campaign.Campaign, z campaign.Zone) {
	if len(z.Listed) > 0 {
		z.Listed = z.Listed[1:]
	} else {
		z.Met++
	}
	save(c, z)
}

func peculiaritySource(c *campaign.Campaign, p orb.Point) campaign.Zone {
	over := covering(c, p, GroundAt(c, p))
	return over[slices.IndexFunc(over, func(z campaign.Zone) bool { return z.Area == nil || z.Peculiarities != "" })]
}

// NextPeculiarity is the entry that a search at a point would find.
func NextPeculiarity(c *campaign.Campaign, p orb.Point) string {
	z := peculiaritySource(c, p)
	_, usual := starter.Tables(c.Kinds(), z.Ground)
	text, _ := c.TableForPlay(cmp.Or(z.Peculiarities, usual)).Roll(listDice(c, z, "peculiarity", z.Found))
	return text
}

// TakePeculiarity removes the next peculiarity from the list that applies at a point. It writes to c, which must be a draft.
func TakePeculiarity(c *campaign.Campaign, p orb.Point) {
	z := peculiaritySource(c, p)
	z.Found++
	save(c, z)
}
