// Package starter holds the random tables that a zone has until the GM gives it others.
package starter

import (
	"embed"
	"strings"

	"pathcrawl/rules"
)

//go:embed tables/*.txt
var files embed.FS

// Tables returns the text of the starter tables for a terrain, for "water" or
// for "dungeon", as dice.ParseTable reads it. Any other ground gets those of the plains.
func Tables(ground rules.Terrain) (encounters, peculiarities string) {
	text, err := files.ReadFile("tables/" + string(ground) + ".txt")
	if err != nil {
		return Tables("plains")
	}
	// A blank line parts the two tables. A checkout on Windows may have changed the line ends.
	encounters, peculiarities, _ = strings.Cut(strings.ReplaceAll(string(text), "\r", ""), "\n\n")
	return encounters + "\n", peculiarities
}
