package cli

import (
	"fmt"
	"strconv"
	"strings"

	"pathcrawl/geo/atlas"
)

// parseMargins reads WEST,SOUTH,EAST,NORTH in whole hexes.
func parseMargins(text string) (atlas.Margins, error) {
	refusal := fmt.Errorf("%q is not how far to grow: give the whole hexes to add to the west, south, east and north, none below 0, like 2,0,0,3", text)
	var sides []float64
	for word := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || n < 0 {
			return atlas.Margins{}, refusal
		}
		sides = append(sides, float64(n))
	}
	if len(sides) != 4 {
		return atlas.Margins{}, refusal
	}
	return atlas.Margins{West: sides[0], South: sides[1], East: sides[2], North: sides[3]}, nil
}
