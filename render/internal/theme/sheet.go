package theme

import "pathcrawl/geo/atlas"

// A Border is the frame that is ruled round a picture.
type Border uint8

// The borders.
const (
	ChequeredBorder Border = iota
	DoubleBorder
	GraduatedBorder
	KnotworkBorder
	TiledBorder
	TickedBorder
	NoBorder
)

// Borders lists the words for the borders.
func Borders() []string {
	return []string{"chequered", "double", "graduated", "knotwork", "tiles", "ticked", "none"}
}

// UnmarshalText reads the word for a border.
func (b *Border) UnmarshalText(text []byte) error { return choose(b, text, Borders()...) }

// A Stock is a sort of paper.
type Stock uint8

const (
	// Wove is a watercolourist's paper, with an even grain.
	Wove Stock = iota
	// Parchment is mottled and foxed.
	Parchment
	// Bleached has the fibres of a sheet beaten from reeds, and pale streaks from the sun.
	Bleached
	// Laid is rough, and ribbed by the wires of its mould.
	Laid
	// Smooth has no grain and no stains.
	Smooth
)

// UnmarshalText reads the word for a sort of paper.
func (s *Stock) UnmarshalText(text []byte) error {
	return choose(s, text, "wove", "parchment", "bleached", "laid", "smooth")
}

// architecture is a position among the atlas.Architectures.
type architecture uint8

// UnmarshalText reads the word for an architecture.
func (a *architecture) UnmarshalText(text []byte) error {
	var words []string
	for _, known := range atlas.Architectures() {
		words = append(words, string(known))
	}
	return choose(a, text, words...)
}
