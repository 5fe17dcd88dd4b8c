package theme

import (
	"fmt"
	"strings"

	"pathcrawl/render/internal/ink"
)

// terrainPrefix starts the key of a terrain's colour within a style.
const terrainPrefix = "terrain."

// Setting gives the present value of "border", "buildings", "lettering.family", "lettering.font",
// or any colour by its dotted key, such as "gm.water.deeps" or "players.terrain.forest".
func (t Theme) Setting(key string) (value string, ok bool) {
	switch key {
	case "border":
		return Borders()[t.GM.Border], true
	case "buildings":
		return string(t.GM.Architecture), true
	case "lettering.family":
		return t.lettering.Family.word(), true
	case "lettering.font":
		return t.lettering.Font, true
	}
	name, key, _ := strings.Cut(key, ".")
	style := map[string]*Style{"gm": t.GM, "players": t.Players, "print": t.Print}[name]
	if style == nil {
		return "", false
	}
	var colour ink.Colour
	if kind, isTerrain := strings.CutPrefix(key, terrainPrefix); isTerrain {
		colour, ok = style.TerrainColours[kind]
	} else {
		colour, ok = colourAt(style, key)
	}
	if !ok {
		return "", false
	}
	return fmt.Sprintf("#%06x", uint32(colour)), true
}
