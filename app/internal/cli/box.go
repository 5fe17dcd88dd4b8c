package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// parseBox reads WEST,SOUTH,EAST,NORTH in the map's unit.
func parseBox(text string) (orb.Bound, error) {
	const least = 0.01
	var sides []float64
	words := strings.Split(text, ",")
	for _, word := range words {
		if n, err := strconv.ParseFloat(strings.TrimSpace(word), 64); err == nil && math.Abs(n) <= atlas.MaxCoordinate {
			sides = append(sides, n)
		}
	}
	if len(words) != 4 || len(sides) != 4 || sides[2]-sides[0] < least || sides[3]-sides[1] < least {
		return orb.Bound{}, fmt.Errorf("%q is not a box: give its west, south, east and north, like 10,20,40,35", text)
	}
	return orb.Bound{Min: geo.Round(orb.Point{sides[0], sides[1]}), Max: geo.Round(orb.Point{sides[2], sides[3]})}, nil
}
