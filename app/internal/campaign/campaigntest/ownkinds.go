package campaigntest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/geo/atlas"
)

// WithKinds adds some kinds of the GM's own.
func WithKinds(c *campaign.Campaign, kinds ...atlas.OwnKind) *campaign.Campaign {
	for _, kind := range kinds {
		c = Must(ownkinds.Put(c, kind))
	}
	return c
}

// ownKind draws a terrain on land or a site, with any fields. Its name starts with a prefix, and tells which of the two it is.
func ownKind(t *rapid.T, prefix string) atlas.OwnKind {
	builtIn := atlas.BuiltInKinds()
	likes, name := builtIn.Sites(), "Spire"
	isTerrain := rapid.Bool().Draw(t, "terrain")
	if isTerrain {
		likes, name = append(builtIn.LandTerrains(), atlas.Plains), "ash waste"
	}
	kind := atlas.OwnKind{
		Name: atlas.Kind(prefix + name + rapid.SampledFrom([]string{"", " of <Örn>"}).Draw(t, "name")), Like: rapid.SampledFrom(likes).Draw(t, "like"),
		Colour: rapid.SampledFrom([]string{"", "#7a4fa0"}).Draw(t, "colour"),
	}
	switch rapid.IntRange(0, 2).Draw(t, "look") {
	case 1:
		kind.Drawing = rapid.SampledFrom(likes).Draw(t, "drawing")
	case 2:
		kind.Symbols = []*atlas.Symbol{anySymbol(t)}
	}
	if isTerrain {
		kind.Speed = rapid.SampledFrom([]float64{0, 0.25, 1.5}).Draw(t, "speed")
		kind.Dry, kind.Barren = rapid.Ptr(rapid.Bool(), true).Draw(t, "dry"), rapid.Ptr(rapid.Bool(), true).Draw(t, "barren")
	}
	return kind
}

// OwnFeature makes or changes a kind whose name starts with a prefix, and draws a feature of it that is yet to be added.
func OwnFeature(t *rapid.T, c *campaign.Campaign, prefix string) (*campaign.Campaign, atlas.Feature) {
	kind := ownKind(t, prefix)
	f := atlas.Feature{Kind: kind.Name, Name: Text(t), Secret: rapid.Bool().Draw(t, "secret")}
	if kind.Class() == atlas.SiteClass {
		f.Point, f.Tier = Point(t), atlas.Tier(rapid.IntRange(1, 3).Draw(t, "tier"))
	} else {
		f.Area = Blob(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "shape"), 0)), Point(t), float64(rapid.IntRange(2, 30).Draw(t, "radius")), 24)
	}
	return WithKinds(c, kind), f
}

// changeKind renames or removes one of the GM's kinds.
func changeKind(t *rapid.T, c *campaign.Campaign) (*campaign.Campaign, error) {
	if len(c.Kinds().Own()) == 0 {
		return c, nil
	}
	kind := rapid.SampledFrom(c.Kinds().Own()).Draw(t, "kind")
	if rapid.Bool().Draw(t, "remove") {
		return ownkinds.Remove(c, kind.Name)
	}
	was := kind.Name
	kind.Name = "old " + was
	return ownkinds.Replace(c, was, kind)
}
