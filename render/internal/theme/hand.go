package theme

// A Hand is a manner of drawing relief, plants, or the rest of a sheet.
type Hand uint8

const (
	// Painted is a fine pen line, with soft shading.
	Painted Hand = iota
	// Engraved is all fine lines, with shade made of close hatching.
	Engraved
	// Brushed is a few loose, swelling strokes, and flat colour.
	Brushed
	// Cut is the heavy outline and solid shade of a woodcut.
	Cut
	// Surveyed is seen from above: contours for relief, and regular patterns for plants.
	Surveyed
)

// UnmarshalText reads the word for a hand.
func (h *Hand) UnmarshalText(text []byte) error {
	return choose(h, text, "painted", "engraved", "brushed", "cut", "surveyed")
}
