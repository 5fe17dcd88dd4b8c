package hex

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Number is what is printed in a cell: its column and then its row. Either may be below zero.
type Number struct {
	Col, Row int
	// Digits is the least that each of the two is written with.
	Digits int
}

const (
	usualDigits = 2
	// MostDigits is the longest that a column or a row is written.
	MostDigits = 9
)

// String writes the column and the row with equally many digits: "0407", "-0407", "04-07" or "104007".
func (n Number) String() string {
	return fmt.Sprintf("%.[1]*[2]d%.[1]*[3]d", n.width(), n.Col, n.Row)
}

// width is how many digits the column and the row are each written with.
func (n Number) width() int {
	largest := max(n.Col, -n.Col, n.Row, -n.Row)
	return max(usualDigits, n.Digits, len(strconv.Itoa(largest)))
}

// A number is split at a dot or by its row's minus sign, or else in the middle of its digits.
var (
	dottedNumber = regexp.MustCompile(`^(-?\d+)\.(-?\d+)$`)
	signedNumber = regexp.MustCompile(`^(-?\d{2,})(-\d{2,})$`)
	joinedNumber = regexp.MustCompile(`^-?((?:\d\d){2,})$`)
)

// ParseNumber reads what Number.String writes, or a column and a row with a dot between them.
func ParseNumber(text string) (Number, error) {
	col, row := splitNumber(text)
	digits := max(usualDigits, len(strings.TrimPrefix(col, "-")), len(strings.TrimPrefix(row, "-")))
	c, colErr := strconv.Atoi(col)
	r, rowErr := strconv.Atoi(row)
	if colErr != nil || rowErr != nil || digits > MostDigits {
		return Number{}, fmt.Errorf("%q is not a hex number: write the column and then the row, like 0407", text)
	}
	return Number{Col: c, Row: r, Digits: digits}, nil
}

// splitNumber returns two empty strings for a text that is no number.
func splitNumber(text string) (col, row string) {
	for _, parted := range []*regexp.Regexp{dottedNumber, signedNumber} {
		if m := parted.FindStringSubmatch(text); m != nil {
			return m[1], m[2]
		}
	}
	if m := joinedNumber.FindStringSubmatch(text); m != nil {
		middle := len(text) - len(m[1])/2
		return text[:middle], text[middle:]
	}
	return "", ""
}
