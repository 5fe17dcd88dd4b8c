package rules

import (
	"embed"
	"strings"
)

//go:embed tables/*.txt
var starters embed.FS

// Starter returns the text of the starter tables for a terrain, for "water" or
// for "dungeon", as dice.ParseTable reads it. Any other ground gets those of the plains.
func Starter(ground Terrain) (encounters, peculiarities string) {
	text, err := starters.ReadFile("tables/" + string(ground) + ".txt")
	if err != nil {
		return Starter("plains")
	}
	// A blank line parts the two tables. A checkout on Windows may have changed the line ends.
	encounters, peculiarities, _ = strings.Cut(strings.ReplaceAll(string(text), "\r", ""), "\n\n")
	return encounters + "\n", peculiarities
}
