package page

import (
	"slices"

	"codeberg.org/go-pdf/fpdf"

	"pathcrawl/render/internal/letter"
)

// Font is a face as a TrueType file that has only the characters of some words. It keeps the notices of copyright and licence.
func Font(face letter.Face, words string) []byte {
	used := slices.Compact(slices.Sorted(slices.Values([]rune(" " + words))))
	return fpdf.UTF8CutFont(face.File(), string(slices.DeleteFunc(used, func(r rune) bool { return r > 0xffff || !face.Has(r) })))
}
