package themes

import (
	"fmt"

	"github.com/pelletier/go-toml/v2"
)

// PlayersHash is like Hash, but leaves out what cannot show on the players' map: the theme's name, its comments,
// what it says of itself, the name of its font's file, and the GM's colours.
func (t *Theme) PlayersHash() string {
	var settings map[string]any
	_ = toml.Unmarshal([]byte(t.text), &settings) // it has been read once already
	for _, key := range []string{"name", "about", "gm", "print"} {
		delete(settings, key)
	}
	if lettering, ok := settings["lettering"].(map[string]any); ok {
		delete(lettering, "font")
	}
	return hashOf(fmt.Append(nil, settings)) + t.font.Hash
}
