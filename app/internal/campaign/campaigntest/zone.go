package campaigntest

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/zones"
)

// ChangeZone adds, changes or deletes a zone or a ground's defaults. The players must see no change.
func ChangeZone(t *rapid.T, c *campaign.Campaign) *campaign.Campaign {
	all := append(slices.Concat(zones.Areas(c), zones.Realms(c)), campaign.Zone{}, zones.Defaults(c, rapid.SampledFrom(campaign.Grounds(c.Kinds())).Draw(t, "ground")))
	z := rapid.SampledFrom(all).Draw(t, "zone")
	if rapid.IntRange(0, 4).Draw(t, "delete") == 4 {
		return zones.Delete(c, z)
	}
	if z.Ground == "" && !z.Realm {
		z.Name = zones.FreshName(c) + " " + Text(t)
		z.Area = Blob(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "shape"), 0)), Point(t), float64(rapid.IntRange(2, 60).Draw(t, "radius")), 24)
		if _, taken := zones.Find(c, z.Name); taken {
			z.Name = zones.FreshName(c)
		}
	}
	z.Die, z.Dry = rapid.SampledFrom([]int{0, 8, 10}).Draw(t, "die"), rapid.Bool().Draw(t, "dry")
	z.Encounters, z.Peculiarities = "1-3 2d6 wolves (stalker)\n4-6 the wyrm\n", "a cold spring\na cairn\n"
	if rapid.Bool().Draw(t, "called") {
		c = Must(c.PutTables(campaign.RandomTable{Name: "Wyrms", Text: "Weight | Result\n--- | ---\n3 | a red wyrm\n1 | [1d4+1] \"green\" wyrms\n"}))
		z.Encounters = "1-3 2d6 wolves (stalker)\n4-6 [Wyrms]\n"
	}
	next, _, err := zones.Put(c, zones.Strike(c, z, rapid.IntRange(0, 3).Draw(t, "struck")))
	return Must(next, err)
}
