package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// parseNumber reads a figure with a decimal point or comma. Nothing is zero.
func parseNumber(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" || text == "." {
		return 0, nil
	}
	if whole, decimals, comma := strings.Cut(text, ","); comma && len(decimals) != 3 {
		text = whole + "." + decimals
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number: write it like 12 or 2.5", text)
	}
	return value, nil
}

// parseWhole reads a whole number. Nothing is zero.
func parseWhole(text string) (int, error) {
	return strconv.Atoi(cmp.Or(strings.TrimSpace(text), "0"))
}

// wholeNumber is parseWhole for a field, with an error that says what the number is for.
func wholeNumber(f *field, what string) (int, error) {
	n, err := parseWhole(f.Text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number, which %s must be", strings.TrimSpace(f.Text), what)
	}
	return n, nil
}
