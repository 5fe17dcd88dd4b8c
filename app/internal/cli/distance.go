package cli

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"pathcrawl/geo/atlas"
)

// splitDistance parts a distance into its number and the word after it.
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
