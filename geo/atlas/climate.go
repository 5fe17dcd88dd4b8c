package atlas

import "cmp"

// A Climate sets a map's snow, trees and colours. It changes no measurement.
type Climate string

// The climates.
const (
	Cold      Climate = "cold"
	Temperate Climate = ""
	Hot       Climate = "hot"
	Dry       Climate = "dry"
)

// Climates lists the climates.
func Climates() []Climate { return []Climate{Cold, Temperate, Hot, Dry} }

// Word is the climate's name.
func (c Climate) Word() string { return cmp.Or(string(c), "temperate") }

// ClimateCalled is the climate that a word names. Sheet.Check refuses it if there is none.
func ClimateCalled(word string) Climate {
	if word == Temperate.Word() {
		return Temperate
	}
	return Climate(word)
}

// An Architecture is a manner of drawing the buildings of sites. The empty one leaves it to the theme.
type Architecture string

// The architectures: tiled roofs and spires; flat roofs and domes; timber halls; and the modules of a colony.
const (
	Tiled   Architecture = "tiled"
	Domed   Architecture = "domed"
	Timber  Architecture = "timber"
	Modular Architecture = "modular"
)

// Architectures lists the architectures.
func Architectures() []Architecture { return []Architecture{Tiled, Domed, Timber, Modular} }
