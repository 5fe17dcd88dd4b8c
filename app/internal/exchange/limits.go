package exchange

import "fmt"

// The limits of one import, which are also those of a campaign.
const (
	MostFeatures = 200_000
	MostPoints   = 5_000_000
	// MostDepth is how deep JSON's lists and objects may be nested.
	MostDepth = 64
)

// CheckDepth refuses JSON, in UTF-8, that is nested more than MostDepth deep. It reads each byte
// once and allocates nothing. It does not say whether the JSON is well formed.
func CheckDepth(data []byte) error {
	depth := 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			i = endOfString(data, i) - 1
		case '[', '{':
			if depth++; depth > MostDepth {
				return fmt.Errorf("%s: its brackets are nested more than %d deep, which no map needs: "+
					"look there for brackets that are never closed", placeOf(data, i), MostDepth)
			}
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	return nil
}

// endOfString is the offset just after the string that opens at start, or the end of the data.
func endOfString(data []byte, start int) int {
	for i := start + 1; i < len(data); i++ {
		switch data[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(data)
}
