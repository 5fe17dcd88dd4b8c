package toolbar

import (
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

const (
	roughTip  = "How ragged a shore is made."
	followTip = "Where your stroke runs near a river, a shore, a barrier or another realm, the border keeps exactly to it. Ctrl turns that off for one stroke."
	sizeTip   = "The width of the brush on the screen. [ and ] change it too."
)

func siteTierTip(t atlas.Tier) kit.Tip {
	return kit.Tip{Text: map[atlas.Tier]string{
		atlas.Major:   "The players know it from the start.",
		atlas.Local:   "The locals can give directions to it.",
		atlas.Spotted: "It is seen from a road, a trail or a river.",
		atlas.NoTier:  "The tier that this kind of site mostly has.",
	}[t]}
}

func pathTierTip(t atlas.Tier) kit.Tip {
	return kit.Tip{Text: map[atlas.Tier]string{
		atlas.Major:   "The players know it from the start.",
		atlas.Local:   "The players trace it as they walk it.",
		atlas.Spotted: "No trail: the party walks toward what it sees.",
		atlas.NoTier:  "The tier follows from the sites at its ends.",
	}[t]}
}
