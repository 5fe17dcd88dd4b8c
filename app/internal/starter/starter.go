// Package starter holds the random tables that a zone has until the GM gives it others.
package starter

import (
	"cmp"
	"embed"
	"strings"

	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

//go:embed tables/*.txt
var files embed.FS

// Tables returns the text of the starter tables for a terrain, for "water" or
// for "dungeon", as dice.ParseTable reads it. A terrain with no file gets the tables
// of what it is like, and any other ground gets those of the plains.
func Tables(kinds *atlas.KindTable, ground rules.Terrain) (encounters, peculiarities string) {
	if own, ok := kinds.OwnKind(atlas.Kind(ground)); ok {
		ground = rules.Terrain(own.Like)
	}
	text, err := files.ReadFile("tables/" + strings.ReplaceAll(string(ground), " ", "-") + ".txt")
	if err != nil {
		return Tables(kinds, rules.Terrain(cmp.Or(kinds.Row(atlas.Kind(ground)).Like, atlas.Plains)))
	}
	// A blank line separates the two tables. A checkout on Windows may have changed the line ends.
	encounters, peculiarities, _ = strings.Cut(strings.ReplaceAll(string(text), "\r", ""), "\n\n")
	return encounters + "\n", peculiarities
}
