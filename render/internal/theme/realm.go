package theme

import (
	"hash/fnv"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
)

// Realms is how a style colours the realms.
type Realms struct {
	// Ribbon is the opacity of a realm's tint at its border, and Within its opacity farther in.
	Ribbon float64 `toml:"ribbon"`
	Within float64 `toml:"within"`
	// Tint adapts a realm's colour, which is its "own".
	Tint Blend `toml:"tint"`
	// Hatched rules a band inside the border, in place of any tint.
	Hatched bool `toml:"hatched"`
	// Border is the colour of the dashes and dots. Its "own" is the realm's tint.
	Border Blend `toml:"border"`
}

// Barriers is the rock of cliffs and canyons. A great wall is coloured as buildings are.
type Barriers struct {
	// Face is the rock in the sun, and Shade the rock out of it. Floor is the bottom of a canyon.
	Face  ink.Colour `toml:"face"`
	Shade ink.Colour `toml:"shade"`
	Floor ink.Colour `toml:"floor"`
}

// ChosenColour is the colour that the GM has given a feature, if there is one.
func ChosenColour(f atlas.Feature) (colour ink.Colour, ok bool) {
	err := colour.UnmarshalText([]byte(f.Colour))
	return colour, err == nil
}

// RealmTint is a realm's colour, which is the same in every style. If it has been given none, its name picks one.
func (s *Style) RealmTint(realm atlas.Feature) ink.Colour {
	if colour, ok := ChosenColour(realm); ok {
		return colour
	}
	hash := fnv.New32a()
	hash.Write([]byte(realm.Name))
	return s.looks.realmTints[int(hash.Sum32()>>8)%len(s.looks.realmTints)]
}
