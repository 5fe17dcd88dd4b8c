package kit

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// ParseNumber reads a figure with a decimal point or comma. Nothing is zero.
func ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if text == "" || text == "." {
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

// ParseWhole reads a whole number. Nothing is zero.
func ParseWhole(text string) (int, error) {
	return strconv.Atoi(cmp.Or(strings.TrimSpace(text), "0"))
}

// WholeNumber is ParseWhole for a field, with an error that says what the number is for.
func WholeNumber(f *Field, what string) (int, error) {
	n, err := ParseWhole(f.Text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number, which %s must be", strings.TrimSpace(f.Text), what)
	}
	return n, nil
}
