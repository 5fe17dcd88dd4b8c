package prefs

import "pathcrawl/geo/atlas"

// Choices are what the GM sets in the Preferences dialog. The zero value of each is the usual one.
type Choices struct {
	Colours  Colours  `json:"colours,omitempty"`
	TextSize TextSize `json:"text_size,omitempty"`
	// Unit is miles or kilometres, or empty until the GM has chosen.
	Unit atlas.Unit `json:"unit,omitempty"`
}

// Colours is whether the window is light or dark.
type Colours string

// The choices of colours.
const (
	SystemColours Colours = ""
	Light         Colours = "light"
	Dark          Colours = "dark"
)

// A TextSize is how large the window's text and controls are.
type TextSize string

// The sizes of text.
const (
	Small   TextSize = "small"
	Normal  TextSize = ""
	Large   TextSize = "large"
	Largest TextSize = "largest"
)

// Factor is the size as a multiple of the normal one.
func (s TextSize) Factor() float32 {
	switch s {
	case Small:
		return 0.9
	case Large:
		return 1.2
	case Largest:
		return 1.5
	default:
		return 1
	}
}
