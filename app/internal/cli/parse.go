package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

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

// splitDistance splits a distance into its number and the word after it.
func splitDistance(text string) (number, word string) {
	text = strings.ToLower(strings.TrimSpace(text))
	number = strings.TrimRightFunc(text, unicode.IsLetter)
	return strings.TrimSpace(number), text[len(number):]
}

// parseDistance reads a distance, and gives it in the map's unit.
func parseDistance(text string, sheet atlas.Sheet) (float64, error) {
	number, word := splitDistance(text)
	n, err := strconv.ParseFloat(number, 64)
	cell, cells := sheet.Grid.Shape.Words()
	switch {
	case word == cell || word == cells:
		n *= sheet.Grid.Size
	case atlas.UnitNamed(word) != "":
		n = atlas.UnitNamed(word).To(sheet.Unit, n)
	case word != "":
		n = 0
	}
	if err != nil || !(n > 0 && n <= atlas.MaxCoordinate) {
		return 0, fmt.Errorf(`%q is not a distance: write a number above zero, like 12, "2 %s" or "10 km"`, text, cells)
	}
	return n, nil
}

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
