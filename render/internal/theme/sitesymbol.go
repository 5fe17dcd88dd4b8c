package theme

// A SiteSymbol is a built-in drawing of a site.
type SiteSymbol uint8

// The site symbols.
const (
	City SiteSymbol = iota + 1
	Town
	Village
	Stronghold
	Ruin
	Tower
	Shrine
	Inn
	Cave
	Lair
	Landmark
	Port
	Farm
	Manor
	Monastery
	Temple
	Camp
	Hut
	Mill
	Lighthouse
	Gate
	Bridge
	Ford
	Ferry
	Pass
	Well
	Wreck
	Mine
	Barrow
	Pyramid
	Graveyard
	Battlefield
	Gallows
	Statue
	Portal
	Peak
	Volcano
	Crater
	Waterfall
	Spring
	Oasis
	GreatTree
)

// UnmarshalText reads a symbol's name, which is that of the built-in site that has it.
func (s *SiteSymbol) UnmarshalText(text []byte) error {
	err := choose(s, text, "city", "town", "village", "stronghold", "ruin", "tower", "shrine", "inn", "cave", "lair", "landmark",
		"port", "farm", "manor", "monastery", "temple", "camp", "hut", "mill",
		"lighthouse", "gate", "bridge", "ford", "ferry", "pass", "well", "wreck",
		"mine", "barrow", "pyramid", "graveyard", "battlefield", "gallows", "statue", "portal",
		"peak", "volcano", "crater", "waterfall", "spring", "oasis", "great tree")
	*s += City
	return err
}
